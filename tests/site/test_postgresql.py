import pytest
from django.db import connection


@pytest.mark.only_on("postgresql")
def test_a_pool_full_of_dead_connections_serves_the_next_request(db):
    server = connection.copy("restarted")
    server.settings_dict["OPTIONS"] |= {
        "pool": {"min_size": 6, "timeout": 5},
        "application_name": "restarted",
    }
    server.pool.open(wait=True)
    try:
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
                "WHERE application_name = 'restarted'"
            )
            assert cursor.rowcount == 6
        with server.cursor() as cursor:
            assert cursor.execute("SELECT 1").fetchone() == (1,)
    finally:
        server.close()
        server.close_pool()
