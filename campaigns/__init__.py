"""What happened at this table."""

__version__ = "1.0.0"
