from dataclasses import replace
from datetime import UTC, datetime

import pytest

from campaigns.actions import awards, sessions
from campaigns.files.tables import read_rows
from campaigns.queries import exports
from tests.importing import bring_in, held
from tests.table import Table, by


def download(table, player, what="history", kind="csv", **query):
    response = table.client(player).get(table.url(f"export-{what}", kind), query)
    assert response.status_code == 200
    return response


def column(response, header):
    headers, *rows = read_rows(response.getvalue(), max_rows=1000)
    return [cell for row in rows if (cell := row.cell(headers.cells.index(header)))]


@pytest.mark.parametrize("what", ["history", "balances"])
@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.exhaustive
@pytest.mark.sample(first=1)
def test_what_a_gm_exports_imports_to_the_same_balances(db, what, kind):
    table = Table(name="Faerûn 龍 🎲")
    for amount, player in enumerate(table.seat("Zoë, Jr.", "=1+1", "Total", "007"), 30):
        table.give(player, amount)
        table.spend(player, "banked-20")
    table.undo(table.give(table.mara, 17, "fortune"))
    table.give(table.character(table.mara), 1200, "exp")
    table.give(table.jun, -3)

    response = download(table, table.gm, what, kind)
    assert "faer%C3%BBn-%E9%BE%8D" in response["Content-Disposition"]
    elsewhere = Table()
    bring_in(elsewhere, response.getvalue(), "would_owe")
    assert held(elsewhere.campaign) == held(table.campaign)


def test_namesakes_stay_two_people(table):
    table.give(table.character(table.mara), 10, "exp")
    table.give(table.character(table.jun), 20, "exp")
    elsewhere = Table()
    bring_in(elsewhere, download(table, table.gm).getvalue())
    assert held(elsewhere.campaign) == {("Ysolde", "exp"): 10, ("Ysolde (2)", "exp"): 20}


def test_a_player_gets_no_one_elses_private_awards(table):
    table.give(table.mara, 14)
    table.give(table.jun, 9)
    table.spend(table.mara, "reroll")
    assert column(download(table, table.jun), "Amount") == ["9", "-5"]
    assert column(download(table, table.jun, holder=table.mara.pk), "Amount") == ["-5"]
    assert "9" in column(download(table, table.jun, "balances", holder=table.mara.pk), "Balance")


def test_an_export_narrows_to_one_statement(table):
    table.give(table.mara, 20)
    table.spend(table.mara, "banked-20")
    table.give(table.mara, 3, "fortune")
    table.give(table.jun, 9)
    only = {"holder": table.mara.pk, "currency": table.currency().pk}
    assert column(download(table, table.gm, **only), "Balance") == ["20", "0"]
    page = table.client(table.gm).get(table.url("export"), only)
    assert f"history.csv?holder={table.mara.pk}&amp;currency=" in page.text


def test_an_unknown_holder_or_format_is_not_found(table):
    client, url = table.client(table.gm), table.url("export-history", "csv")
    for holder in ("Mara", Table().mara.pk):
        assert client.get(url, {"holder": holder}).status_code == 404
    assert client.get(table.url("export-history", "pdf")).status_code == 404


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_new_years_eve_session_keeps_its_day_past_midnight(db, kind):
    table = Table(time_zone="America/Los_Angeles")
    evening = replace(by(table.gm), at=datetime(2026, 1, 1, 3, 30, tzinfo=UTC))
    sessions.start_session(evening, gm=table.gm, present=[table.mara])
    small_hours = replace(by(table.gm), at=datetime(2026, 1, 1, 9, tzinfo=UTC))
    awards.give_award(small_hours, [table.mara], table.currency(), amount=1)
    assert column(download(table, table.gm, kind=kind), "Date")[-1] == "2025-12-31"


def test_a_longer_history_takes_no_more_queries(table, count_queries):
    client, url = table.client(table.gm), table.url("export-history", "csv")
    client.get(url)
    before = count_queries(lambda: client.get(url))
    bring_in(table)
    assert count_queries(lambda: client.get(url)) == before


def test_a_history_too_long_for_a_file_is_refused_with_the_ways_round(table, monkeypatch):
    table.give(table.mara, 5)
    events = table.campaign.events.count()
    monkeypatch.setattr(exports, "MAX_EVENTS", {"xlsx": events - 1, "csv": events})
    client = table.client(table.gm)

    refusal = client.get(table.url("export-history", "xlsx"))
    assert refusal.status_code == 422
    choices = client.get(table.url("export")).text
    assert "CSV holds it all" in refusal.text
    assert "CSV holds it all" in choices
    assert ("history.xlsx" in choices, "history.csv" in choices) == (False, True)
    download(table, table.gm, kind="csv")

    table.give(table.jun, 5)
    assert client.get(table.url("export-history", "csv")).status_code == 422
    assert "CSV holds it all" not in client.get(table.url("export")).text
    download(table, table.gm, kind="xlsx", holder=table.mara.pk)
    download(table, table.gm, "balances", "xlsx")
