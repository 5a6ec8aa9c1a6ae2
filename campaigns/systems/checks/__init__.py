"""Checks: a natural 20 earns a check on what was rolled, and ten checks raise it.

A trait's account counts every check that it has ever had, and its rank follows from that.
"""
