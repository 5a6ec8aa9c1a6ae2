"""Every prepared query of the app compiles, and gives the rows that its plain query gives."""

import gc
import logging
import re

import pytest
from django.db import connection
from django.db.models import Model
from django.urls import resolve, reverse

from campaigns import demo
from campaigns.models.prepared import Prepared, logger
from campaigns.queries.news import Bookmark
from campaigns.site.live import tickets, watcher
from tests.table import claim, signed_in


def as_read(row):
    """With its annotations and the rows joined to it, since a model equals any copy of itself."""
    if not isinstance(row, Model):
        return row
    own = {name: value for name, value in vars(row).items() if name != "_state"}
    return own, {name: getattr(each, "pk", None) for name, each in row._state.fields_cache.items()}


def has_ties(rows):
    """Whether it matters which way a tie is broken."""
    rows = rows.all()
    rows.query.clear_limits()
    ordering = rows.query.order_by or rows.model._meta.ordering
    return list(rows.order_by(*ordering, "pk")) != list(rows.order_by(*ordering, "-pk"))


def look_around(seat):
    """Opens each kind of page within two links of home, and catches up as a live page does."""
    client, home = signed_in(claim(seat)), reverse("home", args=[seat.campaign_id])
    pages, seen = [(home, 0)], {"home"}
    for path, depth in pages:
        page = client.get(path)
        links = re.findall(rf'href="({home}[^"?#]+)"', page.text) if depth < 2 else []
        for link in links:
            if (route := resolve(link).url_name) not in seen:
                seen.add(route)
                pages.append((link, depth + 1))
    client.get(home, headers={"Live-Since": str(Bookmark.of(seat))})
    ticket = tickets.SeatTicket(seat.campaign_id, seat.person_id, "", client.session.session_key)
    tickets.still_good([ticket])


@pytest.mark.exhaustive
def test_both_ways_give_the_same_rows(db, monkeypatch, caplog):
    asked, tied, quickly = set(), set(), Prepared.__call__
    # This loads every view, and with them every module that has a query.
    resolve("/")

    def both_ways(query, *args, **kwargs):
        rows, plain = quickly(query, *args, **kwargs), query.plainly(*args, **kwargs)
        both = [list(map(as_read, each)) for each in (rows, plain)]
        written = query.__wrapped__(*args, **kwargs)
        if written.ordered and len(rows) > 1 and has_ties(written):
            tied.add(query.__qualname__)
        if connection.vendor == "postgresql" and not written.ordered:
            # This query asks for no order, and the two may be planned differently.
            both = [sorted(each, key=repr) for each in both]
        assert both[0] == both[1], query.__qualname__
        asked.add(query)
        return rows

    ours = {
        each
        for each in gc.get_objects()
        if type(each) is Prepared and each.__module__.startswith("campaigns.")
    }
    for query in ours:
        query._runner.cache_clear()
    monkeypatch.setattr(Prepared, "__call__", both_ways)
    caplog.set_level(logging.INFO, logger.name)

    for seat in demo.play().players.seated():
        look_around(seat)
    watcher._all_revisions()
    watcher._revisions()

    assert [each.__qualname__ for each in ours - asked] == []
    assert tied == set(), "Their ordering leaves it to the database which row comes first"
    assert [each.message for each in caplog.records if each.name == logger.name] == []
