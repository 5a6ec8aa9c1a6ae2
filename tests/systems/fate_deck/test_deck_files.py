import pytest

from campaigns.files.writing import to_xlsx
from campaigns.systems.fate_deck.files import Fact, read_deck
from campaigns.systems.fate_deck.files.cards import Why
from rules.errors import BadInput
from rules.fate_deck import Colour
from tests.files.workbooks import ods, xls


@pytest.mark.parametrize(
    ("export", "colour"),
    [
        ("Count,Tradelist Count,Name,Type,Cost\n2,9,Shock,Instant,{R}", "red"),
        ('"Count","Tradelist Count","Name","Edition"\n"2","9","Shock","m19"', None),
        ("Binder Name,Name,Set name,Quantity,ManaBox ID\nBox,Shock,Core,2,7", None),
        ("Quantity,Name,Identities,Colors,Types,Sub-types\n2,Shock,Blue,Red,Instant,", "red"),
        ('"sep=,"\nFolder Name,Quantity,Trade Quantity,Card Name\nBox,2,9,Shock', None),
        ("Card Name,Quantity,ID #,Rarity,Set\nShock,2,1,Common,M19\nOpt,0,2,Common,M21", None),
        (
            "name,CMC,Type,Color,maybeboard\nShock,1,Instant,R,false\nShock,1,Instant,R,false\n"
            "Opt,1,Instant,U,true",
            "red",
        ),
        ("My cards;;\nQty;Card;Type;Cost\n2x;Shock;Instant;1\n2;Total;;", None),
    ],
    ids=["deckbox", "moxfield", "manabox", "archidekt", "dragonshield", "mtgo", "cubecobra", "own"],
)
def test_exports_are_read_by_their_headers(export, colour):
    assert read_deck(export.encode()).cards == [("Shock", 2, colour)]


def test_a_cost_without_a_type_is_not_guessed_from():
    deck = read_deck("Count,Name,Cost\n3,Baleful Strix,{U}{B}\n1,Sol Ring,{1}")
    assert (deck.unknown, deck.missing) == (["Baleful Strix"], {Fact.TYPES})
    settled = deck.with_colours({"Baleful Strix": Colour.ARTIFACT})
    assert ([card.colour for card in settled.cards], settled.lacks) == (
        ["artifact", "colourless"],
        "",
    )


def test_a_typed_list_gives_names_and_counts_alone():
    deck = read_deck(
        "About\nName Burn\n\nDeck\n4 Lightning Bolt\n2x lightning bolt\n1 Lifelink (M12) 24 *F*\n"
        "// spare\nCreatures (2)\nAragorn, the Uniter\nFire // Ice x3\n\nSideboard\n"
        "SB: 1 Borrowing 100,000 Arrows\nMaybeboard\n1 Opt"
    )
    assert {card.name: card.copies for card in deck.cards} == {
        "Lightning Bolt": 6,
        "Lifelink": 1,
        "Aragorn, the Uniter": 1,
        "Fire // Ice": 3,
        "Borrowing 100,000 Arrows": 1,
    }
    assert deck.missing == set(Fact)


@pytest.mark.parametrize(
    "source",
    [
        "Burn\n4 Shock\n2 Opt",
        "4\tShock\n2\tOpt",
        to_xlsx(["Deck"], [[4, "Shock"], [2, "Opt"]], title="A"),
    ],
    ids=["titled", "pasted", "workbook"],
)
def test_a_list_needs_no_header(source):
    assert read_deck(source).cards == [("Shock", 4, None), ("Opt", 2, None)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("60000 Forest\n40001 Island", "100,000 cards"),
        ("1.5 Forest", "Row 1.*whole number"),
        ("-1 Forest", "below 0"),
        ("Count,Name\n,Forest", "Row 2.*no count"),
        ("Count,Name\n2,", "Row 2.*no card name"),
        ("Count,Karte\n2,Forest", "no column is headed Name"),
        ("Sideboard", "No cards"),
        pytest.param("1 Opt" + "\n" * 300_001, "300,000 lines", id="lines"),
        ('{"main": []}', "JSON"),
        ("<html><p>4 Shock</p></html>", "no deck"),
        ('<!DOCTYPE deck [<!ENTITY a "Opt">]><deck><card name="&a;"/></deck>', "no deck"),
        ('<cockatrice_deck>\n<card name="Opt"', "damaged near line 2"),
        ('<deck>\n<card number="two" name="Opt"/></deck>', "Row 2.*not a number"),
    ],
)
def test_a_wrong_list_is_refused_with_its_cause(text, message):
    with pytest.raises(BadInput, match=message):
        read_deck(text)


