import pytest

from campaigns.actions import joining, links
from tests.table import signed_in


@pytest.fixture
def host(db):
    """Signed in as the first-run link leaves them, with no username or password."""
    return signed_in(joining.use(links.host_link(), None))
