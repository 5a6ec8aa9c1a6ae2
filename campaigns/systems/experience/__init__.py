"""EXP marks: checks and notches that add up to a character's level.

EXP is a currency and the marks are its awards. This room adds levels, and one-tap marks.
"""
