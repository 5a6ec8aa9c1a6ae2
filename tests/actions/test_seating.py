"""Who is at the table, and as whom: every page and action gives the same answer."""

import pytest

from campaigns.actions import attendance, characters, roles, sessions, sheets
from campaigns.queries.characters import active_character, party
from campaigns.queries.seating import everyone_played, who_came
from campaigns.queries.sheets import for_session
from campaigns.systems.combat.actions import encounters, initiative
from campaigns.systems.combat.queries.initiative import current_round, still_to_roll
from rules.currency import EXPERIENCE
from rules.errors import BadInput
from tests.heroes import Hero
from tests.table import by


class Night:
    """Mara plays Ysolde and has Wren as a backup. Jun has only Ash."""

    def __init__(self, table):
        self.table = table
        self.wren, self.ysolde = (Hero(table.mara, name).character for name in ("Wren", "Ysolde"))
        self.ash = Hero(table.jun, "Ash").character
        self._session = table.start()

    @property
    def session(self):
        return self.table.campaign.sessions.get(pk=self._session.pk)

    @property
    def seats(self):
        shown = {row.player.name: str(row.character) for row in who_came(self.session)}
        on_sheet = {row.player.name: str(row.character) for row in for_session(self.session).rows}
        assert shown == on_sheet
        return shown

    def die(self, character):
        return characters.mark_dead(by(self.table.gm), character).events[0]

    def retire(self, character):
        return characters.retire_character(by(self.table.gm), character).events[0]

    def send_home(self, player):
        row = self.session.attendances.get(player=player)
        return attendance.mark(by(self.table.gm), row, "left").events[0]

    def pay_for_one_card(self):
        version = for_session(self.session).version
        ask = by(self.table.gm)
        sheets.post_sheet(ask, self.session, version=version, cells={}, unused_cards=1)

    def experience(self):
        return [self.table.balance(each, EXPERIENCE) for each in (self.ysolde, self.wren, self.ash)]

    def fight(self):
        encounters.start_combat(by(self.table.gm))
        for character, face in ((self.ysolde, 12), (self.ash, 5)):
            initiative.roll_initiative(by(self.table.gm), character, face=face)

    def countdown(self):
        now = current_round(self.session)
        waiting = [str(each) for each in still_to_roll(now, self.session)]
        return [turn.combatant.who for turn in now.countdown], waiting


@pytest.fixture
def night(table):
    return Night(table)


@pytest.mark.parametrize("fate", [Night.die, Night.retire])
def test_the_backup_takes_the_seat_and_the_countdown_until_that_is_undone(night, table, fate):
    night.fight()
    event = fate(night, night.ysolde)
    assert event.summary == "Wren takes over"
    assert night.seats == {"Jun": "Ash", "Mara": "Wren"}
    assert active_character(table.mara) == night.wren
    assert night.countdown() == (["Ash"], ["Wren"])

    table.undo(event)
    assert night.seats == {"Jun": "Ash", "Mara": "Ysolde"}
    assert active_character(table.mara) == night.ysolde
    assert night.countdown() == (["Ysolde", "Ash"], [])


def test_the_backup_is_paid_and_the_dead_are_not(night):
    night.die(night.ysolde)
    night.die(night.ash)
    night.pay_for_one_card()
    assert night.experience() == [0, 100, 0]
    assert night.seats == {"Jun": "None", "Mara": "Wren"}


def test_a_bought_death_seats_the_backup_too(night, table):
    table.give(table.gm, 100)
    kill = table.campaign.options.get(effect="kill")
    table.spend(table.gm, kill.slug, choices={"character": str(night.ysolde.pk)})
    assert night.seats["Mara"] == "Wren"


def test_the_only_character_sits_down_again_when_it_is_raised(night, table):
    night.die(night.ash)
    characters.mark_alive(by(table.gm), night.ash)
    assert night.seats["Jun"] == "Ash"


def test_handing_a_character_over_seats_the_backup(night, table):
    characters.hand_over(by(table.gm), night.ysolde, to=table.jun)
    assert night.seats == {"Jun": "Ash", "Mara": "Wren"}


def test_a_death_on_another_day_changes_neither_a_past_night_nor_its_reopening(night, table):
    night.pay_for_one_card()
    night.die(night.ysolde)
    assert night.seats["Mara"] == "Ysolde"
    sessions.reopen_session(by(table.gm), night.session)
    night.pay_for_one_card()
    assert night.experience() == [100, 0, 100]


def test_the_nights_checks_can_still_be_entered_for_one_who_died(night):
    night.die(night.ysolde)
    assert everyone_played(night.session) == [night.ash, night.wren, night.ysolde]


def test_the_whole_party_leaves_out_someone_who_went_home(night, table):
    night.send_home(table.jun)
    gm, mark = table.client(table.gm), table.reason("check")
    assert f'value="{night.ash.pk}"' not in gm.get(table.url("table")).text
    gm.post(table.url("give-mark"), {"key": "k" * 32, "whole_party": "on", "mark": mark.pk})
    assert night.experience() == [50, 0, 0]
    assert party(table.campaign, night.session) == [night.ysolde]
    assert night.seats["Jun"] == "Ash", "They still earn the night's awards."


def test_someone_who_went_home_is_out_of_the_countdown(night, table):
    night.fight()
    gone = night.send_home(table.jun)
    assert night.countdown() == (["Ysolde"], [])
    with pytest.raises(BadInput, match="Jun is not at the table"):
        initiative.roll_initiative(by(table.gm), night.ash, face=3)
    table.undo(gone)
    assert night.countdown() == (["Ysolde", "Ash"], [])


def test_a_retired_player_is_off_the_open_night(night, table):
    night.fight()
    roles.retire(by(table.gm), table.jun)
    assert night.seats == {"Mara": "Ysolde"}
    assert night.countdown() == (["Ysolde"], [])
    table.post(night.session)
    assert (table.balance(table.mara), table.balance(table.jun)) == (5, 0)


def test_a_retired_player_stays_on_a_sheet_that_paid_them(night, table):
    table.post(night.session)
    roles.retire(by(table.gm), table.jun)
    assert night.seats == {"Jun": "Ash", "Mara": "Ysolde"}
