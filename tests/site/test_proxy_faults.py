import pytest
from django.test import Client

PUBLIC = "games.example.org"


@pytest.fixture
def browser(db, settings):
    settings.ALLOWED_HOSTS = [PUBLIC]
    return Client(enforce_csrf_checks=True, headers={"Host": PUBLIC})


@pytest.fixture
def _https(settings):
    settings.SECURE_SSL_REDIRECT = True
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")


def test_a_form_from_an_address_that_the_server_does_not_know_is_not_blamed_on_cookies(browser):
    browser.get("/sign-in")
    form = {"csrfmiddlewaretoken": browser.cookies["csrftoken"].value}
    refusal = browser.post("/sign-in", form, headers={"Origin": f"https://{PUBLIC}"})
    assert refusal.status_code == 403
    assert f"knows itself as http://{PUBLIC}" in refusal.text
    assert "cookies" not in refusal.text


def test_a_missing_cookie_is_blamed_on_cookies(browser):
    assert "keep cookies" in browser.post("/sign-in", headers={"Origin": f"http://{PUBLIC}"}).text


@pytest.mark.usefixtures("_https")
def test_a_proxy_that_hides_the_scheme_is_named_instead_of_redirecting_for_ever(browser):
    sent_on = browser.get("/sign-in")
    assert (sent_on.status_code, sent_on.url) == (301, f"https://{PUBLIC}/sign-in")
    assert "no-store" in sent_on["Cache-Control"]
    assert [cookie["secure"] for cookie in sent_on.cookies.values()] == [True]

    assert "X-Forwarded-Proto" in browser.get("/sign-in").text
    assert browser.get("/sign-in", headers={"X-Forwarded-Proto": "https"}).status_code == 200
