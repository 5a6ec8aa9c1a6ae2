"""Each job makes its data, and then yields its steps: a name, what to do, and any target time."""

from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from uuid import uuid4

from django.db.models import Sum

from benchmarks import importing, limits
from benchmarks.beside import browser
from campaigns.actions import links, tokens
from campaigns.files.ledgers import MAX_ROWS
from campaigns.files.writing import to_csv
from campaigns.models import Person
from campaigns.queries import exports, imports
from tests.markup import parse
from tests.table import Table, by, claim

NAMES = ("xlsx", "csv", "archive", "ledger", "sheet", "checks", "characters", "links", "guessing")
OPENS_IN_SECONDS = 2
GUESSERS, GUESSES_EACH = 8, 5


def answered(response, status=200):
    assert response.status_code == status, f"{response.status_code}: {response.text[-2000:]}"
    return response


def filled(page, form):
    """A form's fields as a browser would send them untouched."""
    fields = {}
    found = parse(page.text).find(f".//form[@{form}]")
    for field in [*found.iter("input"), *found.iter("select"), *found.iter("button")]:
        is_off = field.get("type") in ("checkbox", "radio") and "checked" not in field.attrib
        is_other_button = field.tag == "button" and "primary" not in field.get("class", "")
        if field.get("name") and not (is_off or is_other_button):
            options = [*field.findall(".//option[@selected]"), *field.findall(".//option"), field]
            ticked = "on" if field.get("type") == "checkbox" else ""
            fields[field.get("name")] = options[0].get("value", ticked)
    return fields


class Jobs:
    def __init__(self, server, share):
        self._server, self._share = server, share

    def _gm(self, table):
        return browser(self._server, table.gm)

    def _history(self, kind):
        # A few events are the campaign's own beginnings.
        return limits.long_history(round(exports.MAX_EVENTS[kind] * self._share) - 50)

    @cached_property
    def _longest_history(self):
        return self._history("csv")

    @cached_property
    def _characters(self):
        return limits.fullest_characters(self._share)

    def xlsx(self):
        table = self._history("xlsx")
        gm, url = self._gm(table), table.url("export-history", "xlsx")

        def press_four_times():
            with ThreadPoolExecutor(4) as presses:
                assert all(each.content[:2] == b"PK" for each in presses.map(gm.get, [url] * 4))

        yield "Export XLSX, pressed four times", press_four_times

    def csv(self):
        table = self._longest_history
        gm = self._gm(table)
        yield "Export CSV", lambda: answered(gm.get(table.url("export-history", "csv")))

    def archive(self):
        table = self._longest_history
        gm, files = self._gm(table), {}
        Person.objects.filter(pk=claim(table.gm).pk).update(is_host=True)

        def download():
            files["file"] = answered(gm.get(table.url("download-archive"))).content

        def restore():
            answered(gm.post("/restore-campaign", data={"key": uuid4().hex}, files=files), 302)

        yield "Download the archive", download
        yield "Restore it", restore

    def ledger(self):
        table, rows = Table(), round(MAX_ROWS * self._share)
        gm, file = self._gm(table), ("old.csv", to_csv(importing.HEADER, importing.rows(rows)))

        def bring_in():
            page = answered(
                gm.post(table.url("import"), files={"file": file}, follow_redirects=True)
            )
            answered(gm.post(page.url, data=filled(page, "id='action-form'")), 302)

        yield "Preview and import a ledger", bring_in
        (heading,) = imports.past(table.campaign)
        assert heading.dependants.count() == rows
        undo = table.url("undo-import", heading)
        yield "Undo it", lambda: answered(gm.post(undo, data={"key": uuid4().hex}), 302)

    def sheet(self):
        table, session = limits.longest_sheet(self._share)
        gm, url, pages = self._gm(table), table.url("sheet", session), []
        answered(gm.get(url))
        yield "Open the award sheet", lambda: pages.append(answered(gm.get(url))), OPENS_IN_SECONDS
        fields = filled(pages[0], "data-sheet")
        yield "Post it, with every cell paid", lambda: answered(gm.post(url, data=fields), 302)

    def checks(self):
        table = self._characters
        gm, url = self._gm(table), table.url("party-checks")
        traits = table.campaign.traits.values_list("pk", flat=True)
        fields = {f"checks-{trait}": 1 for trait in traits} | {"key": uuid4().hex}
        yield "Open Enter checks", lambda: answered(gm.get(url)), OPENS_IN_SECONDS
        yield "Post a check on every trait", lambda: answered(gm.post(url, data=fields), 302)
        assert table.campaign.accounts.aggregate(all=Sum("balance"))["all"] == len(traits)

    def characters(self):
        table = self._characters
        gm, url = self._gm(table), f"/api/v1/campaigns/{table.campaign.pk}/characters"
        bearer = {"Authorization": f"Bearer {tokens.issue(table.gm, 'A bot')}"}
        yield "Print the party", lambda: answered(gm.get(table.url("print")))
        yield "The API's characters", lambda: answered(gm.get(url, headers=bearer))

    def links(self):
        table = limits.every_seat(self._share)
        gm = self._gm(table)
        links.seat_links(by(table.gm))
        yield "The sheet of links", lambda: answered(gm.get(table.url("seat-links")))

    def guessing(self):
        def guess(_):
            with self._server.client() as stranger:
                stranger.get("/sign-in")
                form = {"csrfmiddlewaretoken": stranger.cookies["csrftoken"], "password": "wrong"}
                for _ in range(GUESSES_EACH):
                    last = stranger.post("/sign-in", data=form | {"username": uuid4().hex})
            answered(last, 429)

        def all_guess():
            with ThreadPoolExecutor(GUESSERS) as strangers:
                list(strangers.map(guess, range(GUESSERS)))

        yield "Sign-ins with fresh usernames", all_guess
