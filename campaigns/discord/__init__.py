"""Discord: a feed that posts to a channel, and a bot that takes commands.

Both are doors. They call the same actions and queries as the pages, and have no rules of their own.
"""
