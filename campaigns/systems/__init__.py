"""One folder for each game system. A small one can be a single file.

Whatever is here is found at start-up: a folder's `system.py`, or the file itself, names its
`GameSystem` as `SYSTEM`. Systems import the core, and the core only asks `campaigns.registry`.
"""
