"""An open page gets only its shared parts, but only when the rest would come out the same."""

import re
from datetime import timedelta
from itertools import product
from xml.etree.ElementTree import tostring

import pytest

from campaigns.actions import access, attendance, seats, spending
from campaigns.actions.traits import Named
from campaigns.ledger import catalogue
from campaigns.ledger.events import AWARD
from campaigns.ledger.recording import action
from campaigns.queries.news import MOST_EVENTS
from campaigns.systems.checks import actions as checks
from campaigns.systems.combat.actions import encounters
from campaigns.systems.pool.actions import hoarding, tokens
from tests.heroes import Hero
from tests.markup import parse
from tests.systems.pool.night import Night
from tests.systems.stories.tale import Tale
from tests.table import by

FRESH_EACH_TIME = re.compile(r'name="(key|csrfmiddlewaretoken)" value="\w+"')


class OpenPage:
    """Follows a campaign as `static/js/page.js` does."""

    def __init__(self, table, player, route):
        self.client, self.url = table.client(player), table.url(route)
        self.shown = self.fetch()

    def fetch(self, bookmark=None):
        headers = {"Live-Refresh": "1", "Live-Since": bookmark} if bookmark else {}
        html = self.client.get(self.url, headers=headers).text
        document = parse(FRESH_EACH_TIME.sub("", html))
        return next(each for each in document.iter() if each.get("id") in ("page", "parts"))

    def catch_up(self):
        """Whether parts were enough."""
        fresh = self.fetch(self.shown.get("data-bookmark"))
        if fresh.get("id") == "page":
            self.shown = fresh
            return False
        for part in fresh:
            old = self.shown.find(f".//*[@id='{part.get('id')}']")
            old[:], old.text, old.attrib = part[:], part.text, part.attrib
        self.shown.attrib |= fresh.attrib | {"id": "page"}
        return True

    def assert_is_current(self):
        assert tostring(self.shown) == tostring(self.fetch())


@pytest.fixture
def night(table):
    return Night(table, 2, 4)


def routine_writes(table, hero):
    """Each gives its receipt or its event. They are about Jun, Tomas or nobody."""
    jun, gm = table.jun, table.gm
    banked, climb = table.option("banked-20"), Named("skill", "Climb")
    yield table.give(jun, 100)
    yield tokens.roll_opening(by(jun), jun, face=1)
    yield tokens.roll_remaining(by(gm))
    yield hoarding.pass_roll(by(jun))
    yield tokens.spend_tokens(by(jun), "lucky-event")
    yield tokens.spend_tokens(by(gm), "worse-roll")
    yield hoarding.count_npc_roll(by(gm))
    yield hoarding.start_break(by(gm))
    yield hoarding.end_break(by(gm))
    yield checks.record_checks(by(jun), hero.character, on=climb)
    yield table.spend(jun, "reroll")
    yield spending.spend_plainly(by(jun), jun, table.currency())
    for _ in range(2):
        yield table.spend(jun, "banked-20")
    yield spending.redeem(by(jun), jun, banked)
    yield checks.redeem_20(by(jun), jun, banked, hero.character, on=climb)


def test_every_routine_write_leaves_an_onlooker_current_by_parts_alone(table):
    tale, hero = Tale(table), Hero(table.jun, "Bram")
    night = Night(table, 2, None, began=timedelta(minutes=70))
    attendance.arrive(by(table.gm), night.session, players=[tale.tomas])
    for player in (table.mara, table.jun):
        tale.hold(player, 21)
    tale.pledge(table.jun, tale.ask(), 2)
    tale.offer(table.jun, 2)
    encounters.start_combat(by(table.gm))
    onlookers = product((table.mara, tale.priya, table.gm), ("home", "table"))
    pages = [OpenPage(table, player, route) for player, route in onlookers]

    tried = set()
    for written in routine_writes(table, hero):
        tried.update(written.batch.events.values_list("action", flat=True))
        for page in pages:
            assert page.catch_up(), written.batch.action
            page.assert_is_current()
    assert tried == {kind for kind in catalogue.kinds() if kind.is_routine}


@pytest.mark.parametrize(
    "write",
    [
        lambda table: tokens.spend_tokens(by(table.mara), "lucky-event"),
        lambda table: table.spend(table.jun, "gm-penalty"),
        lambda table: table.undo(table.spend(table.jun, "reroll")),
        lambda table: spending.spend(
            by(table.jun), table.jun, table.option("wish"), choices={"name": "Rain"}
        ),
        lambda table: seats.add_players(by(table.gm), ["Priya"]),
        lambda table: [table.give(table.jun, 1) for _ in range(MOST_EVENTS + 1)],
    ],
    ids=["her own", "a night effect", "an undo", "a request", "a new seat", "too many"],
)
@pytest.mark.exhaustive
@pytest.mark.sample(first=2)
def test_any_other_write_brings_the_whole_page(table, night, write):
    table.give(table.jun, 10_000)
    page = OpenPage(table, table.mara, "table")
    write(table)
    table.spend(table.jun, "reroll")
    assert not page.catch_up()


def test_her_own_points_come_by_parts_on_the_table_but_not_at_home(table, night):
    board, home = (OpenPage(table, table.mara, route) for route in ("table", "home"))
    table.give(table.mara, 1)
    assert board.catch_up()
    board.assert_is_current()
    assert not home.catch_up()


def test_parts_keep_another_players_award_private(table, night):
    page = OpenPage(table, table.mara, "table")
    table.give(table.jun, 4321)
    table.give(table.jun, -1)  # Everyone sees the total.
    assert page.catch_up()
    assert b"4,321" not in tostring(page.shown)
    assert b"4,321" in tostring(OpenPage(table, table.jun, "table").shown)


@pytest.mark.parametrize("bookmark", ["soon", "1", "-1.-1", "9999.9999", "9" * 5000 + ".1", "٣.٣"])
def test_a_bookmark_that_fits_nothing_brings_the_whole_page(table, night, bookmark):
    page = OpenPage(table, table.mara, "home")
    assert page.fetch(f"{bookmark}.{table.mara.pk.hex}").get("id") == "page"


def test_a_page_left_open_by_someone_else_is_replaced_whole(table, night):
    page = OpenPage(table, table.mara, "home")
    page.client = table.client(table.jun)
    assert not page.catch_up()


def test_an_approval_brings_the_whole_page_though_it_writes_only_a_spend(table, night):
    table.give(table.jun, 10_000)
    spending.spend(by(table.jun), table.jun, table.option("wish"), choices={"name": "Rain"})
    page = OpenPage(table, table.gm, "home")
    receipt = spending.approve(by(table.gm), table.campaign.proposals.get())
    assert receipt.events == [table.campaign.events.get(action="spend")]
    assert not page.catch_up()


def test_a_routine_event_that_edits_a_row_brings_the_whole_page(table, night):
    @action(access.gm)
    def award_a_title(books, player):
        books.record(AWARD, "A title", about=player).change(player, name="Sir Jun")

    page = OpenPage(table, table.mara, "table")
    award_a_title(by(table.gm), table.jun)
    assert not page.catch_up()
