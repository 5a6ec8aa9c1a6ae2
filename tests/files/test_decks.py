import pytest

from campaigns.files.decks import Fact, read_deck
from campaigns.files.writing import to_xlsx
from rules.errors import BadInput
from rules.fate_deck import Colour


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
        ("Count,Title\n2,Forest", "no column is headed Name"),
        ("Sideboard", "No cards"),
    ],
)
def test_a_wrong_list_is_refused_with_its_cause(text, message):
    with pytest.raises(BadInput, match=message):
        read_deck(text)
