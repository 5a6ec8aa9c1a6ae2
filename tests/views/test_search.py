"""Searching History. Each search is made on the page and through the API, which must agree."""

from datetime import date

import pytest

from campaigns.actions import awards, house_rules, redaction, seats, sessions, spending
from campaigns.ledger.ask import Ask
from campaigns.queries import blocks
from rules.currency import CurrencyRule, HeldBy, OptionRule, PaidTo, Payout
from tests.api.conftest import Bot
from tests.table import Table, by


@pytest.fixture(autouse=True)
def _small_blocks(monkeypatch):
    """So that some events are in blocks whose words are kept, and some are not yet."""
    monkeypatch.setattr(blocks, "SIZE", 2)


def found(table, reader, **query):
    page = table.client(reader).get(table.url("history"), query)
    lines = (line for section in page.context["history"].sections for line in section.lines)
    numbers = [event.number for line in lines for event in line.events]
    if "player" in query:
        query["player_id"] = query.pop("player")
    answer = Bot(reader).get("history", **query).json()
    assert [event["number"] for event in answer["events"]] == numbers
    return numbers


def award(table, player, note):
    receipt = awards.give_award(by(table.gm), [player], table.currency(), amount=1, note=note)
    return receipt.events[0].number


def test_accents_and_letter_case_do_not_matter(table):
    searches = {
        "The FERRYMAN": ["ferryman", "Férry", '"the ferryman"'],
        "Crème BRÛLÉE": ["creme brulee", "CRÈME", "bru\u0302lée"],
        "Große Øre of Łódź": ["grosse", "GROẞE", "ore lodz"],
        "ДРАКОН και Οδυσσεύς": ["дракон", "ΟΔΥΣΣΕΥΣ"],
        "Finch’s 龍 🐉": ["finch's", "龍", "🐉"],
        r"100% [sure] a\b é_^": ["%", "[sure]", "a\\b", "_^"],
    }
    numbers = {note: award(table, table.mara, note) for note in searches}
    for note, queries in searches.items():
        for typed in queries:
            assert found(table, table.gm, q=typed) == [numbers[note]], typed


def test_every_word_must_be_in_the_wording_the_note_or_the_name(table):
    hers, his = award(table, table.mara, "Drew the map"), award(table, table.jun, "Lost the map")
    assert found(table, table.gm, q="map") == [his, hers]
    assert found(table, table.gm, q="map MARA points") == [hers]
    assert found(table, table.gm, q="map", player=table.jun.pk) == [his]
    assert found(table, table.gm, q="map dragon") == []


def test_old_events_are_found_by_their_wording_and_by_a_name_since_changed(table):
    old = table.give(table.mara, 5).number
    for _ in range(4):
        table.give(table.jun, 1)
    assert found(table, table.gm, q="mara points") == [old]
    seats.rename(by(table.gm), table.mara, "Zoë")
    assert found(table, table.gm, q="zoe points") == [old]


def test_a_private_note_matches_only_for_those_who_may_read_it(table):
    number = award(table, table.mara, "Paid the pizza")
    assert found(table, table.mara, q="pizza") == found(table, table.gm, q="pizza") == [number]
    assert found(table, table.jun, q="pizza") == []
    elsewhere = Table(name="Elsewhere")
    assert found(elsewhere, elsewhere.gm, q="pizza") == []
    assert elsewhere.client(elsewhere.gm).get(table.url("history"), {"q": "a"}).status_code == 404


def test_a_wish_is_found_by_its_words_until_it_is_redacted(table):
    table.give(table.mara, 100)
    wish = table.spend(table.mara, "wish", choices={"name": "A château"})
    assert found(table, table.mara, q="chateau") == [wish.number]
    assert found(table, table.mara, q="words") == []
    redaction.redact_note(Ask(campaign=table.campaign, outsider="The host"), wish)
    assert found(table, table.gm, q="chateau") == []


def test_the_secret_half_of_a_payout_matches_only_for_a_gm(table):
    doom = CurrencyRule(slug="doom", name="Doom", held_by=HeldBy.GM, secret=True)
    house_rules.add_currency(by(table.gm), doom)
    payout = Payout(currency="doom", to=PaidTo.GM, amount=7)
    rule = OptionRule(slug="tempt", name="Tempt fate", price=1, payouts=(payout,))
    house_rules.add_line(by(table.gm), table.currency(), rule=rule)
    table.give(table.mara, 1)
    spend = spending.spend(by(table.mara), table.mara, table.option("tempt")).events[0]
    assert spend.number in found(table, table.gm, q="doom")
    assert found(table, table.mara, q="doom") == []
    assert spend.number in found(table, table.mara, q="tempt")


def test_dates_are_those_that_history_shows_and_both_ends_count(table):
    day = date(2020, 5, 1)
    then = sessions.record_session(by(table.gm), day=day, gm=table.gm, present=[]).events[0].number
    now = award(table, table.mara, "Today")
    today = table.campaign.events.get(number=now).day
    assert found(table, table.gm, since=day, until=day) == [then]
    assert found(table, table.gm, until="2020-04-30") == []
    assert found(table, table.gm, since=today, q="today") == [now]
    assert then not in found(table, table.gm, since="2020-05-02")


@pytest.mark.parametrize(
    ("query", "says", "status"),
    [
        ({"since": "last week"}, "From: Enter a valid date.", 422),
        ({"since": "2020-05-02", "until": "2020-05-01"}, "before the first", 409),
        ({"q": "a b c d e f g h i"}, "at most 8 words", 409),
        ({"q": "a" * 101}, "at most 100 characters", 422),
    ],
)
def test_a_search_that_cannot_be_read_says_why(table, query, says, status):
    page = table.client(table.mara).get(table.url("history"), query).text
    assert says in page
    assert "Took a seat" not in page
    assert Bot(table.mara).get("history", **query).status_code == status
