from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.systems.fate_deck import cards

pytest_plugins = ["tests.systems.fate_deck.scryfall_mock"]


@pytest.fixture
def import_deck(table, tmp_path):
    def run(text, *options):
        (file := tmp_path / "deck.csv").write_text(text, encoding="utf-8")
        call_command("import_deck", table.campaign.name, file, *options, stdout=(out := StringIO()))
        return out.getvalue().splitlines()[-1]

    return run


def test_a_list_with_costs_and_types_sets_the_deck(table, import_deck):
    listed = (
        "Count,Name,Type,Cost\n4,Terminate,Instant,{B}{R}\n2,Shock,Instant,{R}\n"
        "1,Etherium Sculptor,Artifact Creature,{1}{U}\n1000,Forest,Basic Land,\n"
    )
    assert import_deck(listed) == "players 4, GM 2, neutral 1001"
    assert table.campaign.decks.in_use().cards.count() == 4


def test_a_list_without_types_waits_as_a_preview_and_asks_nobody(table, import_deck, scryfall_mock):
    in_use = cards.use(table, red=1)
    with pytest.raises(CommandError, match=r": types are missing for 3 .* --look-up"):
        import_deck("Count,Name,Cost\n2,Shock,{R}\n1,Forest,\n")
    assert (table.campaign.decks.in_use(), scryfall_mock.requests) == (in_use, [])
    assert table.campaign.decks.preview()


def test_the_look_up_fills_in_colours_and_misses_can_be_left_out(import_deck, scryfall_mock):
    listed = "4 Lightning Bolt\n2 Lifelink\n1 No Such Card"
    with pytest.raises(CommandError, match="--leave-out"):
        import_deck(listed, "--look-up")
    assert import_deck(listed, "--leave-out") == "players 2, GM 4, neutral 0"


def test_a_missing_file_is_one_clear_line(table, tmp_path):
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("import_deck", table.campaign.name, tmp_path / "none.csv")


@pytest.fixture
def import_polish(table, tmp_path):
    def run(name, *options):
        listed = f"Name,Type,Cost\n{name},Instant,{{R}}\nSideboard,,"
        (file := tmp_path / "deck.csv").write_text(listed, encoding="cp1250")
        said = {"stdout": StringIO(), "stderr": StringIO()}
        call_command("import_deck", table.campaign.name, file, *options, **said)
        return table.campaign.decks.in_use().cards.get().name, said["stderr"].getvalue()

    return run


def test_it_says_what_it_left_out_and_which_encoding_it_assumed(import_polish):
    name, said = import_polish("Błysk")
    assert name == "B³ysk"
    for words in ("Row 3: “Sideboard”", "assumed to be Western European", "--encoding", name):
        assert words in said


def test_another_encoding_can_be_named(import_polish):
    with pytest.raises(CommandError, match="Add --encoding"):
        import_polish("Šťastný")
    name, said = import_polish("Šťastný", "--encoding", "cp1250")
    assert (name, "assumed" in said) == ("Šťastný", False)
