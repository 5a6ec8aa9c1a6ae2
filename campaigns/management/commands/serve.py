import os
import sys
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandParser

from campaigns import demo
from campaigns.actions import links
from campaigns.demo.sign_ins import sign_ins
from campaigns.discord.bot import startup as discord_bot
from campaigns.discord.feed import rounds as discord_feed
from campaigns.management import base, rules_flags, terminal
from campaigns.models import Person
from campaigns.site import addresses, database, housekeeping, server
from campaigns.site.environment import SetupError
from rules import packs
from rules.errors import BadInput, check_range

MAX_WORKERS = 32
EVERY_ADDRESS = ("0.0.0.0", "::")
_LOG_REMAINS = (
    "Another program is using the database, so the latest play may still be in its -wal file. "
    "If you copy the database, copy that file too."
)


class Command(base.Command):
    help = "Sets up or upgrades the database, then serves Boonkeeper until Ctrl-C."

    def add_arguments(self, parser: CommandParser) -> None:
        # manage.py looks for --demo and --url by their full names.
        parser.allow_abbrev = False
        parser.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
        parser.add_argument("--port", type=int, default=8000, help="(default: 8000)")
        parser.add_argument("--lan", action="store_true", help="let in phones on the same Wi-Fi")
        parser.add_argument("--url", help="the address that players use, as in BOONKEEPER_URL")
        parser.add_argument("--workers", type=int, default=1, help="processes (default: 1)")
        parser.add_argument("--demo", action="store_true", help="try a throwaway campaign")
        rules_flags.add_pack(parser)

    def check_database(self) -> None:
        database.require_reachable()

    def handle(self, *args: Any, port: int, workers: int, **options: Any) -> None:
        check_range("The port", port, 0, 65535)
        check_range("The number of workers", workers, 1, MAX_WORKERS)
        if options["demo"] and not settings.THROWAWAY:
            raise SetupError("Start the demo from the command line, which gives it its own data.")
        if options["pack"] and not options["demo"]:
            raise BadInput("--pack goes with --demo. For a real campaign, use new_campaign --pack.")
        chosen = [packs.pack(slug).slug for slug in options["pack"]]
        if options["url"] and not settings.PUBLIC_URL:
            raise SetupError("Give --url on the command line, or else set BOONKEEPER_URL.")
        host = options["host"] or ("0.0.0.0" if options["lan"] else "127.0.0.1")
        with server.listen(host, port) as listener:
            port = listener.getsockname()[1]
            if options["lan"]:
                others = _make_links_work_on_phones(host, port)
                self._show_code(settings.PUBLIC_URL, others)
            elif not options["host"] and settings.PUBLIC_URL.endswith(f":{port}"):
                self._warn_if_out_of_reach(settings.PUBLIC_URL)
            url = settings.PUBLIC_URL or _url("127.0.0.1" if host in EVERY_ADDRESS else host, port)
            base.remember_address(url)
            call_command("migrate", verbosity=0, stdout=self.stdout)
            database.require_writable()
            way_in = _demo_links(url, chosen) if options["demo"] else _first_run_advice(url)
            self.stdout.write(f"Boonkeeper is at {url}/ (Ctrl-C stops it)\n{way_in}")
            database.disconnect()
            housekeeping.start()
            discord_feed.start()
            with discord_bot.running():
                server.run(listener, workers)
            if not database.checkpoint():
                self.stderr.write(_LOG_REMAINS)
            database.disconnect()

    def _warn_if_out_of_reach(self, url: str) -> None:
        if url.startswith("http://") and addresses.reaches_other_devices(url):
            self.stderr.write(f"Other devices cannot open {url} unless you add --lan.")

    def _show_code(self, url: str, others: list[str]) -> None:
        code = terminal.qr_code(url)
        self.stdout.write("Phones on the same Wi-Fi can scan this:")
        self.stdout.write(terminal.white_on_black(code) if self.stdout.isatty() else code)
        if others:
            self.stdout.write("If it does not open, the Wi-Fi may be one of these. Start with:")
            self.stdout.write("\n".join(f"  --lan --url {other}" for other in others))


def _url(host: str, port: int) -> str:
    return f"http://{addresses.in_url(host)}:{port}"


def _make_links_work_on_phones(host: str, port: int) -> list[str]:
    """Seat links would otherwise carry the address in the GM's browser, such as 127.0.0.1.

    Returns the addresses that were passed over.
    """
    if settings.PUBLIC_URL:
        return []
    reachable = addresses.on_the_network() if host in EVERY_ADDRESS else [host]
    if not reachable:
        raise SetupError("This computer is on no network. Join the Wi-Fi, or leave out --lan.")
    settings.PUBLIC_URL = os.environ["BOONKEEPER_URL"] = _url(reachable[0], port)
    return [_url(other, port) for other in reachable[1:]]


def _first_run_advice(url: str) -> str:
    advice = f"Its data is in {settings.DATA_DIR}"
    if Person.objects.hosts().exists():
        return f"{advice}\nThe host can check that all is well at {url}/server"
    # Anywhere but on a terminal, the link would end up in a log.
    if sys.stdout.isatty() and (link := links.host_link()):
        return f"{advice}\n\nOpen this link to become the host. It works once:\n{url}{link.path}"
    return f"{advice}\nIt has no host yet. The `host_link` command prints a link to become one."


def _demo_links(url: str, slugs: list[str]) -> str:
    people = sign_ins(demo.play_packs(slugs) if slugs else demo.play())
    ways_in = "\n".join(
        f"  {each['name']}{', the GM' if each['role'] == 'gm' else ''}\n    {url}{each['sign_in']}"
        for each in people
    )
    return f"This demo is deleted when you stop it. Each link works once.\n\n{ways_in}"
