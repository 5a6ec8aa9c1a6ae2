"""An archive as version 1 wrote it must import for ever, so these fixtures are never remade.

They came from an empty install, with `boonkeeper demo` and then:

    boonkeeper export_campaign "The Salt Road" tests/files/archive/version-1.gz
    boonkeeper balances "The Salt Road" > tests/files/archive/version-1.csv
"""

import gzip
from io import StringIO
from pathlib import Path

from django.core.management import call_command

from campaigns.files import archive
from tests.table import claim, signed_in

FROZEN = Path(__file__).with_name("version-1.gz")


def test_a_version_1_archive_gives_its_history_and_balances(db):
    with FROZEN.open("rb") as file:
        campaign = archive.restore(file)

    call_command("balances", campaign.name, stdout=(printed := StringIO()))
    expected = FROZEN.with_suffix(".csv").read_text(encoding="utf-8")
    assert sorted(printed.getvalue().splitlines()) == sorted(expected.splitlines())
    assert campaign.events.count() == gzip.decompress(FROZEN.read_bytes()).count(b'\n["event",')
    gm = signed_in(claim(campaign.players.get(role="owner")))
    for page in ("", "table", "party", "history", "rules", "settings"):
        assert gm.get(f"/c/{campaign.pk}/{page}").status_code == 200, page
