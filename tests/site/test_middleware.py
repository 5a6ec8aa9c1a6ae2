from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.templatetags.static import static
from django.utils import timezone

from campaigns.site import fingerprint
from campaigns.site.settings import MIDDLEWARE
from tests.sql import statements_run
from tests.table import claim


@pytest.fixture(autouse=True)
def _with_the_real_middleware(settings):
    settings.MIDDLEWARE = MIDDLEWARE


def test_static_files_are_compressed_and_kept_for_good(client):
    response = client.get(static("admin/css/base.css"), headers={"Accept-Encoding": "gzip"})
    assert response["Content-Encoding"] == "gzip"
    assert "immutable" in response["Cache-Control"]


def test_an_address_without_the_fingerprint_is_kept_briefly(client):
    assert client.head("/static/admin/css/base.css")["Cache-Control"] == "max-age=60, public"


def test_the_fingerprint_follows_the_content(tmp_path):
    (tmp_path / "a.css").write_text("red")
    before = fingerprint.of_static_files(tmp_path)
    (tmp_path / "a.css").write_text("tan")
    assert fingerprint.of_static_files(tmp_path) != before


@pytest.mark.parametrize("address", ["/display/a%00/revision", "/healthz?q=%00"])
def test_a_null_character_never_reaches_the_database(client, address):
    assert client.get(address).status_code == 400


@pytest.mark.django_db
def test_a_sign_in_rolls_on_with_one_write_a_day(client, table, monkeypatch):
    path = f"/c/{table.campaign.pk}/revision"
    client.force_login(claim(table.mara))
    client.get(path)
    with statements_run() as statements:
        client.get(path)
    assert {sql.split()[0] for sql in statements} == {"SELECT"}

    later = timezone.now() + timedelta(days=300)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert client.get(path).cookies["sessionid"]["max-age"] == 365 * 24 * 3600
    assert Session.objects.get().expire_date == later + timedelta(days=365)


def test_the_manifest_has_its_own_media_type(client):
    response = client.head(static("manifest.webmanifest"))
    assert response["Content-Type"] == "application/manifest+json"
