from datetime import timedelta
from uuid import uuid4

import pytest
from django.core.exceptions import FieldError
from django.db.models import Q
from django.utils import timezone

from campaigns.models import Character, Player, Session, compiled
from campaigns.models.compiled import Text
from campaigns.models.prepared import LONGEST_LIST, attach, prepared, with_ids
from tests.table import Table


def test_it_is_built_once_and_answers_for_whoever_is_given(table):
    builds = []

    @prepared
    def players(campaign):
        builds.append(campaign)
        return campaign.players.all()

    other = Table(name="Another")
    assert players(table.campaign) == [table.jun, table.mara, table.gm]
    assert players(other.campaign) == [other.jun, other.mara, other.gm]
    assert len(builds) == 1


def test_it_never_keeps_an_answer(table):
    names = prepared(lambda campaign: campaign.players.values_list("name", flat=True))
    assert names(table.campaign) == ["Jun", "Mara", "Rowan"]
    Player.objects.filter(pk=table.jun.pk).update(name="June")
    assert names(table.campaign) == ["June", "Mara", "Rowan"]


def test_rows_know_the_real_parent(table):
    players = prepared(lambda campaign: campaign.players.all())
    assert players.first(table.campaign).campaign is table.campaign


def test_an_id_may_be_used_twice_and_passed_by_name(table):
    @prepared
    def own(campaign, player):
        return campaign.players.filter(Q(pk=player) | Q(characters__player=player)).distinct()

    table.character(table.mara)
    assert own(table.campaign, player=table.mara.pk) == [table.mara]
    assert own(player=table.jun.pk, campaign=table.campaign) == [table.jun]


def test_other_arguments_get_sql_of_their_own(table):
    named = prepared(lambda campaign, name: campaign.players.filter(name=name))
    found = [named.first(table.campaign, name) for name in ("Jun", "Mara", "Nobody")]
    assert found == [table.jun, table.mara, None]


@pytest.mark.parametrize("count", [0, 1, 2, 3])
def test_a_list_may_have_any_length(table, count):
    wanted = [table.gm, table.mara, table.jun][:count]
    found = with_ids(Player, [player.pk for player in wanted])
    assert sorted(found, key=str) == sorted(wanted, key=str)


def test_one_that_reads_a_rows_other_fields_is_asked_plainly(table):
    namesakes = prepared(lambda player: Player.objects.filter(name=player.name))
    assert [namesakes(table.mara), namesakes(table.jun)] == [[table.mara], [table.jun]]


def test_one_that_hides_an_id_in_text_is_asked_plainly(table):
    (named,) = table.seat(f"of {table.mara.pk}")
    keyed = prepared(lambda player: Player.objects.filter(name=f"of {player.pk}"))
    assert [keyed(table.mara), keyed(table.jun)] == [[named], []]


def test_one_that_yields_dictionaries_or_prefetches_is_asked_plainly(table, count_queries):
    ysolde = table.character(table.jun)
    names = prepared(lambda campaign: campaign.players.values("name"))
    assert names.first(table.campaign) == {"name": "Jun"}
    seats = prepared(lambda campaign: campaign.players.prefetch_related("characters"))
    jun = seats.first(table.campaign)
    assert count_queries(lambda: list(jun.characters.all())) == 0
    assert list(jun.characters.all()) == [ysolde]


def test_one_that_reads_the_clock_reads_it_every_time(table):
    seated = prepared(lambda: Player.objects.filter(created_at__lte=timezone.now()))
    assert len(seated()) == 3
    table.seat("Zoë")
    assert len(seated()) == 4


def test_one_that_reads_the_date_reads_it_every_time(table, monkeypatch):
    session, now = table.start(), timezone.now()
    past = prepared(lambda: Session.objects.filter(date__lt=timezone.now().date()))
    assert past() == []
    monkeypatch.setattr(timezone, "now", lambda: now + timedelta(days=1))
    assert past() == [session]


def test_an_untested_release_of_django_asks_the_plain_query(table, monkeypatch):
    builds = []
    monkeypatch.setattr(compiled, "TESTED_WITH", set())
    players = prepared(lambda campaign: builds.append(campaign) or campaign.players.all())
    assert players(table.campaign) == [table.jun, table.mara, table.gm]
    assert builds[-1] is table.campaign


def test_a_fault_in_the_query_itself_is_not_hidden(table):
    misspelt = prepared(lambda campaign: campaign.players.filter(nmae="Jun"))
    with pytest.raises(FieldError):
        misspelt(table.campaign)


def test_attaching_reads_each_parent_once(table, count_queries):
    for name in ("Ysolde", "Wren"):
        table.character(table.mara, name)
    one, other = characters = list(Character.objects.all())
    assert attach(characters, "player") == [table.mara]
    assert count_queries(lambda: (one.player, other.player)) == 0
    assert one.player is other.player


def test_moments_and_marked_text_may_differ_from_call_to_call(table):
    builds = []

    @prepared
    def seated(name, before):
        builds.append(name)
        return Player.objects.filter(name=name, created_at__lt=before)

    now = timezone.now()
    assert seated(Text("Jun"), now) == [table.jun]
    assert seated(Text("Mara"), now) == [table.mara]
    assert seated(Text("Mara"), now - timedelta(days=1)) == []
    assert len(builds) == 1


def test_a_constant_stays_text_whatever_it_holds(table):
    (odd,) = table.seat("100%s o'clock %")
    named = prepared(lambda campaign, name: campaign.players.filter(name__contains=name))
    assert named(table.campaign, "%s o'clock %") == [odd]


def test_attaching_reads_no_row_that_is_known(table, count_queries):
    characters = [Character.objects.get(pk=table.character(table.mara).pk)]
    assert count_queries(lambda: attach(characters, "player", known=[table.jun, table.mara])) == 0
    assert characters[0].player is table.mara


def test_a_long_list_is_asked_for_without_compiling(table, monkeypatch):
    monkeypatch.setattr("campaigns.models.prepared.Compiled", lambda *_: pytest.fail("Compiled"))
    ids = [table.mara.pk, *(uuid4() for _ in range(LONGEST_LIST))]
    assert with_ids(type(table.mara), ids) == [table.mara]
