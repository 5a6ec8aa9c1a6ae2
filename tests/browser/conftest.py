"""Chromium against a real `serve`. Arrange with `table` and actions, then `visit` as someone."""

import pytest
from django.conf import global_settings
from django.db import connections
from playwright.sync_api import expect, sync_playwright

from tests import chromium, installs
from tests.browser.devices import Devices


@pytest.fixture(scope="package")
def browser(django_db_setup):
    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch:
        program = chromium.find(playwright)
        if not program:
            pytest.skip(chromium.MISSING)
        # Playwright keeps an event loop in this thread, which Django takes for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        expect.set_options(timeout=10_000)
        with playwright.chromium.launch(executable_path=program) as launched:
            yield launched
        connections.close_all()


@pytest.fixture(scope="package")
def server(browser):
    with installs.sharing_this_database().serving() as running:
        yield running


@pytest.fixture(autouse=True)
def _shared_with_the_server(browser, committed_db, settings):
    """The server sees only what is committed, and knows only the real password hashers."""
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS


@pytest.fixture
def devices(browser, server):
    opened = Devices(browser, server)
    yield opened
    opened.close()
    assert not opened.problems, server.log[-4000:]


@pytest.fixture
def visit(devices):
    """`visit(player)` is that player's own phone, signed in; `visit()` is a stranger's."""
    return devices.visit
