"""A lived-in campaign, played through the real actions."""

from campaigns.demo.season import play
from campaigns.demo.sign_ins import sign_ins

__all__ = ["play", "sign_ins"]
