from uuid import uuid4

import psycopg
import pytest
from django.db import connection

from tests import installs


@pytest.fixture
def install(tmp_path):
    """A new install with nothing in it, on the kind of database that the tests are using."""
    if connection.vendor == "sqlite":
        yield installs.Install(tmp_path / "data")
        return
    name, config = f"test_{uuid4().hex}", connection.settings_dict
    with psycopg.connect(installs.url_of(config | {"NAME": "postgres"}), autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        url = installs.url_of(config | {"NAME": name})
        yield installs.Install(tmp_path / "data", DATABASE_URL=url)
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="module")
def shared_server(django_db_setup):
    with installs.sharing_this_database().serving() as running:
        yield running


@pytest.fixture
def server(shared_server, committed_db):
    """A real server that sees what the test commits."""
    return shared_server
