"""Django's PostgreSQL backend, with a pool that gets over a restart at once."""
