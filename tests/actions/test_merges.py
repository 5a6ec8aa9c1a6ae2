"""Merging the two seats of one person."""

import pytest

from campaigns.actions import corrections, goals, roles, sessions
from campaigns.actions.limits import LimitReached
from campaigns.actions.merges import CannotMerge, MergeResult, merge_seats
from campaigns.ledger.errors import AlreadyDone
from campaigns.models import Account
from campaigns.queries import history, savings
from campaigns.queries.seating import present, who_came
from campaigns.queries.sessions import usual_players
from campaigns.systems.checks.actions import record_checks
from rules import packs
from rules.errors import BadInput, NotAllowed
from tests.api.conftest import Bot
from tests.files.archive.portrait import copy_of
from tests.plans import answer, plan, upcoming
from tests.table import Table, by, claim


@pytest.fixture
def mraa(table):
    return table.seat("Mraa")[0]


def merge(table, spare, into):
    (event,) = merge_seats(by(table.gm).confirming("merge_result"), spare, into=into).events
    spare.refresh_from_db()
    return event


def test_points_banked_uses_and_characters_move_in_one_event_that_can_be_undone(table, mraa):
    table.give(table.mara, 3)
    table.give(mraa, 100)
    table.spend(mraa, "banked-20")
    held, hero = table.balance(mraa), table.character(mraa)
    event = merge(table, mraa, table.mara)
    assert (table.balance(table.mara), table.balance(mraa)) == (held + 3, 0)
    assert table.count(table.mara, Account.Kind.BANKED) == 1
    assert list(table.mara.characters.all()) == [hero]
    assert mraa not in table.campaign.players.seated()
    table.undo(event)
    assert (table.balance(table.mara), table.balance(mraa)) == (3, held)
    assert table.count(mraa, Account.Kind.BANKED) == 1
    assert list(mraa.characters.all()) == [hero]
    assert mraa in table.campaign.players.seated().filter(merged_into=None)


def test_the_result_is_shown_first_even_if_it_is_a_debt(table, mraa):
    table.give(mraa, -4)
    table.character(mraa)
    with pytest.raises(MergeResult, match=r"Mara's Player Points: 0 → −4\. Mara gets Ysolde\."):
        merge_seats(by(table.gm), mraa, into=table.mara)
    assert mraa.characters.exists()
    merge(table, mraa, table.mara)
    assert table.balance(table.mara) == -4


def test_old_private_history_follows_the_person_through_two_merges(table, mraa):
    award, (third,) = table.give(mraa, 5), table.seat("Marra")
    merge(table, mraa, third)
    second = merge(table, third, table.mara)
    assert history.sees(table.mara, award)
    assert not history.sees(table.jun, award)
    assert award in history.narrowed(history.visible(table.campaign, table.gm), player=table.mara)
    table.undo(second)
    assert not history.sees(table.mara, award)
    assert history.sees(third, award)


def test_the_campaigns_story_counts_both_seats_as_one(table, mraa):
    for seat in (mraa, table.mara):
        session = table.start(seat)
        table.give(seat, 5)
        sessions.close_session(by(table.gm), session)
    merge(table, mraa, table.mara)
    page = table.client(table.gm).get(table.url("chronicle"))
    assert page.context["attendance"] == [(table.mara, 2)]
    assert page.context["reports"][0].earned == 10


def test_undoing_it_asks_about_what_has_since_spent_the_points(table, mraa):
    table.give(mraa, 5)
    event = merge(table, mraa, table.mara)
    table.spend(table.mara, "reroll")
    with pytest.raises(corrections.RestsOn):
        table.undo(event)
    table.undo(event, "rests_on")
    assert (table.balance(table.mara), table.balance(mraa)) == (0, 5)


def test_mid_session_its_place_is_taken_and_its_requests_go_until_the_undo(table, mraa):
    session = table.start(mraa, table.jun)
    table.give(mraa, 100)
    table.spend(mraa, "wish", choices={"name": "A castle"})
    event = merge(table, mraa, table.mara)
    assert present(who_came(session)) == [table.jun, table.mara]
    assert not table.campaign.proposals.waiting().exists()
    table.undo(event)
    assert present(who_came(session)) == [table.jun, mraa]
    assert table.campaign.proposals.waiting().count() == 1


def test_a_night_that_both_seats_came_to_has_one_row_unless_its_sheet_paid_the_spare(table, mraa):
    unpaid = table.start(mraa, table.mara)
    sessions.close_session(by(table.gm), unpaid)
    paid = table.start(mraa)
    table.post(paid, {})
    merge(table, mraa, table.mara)
    assert unpaid.attendances.came().get().player == table.mara
    assert paid.attendances.came().get().player == mraa
    assert table.mara in usual_players(table.campaign)


