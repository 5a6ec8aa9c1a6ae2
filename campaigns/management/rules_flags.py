"""The flags that choose a new campaign's rules: `--pack` and `--rules`."""

from pathlib import Path

from django.core.management.base import CommandParser

from campaigns.files import house_rules
from campaigns.management import base
from rules.errors import BadInput
from rules.house_rules import HouseRules


def add_pack(parser: CommandParser) -> None:
    parser.add_argument(
        "--pack",
        action="append",
        default=[],
        metavar="SLUG",
        help="play with this pack alone; repeat it for several (see `packs`)",
    )


def add_file(parser: CommandParser) -> None:
    parser.add_argument("--rules", type=Path, metavar="FILE", help="house rules, as TOML")


def read_file(path: Path) -> HouseRules:
    with base.opened(path) as file:
        return house_rules.read(file)


def require_at_most_one(**flags: object) -> None:
    """Of flags that each choose the rules, by name."""
    if len(given := [f"--{name}" for name, value in flags.items() if value]) > 1:
        raise BadInput(f"Give {given[0]} or {given[1]}, not both.")
