"""What a host finds in the data folder once the server has stopped."""

import shutil
import signal

import pytest
from django.core.management import call_command

from campaigns.models import Campaign
from tests.installs import Install
from tests.release.files import requests, unpack

pytestmark = [pytest.mark.exhaustive, pytest.mark.only_on("sqlite")]

DATABASE = "boonkeeper.sqlite3"


def play_and_stop(folder, sign, *flags):
    """Gives three awards through a real server, under the keys a, b and c."""
    folder.mkdir()
    unpack("database.gz", folder / DATABASE)
    sent = next(each for each in requests("sent-to-api.jsonl") if each["path"].endswith("/awards"))
    with Install(folder).serving(*flags) as server, server.client() as client:
        for key in "abc":
            headers = {"Authorization": f"Bearer {sent['by']}", "Idempotency-Key": key}
            assert client.post(sent["path"], json=sent["body"], headers=headers).status_code == 201
        server.stop(sign)


def keys_restored_from(path):
    call_command("restore", path, "--replace")
    saved = Campaign.objects.get().batches.filter(key__in=list("abc"))
    return sorted(saved.values_list("key", flat=True))


@pytest.mark.parametrize(("sign", "workers"), [(signal.SIGINT, 1), (signal.SIGTERM, 2)])
def test_after_a_clean_stop_the_one_file_holds_everything(committed_db, tmp_path, sign, workers):
    play_and_stop(tmp_path / "data", sign, "--workers", workers)
    alone = shutil.copy(tmp_path / "data" / DATABASE, tmp_path)
    assert keys_restored_from(alone) == ["a", "b", "c"]


def test_after_a_kill_restore_reads_the_log_beside_the_file(committed_db, tmp_path):
    play_and_stop(tmp_path / "data", signal.SIGKILL)
    left = {path: path.read_bytes() for path in tmp_path.glob(f"data/{DATABASE}*")}

    assert keys_restored_from(shutil.copy(tmp_path / "data" / DATABASE, tmp_path)) == []
    assert keys_restored_from(tmp_path / "data" / DATABASE) == ["a", "b", "c"]
    assert {path: path.read_bytes() for path in left} == left
