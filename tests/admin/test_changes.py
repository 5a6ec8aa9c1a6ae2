import re
from datetime import date

import pytest
from django.test import Client

from campaigns.actions import awards, redaction
from campaigns.admin.base import page_of
from campaigns.models import Batch, Campaign, Event, Install, Player
from rules.errors import NotAllowed
from tests.table import by


def edit(host, row, **values):
    return host.post(page_of(type(row), "change", row.pk), values)


def answers(response):
    return re.findall(r'name="confirm" value="([^"]+)"', response.text)


def test_a_correction_shows_its_result_first_and_history_says_who_when_and_why(table, host):
    table.give(table.mara, 10)
    url = page_of(Campaign, "correct", table.campaign.pk)
    typed = {"holder": table.mara.pk, "currency": table.currency().pk, "amount": "−4", "key": "k"}
    assert "required" in host.post(url, typed).text

    typed["reason"] = "Counted twice"
    shown = host.post(url, typed)
    assert "10 → 6" in shown.text
    assert table.balance(table.mara) == 10

    for _ in range(2):
        assert host.post(url, {**typed, "confirm": answers(shown)}).status_code == 302
    assert table.balance(table.mara) == 6
    event = table.campaign.events.get(action="correction")
    assert (event.batch.author, event.note.text) == ("The host", "Counted twice")


def test_reversing_shows_the_result_and_asks_about_what_rests_on_it(table, host):
    award = table.give(table.mara, 7)
    table.spend(table.mara, "reroll")
    url = page_of(Event, "reverse", award.pk)
    shown = host.get(url).text
    assert "2 → 0" in shown
    assert "Keeping them would leave Mara with −5" in shown

    asked = host.post(url, {"reason": "Wrong player"})
    assert "Later events rest on this" in asked.text
    host.post(url, {"reason": "Wrong player", "confirm": answers(asked)[0]})
    assert table.balance(table.mara) == 0
    assert "already been undone" in host.post(url, {"reason": "Again"}).text


def test_a_whole_request_can_be_reversed(table, host):
    both = awards.give_award(by(table.gm), [table.mara, table.jun], table.currency(), amount=3)
    host.post(page_of(Batch, "reverse", both.batch.pk), {"reason": "Wrong night"})
    assert (table.balance(table.mara), table.balance(table.jun)) == (0, 0)


def test_history_and_balances_cannot_be_edited_or_deleted(table, host):
    event = table.give(table.mara, 5)
    entry = event.entries.get()
    for row in (event, entry, event.batch, entry.account):
        assert edit(host, row, label="x", amount=9, balance=9).status_code == 403
        assert host.post(page_of(type(row), "delete", row.pk), {"post": "yes"}).status_code == 403


def test_an_edit_is_logged_once_shown_live_and_touches_only_the_name(table, host):
    before = Campaign.objects.get().revision
    assert edit(host, table.mara, name=" Marigold ", role="owner").status_code == 302

    assert Player.objects.values_list("name", "role").get(pk=table.mara.pk) == (
        "Marigold",
        "player",
    )
    assert table.campaign.events.get(action="seat.rename").batch.author == "The host"
    assert Campaign.objects.get().revision == before + 1


def test_an_edit_is_refused_as_its_action_would_refuse_it(table, host):
    assert "already called jun" in edit(host, table.mara, name="jun").text
    assert "not a time zone" in edit(host, table.campaign, name="Salt", time_zone="Mars").text
    assert Campaign.objects.get().name == "The Salt Road"


def test_names_and_dates_can_be_edited(table, host):
    session, hero = table.start(), table.character(table.mara)
    trait = hero.traits.create(campaign=table.campaign, kind="skill", name="Climb")
    story = table.campaign.stories.create(title="The Well", guide=table.gm)
    for row, values in {
        table.campaign: {"name": "Salt", "time_zone": "Asia/Tokyo"},
        session: {"date": date(2024, 2, 29), "number": 24, "notes": "Rain"},
        hero: {"name": "Isolde"},
        trait: {"name": "Scramble"},
        story: {"title": "The Dry Well"},
        table.currency(): {"name": "Favours"},
        table.option("reroll"): {"name": "Again"},
        table.currency().reasons.first(): {"name": "Punctual"},
    }.items():
        assert edit(host, row, **values).status_code == 302, row
        assert type(row).objects.values(*values).get(pk=row.pk) == values


def test_only_the_host_redacts_a_note_and_every_copy_of_it_goes(table, host):
    both = [table.mara, table.jun]
    event = awards.give_award(by(table.gm), both, table.currency(), amount=3, note="Rude").events[0]
    with pytest.raises(NotAllowed):
        redaction.redact_note(by(table.gm), event)

    host.post(page_of(Event, "redact", event.pk))
    notes = table.campaign.events.filter(batch=event.batch).values_list("note__text", flat=True)
    assert list(notes) == [redaction.REDACTED] * 2
    assert table.campaign.events.get(action="note.redact").batch.author == "The host"
    assert table.balance(table.mara) == 3


def test_the_host_reissues_an_owners_link(table, host):
    lost, url = table.client(table.gm), page_of(Player, "reissue", table.gm.pk)
    shown = host.post(url, {"confirm": answers(host.post(url))}, follow=True)

    home = Client().post(shown.context["invitation"].link.path, follow=True)
    assert home.context["player"].is_owner
    assert lost.get(table.url("home")).status_code == 404


def test_the_host_lets_anyone_start_campaigns(table, host):
    url = host.get(page_of(Install, "changelist")).url
    host.post(url, {"anyone_may_start_campaigns": "on"})
    assert table.client(table.mara).get("/campaigns/new").status_code == 200
