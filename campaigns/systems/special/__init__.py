"""Special Characters: bought with points, and born from a level roll and ten Fate cards.

Each step of the making rests on the one before, back to the purchase.
"""
