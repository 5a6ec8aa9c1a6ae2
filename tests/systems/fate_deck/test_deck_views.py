from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.systems.fate_deck.queries.decks import Split
from rules.fate_deck import Colour
from rules.systems import System
from tests.systems.fate_deck import cards
from tests.table import Table

pytest_plugins = ["tests.systems.fate_deck.scryfall_mock"]


def paste(table, text):
    return table.client(table.gm).post(table.url("deck-list"), {"text": text}, follow=True)


def look_up(table):
    url = table.url("look-up", table.campaign.decks.preview())
    return table.client(table.gm).post(url, follow=True)


def test_counts_per_colour_lead_through_a_preview_to_a_deck(table):
    gm = table.client(table.gm)
    page = gm.post(table.url("deck-counts"), {"red": "1,000", "gold": 2, "land": 0}, follow=True)
    assert "1,002 cards" in page.text
    assert table.campaign.decks.in_use() is None
    gm.post(table.url("use-deck", page.context["deck"]))
    assert str(Split.of(table.campaign.decks.in_use())) == "players 2, GM 1000, neutral 0"


def test_an_upload_without_types_says_so_and_offers_the_look_up(table, scryfall_mock):
    upload = SimpleUploadedFile("box.csv", b"Count,Name,Cost\n3,<b>Strix,{U}{B}\n")
    page = table.client(table.gm).post(table.url("deck-list"), {"file": upload}, follow=True)
    assert "missing types" in page.text
    assert "Look up on Scryfall" in page.text
    assert "<b>Strix" not in page.text
    assert scryfall_mock.requests == []


def test_a_bad_list_is_refused_by_its_row_and_stays_in_the_form(table):
    page = paste(table, "Count,Name\n1,Opt\nmany,Shock")
    assert page.status_code == 422
    assert "Row 3" in page.text
    assert "many,Shock" in page.text
    assert "Either choose a file" in paste(table, " ").text


def test_the_look_up_goes_75_names_a_request_and_shows_its_progress(table, scryfall_mock):
    paste(table, "\n".join(["4 Lightning Bolt", *(f"1 Card {n}" for n in range(75))]))
    assert "75 of 76 names done" in look_up(table).text
    assert "does not know 75 of the names" in look_up(table).text
    assert [len(names) for names in scryfall_mock.requests] == [75, 1]
    assert str(Split.of(table.campaign.decks.preview())) == "players 0, GM 4, neutral 0"


def test_answers_are_remembered_for_every_campaign(table, scryfall_mock):
    other = Table(name="Another table")
    for each in (table, other):
        paste(each, "2 Lifelink")
    look_up(table)
    look_up(other)
    assert paste(table, "1 LIFELINK").context["split"].unknown == 0
    assert Split.of(other.campaign.decks.preview()).known == 2
    assert len(scryfall_mock.requests) == 1


def test_a_failed_look_up_says_so_and_can_be_tried_again(table, scryfall_mock):
    paste(table, "2 Lifelink")
    scryfall_mock.mishaps.append((503, {}, ""))
    page = look_up(table)
    assert "cannot be reached" in page.text
    assert "hx-trigger" not in page.text
    assert look_up(table).context["split"].known == 2


def test_any_card_can_be_found_and_overridden(table):
    deck = cards.preview(table, *((f"Card {n}", 1, Colour.RED) for n in range(60)))
    gm = table.client(table.gm)
    (card,) = gm.get(table.url("deck-preview"), {"q": " CARD 59", "page": "x"}).context["cards"]
    gm.post(table.url("card-colour", card), {"colour": "gold"})
    assert str(Split.of(deck)) == "players 1, GM 59, neutral 0"


def test_there_is_no_deck_page_where_the_system_is_off(table):
    table.use(System.PLAYER_POINTS)
    assert table.client(table.gm).get(table.url("deck")).status_code == 404


def polish(name):
    return SimpleUploadedFile("deck.txt", f"2 {name}".encode("cp1250"))


def previewed(table):
    return table.campaign.decks.preview().cards.get().name


def test_the_preview_lists_what_was_left_out_of_its_own_list_only(table):
    gm = table.client(table.gm)
    page = gm.post(table.url("deck-list"), {"text": "// <b>Burn\n4 Shock"}, follow=True)
    assert "Row 1: “// &lt;b&gt;Burn”" in page.text
    assert "Language of the file" not in page.text
    assert "Left out" not in gm.post(table.url("deck-counts"), {"red": 1}, follow=True).text


def test_the_preview_says_which_encoding_it_assumed_and_offers_another(table):
    gm = table.client(table.gm)
    page = gm.post(table.url("deck-list"), {"file": polish("Błysk")}, follow=True)
    assert "assumed to be Western European" in page.text
    assert page.context["source"]["names"] == ["B³ysk"]
    assert gm.post(table.url("deck-encoding"), {"encoding": "utf-8"}).status_code == 422
    page = gm.post(table.url("deck-encoding"), {"encoding": "cp1250"}, follow=True)
    assert (previewed(table), "assumed" in page.text) == ("Błysk", False)
    table.gm.uploads.all().delete()
    assert "no longer kept" in gm.post(table.url("deck-encoding"), {"encoding": "cp1251"}).text
    assert previewed(table) == "Błysk"


def test_a_file_that_cannot_be_western_asks_for_its_language(table):
    gm, url = table.client(table.gm), table.url("deck-list")
    assert "Language of the file" not in gm.get(url).text
    assert "Language of the file" in gm.post(url, {"file": polish("Šťastný")}).text
    gm.post(url, {"file": polish("Šťastný"), "encoding": "cp1250"})
    assert previewed(table) == "Šťastný"
