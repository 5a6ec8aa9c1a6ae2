"""What the games say. Pure Python: no Django, database, clock or global randomness."""
