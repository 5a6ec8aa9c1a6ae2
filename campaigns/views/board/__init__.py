"""The Table's board: its tabs, the rows of each currency, and what a tap on one does."""
