"""Every editing form is opened, changed by someone else behind its back, and then saved."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

import pytest
from django.apps import apps
from django.db import transaction

from campaigns.actions import characters, house_rules, sessions
from campaigns.admin.base import page_of
from campaigns.admin.host_site import site
from campaigns.models import Install
from campaigns.models.sessions import MAX_SESSION_NOTES
from campaigns.systems.special import queries as special
from rules.currency import CurrencyRule
from tests import plans
from tests.filling import Filling
from tests.routes.test_routes import ROUTES, RULES
from tests.systems.fate_deck import cards
from tests.systems.stories.tale import Tale
from tests.table import by, claim, signed_in


@dataclass
class Edit:
    """Both people change `field`, to `theirs` and to `mine`. `other` is a second field's edit."""

    route: str
    arguments: list
    field: str
    theirs: object
    mine: object = None
    other: dict | None = None
    # Where a form opens blank, how to read what is stored.
    read: Callable | None = None


def a_character(table, name="Ysolde"):
    made = characters.create_character(by(table.mara), table.mara, name=name).made
    return table.campaign.characters.get(pk=made)


def a_session(table):
    made = sessions.record_session(by(table.gm), day=date(2020, 5, 1), gm=table.gm, present=[]).made
    return table.campaign.sessions.get(pk=made)


def numbers(table):
    hero = a_character(table)
    first, second = (f"start-{trait.pk}" for trait in hero.traits.filter(kind="stat")[:2])
    return Edit("set-starts", [hero], first, 14, 16, {second: 8})


def playing(table):
    for name in ("Ysolde", "Wren", "Oda"):
        a_character(table, name)
    row = table.start().attendances.get(player=table.mara)
    others = [each for each in table.mara.characters.all() if each != row.character]
    return Edit("play-character", [row], "character", *others)


def handing_over(table):
    hero = a_character(table)
    owner = table.campaign.characters.values_list("player", flat=True).get
    return Edit("hand-over-character", [hero], "to", table.jun, table.gm, read=owner)


def guiding(table):
    return Edit("name-guide", [Tale(table).story], "guide", table.mara, table.jun)


def own_currency(table):
    made = house_rules.add_currency(by(table.gm), CurrencyRule(slug="luck", name="Luck")).made
    return Edit("edit-line", [made], "cap", 5, 9, {"gifts": "on"})


def colouring(table):
    (card,) = RULES["card-colour"].arguments(table)
    colour = table.campaign.cards.values_list("colour", flat=True).get
    return Edit("card-colour", [card], "colour", "red", "blue", read=colour)


def real_card(table):
    return special.cards(cards.with_ten_cards(table))[:1]


def attending(table):
    return [table.start().attendances.get(player=table.mara)]


def a_weapon(table):
    return RULES["edit-trait"].arguments(table)


def planning(table):
    plans.plan(table)
    return Edit("set-next-game", [], "place", "The pub", "The club", {"repeats": "weekly"})


