"""What every Boonkeeper command shares."""

from contextlib import suppress
from pathlib import Path
from typing import IO, Any
from uuid import UUID

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from campaigns.models import Campaign
from campaigns.site import database, faults
from rules import names
from rules.errors import BadInput, Refusal

_ADDRESS_FILE = "last-address"


class Command(BaseCommand):
    """Turns a refusal or a fault of the machine into one line on standard error, and exit 1."""

    requires_system_checks: list[str] = []
    suppressed_base_arguments = {"--pythonpath", "--settings", "--verbosity", "--version"}

    def check_database(self) -> None:
        database.require_ready()

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            self.check_database()
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(" ".join(str(refusal).splitlines())) from refusal
        except Exception as error:
            if line := faults.for_the_host(error):
                raise CommandError(line) from error
            raise


def add_campaign(parser: CommandParser) -> None:
    parser.add_argument("campaign", metavar="CAMPAIGN", type=as_typed, help="its name or id")


def as_typed(argument: str) -> str:
    """In an ASCII locale, Python hands over the ë of Zoë as two undecoded bytes."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def opened(path: Path) -> IO[bytes]:
    try:
        return path.expanduser().open("rb")
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None


def find_campaign(name_or_id: str) -> Campaign:
    """The campaign with that id or else that name, in any case if none has it exactly."""
    wanted = name_or_id.strip()
    with suppress(ValueError, Campaign.DoesNotExist):
        return Campaign.objects.get(pk=UUID(wanted))
    # Compared here because SQLite folds the case of ASCII letters only.
    alike = [each for each in Campaign.objects.all() if names.key(each.name) == names.key(wanted)]
    found = [each for each in alike if each.name == wanted] or alike
    if not found:
        raise BadInput(f"No campaign has the name or id “{wanted}”.")
    if len(found) > 1:
        ids = ", ".join(str(each.pk) for each in found)
        raise BadInput(f"{len(found)} campaigns are called “{wanted}”. Give an id instead: {ids}")
    return found[0]


def address_of(path: str) -> str:
    """Where to open it: at BOONKEEPER_URL, or else where `serve` last listened."""
    return f"{settings.PUBLIC_URL or _last_address()}{path}"


def remember_address(url: str) -> None:
    """Other commands print links, and cannot see the flags that `serve` was given."""
    if url != _last_address():
        (settings.DATA_DIR / _ADDRESS_FILE).write_text(url, encoding="utf-8")


def _last_address() -> str:
    file: Path = settings.DATA_DIR / _ADDRESS_FILE
    return file.read_text(encoding="utf-8") if file.exists() else "http://127.0.0.1:8000"
