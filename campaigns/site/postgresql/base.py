from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """Stands in for `CONN_HEALTH_CHECKS`, at the same cost of one round trip.

        That check pauses longer over each dead connection, and a restart leaves enough of them to
        use up a request's wait. Here the first has the pool check all the others together.
        """
        connection = super().get_new_connection(conn_params)
        if pool := self.pool:
            try:
                pool.check_connection(connection)
            except OperationalError:
                pool.putconn(connection)
                pool.check()
                return super().get_new_connection(conn_params)
        return connection
