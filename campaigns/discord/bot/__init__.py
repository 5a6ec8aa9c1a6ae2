"""The bot. Only `connection`, `client`, `slash` and `delivery` import discord.py.

The rest is ordinary Django: a command is a function from a `Caller` to a `Reply`.
"""
