"""A rules file is previewed, and what is loaded is what the preview showed."""

from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.actions import house_rules, settings
from campaigns.models import Campaign, Upload
from campaigns.queries.house_rules import rules_of
from rules import house_rules as files
from rules.currency import CurrencyRule
from rules.currency_limits import slug_for
from tests.table import by

LUCK = '[[currencies]]\nslug = "luck"\nname = "Luck"\n'


@pytest.fixture
def gm(table):
    return table.client(table.gm)


@pytest.fixture
def preview(table, gm):
    def send(text):
        file = SimpleUploadedFile("rules.toml", text.encode())
        return gm.post(table.url("load-rules"), {"file": file, "key": "one"})

    return send


@pytest.fixture
def agree(table, gm):
    def send(shown):
        (token,) = shown.context["refusal"].answers
        upload = shown.context["form"].kept.pk
        assert f'name="upload" value="{upload}"' in shown.text
        return gm.post(table.url("load-rules"), {"upload": upload, "confirm": token, "key": "one"})

    return send


def stored(table):
    return rules_of(Campaign.objects.get(pk=table.campaign.pk))


def add(table, name):
    house_rules.add_currency(by(table.gm), CurrencyRule(slug=slug_for(name), name=name))


def changes(shown):
    return shown.context["refusal"].changes


def test_the_preview_lists_each_change_and_a_yes_makes_them_once(table, preview, agree):
    add(table, "Grit")
    before, written = stored(table), table.campaign.events.count()
    points, exp, fortune = files.standard().currencies
    reroll, _, third, fourth, *others = points.options
    points = replace(points, options=(replace(reroll, price=7), fourth, third, *others))
    wanted = replace(
        before,
        systems=before.systems - {"combat"},
        rulings=replace(before.rulings, hoarding_minutes=30),
        currencies=(points, exp, fortune, files.economies()["inspiration"]),
    )

    shown = preview(files.dump(wanted))
    assert (stored(table), table.campaign.events.count()) == (before, written)
    assert [what for what, _ in changes(shown).added] == [
        "Inspiration",
        f"Inspiration awards: {wanted.currencies[3].reasons[0].name}",
        f"Inspiration options: {wanted.currencies[3].options[0].name}",
    ]
    assert [how for _, how in changes(shown).changed] == [
        "Combat",
        "60 → 30",
        "Price: 5 → 7",
        "In a new order",
    ]
    assert [what for what, _ in changes(shown).retired] == [
        f"Player Points options: {table.option('automatic-20')}",
        "Grit",
    ]
    assert changes(shown).warnings == []
    assert "Price: 5 → 7" in shown.text

    assert agree(shown).status_code == 302
    assert (stored(table).systems, stored(table).rulings) == (wanted.systems, wanted.rulings)
    assert table.currency().options.get(slug="reroll").price == 7
    assert table.option("automatic-20").retired
    assert table.currency("grit").retired
    written = table.campaign.events.count()
    assert agree(shown).status_code == 302
    assert table.campaign.events.count() == written


def test_a_change_made_behind_the_preview_is_shown_before_anything_is_loaded(table, preview, agree):
    shown = preview(LUCK)
    add(table, "Grit")
    again = agree(shown)
    assert [what for what, _ in changes(again).retired] == ["Grit"]
    assert not table.currency("grit").retired
    assert agree(again).status_code == 302


def test_a_file_with_nothing_in_it_says_so_and_asks(table, preview):
    add(table, "Grit")
    assert "is empty" in preview("").text
    shown = preview("# Nothing yet\n")
    assert "no rules of its own" in shown.text
    assert [what for what, _ in changes(shown).retired] == ["Grit"]
    assert not table.currency("grit").retired


def test_a_file_that_changes_nothing_asks_nothing(table, preview):
    settings.set_ruling(by(table.gm), "roll_over", value=True)
    written = table.campaign.events.count()
    assert preview(files.dump(stored(table))).status_code == 302
    assert table.campaign.events.count() == written


@pytest.mark.parametrize(
    "text", [LUCK.replace('"luck"', '"fate"'), LUCK + LUCK.replace('"luck"', '"fate"')]
)
def test_two_currencies_of_one_name_are_pointed_out(table, preview, text):
    add(table, "Luck")
    (warning,) = changes(preview(text)).warnings
    assert "2 currencies will be called “Luck”" in warning
    assert "“fate”" in warning


def test_unrelated_names_that_share_the_slug_own_are_pointed_out(table, preview, agree):
    add(table, "龍")
    table.give(table.mara, 4, "own")
    shown = preview('[[currencies]]\nslug = "own"\nname = "Удача"')
    assert "“龍” becomes “Удача” and keeps its balances" in shown.text
    assert "change the file&#x27;s slug" in shown.text
    agree(shown)
    assert (table.currency("own").name, table.balance(table.mara, "own")) == ("Удача", 4)


def test_a_change_that_has_no_undo_is_pointed_out(table, preview):
    add(table, "Luck")
    assert "Undo cannot take this back" in preview(f'{LUCK}held_by = "character"').text


def test_a_file_that_history_contradicts_is_refused_before_any_question(table, preview):
    add(table, "Luck")
    table.give(table.mara, 1, "luck")
    refused = preview(f'{LUCK}held_by = "character"')
    assert "Luck has history" in refused.text
    assert 'type="file"' in refused.text


def test_an_expired_preview_asks_for_the_file_again(preview, agree):
    shown = preview(LUCK)
    Upload.objects.all().delete()
    assert "Choose the file again" in agree(shown).text
