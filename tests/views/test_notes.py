"""Every note's field says who will read it, and says it truly."""

import pytest

from campaigns.forms.base import Readers
from campaigns.queries.history import visible
from rules.currency import EXPERIENCE, PLAYER_POINTS
from rules.pool import SPENDS, Side

NOTE = "Between us"


def is_public(table):
    return visible(table.campaign, None).filter(note__text=NOTE).exists()


def test_a_calamity_note_warns_of_the_tv(table):
    table.start()
    spend = next(slug for slug, each in SPENDS.items() if each.side == Side.CALAMITY)
    page = table.client(table.gm).get(table.url("pool-spend", spend)).text
    assert Readers.EVERYONE_AND_TV in page


@pytest.mark.parametrize(
    ("currency", "readers"),
    [(PLAYER_POINTS, Readers.RECEIVER), (EXPERIENCE, Readers.EVERYONE_AND_TV)],
)
def test_an_awards_note_is_as_private_as_its_field_says(table, currency, readers):
    holder = table.character(table.mara) if currency == EXPERIENCE else table.mara
    gm, url = table.client(table.gm), table.url("give-award", table.currency(currency))
    assert readers in gm.get(url).text
    gm.post(url, {"key": "k" * 32, "holders": holder.pk, "amount": 3, "note": NOTE})
    assert table.balance(holder, currency) == 3
    assert is_public(table) == (readers != Readers.RECEIVER)
