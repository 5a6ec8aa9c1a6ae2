from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns.actions.imports import import_ledger
from campaigns.files import tables, workbooks
from campaigns.files.dates import AmbiguousDates, DateOrder, NoYear
from campaigns.files.errors import quoted
from campaigns.files.imports import Namesakes, Preview, default_choices
from campaigns.files.ledgers import MAX_ROWS, Disagreeing, Role, Trust, read_ledger, read_sheet
from campaigns.files.ledgers.columns import currency_slug
from campaigns.ledger.ask import Ask
from campaigns.ledger.errors import WouldOwe
from campaigns.management import base
from campaigns.models import Campaign
from campaigns.queries.imports import Match, Spelling
from rules.errors import BadInput, Refusal
from rules.imports import name_key
from rules.words import counted, listed, moved

ANSWERS: dict[type[Refusal], str] = {
    AmbiguousDates: "--dates day-first or --dates month-first",
    NoYear: "--year",
    Disagreeing: "--trust rows or --trust stated",
    Namesakes: "--match NAME=HOLDER, with the holder's name or id",
    WouldOwe: "--allow-debt",
}


class Command(base.Command):
    help = "Imports history or opening balances from CSV, TSV or XLSX, adding unknown holders."

    def add_arguments(self, parser: CommandParser) -> None:
        add = partial(parser.add_argument, type=base.as_typed)
        base.add_campaign(parser)
        add("file", metavar="FILE", type=Path)
        add("--currency", metavar="C", help="of points that name none; by default the first")
        add("--holder", metavar="NAME", default="", help="of rows that name nobody")
        repeated: dict[str, Any] = {"action": "append", "default": []}
        add("--column", metavar="ROLE=HEADER", help=f"roles: {', '.join(Role)}", **repeated)
        add("--match", metavar="NAME=HOLDER", help="a name in the file is this holder", **repeated)
        add("--sheet", default="", help="of a workbook; by default the one that was open")
        add("--dates", choices=list(map(str, DateOrder)), help="how to read 3/10/2026")
        add("--year", type=int, help="of the first date that has none")
        add("--trust", choices=list(map(str, Trust)), help="where rows and balances disagree")
        switch = partial(parser.add_argument, action="store_true")
        switch("--allow-debt", help="let a balance end below zero")
        switch("--dry-run", help="show the result and save nothing")

    def handle(self, *args: Any, **options: Any) -> None:
        campaign = base.find_campaign(options["campaign"])
        path = options["file"]
        with base.opened(path) as file:
            content = tables.content_of(file)
        ask = Ask.by_command(campaign).confirming(*["would_owe"] * options["allow_debt"])
        try:
            preview = _preview(campaign, content, options)
            report = [*_results(preview), *_other_sheets(content, options["sheet"])]
            if not options["dry_run"]:
                import_ledger(ask, **preview.arguments(path.name))
        except tuple(ANSWERS) as question:
            raise BadInput(f"{question} Use {ANSWERS[type(question)]}.") from question
        verb = "Would import" if options["dry_run"] else "Imported"
        report.append(f"{verb} {counted(len(preview.ledger.lines), 'line')}.")
        self.stdout.write("\n".join(report))


def _preview(campaign: Campaign, content: bytes, options: dict[str, Any]) -> Preview:
    choices = default_choices(campaign)
    choices = replace(
        choices,
        currency=currency_slug(name, choices)
        if (name := options["currency"])
        else choices.currency,
        holder=options["holder"],
        roles={header: _role(role) for role, header in map(_pair, options["column"])},
        date_order=options["dates"],
        year=options["year"],
        trust=options["trust"],
    )
    table = tables.read_rows(content, max_rows=MAX_ROWS, worksheet=options["sheet"])
    sheet = read_sheet(table, choices)
    owner = campaign.players.owner()
    preview = Preview(owner, sheet, read_ledger(sheet, choices))
    pairs = map(_pair, options["match"])
    preview.match({s: match for pair in pairs for s, match in _matches(preview, *pair).items()})
    return preview


def _pair(typed: str) -> tuple[str, str]:
    left, _, right = (part.strip() for part in typed.partition("="))
    if not (left and right):
        raise BadInput(f"{quoted(typed)} needs two parts with = between them.")
    return left, right


def _role(typed: str) -> Role:
    try:
        return Role(typed.lower())
    except ValueError:
        raise BadInput(f"{quoted(typed)} is not a role. They are {', '.join(Role)}.") from None


def _matches(preview: Preview, name: str, meant: str) -> dict[Spelling, Match]:
    found: dict[Spelling, Match] = {}
    for spelling in preview.spellings:
        if name_key(spelling.name) == name_key(name):
            by_id = [each for each in preview.roster.of_kind(spelling) if str(each.pk) == meant]
            holders = [*by_id] or preview.candidates(spelling._replace(name=meant))
            if len(holders) == 1:
                found[spelling] = holders[0]
    if not found:
        raise BadInput(
            f"To match them, {quoted(name)} must be in the file, "
            f"and {quoted(meant)} must be one holder in the campaign."
        )
    return found


def _results(preview: Preview) -> Iterator[str]:
    for each in preview.outcomes:
        new = " (new)" if each.is_new else ""
        balance = f"{moved(each.before, each.after)} {each.currency}"
        yield f"{each.holder}{new}: {balance}. {each.caution}".strip()
    for spelling in preview.spellings:
        is_new = (
            not preview.candidates(spelling) and str(preview.matches[spelling]) == spelling.name
        )
        if is_new and (alike := preview.lookalike(spelling)):
            yield f"{spelling.name} is taken for someone other than {alike}. See --match."
    yield from preview.remarks


def _other_sheets(content: bytes, chosen: str) -> Iterator[str]:
    if not chosen and (titles := workbooks.sheets_to_choose(content)):
        read, *others = map(quoted, titles)
        yield f"The sheet read is {read}. For {listed(others)}, use --sheet."
