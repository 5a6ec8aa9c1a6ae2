import pytest
from django.core.cache import caches


@pytest.fixture(autouse=True)
def _a_bot_with_no_past():
    for name in ("default", "discord"):
        caches[name].clear()
    yield
    caches["discord"].clear()
