"""How a page draws what the systems put in its places."""

import re
from dataclasses import replace

import pytest
from django.conf import settings
from django.template import Context, Template

from campaigns import registry
from campaigns.models import Campaign
from campaigns.registry.panels import Panel, Place
from campaigns.systems.player_points import system as room
from rules.systems import System


@pytest.fixture
def declare():
    """Makes these the panels of Player Points."""
    with pytest.MonkeyPatch.context() as patch:

        def declare(*panels):
            patch.setattr(room, "SYSTEM", replace(room.SYSTEM, panels=panels))
            registry.discover()

        yield declare
    registry.discover()


def panel(text, order=50, **options):
    return Panel(Place.CHARACTER_SIDE, Template(text), order, **options)


def drawn(tag='{% panels "character-side" %}', systems=(System.PLAYER_POINTS,), **variables):
    page = Context({"campaign": Campaign(systems=list(systems)), **variables})
    return Template(tag).render(page).split()


def test_a_lower_order_comes_first(declare):
    declare(panel("late", 60), panel("early", 40))
    assert drawn() == ["early", "late"]


def test_a_panel_goes_with_its_switch_unless_it_says_otherwise(declare):
    declare(panel("goes"), panel("stays", even_while_off=True))
    assert drawn(systems=[]) == ["stays"]


def test_a_panel_that_is_not_drawn_is_not_asked_for_its_context(declare):
    declare(
        panel("{{ n }}", when=lambda page: page["n"], context=lambda page: {"n": 6 // page["n"]})
    )
    assert (drawn(n=0), drawn(n=2)) == ([], ["3"])


def test_a_panels_variables_reach_neither_the_next_panel_nor_the_page(declare):
    declare(panel("{{ a }}{{ b }}", context=lambda page: {"a": 1}), panel("[{{ a }}]"))
    assert drawn('{% panels "character-side" b=2 %} ({{ a }}{{ b }})') == ["12", "[]", "()"]


def test_what_a_user_typed_stays_text(declare):
    declare(panel("<b>{{ name }}</b>"))
    assert drawn(name="<i>") == ["<b>&lt;i&gt;</b>"]


def test_a_place_for_one_takes_the_first_panel_that_draws_anything(declare):
    declare(panel("\n"), panel("second"), panel("third"))
    assert drawn('{% first_panel "character-side" %}') == ["second"]


def test_a_panel_on_the_table_needs_an_id_and_a_title():
    with pytest.raises(ValueError, match="needs an id and a title"):
        Panel(Place.TABLE, "luck.html", id="luck")


def test_a_declared_panel_shows_on_home_and_in_its_own_section_of_rules(table, declare):
    declare(
        Panel(Place.HOME, Template("<p>Luck for {{ player }}</p>")),
        Panel(Place.RULES, Template("<p>{{ most }} Luck</p>"), context=lambda page: {"most": 7}),
    )
    client = table.client(table.mara)
    assert "<p>Luck for Mara</p>" in client.get(table.url("home")).text
    assert client.get(table.url("rules")).text.count("<p>7 Luck</p>") == 1


def test_every_place_is_kept_by_some_page_and_no_page_keeps_another():
    tag = re.compile(r'{% (?:panels|first_panel|titled_panels|panels_of \S+) "([\w-]+)"')
    pages = settings.BASE_DIR.glob("templates/**/*.html")
    kept = {place for page in pages for place in tag.findall(page.read_text(encoding="utf-8"))}
    assert kept == set(Place)
