"""The Fate deck: a natural 1 draws a card for the GM to interpret.

The cards are real, or a deck in the app read from a list. Those that the GM leaves unplayed pay EXP
on the award sheet.
"""
