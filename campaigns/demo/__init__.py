"""A lived-in campaign, played through the real actions."""

from campaigns.demo.season import play

__all__ = ["play"]
