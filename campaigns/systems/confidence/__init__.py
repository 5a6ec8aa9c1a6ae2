"""Confidence: full at the start of each story, spent on rolls, and restored by rest.

It belongs to a character's part in one story, with Long-Term Fatigue beside it.
"""
