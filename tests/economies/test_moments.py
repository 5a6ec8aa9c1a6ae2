from dataclasses import replace
from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions import attendance, corrections, sessions
from campaigns.actions.currency_steps import set_own_amount
from campaigns.actions.house_rules import add_currency
from campaigns.actions.moments import mark_moment
from campaigns.actions.sheet_previews import preview
from campaigns.files import archive
from campaigns.ledger import audit
from campaigns.queries.history import narrowed
from campaigns.queries.sheets import for_session
from rules import packs
from rules.currency import HeldBy, ReasonRule
from rules.errors import BadInput, NotAllowed
from rules.moments import SESSION_END, SESSION_START, Does, Step
from tests.economies.tables import luck, mark, playing, shared, with_characters
from tests.markup import parse
from tests.table import Table, by

pytestmark = pytest.mark.django_db


def test_five_players_start_with_three_bennies_and_the_gm_with_five():
    table = Table(packs.rules_with(["bennies"]))
    players = [table.mara, table.jun, *table.seat("Ada", "Bo", "Cy")]
    holders = with_characters(table, "bennies", players)
    set_own_amount(by(table.gm), holders[0], table.currency("bennies"), amount=4)
    session = table.start(*players)
    assert [table.balance(each, "bennies") for each in holders] == [4, 3, 3, 3, 3]
    assert shared(table, "gm-bennies") == 5
    sessions.close_session(by(table.gm), session)
    assert [table.balance(each, "bennies") for each in holders] == [0] * 5
    assert shared(table, "gm-bennies") == 0


def test_a_session_tops_fate_points_up_and_a_scenario_sets_them():
    table = Table(packs.rules_with(["fate-points"]))
    rich, poor = with_characters(table, "fate-points", [table.mara, table.jun])
    table.give(rich, 5, "fate-points")
    table.give(poor, 1, "fate-points")
    table.start()
    assert [table.balance(each, "fate-points") for each in (rich, poor)] == [5, 3]
    event = mark(table, "scenario")
    assert [table.balance(each, "fate-points") for each in (rich, poor)] == [3, 3]
    assert (event.label, event.summary) == ("New scenario", "Fate points: Mara's hero 5 → 3")


def test_momentum_is_capped_and_fades_and_the_scenes_end_can_be_undone():
    table = Table(packs.rules_with(["momentum"]))
    party = table.campaign.shared_holders.get(kind="party")
    table.start()
    table.give(party, 5, "momentum")
    table.give(party, 3, "momentum")
    assert shared(table, "momentum") == 6
    statement = table.client(table.mara).get(
        table.url("statement", table.currency("momentum"), party)
    )
    assert "Lost to the cap of 6: −2" in statement.text
    scene = mark(table, "scene")
    assert (shared(table, "momentum"), scene.summary) == (5, "6 → 5 Momentum")
    table.undo(scene)
    assert shared(table, "momentum") == 6


@pytest.mark.parametrize(
    ("does", "after"),
    [("set", [3, 3]), ("raise", [8, 4]), ("lower", [2, 0]), ("top-up", [5, 3]), ("trim", [3, 1])],
)
def test_each_kind_of_step_moves_balances_its_own_way(does, after):
    table = playing(luck(Step(at="scene", does=Does(does), amount=3)))
    table.give(table.mara, 5, "luck")
    table.give(table.jun, 1, "luck")
    mark(table)
    assert [table.balance(each, "luck") for each in (table.mara, table.jun)] == after
    assert audit.mismatches(table.campaign) == []


def test_a_real_dies_number_is_taken_and_otherwise_the_app_rolls_and_says_so():
    table = Table(packs.rules_with(["hope-and-fear"]))
    typed = mark(table, "long-rest", dice={"fear": "3"})
    assert (typed.summary, typed.by_chance) == ("2 → 7 Fear (1d4 showed 3)", False)
    rolled = mark(table, "short-rest")
    assert rolled.by_chance
    assert rolled.summary.endswith(f"(1d4 showed {shared(table, 'fear') - 7})")
    for dice, why in (({"fear": "5"}, "A d4"), ({"hope": "1"}, "No dice are rolled for “hope”")):
        with pytest.raises(BadInput, match=why):
            mark(table, "short-rest", dice=dice)


def test_a_marks_words_name_nothing_secret():
    doom = luck(Step(at="scene", does=Does.RAISE, amount="1d6"), held_by=HeldBy.GM, secret=True)
    table = playing(doom)
    assert mark(table, dice={"luck": "4"}).summary == ""
    assert shared(table, "luck") == 4


def test_a_mark_reaches_those_present_or_between_sessions_those_chosen():
    table = playing(luck(Step(at="scene", does=Does.RAISE, amount=1)))
    mark(table)
    mark(table, players=[table.jun])
    table.start(table.jun)
    mark(table)
    assert [table.balance(each, "luck") for each in (table.gm, table.mara, table.jun)] == [0, 1, 3]


def test_only_whoever_runs_the_night_marks_a_moment_and_not_for_themselves():
    table = playing(luck(Step(at="scene", does=Does.RAISE, amount=1)))
    scene = table.campaign.moments.get()
    table.start(table.jun, gm=table.mara)
    with pytest.raises(NotAllowed):
        mark_moment(by(table.jun), scene)
    with pytest.raises(NotAllowed):
        mark_moment(by(table.mara), scene, players=[table.mara])
    receipt = mark_moment(by(table.mara), scene)
    assert [table.balance(each, "luck") for each in (table.mara, table.jun)] == [0, 1]
    corrections.undo_batch(by(table.mara), receipt.batch)
    assert table.balance(table.jun, "luck") == 0


