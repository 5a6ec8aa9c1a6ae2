"""Doom is the GM's secret. Its name, its balance and its notes must reach no player."""

import re
from dataclasses import replace
from io import BytesIO
from itertools import product

import pytest
from django.test import Client
from django.urls import reverse
from openpyxl import load_workbook

from campaigns.actions import awards, corrections, display, sessions, settings
from campaigns.api.v1 import api
from campaigns.models import Event
from campaigns.queries.house_rules import rules_of
from rules.currency import CurrencyRule, Effect, HeldBy, OptionRule, PaidTo, Payout, ReasonRule
from rules.errors import NotAllowed
from rules.moments import SESSION_START, Does, Step
from tests.routes.test_routes import ROUTES
from tests.table import by

TELL_TALE = re.compile(r"(?i)doom|ambush|traitor|\b8,?675,?3\d\d\b")


def flip(currency, to):
    payout = Payout(currency=currency, to=to, amount=1)
    return OptionRule(slug="flip", name="Turn the tide", price=1, payouts=(payout,))


LUCK = CurrencyRule(
    slug="luck", name="Luck", held_by=HeldBy.PARTY, options=(flip("doom", PaidTo.GM),)
)
DOOM = CurrencyRule(
    slug="doom",
    name="Doom",
    held_by=HeldBy.GM,
    secret=True,
    steps=(Step(at=SESSION_START, does=Does.RAISE, amount=1),),
    reasons=(ReasonRule(slug="omen", name="The traitor acts", low=1, high=1),),
    options=(flip("luck", PaidTo.PARTY), OptionRule(slug="ambush", name="An ambush", price=2)),
)


@pytest.fixture
def table(party):
    table = party(own=[LUCK, DOOM])
    table.session = table.start(*table.players)
    table.give(table.the_party, 5, "luck")
    return table


@pytest.fixture
def played(table):
    gm, doom = table.gm, table.currency("doom")
    awards.set_opening_balances(by(gm), doom, {table.the_gm: 8_675_350})
    awards.give_award(by(gm), [table.the_gm], doom, reason=table.reason("omen"), note="A traitor")
    corrections.adjust(by(gm).confirming("result"), table.the_gm, doom, 3, "The traitor again")
    table.undo(table.buy(table.gm, table.the_gm, "doom", "ambush"))
    table.buy(table.gm, table.the_gm, "doom", "flip")
    table.undo(table.buy(table.jun, table.the_party, "luck", "flip"))
    table.flip = table.buy(table.mara, table.the_party, "luck", "flip")
    return table


def text_of(response):
    content = response.getvalue()
    if "spreadsheetml" in response.get("Content-Type", ""):
        return repr(list(load_workbook(BytesIO(content)).active.values))
    return response.get("Content-Disposition", "") + content.decode(errors="replace")


def addresses(table, paths):
    """Each path, with every id that could fill it."""
    campaign = table.campaign
    latest = campaign.events.order_by("-number")[:6]
    rows = {
        "campaign": [campaign],
        "currency": campaign.currencies.all(),
        "option": campaign.options.all(),
        "reason": campaign.reasons.all(),
        "line": [*campaign.currencies.all(), *campaign.options.all()],
        "holder": [table.the_gm, table.the_party, table.mara],
        "event": latest,
        "batch": [event.batch for event in latest],
        "session": [table.session],
        "player": [table.mara, table.gm],
        "character": table.heroes[:1],
    }
    ids = {name: [row.pk for row in each] for name, each in rows.items()} | {
        "kind": ["csv", "xlsx"]
    }
    for path in paths:
        names = re.findall(r"{(\w+)}", path)
        for values in product(*(ids.get(name, []) for name in names)):
            yield path.format(**dict(zip(names, values, strict=True)))


def pages(table):
    paths = ("/" + re.sub(r"<\w+:(\w+)>", r"{\1}", path) for path in ROUTES.values())
    found = [each for each in addresses(table, paths) if str(table.campaign.pk) in each]
    narrowed = [f"?holder={table.the_gm.pk}", f"?currency={table.currency('doom').pk}"]
    searched = (url for url in found if "export" in url or url.endswith("history"))
    return [*found, *map("".join, product(searched, narrowed))]


def leaks(client, urls):
    answers = ((url, client.get(url)) for url in urls)
    texts = (
        (url, text_of(answer))
        for url, answer in answers
        if "stream" not in answer.get("Content-Type", "")
    )
    return {url: found[0] for url, text in texts if (found := TELL_TALE.search(text))}


@pytest.mark.exhaustive
def test_no_page_or_export_tells_a_player(played):
    urls = pages(played)
    assert leaks(played.client(played.mara), urls) == {}
    told = [url for url in urls if url.endswith(("history", "party", ".csv", ".xlsx"))]
    assert len(told) >= 6
    assert set(told) <= set(leaks(played.client(played.gm), told))


