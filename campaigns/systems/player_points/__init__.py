"""Player Points: earned at every session, and spent on rerolls and boons for a character.

It is a currency like any other, from `rules/presets/player-points.toml`, so it needs no code.
"""