EDITS = {
    "set-next-game": planning,
    "edit-session": lambda t: Edit(
        "edit-session",
        [a_session(t)],
        "notes",
        "We met\nthe king",
        "A storm",
        {"day": "2020-05-02"},
    ),
    "mark-attendance": lambda t: Edit("mark-attendance", attending(t), "status", "left", "absent"),
    "correct-note": lambda t: Edit("correct-note", [t.give(t.mara, 1)], "note", "Map", "Lift"),
    "play-character": playing,
    "rename-seat": lambda t: Edit("rename-seat", [t.mara], "name", "Marigold", "Mo"),
    "rename-character": lambda t: Edit("rename-character", [a_character(t)], "name", "Oda", "Wren"),
    "hand-over-character": handing_over,
    "set-starts": numbers,
    "edit-trait": lambda t: Edit("edit-trait", a_weapon(t), "start", 3, 4, {"damage_dice": "1d8"}),
    "confidence-score": lambda t: Edit("confidence-score", [a_character(t)], "score", 2, 3),
    "edit-story": lambda t: Edit(
        "edit-story", [Tale(t).story], "title", "Ash", "Salt", {"thread": "https://example.org/1"}
    ),
    "name-guide": guiding,
    "special-note": lambda t: Edit(
        "special-note", real_card(t), "name", "Orc", "Elf", {"note": "Tall"}
    ),
    "special-adjust": lambda t: Edit("special-adjust", [cards.with_ten_cards(t)], "level", 11, 12),
    "card-colour": colouring,
    "edit-campaign": lambda t: Edit(
        "edit-campaign", [], "name", "Ash", "Salt", {"time_zone": "Europe/Oslo"}
    ),
    "ruling": lambda t: Edit("ruling", ["combat_prompts"], "value", "3, 6", "5"),
    "choose-display": lambda t: Edit("choose-display", [], "effects", "", other={"events": ""}),
    "notches": lambda t: Edit("notches", [], "sign", 1),
    "edit-line": lambda t: Edit(
        "edit-line", [t.option("reroll")], "price", 7, 9, {"name": "Again"}
    ),
    "edit-line, an award": lambda t: Edit(
        "edit-line", [t.reason("on-time")], "name", "Came", "Here", {"heading": "In"}
    ),
    "edit-line, a currency": own_currency,
    "currency-steps": lambda t: Edit("currency-steps", [t.currency()], "own_name", "Luck", "Grit"),
    "edit-moment": lambda t: Edit(
        "edit-moment", RULES["edit-moment"].arguments(t), "name", "Dusk", "Noon", {"hour": 7}
    ),
}
CLASHING = [name for name in EDITS if name not in ("notches", "choose-display")]

# These open on a suggestion for something new, and replace nothing that is stored.
SUGGESTING = {
    *("add-moment", "amend-claim", "divide", "divide-award", "give-award"),
    *("add-currency", "add-option", "add-reason", "add-trait", "new-character", "check"),
    *("start-session", "record-session", "redeem-20", "blow", "initiative", "npc-initiative"),
    *("open-story", "close-chapter", "rest", "spend-confidence", "give", "offer", "pledge"),
}
# An award sheet has its own guard, and its own tests.
SHEETS = {"sheet", "chapter-awards"}


def text(value):
    return str(getattr(value, "pk", value))


@pytest.fixture
def edit(request, table):
    """The edit, with `open()` for a fresh form and `stored(field)` for what that would show."""
    edit = EDITS[request.param](table)
    client, url = table.client(table.gm), table.url(edit.route, *edit.arguments)
    edit.open = lambda: Filling(client, url)
    edit.stored = lambda field: text(edit.read()) if edit.read else edit.open()[field]
    return edit


@pytest.mark.parametrize("edit", EDITS, indirect=True)
@pytest.mark.exhaustive
def test_a_form_leaves_alone_what_was_not_touched(edit):
    stale = edit.open()
    carried = [name.removeprefix("shown_") for name in stale.values if name.startswith("shown_")]
    assert [name for name in stale.in_sight if not name.endswith(tuple(carried))] == []
    edit.open().save(**{edit.field: edit.theirs})

    stale.post(**edit.other or {})

    assert edit.stored(edit.field) == text(edit.theirs)
    for field, value in (edit.other or {}).items():
        assert edit.stored(field) == text(value)


@pytest.mark.parametrize("edit", CLASHING, indirect=True)
@pytest.mark.exhaustive
@pytest.mark.sample("rename-seat", "edit-campaign", "edit-session")
def test_a_form_asks_before_it_replaces_a_change_and_counts_once(table, edit):
    stale = edit.open()
    edit.open().save(**{edit.field: edit.theirs})
    typed = {edit.field: edit.mine, **(edit.other or {})}

    asked = stale.sent_back(**typed)
    for value in (edit.theirs, edit.mine):
        assert " ".join(str(value).split()).lower() in asked.question.lower()
    assert {field: asked[field] for field in typed} == {f: text(v) for f, v in typed.items()}
    assert edit.stored(edit.field) == text(edit.theirs)

    asked.answer("Save mine")
    assert edit.stored(edit.field) == text(edit.mine)

    edit.open().save(**{edit.field: edit.theirs})
    written = table.campaign.batches.count()
    asked.post(confirm=asked.answers["Save mine"])
    assert (edit.stored(edit.field), table.campaign.batches.count()) == (text(edit.theirs), written)