COCKATRICE = """<?xml version="1.0" encoding="UTF-8"?>
<cockatrice_deck version="1"><deckname>Burn</deckname>
<zone name="main"><card number="4" name="Shock"/></zone>
<zone name="side"><card name="Opt"/></zone>
<zone name="tokens"><card number="1" name="Goblin"/></zone></cockatrice_deck>"""
ROWS = [["Qty", "Card"], [4, "Shock"], [1, "Opt"]]
SHAPES = {
    "forge": (
        "[metadata]\nName=\nDescription=2 colours; fast\n[Main]\n3 Shock|M19|2\n1 Shock+|M20\n"
        "[Sideboard]\n1 Opt",
        ["[metadata]", "Name=", "Description=2 colours; fast", "[Main]", "[Sideboard]"],
    ),
    "xmage": (
        "NAME:Burn\n4 [M19:2*] Shock\nSB: 1 [XLN:65] Opt\nLAYOUT MAIN:(1,2)(NONE,false,0)|",
        ["NAME:Burn", "LAYOUT MAIN:(1,2)(NONE,false,0)|"],
    ),
    "cockatrice": (COCKATRICE.encode(), ["Burn", "Goblin"]),
    "cockatrice, pasted": (f"\n{COCKATRICE}", ["Burn", "Goblin"]),
    "cockatrice, saved again": (COCKATRICE.encode("utf-16"), ["Burn", "Goblin"]),
    "mtgo": ('<Deck><Cards Quantity="4" Name="Shock"/><Cards Quantity="1" Name="Opt"/></Deck>', []),
    "octgn": ('<deck><card qty="4">Shock</card><card qty="1">Opt</card></deck>', []),
    "title column": ("title,edition,quantity\nShock,M19,4\nOpt,XLN,1", ["edition"]),
    "name beside title": ("Title,Name,Qty\nBurn,Shock,4\nBurn,Opt,1", ["Title"]),
    "ods": (ods(Deck=ROWS), []),
    "xls": (xls(Deck=ROWS), []),
    "sections in a table": (
        "Burn,\nCard,Qty\nInstants (5),\nShock,4\nSideboard,1\nOpt,1\nZap,0\nTotal,5\n"
        "Maybeboard,\nDuress,2",
        ["Burn", "Instants (5)", "Sideboard", "Zap", "Total", "Maybeboard", "Duress, 2"],
    ),
    "markdown": (
        "Fast.\n| Qty | Card |\n|-|-|\n| 4 | [Shock](/shock) |\n| 1 | **Opt** |\n\n"
        "## Maybeboard\n| Qty | Card |\n|-|-|\n| 2 | Zap |",
        ["Fast.", "## Maybeboard", "2, Zap"],
    ),
    "markdown with no header": ("| 4 | Shock | M19 |\n| 1 | Opt | XLN |", []),
    "a list beside a table": (
        "| Turn | Play |\n|-|-|\n| 1 | Attack |\n\n- 4 [[Shock]]\n- 1 **Opt**",
        ["Turn\tPlay", "1\tAttack"],
    ),
    "a page of prose": (
        "**Format:** Modern\nIt wins by turn four, or not at all.\nhttps://example.org/burn\n"
        "Deck\n4 Shock\n1 Opt",
        [
            "**Format:** Modern",
            "It wins by turn four, or not at all.",
            "https://example.org/burn",
            "Deck",
        ],
    ),
    "own headings": ("Damage\n4 Shock\nCard draw\n1 Opt", ["Damage", "Card draw"]),
    "counted headings": ("5 Spells\n4 Shock\n1 Opt\n5 cards", ["5 Spells", "5 cards"]),
    "set codes": ("M19\nShock x4\n(XLN)\nOpt", ["M19", "(XLN)"]),
    "counts in the names' column": ("Card\n4 Shock\n1 Opt", ["Card"]),
    "counts last": ("Shock\t4\nOpt\t1", []),
    "archidekt": (
        "4x Shock (m19) [Burn]\n1x Opt\n1x Zap [Ideas{noDeck}]",
        ["1x Zap [Ideas{noDeck}]"],
    ),
}


@pytest.mark.parametrize(("source", "left_out"), SHAPES.values(), ids=SHAPES)
def test_only_cards_are_counted_and_the_rest_is_listed_as_left_out(source, left_out):
    deck = read_deck(source)
    assert deck.cards == [("Shock", 4, None), ("Opt", 1, None)]
    assert [each.text for each in deck.left_out] == left_out


def test_odd_names_without_counts_are_still_cards():
    names = ["Circle of Protection: Red", "Summon: Choco/Mog", "Ach! Hans, Run!", "Fire // Ice"]
    assert [card.name for card in read_deck("\n".join(names)).cards] == names
    assert read_deck("20 Land\n1 Card 7").unknown == ["Land", "Card 7"]
    assert read_deck("Name\nCard 7").unknown == ["Card 7"]
    assert read_deck("4 Shock\nSol Ring\n2 Opt").unknown == ["Shock", "Sol Ring", "Opt"]


def test_a_long_run_of_lines_left_out_is_counted():
    ((why, lines),) = read_deck("1 Opt\n" + "# note\n" * 25).left_out_lines
    assert (why, lines[0], lines[20:]) == (Why.HEADING, "Row 2: “# note”", ["and 5 more"])
