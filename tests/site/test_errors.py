import errno

import pytest
from django.core.exceptions import PermissionDenied
from django.db import OperationalError, connection
from django.test import Client
from django.urls import path

from campaigns.site import faults, urls

FAILURES = {
    "bug": ZeroDivisionError("private detail"),
    "full": OSError(errno.ENOSPC, "private detail"),
    "away": OperationalError("private detail"),
    "denied": PermissionDenied(),
}


def fail(request, how):
    raise FAILURES[how]


handler500 = urls.handler500
urlpatterns = [path("fail/<how>", fail), path("api/fail/<how>", fail), *urls.urlpatterns]

pytestmark = pytest.mark.urls(__name__)


@pytest.fixture
def client():
    """With no database fixture, so a page that needed the database would fail these tests."""
    return Client(raise_request_exception=False, enforce_csrf_checks=True)


@pytest.mark.parametrize(
    ("address", "status", "words"),
    [
        ("/fail/bug", 500, "Something went wrong"),
        ("/fail/full", 507, "disk is full"),
        ("/fail/away", 503, "not answering"),
        ("/fail/denied", 403, "not yours to do"),
        ("/nowhere", 404, "Nothing here"),
    ],
)
def test_each_failure_has_a_friendly_page(client, address, status, words):
    response = client.get(address)
    assert response.status_code == status
    assert words in response.text
    assert "private detail" not in response.text
    assert "unsafe" not in response["Content-Security-Policy"]


def test_the_api_is_told_of_a_fault_in_json(client):
    assert client.get("/api/fail/full").json()["code"] == "disk_full"


def test_an_unknown_host_name_says_what_to_set(client):
    response = client.get("/healthz", headers={"Host": "example.org"})
    assert response.status_code == 400
    assert "BOONKEEPER_URL" in response.text


def test_a_form_without_its_cookie_says_what_to_do(client):
    response = client.post("/fail/bug")
    assert response.status_code == 403
    assert "Nothing was saved" in response.text


@pytest.mark.django_db
def test_a_mistake_in_a_query_is_a_bug_not_an_outage():
    with pytest.raises(Exception, match="nowhere") as raised, connection.cursor() as cursor:
        cursor.execute("SELECT * FROM nowhere")
    assert faults.diagnose(raised.value) is None
