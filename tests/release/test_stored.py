"""What the release stored opens whole, draws and undoes."""

from io import StringIO

import pytest
from django.core.management import call_command
from django.db import transaction
from django.utils.html import escape

from campaigns.actions import corrections, imports, settings
from campaigns.actions.campaigns import create_campaign
from campaigns.files import house_rules as rules_files
from campaigns.ledger import audit
from campaigns.ledger.ask import Ask
from campaigns.queries.house_rules import rules_of
from rules import house_rules
from tests.installs import Install
from tests.release.files import CAMPAIGN, FROZEN, lines, unpack
from tests.site.conftest import install  # noqa: F401 (a fixture)
from tests.table import claim, signed_in


def has_the_frozen_balances(printed):
    return sorted(printed.splitlines()) == sorted(lines("balances.csv"))


def frozen_rules():
    with (FROZEN / "rules.toml").open("rb") as file:
        return rules_files.read(file)


@pytest.mark.only_on("sqlite")
@pytest.mark.exhaustive
def test_the_database_is_upgraded_where_it_lies(tmp_path):
    unpack("database.gz", tmp_path / "boonkeeper.sqlite3")
    upgraded = Install(tmp_path)
    upgraded.output_of("migrate")
    assert has_the_frozen_balances(upgraded.output_of("balances", CAMPAIGN))


@pytest.mark.exhaustive
def test_the_backup_is_restored_to_a_new_install(install, tmp_path):  # noqa: F811
    install.output_of("restore", unpack("backup.gz", tmp_path / "old.backup"))
    install.output_of("audit")
    assert has_the_frozen_balances(install.output_of("balances", CAMPAIGN))


def test_the_rules_file_starts_a_campaign_that_writes_the_same_file(db):
    campaign = create_campaign("Again", frozen_rules(), owner="Rowan")
    assert house_rules.dump(rules_of(campaign)).splitlines() == lines("rules.toml")


def test_the_rules_file_matches_the_campaign_that_wrote_it_but_for_a_later_ruling(from_archive):
    rules = frozen_rules()
    receipt = settings.load_rules(
        Ask.by_command(from_archive),
        systems=sorted(rules.systems),
        rulings=rules.rulings,
        currencies=rules.currencies,
    )
    assert [event.action for event in receipt.events] == ["settings.rulings"]
    from_archive.refresh_from_db()
    assert from_archive.chosen_rulings == rules.rulings.as_mapping()


@pytest.fixture
def campaign(request):
    return request.getfixturevalue(request.param)


from_each_file = pytest.mark.parametrize(
    "campaign",
    [
        pytest.param("from_database", marks=pytest.mark.django_db(transaction=True)),
        pytest.param("from_archive", marks=pytest.mark.django_db),
    ],
    indirect=True,
)


@from_each_file
def test_it_holds_every_kind_of_event_and_the_same_balances(campaign):
    kinds = set(campaign.events.values_list("action", flat=True))
    assert kinds == set(lines("event-kinds.txt"))
    assert len(kinds) == 103
    assert audit.mismatches(campaign) == []
    call_command("balances", str(campaign.pk), stdout=(printed := StringIO()))
    assert has_the_frozen_balances(printed.getvalue())


@from_each_file
@pytest.mark.exhaustive
def test_its_pages_draw_and_history_shows_every_kind_of_event(campaign):
    gm, mara = (signed_in(claim(campaign.players.get(name=name))) for name in ("Rowan", "Mara"))

    def draw(client, path, **query):
        response = client.get(f"/c/{campaign.pk}/{path}", query)
        assert response.status_code == 200, path
        return response

    for path in ("", "table", "party", "history", "inbox", "rules", "settings", "sessions"):
        draw(gm, path)
        draw(mara, path)
    for character in campaign.characters.filter(player__name="Mara"):
        draw(mara, f"characters/{character.pk}")
    for story in campaign.stories.all():
        draw(gm, f"stories/{story.pk}")
    for session in campaign.sessions.filter(number__in=[0, 3, 8]):
        draw(gm, f"sessions/{session.pk}")

    # Unless it is narrowed, history leaves out NPC rolls and the lines of an import.
    npc_roll = campaign.events.filter(action="pool.npc-roll").latest("number")
    imported = campaign.players.filter(name__in=["Noor", "Ida"])
    shown = [
        draw(gm, "history", session=npc_roll.session_id, before=npc_roll.number + 1).text,
        *(draw(gm, "history", player=seat.pk).text for seat in imported),
        *(draw(gm, "history", before=n).text for n in range(campaign.last_event + 1, 0, -50)),
    ]
    everything = "".join(shown)
    kinds = {
        kind
        for kind, label in campaign.events.values_list("action", "label")
        if escape(label) in everything
    }
    assert kinds == set(lines("event-kinds.txt"))


@from_each_file
@pytest.mark.exhaustive
def test_each_kind_of_event_that_had_an_undo_still_has_it(campaign):
    owner = campaign.players.owner()
    for line in lines("undoable.txt"):
        kind, *numbers = line.split()
        undo = imports.undo_import if kind == "import" else corrections.undo_event
        with transaction.atomic():
            for number in numbers:
                event = campaign.events.get(number=number)
                undo(Ask.by(owner).confirming("rests_on"), event)
            assert event.action == kind
            entered = event.entries.values_list("account", "amount")
            taken_back = campaign.events.get(reverses=event).entries.values_list(
                "account", "amount"
            )
            assert sorted(taken_back) == sorted((pk, -amount) for pk, amount in entered), kind
            transaction.set_rollback(True)
