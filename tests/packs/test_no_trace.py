"""Follows every link of a pack's demo, looking for the words of the nine systems."""

import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from campaigns import demo
from rules.packs import packs
from tests.table import claim, signed_in

TRACES = re.compile(
    r"Player Points|\bEXP\b|[Nn]atural (20|1|AC)\b|\bchecks\b|Fate (deck|card)|Special Character"
    r"|[Hh]ero save|[Cc]ombat|[Ii]nitiative|Fortune|Confidence|Calamity|Providence|Storyguide"
    r"|\b[Ss]tories\b|[Ww]eapon|\b[Ss]tats?\b|\b[Ss]kills?\b|Strength"
)
LINK = re.compile(r'(?:href|hx-get)="(/c/[^"?#]+)')
# Where systems are switched on, they have to be named.
OFFERS_SYSTEMS = re.compile(r"/settings(/(packs|systems).*)?$")
AN_ID = re.compile(r"[0-9a-f-]{36}")


def pages_seen_by(player):
    """One page of each route."""
    client, home = signed_in(claim(player)), f"/c/{player.campaign_id}/"
    waiting, routes = [home], set()
    while waiting:
        url = waiting.pop()
        if (route := AN_ID.sub("ID", url)) in routes:
            continue
        routes.add(route)
        response = client.get(url)
        assert response.status_code in (200, 302), route
        if response["Content-Type"].startswith("text/html") and not response.streaming:
            waiting += LINK.findall(response.text)
            yield route, unescape(strip_tags(response.text.replace("><", "> <")))


def traces_in(slug):
    campaign = demo.play_packs([slug])
    pages = [
        page
        for name in ("Rowan", "Mara")
        for page in pages_seen_by(campaign.players.get(name=name))
    ]
    assert len(pages) > 30
    return {
        f"{route}: {' '.join(text[max(0, found.start() - 40) : found.end() + 20].split())}"
        for route, text in pages
        if not OFFERS_SYSTEMS.search(route)
        for found in TRACES.finditer(text)
    }


@pytest.mark.exhaustive
@pytest.mark.parametrize("slug", [slug for slug, pack in packs().items() if not pack.systems])
def test_a_pack_of_currencies_shows_no_trace_of_the_systems(db, slug):
    assert not (found := traces_in(slug)), "\n".join(sorted(found))


@pytest.mark.exhaustive
def test_the_walk_finds_a_system_that_is_on(db):
    assert any("Calamity" in trace for trace in traces_in("pool"))
