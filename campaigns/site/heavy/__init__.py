"""The heavy lane: long work runs in a process of its own, beside the one that serves the table.

A thread would not do. Python runs one at a time, so every page would slow down, and a thread
cannot be stopped when its owner leaves.
"""
