"""Pages: thin doors onto actions and queries."""
