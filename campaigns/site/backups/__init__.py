"""Copies of the whole install.

A backup is one SQLite file, whichever database it came from, so either can restore it and neither
needs outside tools. It also holds the secret key, without which nobody would stay signed in.
"""
