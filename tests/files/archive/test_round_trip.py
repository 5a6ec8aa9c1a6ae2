import gzip
import re
from io import BytesIO, StringIO

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from campaigns import demo
from campaigns.actions import corrections, links, settings, spending
from campaigns.files import archive
from campaigns.files.archive import layout, writing
from campaigns.ledger.errors import AlreadyDone
from campaigns.models import Campaign, Person
from rules.errors import NotAllowed
from tests.files.archive.portrait import UUID, copy_of, exported, portrait
from tests.table import by, claim, signed_in


def test_every_model_is_archived_or_deliberately_left_out():
    models = list(apps.get_app_config("campaigns").get_models(include_auto_created=True))
    assert {layout.name_of(model) for model in models} - layout.LEFT_OUT == set(layout.tables())


def test_no_archived_column_looks_like_a_secret():
    secret = re.compile("token$|secret|password|digest|username|person")
    names = [f"{name}.{key}" for name, t in layout.tables().items() for key in layout.columns(t)]
    assert [name for name in names if secret.search(name) or "token." in name] == [
        "currency.secret"  # a switch, which hides a balance from the players
    ]


@pytest.mark.exhaustive
def test_the_demo_comes_back_equal_and_shares_no_id_with_its_original(db):
    original = demo.play()
    copy = copy_of(original)
    assert portrait(copy) == portrait(original)
    assert copy.name == f"{original} (2)"
    ids = [set(UUID.findall(exported(each).decode())) for each in (original, copy)]
    assert not ids[0] & ids[1]


def test_the_archive_holds_no_way_in(table):
    person, link = claim(table.gm), links.seat_link(by(table.gm), table.mara)
    Campaign.objects.update(display_token="a-display-token")
    text = exported(table.campaign).decode()
    assert [each for each in (person.pk, link.pk, "a-display-token") if str(each) in text] == []


def test_play_goes_on_in_the_copy_and_leaves_the_original_alone(table):
    table.start()
    table.give(table.mara, 200)
    table.spend(table.mara, "night-bonus")
    table.spend(table.mara, "wish", choices={"name": "A castle"})
    settings.set_ruling(by(table.gm), "roll_over", value=True)
    before, copy = portrait(table.campaign), copy_of(table.campaign)
    gm, mara = (copy.players.get(name=name) for name in ("Rowan", "Mara"))

    with pytest.raises(AlreadyDone):
        spending.spend(by(mara), mara, copy.options.get(slug="night-bonus"))
    spending.approve(by(gm), copy.proposals.get())
    corrections.undo_event(by(gm), copy.events.get(action="settings.rulings"))

    assert mara.accounts.get().balance == 85
    assert not Campaign.objects.get(pk=copy.pk).rulings.roll_over
    assert portrait(table.campaign) == before


def test_what_is_played_during_an_export_is_left_out_whole(table, monkeypatch):
    table.give(table.mara, 10)
    before, put_rows = portrait(table.campaign), writing._put_rows

    def play_first(file, rows, campaign):
        if rows.model in writing._HISTORY:
            table.give(table.mara, 1)
        return put_rows(file, rows, campaign)

    monkeypatch.setattr(writing, "_put_rows", play_first)
    assert portrait(copy_of(table.campaign)) == before


def test_a_player_cannot_export(table):
    with pytest.raises(NotAllowed):
        archive.write(by(table.mara), BytesIO())


@pytest.mark.parametrize("name", ["road.json", "road.gz"])
def test_the_commands_carry_a_campaign_and_give_its_owner_a_link(table, tmp_path, name):
    table.give(*table.seat("Zoë, Jr. 龍 🎲"), 7)
    call_command("export_campaign", "the salt road", str(tmp_path / name), stdout=StringIO())
    call_command("import_campaign", str(tmp_path / name), stdout=(said := StringIO()))

    copy = Campaign.objects.exclude(pk=table.campaign.pk).get()
    assert portrait(copy) == portrait(table.campaign)
    Client().post(re.search("/join/.*", said.getvalue())[0])
    assert copy.players.get(person__isnull=False).is_owner


def test_the_commands_name_a_path_that_does_not_work(table, tmp_path):
    nowhere = str(tmp_path / "no" / "such.gz")
    with pytest.raises(CommandError, match="Cannot write"):
        call_command("export_campaign", "The Salt Road", nowhere)
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("import_campaign", nowhere)


def test_an_upload_seats_the_uploader_as_owner_once(table):
    downloaded = table.client(table.gm).get(table.url("download-archive")).getvalue()
    assert gzip.decompress(downloaded) == exported(table.campaign)
    host = Person.objects.create(name="Hal", is_host=True)
    for _ in range(2):
        posted = {"file": SimpleUploadedFile("a.gz", downloaded), "key": table.campaign.pk}
        assert signed_in(host).post(reverse("restore-campaign"), posted).status_code == 302
    assert host.seats.get().is_owner


def test_only_those_who_may_start_a_campaign_may_restore_one(table):
    assert table.client(table.gm).get(reverse("restore-campaign")).status_code == 403
