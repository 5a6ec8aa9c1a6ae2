import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from campaigns.ledger import audit
from campaigns.models import Campaign, Entry
from campaigns.queries import balances
from campaigns.queries.characters import is_dead


@pytest.mark.exhaustive
def test_the_demo_is_padded_exactly_and_everyone_can_sign_in_and_spend(db, client):
    printed = StringIO()
    call_command("demo", "--entries", "1201", "--json", stdout=printed)
    demo = json.loads(printed.getvalue())
    campaign = Campaign.objects.get(pk=demo["campaign"])

    assert Entry.objects.count() == 1201
    assert audit.mismatches(campaign) == []
    assert sorted(person["role"] for person in demo["people"]) == ["gm"] + ["player"] * 5
    points = {
        b.holder.name: b.points
        for b in balances.everyone(campaign)
        if b.currency.slug == "player-points"
    }
    for person in demo["people"]:
        client.logout()
        assert f"<h1>{person['name']}</h1>" in client.post(person["sign_in"], follow=True).text
        assert person["role"] == "gm" or points[person["name"]] >= 10

    (guest,) = campaign.players.filter(is_guest=True)
    assert guest.retired_at
    assert points[guest.name] >= 10
    assert is_dead(guest.characters.get())
    assert campaign.events.standing().filter(action="correction").count() == 1
    assert campaign.players.get(name="Pryia").merged_into.name == "Priya"
    assert campaign.events.filter(action="note.correct").count() == 1
    assert campaign.sessions.exclude(notes="").count() == 4


def test_more_entries_than_the_limit_are_refused(db):
    with pytest.raises(CommandError, match="500,000"):
        call_command("demo", "--entries", "9999999")