def test_a_latecomer_adds_one_to_what_the_gm_has_left_and_an_undo_takes_it_back():
    table = Table(packs.rules_with(["bennies"]))
    session = table.start(table.mara)
    table.give(table.campaign.shared_holders.get(), -1, "gm-bennies")
    arrival = attendance.arrive(by(table.gm), session, players=[table.jun]).events[-1]
    assert shared(table, "gm-bennies") == 1
    table.undo(arrival, "rests_on")
    assert shared(table, "gm-bennies") == 0


def test_a_shared_step_runs_once_a_session_whoever_comes_late_and_however_it_is_reopened():
    table = playing(luck(Step(at=SESSION_START, does=Does.RAISE, amount=2), held_by=HeldBy.PARTY))
    session = table.start(table.mara)
    attendance.arrive(by(table.gm), session, players=[table.jun])
    sessions.close_session(by(table.gm), session)
    sessions.reopen_session(by(table.gm), session)
    attendance.arrive(by(table.gm), session, players=[], guest="Ada")
    assert shared(table, "luck") == 2
    sessions.cancel_session(by(table.gm), session)
    assert shared(table, "luck") == 0


def test_a_session_starts_with_a_real_die():
    table = playing(luck(Step(at=SESSION_START, does=Does.SET, amount="1d6")))
    posted = {"present": [table.mara.pk], "gm": table.gm.pk, "number": 1, "dice-luck": "5"}
    table.client(table.gm).post(table.url("start-session"), posted)
    assert table.balance(table.mara, "luck") == 5


def test_the_sheets_preview_rolls_what_the_sessions_end_will():
    deed = ReasonRule(slug="deed", name="Deed", low=1, high=1, routine=True)
    table = playing(luck(Step(at=SESSION_END, does=Does.RAISE, amount="1d1000"), reasons=(deed,)))
    session = table.start()
    sheet = for_session(session)
    shown = preview(sheet, sheet.starting_values)[table.mara, table.currency("luck")]
    table.post(session)
    assert table.balance(table.mara, "luck") == shown.after > 1


def test_an_own_amount_can_be_cleared_undone_and_set_only_by_a_gm():
    table = playing(luck(Step(at="scene", does=Does.SET, amount=3, own=True), cap=6))
    currency = table.currency("luck")
    with pytest.raises(NotAllowed):
        set_own_amount(by(table.mara), table.mara, currency, amount=5)
    with pytest.raises(BadInput, match="6"):
        set_own_amount(by(table.gm), table.mara, currency, amount=7)
    set_own_amount(by(table.gm), table.mara, currency, amount=5)
    cleared = set_own_amount(by(table.gm), table.mara, currency, amount=None).events[0]
    mark(table)
    assert (cleared.summary, table.balance(table.mara, "luck")) == ("5 → 3", 3)
    table.undo(cleared)
    mark(table)
    assert table.balance(table.mara, "luck") == 5


def test_the_table_has_a_button_for_the_gm_and_one_line_for_a_mark():
    table = playing(luck(Step(at="scene", does=Does.RAISE, amount=1)))
    table.start()
    gm, button = table.client(table.gm), table.url("mark-moment", table.campaign.moments.get())
    assert button in gm.get(table.url("table")).text
    gm.post(button)
    for route in ("table", "history"):
        page = table.client(table.mara).get(table.url(route)).text
        lines = ("".join(each.itertext()) for each in parse(page).iter("li"))
        assert sum("New scene" in line for line in lines) == 1
        assert "Luck: Jun 0 → 1, Mara 0 → 1" in page
        assert button not in page


@pytest.mark.parametrize("moment", ["scene", SESSION_START])
def test_forty_players_and_twenty_currencies_take_no_more_queries_than_five(moment):
    def queries(players, currencies):
        rule = luck(Step(at=moment, does=Does.TOP_UP, amount=3, own=True))
        table = playing(*(replace(rule, slug=f"c{n}", name=f"C{n}") for n in range(currencies)))
        present = [table.mara, table.jun, *table.seat(*(f"P{n}" for n in range(players - 2)))]
        with CaptureQueriesContext(connection) as made:
            table.start(*present) if moment == SESSION_START else mark(table)
        assert table.campaign.accounts.filter(balance=3).count() == players * currencies
        return len(made)

    assert queries(40, 20) <= queries(5, 1)


def test_an_archive_keeps_marks_own_amounts_and_what_a_latecomer_added():
    table = Table(packs.rules_with(["fate-points", "bennies"]))
    (hero,) = with_characters(table, "fate-points", [table.mara])
    set_own_amount(by(table.gm), hero, table.currency("fate-points"), amount=5)
    attendance.arrive(by(table.gm), table.start(table.mara), players=[table.jun])
    mark(table)
    archive.write(by(table.gm), file := BytesIO())
    file.seek(0)
    copy = archive.restore(file)
    assert copy.own_amounts.get().amount == 5
    late = copy.events.get(details__has_key="latecomer")
    assert late.details["latecomer"] == str(copy.players.get(name="Jun").pk)
    corrections.undo_event(
        by(copy.players.get(name="Rowan")), copy.events.get(moment__slug="scene")
    )
    assert copy.accounts.get(currency__slug="gm-fate-points").balance == 0


def test_history_narrowed_to_a_currency_has_the_marks_that_moved_it():
    table = playing(luck(Step(at="scene", does=Does.SET, amount=1)))
    moving, _ = mark(table), mark(table)
    assert list(narrowed(table.campaign.events.all(), currency=table.currency("luck"))) == [moving]


def test_undoing_a_currencys_making_takes_the_marks_that_moved_it():
    table = playing()
    added = add_currency(by(table.gm), luck(Step(at="scene", does=Does.SET, amount=1))).events[0]
    mark(table)
    table.undo(added, "rests_on")
    assert table.balance(table.mara, "luck") == 0
