"""Every page and form, on a narrow phone, in light and dark.

Loading axe takes longer than running it, so the pages are fetched here and shown in turn in one
document. They keep their stylesheets but not their scripts, which the other tests exercise.
"""

import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse

from tests.browser.accessibility import violations
from tests.routes.test_routes import ROUTES, RULES

NARROW = {"width": 360, "height": 740}
NOT_PAGES = {
    *("healthz", "live", "revision", "display-live", "display-revision", "server-live-trial"),
    *("download-backup", "stay-here"),
    *("download-archive", "export-balances", "export-history", "rules-file"),
    *("calendar", "service-worker", "progress", "own-seats", "reload"),
    # These only redirect, or follow a post or an upload.
    *("front", "deck-preview", "import-preview", "look-up", "second-device", "sign-out-elsewhere"),
    *("discord-account-code", "discord-channel-code"),
    *("discord-untie-account", "discord-untie-channel"),
}
_SHOW = """async (html) => {
    const { head, body, documentElement } = new DOMParser().parseFromString(html, "text/html");
    // A page that reloads itself without JavaScript would take this document with it.
    for (const meta of documentElement.querySelectorAll("meta[http-equiv=refresh]")) meta.remove();
    const sheets = (place) => [...place.querySelectorAll("link[rel=stylesheet]")];
    const wanted = sheets(head).map((link) => link.getAttribute("href"));
    const held = sheets(document.head).map((link) => link.getAttribute("href"));
    if (String(wanted) !== String(held)) {
        document.head.replaceChildren(...head.querySelectorAll("meta, link[rel=stylesheet]"));
        await Promise.all(sheets(document.head).map((link) => new Promise((done, fail) => {
            [link.onload, link.onerror] = [done, fail];
        })));
    }
    document.title = head.querySelector("title").textContent;
    document.documentElement.lang = documentElement.lang;
    document.body.replaceWith(body);
}"""


def faults_in(html, page):
    if "<main" not in html:
        return ["It is not a page."]
    page.emulate_media(color_scheme="light")
    page.evaluate(_SHOW, html)
    found = violations(page)
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append("It scrolls sideways.")
    # Only colours differ in the dark.
    page.emulate_media(color_scheme="dark")
    return found + [f"In the dark. {fault}" for fault in violations(page, ["color-contrast"])]


def answer_to(name, table, client):
    """What the route's rule arranges is rolled back, so that each starts from the same table."""
    with transaction.atomic():
        table.campaign.refresh_from_db()
        arguments = [getattr(each, "pk", each) for each in RULES[name].arguments(table)]
        in_campaign = ROUTES[name].startswith("c/")
        url = table.url(name, *arguments) if in_campaign else reverse(name, args=arguments)
        answer = client.get(url)
        transaction.set_rollback(True)
    return answer


def every_page(table):
    """As the owner sees it, and the few that others see differently."""
    owner, player = table.client(table.gm), table.client(table.mara)
    for name in sorted(RULES.keys() - NOT_PAGES):
        yield name, answer_to(name, table, owner)
    for name in ("home", "table", "settings", "start-session"):
        yield f"{name}, for a player", answer_to(name, table, player)
    for url in (reverse("sign-in"), "/nowhere"):
        yield f"{url}, for a stranger", Client().get(url)


def test_every_page_is_accessible_and_fits_a_phone(table, visit):
    table.session = table.start(table.mara, table.jun, *table.seat("W" * 60))
    page = visit(viewport=NARROW)
    found = {
        name: faults_in(answer.getvalue().decode(), page) for name, answer in every_page(table)
    }
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.sample
def test_a_faulty_page_would_be_noticed(table, visit):
    html = table.client(table.mara).get(table.url("home")).text
    planted = f'<button></button><p class="figure">{"8" * 40}</p></main>'
    nameless, too_wide = faults_in(html.replace("</main>", planted), visit(viewport=NARROW))
    assert nameless.startswith("Buttons must have discernible text")
    assert too_wide == "It scrolls sideways."
