"""Stories: a guide, a cast and chapters, with awards as each chapter closes.

It has no switch of its own. Fortune and Confidence build on it, and so does any currency that is
awarded when a story ends.
"""
