"""The HTTP API: one more thin door onto the same actions and queries."""
