"""A lived-in campaign, played through the real actions."""

from campaigns.demo.other_rules import open_with, play_packs
from campaigns.demo.season import play
from campaigns.demo.sign_ins import sign_ins

__all__ = ["open_with", "play", "play_packs", "sign_ins"]
