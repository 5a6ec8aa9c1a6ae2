from datetime import date

import pytest

from campaigns.actions import corrections, imports
from campaigns.ledger.errors import AlreadyDone, CannotUndo, WouldOwe
from campaigns.queries import history
from rules.errors import BadInput, NotAllowed
from tests.importing import HISTORY, bring_in, held, preview
from tests.racing import race
from tests.table import by, claim

PP = "player-points"


def undo(table, heading, *confirmed):
    return imports.undo_import(by(table.gm).confirming(*confirmed), heading)


def seated(table):
    return [player.name for player in table.campaign.players.seated()]


def test_lines_are_private_dated_and_of_one_batch(table):
    table.give(table.mara, 1)
    heading = bring_in(table)

    assert held(table.campaign) == {("Mara", PP): 3, ("Inès", PP): 4}
    lines = heading.dependants.order_by("number")
    assert [(line.day, line.note.text) for line in lines.filter(player=table.mara)] == [
        (date(2025, 3, 1), "Opening night"),
        (date(2025, 3, 8), "Reroll"),
    ]
    assert {line.batch for line in lines} == {heading.batch}
    assert not history.visible(table.campaign, table.jun).filter(rests_on=heading).exists()


def test_only_a_gm_imports_or_undoes(table):
    with pytest.raises(NotAllowed):
        imports.import_ledger(by(table.mara), **preview(table, HISTORY).arguments("old.csv"))
    with pytest.raises(NotAllowed):
        imports.undo_import(by(table.mara), bring_in(table))


def test_a_debt_needs_a_yes_and_without_it_nobody_is_seated(table):
    with pytest.raises(WouldOwe, match="Inès with −2"):
        bring_in(table, "Name,Points\nMara,3\nInès,-2")
    assert (held(table.campaign), seated(table)) == ({}, ["Jun", "Mara", "Rowan"])


def test_the_same_figures_are_refused_until_they_are_undone(table):
    heading = bring_in(table)
    with pytest.raises(AlreadyDone):
        bring_in(table, HISTORY.replace(",", ";").encode("cp1252"))
    undo(table, heading)
    bring_in(table)
    assert held(table.campaign) == {("Mara", PP): 2, ("Inès", PP): 4}


def test_two_tabs_import_once(committed_db, table):
    arguments = preview(table, HISTORY).arguments("old.csv")
    race(*[lambda: imports.import_ledger(by(table.gm), **arguments)] * 3)
    assert held(table.campaign) == {("Mara", PP): 2, ("Inès", PP): 4}


def test_exp_finds_a_players_character_or_makes_one(table):
    table.character(table.mara)
    heading = bring_in(table, "Name,EXP\nMara,100\nJun,50\nBorin,20")

    assert held(table.campaign) == {
        ("Ysolde", "exp"): 100,
        ("Jun", "exp"): 50,
        ("Borin", "exp"): 20,
    }
    playing = table.campaign.characters.in_play()
    assert dict(playing.values_list("name", "player__name")) == {
        "Ysolde": "Mara",
        "Jun": "Jun",
        "Borin": "Rowan",
    }
    undo(table, heading)
    assert [character.name for character in playing] == ["Ysolde"]


def test_case_width_and_a_full_stop_make_no_newcomer(table):
    bring_in(table, "Name,Points\nＭａｒａ,1\n JUN. ,2")
    assert held(table.campaign) == {("Mara", PP): 1, ("Jun", PP): 2}


def test_namesakes_are_not_guessed(table):
    table.character(table.mara)
    table.character(table.jun)
    with pytest.raises(BadInput, match="any of 2"):
        bring_in(table, "Name,EXP\nYsolde,100")


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ({"cap": 3, "cap_at": "earning"}, "Over the cap of 3"),
        ({"cap": 3, "cap_at": "session-end"}, "2 will be lost to the cap of 3"),
        ({"lapses": True}, "5 will lapse"),
    ],
)
def test_a_cap_is_foretold_and_trims_nothing(table, rule, words):
    table.campaign.currencies.filter(slug=PP).update(**rule)
    assert words in preview(table, "Name,Points\nMara,5").outcomes[0].caution
    bring_in(table, "Name,Points\nMara,5")
    assert table.balance(table.mara) == 5


def test_an_undo_takes_back_what_stands_and_the_seats_nobody_used(table):
    heading = bring_in(table, HISTORY + "2025-03-08,Odile,1,")
    claim(table.campaign.players.get(name="Odile"))
    table.undo(heading.dependants.get(note__text="Reroll"))

    undo(table, heading)
    assert (held(table.campaign), seated(table)) == ({}, ["Jun", "Mara", "Odile", "Rowan"])
    with pytest.raises(CannotUndo):
        undo(table, heading)


@pytest.mark.parametrize(("answer", "left"), [("rests_on", 0), ("would_owe", -5)])
def test_an_undo_names_the_spends_that_rest_on_it(table, answer, left):
    heading = bring_in(table, "Name,Points\nMara,9\nMara,-2")
    spend = table.spend(table.mara, "reroll")
    with pytest.raises(corrections.RestsOn, match=spend.label):
        undo(table, heading)
    undo(table, heading, answer)
    assert table.balance(table.mara) == left


def test_the_ordinary_undo_of_the_heading_takes_its_lines_along(table):
    table.undo(bring_in(table), "rests_on")
    assert held(table.campaign) == {}


def test_more_rows_take_no_more_queries(table, count_queries):
    def there_and_back(rows):
        return count_queries(
            lambda: undo(table, bring_in(table, "Name,Points" + "\nMara,1" * rows))
        )

    assert there_and_back(2) == there_and_back(1500)
