"""The real settings, pointed at a throwaway data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["BOONKEEPER_DATA_DIR"] = tempfile.mkdtemp(prefix="boonkeeper-test-")
os.environ.pop("BOONKEEPER_URL", None)
# Not an address, so a test that forgets its stand-in cannot reach the real service.
os.environ["BOONKEEPER_SCRYFALL_URL"] = "no-service-in-tests"
os.environ["BOONKEEPER_DISCORD_URL"] = "no-service-in-tests"
os.environ.pop("BOONKEEPER_DISCORD_TOKEN", None)
atexit.register(shutil.rmtree, os.environ["BOONKEEPER_DATA_DIR"], ignore_errors=True)

from campaigns.site.settings import *  # noqa: E402, F403
from campaigns.site.settings import DATA_DIR, DATABASES, MIDDLEWARE  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# It lists every static file for each new test client, which doubled the time of a page's test.
MIDDLEWARE = [name for name in MIDDLEWARE if not name.endswith(".StaticFiles")]

_database = DATABASES["default"]
if _database["ENGINE"].endswith("sqlite3"):
    # A file rather than memory, so that threads can race and a real server can share it.
    _database["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    _database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
else:
    # Races use more threads than a server process has.
    _database["OPTIONS"]["pool"] |= {"max_size": 30, "timeout": 30}
