"""Walks every URL as a stranger, an outsider, two players, a GM and the owner."""

import pkgutil
import re
from importlib import import_module
from importlib.util import find_spec

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from campaigns.models import Player
from tests import routes, systems
from tests.routes.rule import ANYONE
from tests.sql import statements_run
from tests.table import Table

# Each of these has a walk of its own, with its own way of signing in.
WALKED_ELSEWHERE = ("admin/", "api/")
# The daily renewal of a sign-in, and the probe before it, which touches no row.
KEEPS_SIGNED_IN = re.compile(r'^UPDATE "django_session"|WHERE 1 = 0$')

_STATING_RULES = [
    *(each.name for each in pkgutil.iter_modules(routes.__path__, "tests.routes.")),
    *(
        each.name + ".routes"
        for each in pkgutil.iter_modules(systems.__path__, "tests.systems.")
        if each.ispkg
    ),
]
RULES = {
    name: rule
    for module in _STATING_RULES
    if ".test_" not in module and find_spec(module)
    for name, rule in getattr(import_module(module), "RULES", {}).items()
}


def every_route(patterns, prefix=""):
    for pattern in patterns:
        path = prefix + str(pattern.pattern)
        if path.startswith(WALKED_ELSEWHERE):
            continue
        if isinstance(pattern, URLResolver):
            yield from every_route(pattern.url_patterns, path)
        else:
            yield pattern.name, path


ROUTES = dict(every_route(get_resolver().url_patterns))


def test_every_route_has_a_stated_rule():
    assert sorted(ROUTES) == sorted(RULES)


def visitors(table):
    (gm,) = table.seat("Second GM")
    gm.role = Player.Role.GM
    gm.save()
    elsewhere = Table(name="Another table")
    seats = {"other": table.jun, "player": table.mara, "gm": gm, "owner": table.gm}
    clients = {who: table.client(seat) for who, seat in seats.items()}
    return {"stranger": Client(), "outsider": elsewhere.client(elsewhere.gm), **clients}


def get(client, url):
    """Looking changes nothing, except that it keeps the visitor signed in."""
    with statements_run() as statements:
        response = client.get(url)
    writes = [sql for sql in statements if re.match("INSERT|UPDATE|DELETE", sql)]
    assert [sql for sql in writes if not KEEPS_SIGNED_IN.search(sql)] == []
    return response


def reason_given(response):
    return str(response.context.get("refusal") or response.context["exception"])


@pytest.mark.exhaustive
@pytest.mark.sample("home", "spend", "seat-links", "hand-over", "edit-story", "server")
@pytest.mark.parametrize("name", sorted(RULES.keys() & ROUTES.keys()))
def test_a_route_admits_exactly_those_its_rule_names(table, name):
    rule = RULES[name]
    table.session = table.start()
    clients = visitors(table)
    arguments = [getattr(each, "pk", each) for each in rule.arguments(table)]
    in_campaign = ROUTES[name].startswith("c/")
    url = table.url(name, *arguments) if in_campaign else reverse(name, args=arguments)

    for who in sorted(ANYONE - rule.allowed):
        written = table.campaign.events.count()
        for response in (get(clients[who], url), clients[who].post(url)):
            if response.status_code == 405:
                continue
            if who == "stranger":
                assert response.status_code == 404 or response.url.startswith(reverse("sign-in"))
            elif who == "outsider" and in_campaign:
                assert response.status_code == 404
            else:
                assert response.status_code == 403, who
                assert re.fullmatch(rule.reason, reason_given(response)), reason_given(response)
        assert table.campaign.events.count() == written
    for who in sorted(rule.allowed):
        response = get(clients[who], url)
        assert response.status_code in (200, 204, 302, 405), who
        assert not response.get("Location", "").startswith(reverse("sign-in")) or who == "stranger"
    for who in sorted(rule.allowed):
        assert clients[who].post(url).status_code < 500, who
