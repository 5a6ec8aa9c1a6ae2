"""No page or write asks the database more as history and roster grow."""

from campaigns.actions import sheets
from campaigns.queries.sheets import for_session
from tests.table import by


def play_nights(table, players, nights):
    for _ in range(nights):
        table.post(table.start(*players))
        table.undo(table.spend(table.mara, "reroll"))
    session = table.start(*players)
    table.spend(table.mara, "reroll")
    return session


def page_costs(table, session, count_queries):
    urls = [table.url(name) for name in ("home", "table", "party", "history", "sessions", "inbox")]
    urls += [table.url("session", session), table.url("statement", table.currency(), table.mara)]
    visits = [(table.client(who), url) for who in (table.mara, table.gm) for url in urls]
    visits.append((table.client(table.gm), table.url("sheet", session)))
    for client, url in visits:
        assert client.get(url).status_code == 200
    return [count_queries(lambda c=client, u=url: c.get(u)) for client, url in visits]


def test_pages_cost_the_same_for_a_big_old_table(table, count_queries):
    table.character(table.mara)
    session = play_nights(table, [table.mara, table.jun], 1)
    small = page_costs(table, session, count_queries)
    table.post(session)
    others = table.seat(*(f"Player {number}" for number in range(10)))
    for player in others:
        table.character(player, f"Hero of {player}")
    session = play_nights(table, [table.mara, table.jun, *others], 3)
    assert page_costs(table, session, count_queries) == small


def test_posting_a_sheet_costs_the_same_for_more_players(table, count_queries):
    def cost(*players):
        sheet = for_session(table.start(*players))
        posted = {"version": sheet.version, "cells": sheet.starting_values}
        return count_queries(lambda: sheets.post_sheet(by(table.gm), sheet.occasion, **posted))

    assert cost(table.mara) == cost(table.mara, *table.seat("A", "B", "C", "D", "E", "F"))
