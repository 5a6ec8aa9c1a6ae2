"""What happened at this table."""

from campaigns import moved

__version__ = "1.1.0"

moved.install()