def test_a_forms_token_cannot_spell_a_secret_by_chance(table):
    page = table.client(table.mara).get(table.url("home")).text
    tokens = re.findall(r'name="csrfmiddlewaretoken" value="(\w+)"', page)
    assert tokens
    assert set("".join(tokens)) <= set("abc")


def test_no_api_route_tells_a_player(played):
    paths = [path for path, ways in api.get_openapi_schema()["paths"].items() if "get" in ways]
    urls = list(addresses(played, paths))
    assert leaks(played.bot(played.mara).client, urls) == {}
    assert len(leaks(played.bot(played.gm).client, urls)) >= 3


def test_the_tv_shows_a_payout_without_its_secret_side(played):
    display.share_display(by(played.gm))
    played.campaign.refresh_from_db()
    screen = Client().get(reverse("display", args=[played.campaign.display_token])).text
    assert "Turn the tide" in screen
    assert not TELL_TALE.search(screen)


def test_a_player_sees_a_payout_from_either_side_with_only_its_open_entry(played):
    events = played.bot(played.mara).get("history").json()["events"][:4]
    assert [event["summary"] for event in events] == [
        "6 → 5 Luck",
        "5 → 6 Luck",
        "6 → 5 Luck",
        "5 → 6 Luck",
    ]
    assert {entry["currency"] for event in events for entry in event["entries"]} == {"luck"}


def test_the_answer_to_a_players_own_spend_and_undo_keeps_the_secret(played):
    mara, bot = played.client(played.mara), played.bot(played.mara)
    url = played.url("spend", played.line("luck", "flip"), played.mara)
    toast = mara.post(url, {"key": "once"}, headers={"HX-Request": "true"}).text
    again = mara.post(url, {"key": "once"}, headers={"HX-Request": "true"}).text
    assert "5 → 4 Luck" in toast
    saved = bot.post("spends", currency="luck", option="flip")
    undone = bot.post(f"events/{saved.json()['events'][0]['id']}/undo")
    assert undone.status_code == 201
    assert not TELL_TALE.search(toast + again + saved.text + undone.text)


def test_the_api_answers_a_player_as_if_there_were_no_such_currency(played):
    mara = played.bot(played.mara)
    assert mara.post("spends", currency="doom", option="ambush").status_code == 404
    assert mara.get("history", currency="doom").status_code == 404


def test_a_refused_undo_does_not_say_what_the_gm_did_with_the_point(table):
    own = table.buy(table.mara, table.the_party, "luck", "flip")
    table.buy(table.gm, table.the_gm, "doom", "ambush")
    with pytest.raises(NotAllowed, match=r"^Only a GM can undo that now\.$"):
        corrections.undo_event(by(table.mara), own)


def test_making_a_currency_secret_hides_its_past(party):
    table = party("destiny")
    table.give(table.the_party, 1, "light")
    table.buy(table.mara, table.the_party, "light", "flip")
    mara = table.client(table.mara)
    assert "Dark side" in mara.get(table.url("history")).text
    table.campaign.currencies.filter(slug="dark").update(secret=True)
    assert "Dark side" not in mara.get(table.url("history")).text


def test_a_player_who_runs_a_night_knows_the_secret_only_that_night(party):
    table = party(own=[LUCK, DOOM])
    table.give(table.the_gm, 8_675_350, "doom")
    session = table.start(table.jun, gm=table.mara)
    spent = table.buy(table.mara, table.the_gm, "doom", "ambush")
    mara, urls = table.client(table.mara), [table.url("home"), table.url("history")]
    assert list(leaks(mara, urls)) == urls
    sessions.close_session(by(table.mara), session)
    urls += [table.url("undo", spent), table.url("undo-batch", spent.batch)]
    assert leaks(mara, urls) == {}
    assert table.bot(table.mara).post(f"events/{spent.pk}/undo").status_code in (403, 404)
    assert Event.objects.standing().filter(pk=spent.pk).exists()


def test_a_rules_file_that_reorders_a_secret_table_does_not_name_it(table):
    rules = rules_of(table.campaign)
    turned = [replace(each, options=each.options[::-1]) for each in rules.currencies]
    settings.load_rules(by(table.gm), systems=[], rulings=rules.rulings, currencies=turned)
    history = [table.url("history")]
    assert "Reordered a table of Doom" in table.client(table.gm).get(*history).text
    assert leaks(table.client(table.mara), history) == {}


def test_an_effect_for_the_night_is_as_secret_as_the_points_that_bought_it(table):
    table.campaign.options.filter(slug="ambush").update(effect=Effect.TABLE_NIGHT)
    table.give(table.the_gm, 2, "doom")
    table.buy(table.gm, table.the_gm, "doom", "ambush")
    urls = [table.url("home"), table.url("table")]
    assert leaks(table.client(table.mara), urls) == {}
    assert table.client(table.gm).get(urls[1]).context["effects"][0].option.slug == "ambush"
