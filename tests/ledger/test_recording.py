from dataclasses import replace
from functools import partial

import pytest
from django.db import DatabaseError, connection, transaction

from campaigns.actions import awards, spending
from campaigns.ledger.ask import Ask
from campaigns.ledger.errors import KeyReused
from campaigns.ledger.recording import Archived
from campaigns.ledger.signals import committed
from campaigns.models import Batch, Entry, Event, Player
from rules.errors import BadInput, NotAllowed, Short
from tests.racing import race, winners
from tests.table import Table, by


@pytest.mark.parametrize("model", [Batch, Event, Entry])
@pytest.mark.parametrize("statement", ["UPDATE {} SET id = id", "DELETE FROM {}"])
def test_the_database_refuses_to_edit_or_delete_history(table, model, statement):
    table.give(table.mara, 5)
    with (
        pytest.raises(DatabaseError, match="never edited"),
        transaction.atomic(),
        connection.cursor() as cursor,
    ):
        cursor.execute(statement.format(model._meta.db_table))


@pytest.mark.only_on("sqlite")
def test_replacing_a_row_of_history_is_refused_too(table):
    table.give(table.mara, 5)
    replacing = "INSERT OR REPLACE INTO campaigns_entry SELECT * FROM campaigns_entry"
    with pytest.raises(DatabaseError, match="never edited"), connection.cursor() as cursor:
        cursor.execute(replacing)


def test_a_request_sent_twice_counts_once(table):
    table.give(table.mara, 5)
    ask, reroll = by(table.mara), table.option("reroll")
    first, second = (spending.spend(ask, table.mara, reroll) for _ in range(2))
    assert (first.is_repeat, second.is_repeat) == (False, True)
    assert second.events == first.events
    assert table.balance(table.mara) == 0


def test_the_same_key_with_other_content_is_refused(table):
    table.give(table.mara, 20)
    ask = by(table.mara)
    spending.spend(ask, table.mara, table.option("reroll"))
    with pytest.raises(KeyReused):
        spending.spend(ask, table.mara, table.option("automatic-20"))
    assert table.balance(table.mara) == 15


def test_a_key_belongs_to_its_actor(table):
    for player in (table.mara, table.jun):
        table.give(player, 5)
        spending.spend(replace(by(player), key="1"), player, table.option("reroll"))
        assert table.balance(player) == 0


def test_a_repeat_is_authorised_before_its_key_is_looked_up(table):
    Player.objects.filter(pk=table.jun.pk).update(role="gm")
    award = partial(awards.give_award, by(table.jun), [table.mara], table.currency(), amount=5)
    award()
    Player.objects.filter(pk=table.jun.pk).update(role="player")
    with pytest.raises(NotAllowed):
        award()


def test_a_refused_request_leaves_its_key_free(table):
    spend = partial(spending.spend, by(table.mara), table.mara, table.option("reroll"))
    with pytest.raises(Short):
        spend()
    table.give(table.mara, 5)
    assert not spend().is_repeat


@pytest.mark.parametrize("key", ["", "k" * 101, "a\x00b"])
def test_an_unusable_key_is_refused(table, key):
    with pytest.raises(BadInput, match="key"):
        spending.spend(replace(by(table.mara), key=key), table.mara, table.option("reroll"))


def test_an_action_lands_whole_or_not_at_all(table):
    hero, before = table.character(table.jun), table.campaign.events.count()
    with pytest.raises(BadInput):
        awards.give_award(by(table.gm), [table.mara, hero], table.currency(), amount=5)
    assert table.balance(table.mara) == 0
    assert table.campaign.events.count() == before


def test_another_campaigns_rows_are_out_of_reach(table):
    other = Table(name="Elsewhere")
    with pytest.raises(NotAllowed, match="not in this campaign"):
        awards.give_award(by(table.gm), [other.mara], table.currency(), amount=5)
    with pytest.raises(NotAllowed, match="not in this campaign"):
        awards.give_award(
            Ask(campaign=table.campaign, player=other.gm), [table.mara], table.currency(), amount=5
        )


def test_an_archived_campaign_takes_no_writes(table):
    table.campaign.archived_at = table.campaign.created_at
    table.campaign.save(update_fields=["archived_at"])
    with pytest.raises(Archived):
        table.give(table.mara, 5)


def test_a_write_is_announced_once_it_is_committed(table, django_capture_on_commit_callbacks):
    heard = []

    def listen(revision, **_):
        heard.append(revision)

    committed.connect(listen)
    with django_capture_on_commit_callbacks(execute=True):
        table.give(table.mara, 5)
        assert heard == []
    table.campaign.refresh_from_db()
    assert heard == [table.campaign.revision]


def test_of_fifty_racing_spends_exactly_the_ten_affordable_succeed(committed_db, table):
    table.give(table.mara, 50)
    reroll = table.option("reroll")
    results = race(
        *(partial(spending.spend, by(table.mara), table.mara, reroll) for _ in range(50))
    )
    assert len(winners(results)) == 10
    assert sum(isinstance(result, Short) for result in results) == 40
    assert table.balance(table.mara) == 0


def test_one_award_sent_eight_times_at_once_is_one_award(committed_db, table):
    award = partial(awards.give_award, by(table.gm), [table.mara], table.currency(), amount=5)
    receipts = race(*[award] * 8)
    assert sorted(receipt.is_repeat for receipt in receipts) == [False] + [True] * 7
    assert table.balance(table.mara) == 5
