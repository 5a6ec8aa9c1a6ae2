"""Chromium against a real `serve`. Arrange with `table` and actions, then `visit` as someone.

Playwright keeps an event loop running in this thread, which would upset any other test. So
browser tests run last, wherever their files are, and the browser closes when no other follows.
"""

from contextlib import ExitStack
from functools import cached_property

import pytest
from django.conf import global_settings
from django.db import connections
from playwright.sync_api import expect, sync_playwright

from tests import chromium, installs
from tests.browser.devices import Devices

_SHARED = pytest.StashKey["Shared"]()
_IS_LAST = pytest.StashKey[bool]()


class Shared(ExitStack):
    """One browser and one server, for a run of browser tests."""

    @cached_property
    def browser(self):
        playwright = self.enter_context(sync_playwright())
        program = chromium.find(playwright)
        if not program:
            return None
        # Django takes Playwright's event loop for async code, and gives it its own connections.
        self.enter_context(pytest.MonkeyPatch.context()).setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        self.callback(connections.close_all)
        expect.set_options(timeout=10_000)
        return self.enter_context(playwright.chromium.launch(executable_path=program))

    @cached_property
    def server(self):
        return self.enter_context(installs.sharing_this_database().serving())


def _needs_browser(item):
    return "shared_browser" in getattr(item, "fixturenames", ())


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in filter(_needs_browser, items):
        item.add_marker("browser")
        item.add_marker("exhaustive")
    yield
    items.sort(key=_needs_browser)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown(item, nextitem):
    item.stash[_IS_LAST] = not _needs_browser(nextitem)


@pytest.fixture(autouse=True)
def _browser_before_any_query(request):
    """A connection opened before the event loop starts is not the one that the test would use."""
    if _needs_browser(request.node):
        request.getfixturevalue("shared_browser")


@pytest.fixture
def _shared(request, django_db_setup):
    stash = request.config.stash
    shared = stash.setdefault(_SHARED, Shared())
    request.config.add_cleanup(shared.close)
    yield shared
    if request.node.stash.get(_IS_LAST, True):
        del stash[_SHARED]
        shared.close()


@pytest.fixture
def _launched(_shared):
    return _shared.browser or pytest.skip(chromium.MISSING)


@pytest.fixture
def shared_browser(_launched, committed_db, settings):
    """The server sees only what is committed, and knows only the real password hashers."""
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    return _launched


@pytest.fixture
def server(_shared, shared_browser):
    return _shared.server


@pytest.fixture
def devices(shared_browser, server):
    opened = Devices(shared_browser, server)
    yield opened
    opened.close()
    assert not opened.problems, server.log[-4000:]


@pytest.fixture
def visit(devices):
    """`visit(player)` is that player's own phone, signed in; `visit()` is a stranger's."""
    return devices.visit
