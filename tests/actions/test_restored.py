from dataclasses import replace

import pytest

from campaigns.actions import attendance, characters, house_rules, roles, seats, sheets
from campaigns.ledger.errors import CannotUndo
from tests.heroes import Hero
from tests.table import by


def seated(table):
    return [player.name for player in table.campaign.players.seated()]


def test_a_rename_is_not_undone_while_a_newcomer_has_the_old_name(table):
    (renamed,) = seats.rename(by(table.gm), table.mara, "Marisol").events
    (newcomer,) = table.seat("MARA")
    with pytest.raises(CannotUndo, match="another “Mara”"):
        table.undo(renamed)
    assert sorted(seated(table)) == ["Jun", "MARA", "Marisol", "Rowan"]

    seats.rename(by(table.gm), newcomer, "Mara B")
    table.undo(renamed)
    assert seated(table) == ["Jun", "Mara", "Mara B", "Rowan"]


@pytest.mark.parametrize("who_left", ["Marisol", "Mara"])
def test_a_retired_seat_is_no_namesake(table, who_left):
    (renamed,) = seats.rename(by(table.gm), table.mara, "Marisol").events
    table.seat("Mara")
    roles.retire(by(table.gm), table.campaign.players.get(name=who_left))
    table.undo(renamed)
    assert seated(table) == ["Jun", "Mara", "Rowan"]


@pytest.mark.parametrize("freed_by", ["rename_character", "retire_character", "hand_over"])
def test_no_undo_gives_a_player_two_characters_of_one_name(table, freed_by):
    first = Hero(table.mara, "Wren").character
    more = {"rename_character": {"name": "Robin"}, "hand_over": {"to": table.jun}}.get(freed_by, {})
    (event,) = getattr(characters, freed_by)(by(table.mara), first, **more).events
    second = Hero(table.mara, "Wren").character
    with pytest.raises(CannotUndo, match="another “Wren”"):
        table.undo(event)
    assert list(table.mara.characters.filter(name="Wren", retired_at=None)) == [second]


def test_no_undo_gives_a_table_two_lines_of_one_name(table):
    reroll, other = table.option("reroll"), table.option("automatic-20")
    (retired,) = house_rules.retire_line(by(table.gm), reroll).events
    house_rules.edit_line(by(table.gm), other, rule=replace(other.rule, name=reroll.name))
    with pytest.raises(CannotUndo, match="another “Reroll"):
        table.undo(retired)
    assert table.option("reroll").retired


def test_an_arrival_is_not_undone_while_its_awards_stand(table):
    night = table.start(table.mara)
    (arrived,) = attendance.arrive(by(table.gm), night, players=[table.jun]).events
    table.post(night)
    with pytest.raises(CannotUndo, match="Jun has awards"):
        table.undo(arrived)

    sheets.undo_sheet(by(table.gm), night)
    table.undo(arrived)
    assert night.attendances.get(player=table.jun).status == "absent"


def test_no_undo_brings_a_retired_player_back_to_the_table(table):
    row = table.start().attendances.get(player=table.jun)
    (left,) = attendance.mark(by(table.gm), row, "left").events
    roles.retire(by(table.gm), table.jun)
    with pytest.raises(CannotUndo, match="since been retired"):
        table.undo(left)
