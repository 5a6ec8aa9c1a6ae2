"""The table pool: Fortune for the players and Calamity for the GM, each flipping as it is spent.

Every session has a fresh pool. An hour clock and a count of NPC rolls keep it from being hoarded.
"""
