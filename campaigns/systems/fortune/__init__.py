"""Story Fortune: a player's lasting points, spent on a Dramatic Bonus or on Providence.

Offers and calls for help are here too. They serve any currency that lets players assist each other.
"""
