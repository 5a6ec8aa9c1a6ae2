"""The walls between the rooms, where `lint-imports` cannot see them."""

import re
from importlib import import_module

import grimp
import pytest
from django.conf import settings

from campaigns import registry

ROOMS = {
    path.parent.name: import_module(f"campaigns.systems.{path.parent.name}.system").SYSTEM
    for path in sorted(settings.BASE_DIR.glob("campaigns/systems/*/system.py"))
}
TEMPLATES = settings.BASE_DIR / "templates"
ROUTES = {route.name: room for room, system in ROOMS.items() for route in system.routes}
ROUTE = re.compile(
    r"""(?:{% (?:at|opens|posts|url) |{% (?:button|counter) (?:"[^"]*")?\S* | route=)["']([\w-]+)"""
)


def rooms_used_by(source):
    """Whose templates it includes, whose tags it loads and whose routes it reverses."""
    folders = re.findall(r'"(\w+)/[\w/-]+\.(?:html|txt)', source)
    libraries = " ".join(re.findall(r"{% load (.+?) %}", source)).split()
    return {*folders, *libraries, *map(ROUTES.get, ROUTE.findall(source))} & ROOMS.keys()


def templates():
    for path in sorted(TEMPLATES.rglob("*.*")):
        yield path.relative_to(TEMPLATES), path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "source",
    [
        '{% include "pool/_coins.html" %}',
        '{% remembered "pool/_coins.html" pool=pool %}',
        "{% load characters pool %}",
        "<a href=\"{% at 'pool-pass' %}\">",
        '{% button "Pass for now" "pool-pass" %}',
        '{% counter label "npc-roll" count=1 %}',
        '{% include "_link.html" with route="pool-pass" %}',
    ],
)
def test_each_way_into_a_room_is_noticed(source):
    assert rooms_used_by(source) == {"pool"}


def test_no_core_template_knows_of_a_system():
    known = {
        str(path): rooms_used_by(source) | set(re.findall(r"\buses\.\w+", source))
        for path, source in templates()
        if path.parts[0] not in ROOMS
    }
    assert "home.html" in known
    assert {path: found for path, found in known.items() if found} == {}


def test_a_rooms_templates_use_only_the_rooms_that_it_builds_on():
    strays = {
        str(path): rooms_used_by(source) - {room, *ROOMS[room].builds_on}
        for path, source in templates()
        if (room := path.parts[0]) in ROOMS
    }
    assert {path: found for path, found in strays.items() if found} == {}


def test_each_room_imports_exactly_the_rooms_that_it_builds_on():
    graph = grimp.build_graph("campaigns", cache_dir=None)
    imported = {
        room: {
            other
            for other in ROOMS.keys() - {room}
            if graph.direct_import_exists(
                importer=f"campaigns.systems.{room}",
                imported=f"campaigns.systems.{other}",
                as_packages=True,
            )
        }
        for room in ROOMS
    }
    assert imported == {room: set(system.builds_on) for room, system in ROOMS.items()}


def test_no_two_panels_on_the_table_share_an_id():
    panels = [panel for system in registry.systems() for panel in system.panels]
    ids = [panel.id for panel in panels if panel.id and panel.place != "table-live"]
    assert len(set(ids)) == len(ids) > 1
