import pytest
from django.core.management import call_command

from campaigns.files import archive
from campaigns.models import Campaign
from tests.release.files import FROZEN, unpack


@pytest.fixture
def from_database(committed_db, tmp_path):
    """Not from the backup, whose secret key would replace the one that other tests share."""
    call_command("restore", unpack("database.gz", tmp_path / "boonkeeper.sqlite3"))
    return Campaign.objects.get()


@pytest.fixture
def from_archive(db):
    with (FROZEN / "archive.gz").open("rb") as file:
        return archive.restore(file)
