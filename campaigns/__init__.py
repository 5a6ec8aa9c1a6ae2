"""What happened at this table."""