def test_undoing_it_takes_back_the_awards_for_a_place_that_it_gave(table, mraa):
    session = table.start(mraa)
    event = merge(table, mraa, table.mara)
    table.post(session, {})
    assert table.balance(table.mara) == 5
    table.undo(event, "rests_on")
    assert table.balance(table.mara) == 0


def test_its_reply_its_goal_and_what_it_used_of_a_limit_follow_it(table, mraa):
    table.campaign.options.filter(slug="reroll").update(limit=1)
    table.give(mraa, 20)
    plan(table)
    answer(table, mraa, False)
    goals.save_for(by(mraa), mraa, option=table.option("banked-20"))
    event = merge(table, mraa, table.mara)
    assert upcoming(table).away == [table.mara]
    assert savings.wanted_by(table.mara) == [table.option("banked-20").pk]
    table.undo(event)
    assert (upcoming(table).away, savings.wanted_by(table.mara)) == ([mraa], [])
    table.start(mraa)
    table.spend(mraa, "reroll")
    merge(table, mraa, table.mara)
    with pytest.raises(LimitReached):
        table.spend(table.mara, "reroll")


@pytest.mark.parametrize("name", ["ysolde", "Ysodle"])
def test_a_character_that_came_in_twice_with_the_seat_becomes_one(db, name):
    table = Table(packs.rules_with(["fifth-edition"]))
    (mraa,), kept = table.seat("Mraa"), table.character(table.mara)
    twin, other = table.character(mraa, name), table.character(mraa, "Wren")
    table.give(kept, 350, "xp")
    table.give(twin, 425, "xp")
    with pytest.raises(MergeResult, match=f"{name} is taken to be Ysolde.*350 → 775.*gets Wren"):
        merge_seats(by(table.gm), mraa, into=table.mara)
    event = merge(table, mraa, table.mara)
    assert set(table.mara.characters.in_play()) == {kept, other}
    assert (table.balance(kept, "xp"), table.balance(twin, "xp")) == (775, 0)
    table.undo(event)
    assert set(mraa.characters.in_play()) == {twin, other}
    assert (table.balance(kept, "xp"), table.balance(twin, "xp")) == (350, 425)


def test_a_running_story_keeps_its_guide(table, tale):
    guide = tale.story.guide
    spare, (kept,) = table.seat("Gide")[0], table.seat("Guide")
    table.campaign.stories.filter(guide=guide).update(guide=spare)
    merge(table, spare, kept)
    assert table.campaign.stories.get().guide == kept


def test_a_merge_survives_an_archive_and_can_be_undone_in_the_copy(table, mraa):
    table.give(mraa, 5)
    merge(table, mraa, table.mara)
    copy = copy_of(table.campaign)
    assert copy.players.get(name="Mraa").merged_into == copy.players.get(name="Mara")
    corrections.undo_event(by(copy.players.owner()), copy.events.get(action="seat.merge"))
    assert copy.players.seated().get(name="Mraa").accounts.get().balance == 5


def test_what_cannot_be_merged_says_why(table, mraa):
    with pytest.raises(BadInput, match="two different"):
        merge(table, mraa, mraa)
    hero, _ = table.character(mraa), table.character(table.mara, "ysolde")
    climb = hero.traits.create(campaign=table.campaign, kind="skill", name="Climb")
    record_checks(by(table.gm), hero, on=climb, count=1)
    with pytest.raises(CannotMerge, match="Both seats have a character called Ysolde"):
        merge(table, mraa, table.mara)
    claim(table.jun)
    with pytest.raises(CannotMerge, match="the seat that they sign in to"):
        merge(table, table.jun, mraa)
    merge(table, mraa, table.jun)
    with pytest.raises(AlreadyDone, match="was merged into Jun"):
        merge(table, mraa, table.mara)
    with pytest.raises(AlreadyDone, match="undo that in History"):
        roles.reinstate(by(table.gm), mraa)


def test_only_a_gm_merges_and_only_the_owner_merges_a_gm_away(table, mraa):
    url, outsider = table.url("merge-seat", mraa), Table(name="Elsewhere")
    sent = {"into": table.mara.pk, "confirm": "merge_result"}
    assert table.client(table.mara).post(url, sent).status_code == 403
    assert outsider.client(outsider.gm).post(url, sent).status_code == 404
    roles.appoint_gm(by(table.gm), table.jun)
    with pytest.raises(NotAllowed):
        merge_seats(by(table.jun), table.gm, into=table.jun)
    table.client(table.jun).post(url, sent)
    assert "Merged into Mara" in table.client(table.gm).get(table.url("seat", mraa)).text


def test_seats_are_merged_through_the_api(table, mraa):
    gm, body = Bot(table.gm), {"player_id": str(mraa.pk), "into_id": str(table.mara.pk)}
    assert Bot(table.mara).post("merges", **body).status_code == 403
    gm.do("merges", confirm=list(gm.post("merges", **body).json()["answers"]), **body)
    assert list(table.mara.former_seats.all()) == [mraa]
