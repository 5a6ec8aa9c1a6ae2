"""Walks a lived-in campaign's pages with each system off, looking for that system's words."""

import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from campaigns.actions import spending
from campaigns.systems.combat.actions import encounters
from rules.systems import System
from tests.systems.stories.tale import Tale
from tests.table import by

WORDS = {
    System.PLAYER_POINTS: "Player Points|all rolls|In effect tonight",
    System.CHECKS: "Enter checks|Natural 20|of 10 checks",
    System.EXPERIENCE: "EXP marks|Circled notch|for level",
    System.FATE_DECK: "Fate deck|Natural 1|The GM's hand",
    System.SPECIAL_CHARACTERS: "Special Character|Shadow",
    System.COMBAT: "[Hh]ero save|Well-placed|Round 1",
    System.FORTUNE: "Story Fortune|Providence|Dramatic Bonus",
    System.CONFIDENCE: "Confidence|Fatigue",
    System.POOL: "Calamity|Table pool",
}
# What happened stays on record, whatever is switched off since.
RECORD = re.compile(
    r'<section class="card" id="(feed|lately)">.*?</section>|<div class="latest".*?</div>',
    re.DOTALL,
)


@pytest.fixture
def pages(table):
    tale = Tale(table)
    session, mara = table.start(), table.mara
    table.give(mara, 100)
    tale.hold(mara, 20)
    encounters.start_combat(by(table.gm))
    table.spend(mara, table.campaign.options.get(effect="night").slug)
    spending.spend(by(mara), mara, table.campaign.options.get(effect="special-character"))
    return [
        *map(table.url, ["home", "table", "party", "rules", "inbox", "stories", "print"]),
        table.url("session", session),
        table.url("sheet", session),
        table.url("story", tale.story),
        table.url("character", tale.ysolde.character),
        table.url("options", table.currency(), mara),
        table.url("spend", table.option("minor-providence"), mara),
    ]


def words_on(client, url):
    response = client.get(url)
    html = RECORD.sub("", response.text) if response.status_code == 200 else ""
    return unescape(strip_tags(html.replace("><", "> <")))


@pytest.mark.exhaustive
def test_no_page_shows_a_system_that_is_off(table, pages):
    clients = [table.client(table.gm), table.client(table.mara)]

    def showing(*systems):
        texts = [(url, words_on(client, url)) for client in clients for url in pages]
        return {
            (system, url.split("/", 3)[-1], found[0])
            for system in systems
            for url, text in texts
            if (found := re.search(f".{{0,30}}({WORDS[system]})", text))
        }

    assert {system for system, _, _ in showing(*System)} == set(System)
    left_over = set()
    for system in System:
        table.use(*set(System) - {system})
        left_over |= showing(system)
    assert not left_over, "\n".join(map(str, sorted(left_over)))