@pytest.mark.exhaustive
def test_every_form_that_opens_filled_in_is_walked_here(table):
    table.session, client = table.start(), table.client(table.gm)
    claim(table.mara)
    filled_in = set()
    for route, rule in RULES.items():
        if not ROUTES[route].startswith("c/"):
            continue
        with transaction.atomic():
            url = table.url(route, *rule.arguments(table))
            response = client.get(url)
            if not response.streaming and f'action="{url}"' in response.text:
                form = Filling(client, url, response)
                if any(form[name] for name in form.in_sight):
                    filled_in.add(route)
            transaction.set_rollback(True)
    assert sorted(filled_in - EDITS.keys() - SUGGESTING - SHEETS) == []
    assert filled_in >= SUGGESTING | SHEETS


ADMIN_EDITS = {
    "campaign": lambda t: (t.campaign, "name", {"time_zone": "Europe/Oslo"}),
    "player": lambda t: (t.mara, "name", {}),
    "person": lambda t: (claim(t.mara), "name", {}),
    "session": lambda t: (a_session(t), "notes", {"number": "40"}),
    "character": lambda t: (a_character(t), "name", {}),
    "trait": lambda t: (*a_weapon(t), "name", {}),
    "story": lambda t: (Tale(t).story, "title", {}),
    "currency": lambda t: (t.currency(), "name", {}),
    "awardreason": lambda t: (t.reason("on-time"), "name", {}),
    "spendoption": lambda t: (t.option("reroll"), "name", {}),
}


@pytest.fixture
def open_in_admin(table):
    host = claim(table.gm)
    host.is_host = True
    host.save()
    client = signed_in(host)
    return lambda row: Filling(client, page_of(type(row), "change", row.pk))


def test_every_editing_form_of_the_admin_site_is_walked_here():
    models = (model for model in apps.get_models() if site.is_registered(model))
    models = (model for model in models if site.get_model_admin(model).edited)
    assert {model._meta.model_name for model in models} == {*ADMIN_EDITS, "install"}


@pytest.mark.parametrize("model", ADMIN_EDITS)
@pytest.mark.exhaustive
@pytest.mark.sample("currency")
def test_an_admin_form_writes_what_was_touched_and_asks_about_a_clash(table, open_in_admin, model):
    row, field, other = ADMIN_EDITS[model](table)
    stale = open_in_admin(row)
    open_in_admin(row).save(**{field: "Theirs"})

    stale.save(**other)
    fresh = open_in_admin(row)
    assert {name: fresh[name] for name in (field, *other)} == {field: "Theirs", **other}

    asked = stale.sent_back(**{field: "Mine"})
    assert "Theirs" in asked.question
    assert (asked[field], open_in_admin(row)[field]) == ("Mine", "Theirs")
    asked.answer("Save mine")
    assert open_in_admin(row)[field] == "Mine"


def test_the_admin_site_counts_a_line_break_as_one_character(table, open_in_admin):
    session, full = a_session(table), "a\n" * (MAX_SESSION_NOTES // 2 - 1) + "ab"
    open_in_admin(session).save(notes=full)
    assert table.campaign.sessions.get().notes == full


def test_an_untouched_switch_on_the_admin_site_stays_as_another_host_left_it(open_in_admin):
    stale = open_in_admin(Install.get())
    open_in_admin(Install.get()).save(anyone_may_start_campaigns="on")
    stale.save()
    assert Install.get().anyone_may_start_campaigns
