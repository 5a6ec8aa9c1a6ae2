"""Combat: criticals and their damage, initiative and its countdown, and the hero save.

Nothing here is stored but events. A round is read from those that still stand.
"""
