import shlex
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns.actions.imports import import_ledger
from campaigns.files import tables, workbooks
from campaigns.files.cells import AmbiguousPoint, Point
from campaigns.files.dates import AmbiguousDates, DateOrder, NoYear
from campaigns.files.encodings import WrongEncoding
from campaigns.files.errors import BadRow, quoted
from campaigns.files.imports import Namesakes, Preview, default_choices
from campaigns.files.ledgers import (
    MAX_ROWS,
    Disagreeing,
    Doubt,
    DoubtAbout,
    KindMeaning,
    OnOverlap,
    Role,
    RowRole,
    Several,
    Trust,
    Unsure,
    draft_ledger,
    read_sheet,
)
from campaigns.files.ledgers.figures import Nobodys, NoPoints
from campaigns.ledger.ask import Ask
from campaigns.ledger.errors import WouldOwe
from campaigns.management import base, encodings, ledger_flags
from campaigns.models import Campaign
from campaigns.queries.imports import NewCharacter
from rules.errors import BadInput, Refusal
from rules.words import counted, figure, listed, moved

ANSWERS: dict[type[Refusal], str] = {
    AmbiguousDates: "--dates day-first or --dates month-first",
    NoYear: "--year",
    AmbiguousPoint: "--point thousands or --point decimal",
    Disagreeing: "--trust rows or --trust stated",
    Namesakes: "--match NAME=HOLDER, with the holder's name or id",
    WouldOwe: "--allow-debt",
    Nobodys: "--holder NAME or --column holder=HEADER",
    NoPoints: "--column amount=HEADER or --column balance=HEADER",
}


class Command(base.Command):
    help = "Imports history or opening balances from a spreadsheet, adding unknown holders."

    def add_arguments(self, parser: CommandParser) -> None:
        add = partial(parser.add_argument, type=base.as_typed)
        base.add_campaign(parser)
        add("file", metavar="FILE", type=Path, help=tables.FORMATS)
        add("--currency", metavar="C", help="of points that name none; by default the first")
        add("--holder", metavar="NAME", default="", help="of rows that name nobody")
        repeated = partial(add, action="append", default=[])
        repeated("--column", metavar="ROLE=HEADER", help=f"roles: {', '.join(Role)}")
        repeated("--row", metavar="ROLE=NUMBER", help=f"roles: {', '.join(RowRole)}")
        repeated("--kind", metavar="KIND=WORD", help=f"kinds: {', '.join(KindMeaning)}")
        repeated("--match", metavar="NAME=HOLDER", help="a name in the file is this holder")
        add("--several", choices=list(map(str, Several)), help="what a cell such as Ana & Bo means")
        add("--overlap", choices=list(map(str, OnOverlap)), help="for lines imported before")
        add("--sheet", default="", help="of a workbook; by default the one that was open")
        encodings.add_encoding(parser)
        add("--dates", choices=list(map(str, DateOrder)), help="how to read 3/10/2026")
        add("--year", type=int, help="of the first date that has none")
        add("--point", choices=list(map(str, Point)), help="how to read 1.000")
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
        reading = _Reading()
        try:
            preview = reading.read(campaign, content, options)
            preview.require_sure()
            arguments = preview.arguments(path.name)
            if not options["dry_run"]:
                import_ledger(ask, **arguments)
        except Refusal as refusal:
            raise BadInput(" ".join(reading.explain(refusal))) from refusal
        verb = "Would import" if options["dry_run"] else "Imported"
        report = [
            *reading.report(preview),
            *_other_sheets(content, options["sheet"]),
            f"{verb} {counted(len(preview.lines), 'line')}.",
        ]
        self.stdout.write("\n".join(report))


class _Reading:
    """Remembers how far it came, since a refusal may rest on a proposal that nobody accepted."""

    def __init__(self) -> None:
        self._assumed: list[str] = []
        self._header: int | None = None
        self._doubts: list[Doubt] = []
        self._balances: list[str] = []
        self._preview: Preview | None = None

    def read(self, campaign: Campaign, content: bytes, options: dict[str, Any]) -> Preview:
        choices = ledger_flags.with_flags(default_choices(campaign), options)
        table = tables.read_table(
            content, max_rows=MAX_ROWS, worksheet=options["sheet"], encoding=options["encoding"]
        )
        if table.assumed_encoding:
            self._assumed = [encodings.assumption(table.assumed_encoding)]
        sheet = read_sheet(table.rows, choices, table.outside)
        self._header, self._doubts = sheet.header.number, sheet.doubts
        ledger = draft_ledger(sheet, choices)
        self._doubts = [*sheet.doubts, *ledger.doubts]
        preview = Preview(campaign.players.owner(), sheet, ledger, options["overlap"])
        self._preview = preview
        preview.match(ledger_flags.matches(preview, options["match"]))
        self._doubts = preview.doubts
        # Worked out now, since the import changes what it starts from.
        self._balances = list(_balances(preview))
        return preview

    def report(self, preview: Preview) -> Iterator[str]:
        yield from self._balances
        yield from self._assumed
        for name, alike in _lookalikes(preview):
            yield f"{name} is taken for someone other than {alike}. See --match."
        for doubt in self._doubts:
            if doubt.topic in (DoubtAbout.COLUMN, DoubtAbout.DATE):
                # A column that is left out has its remark.
                yield from [doubt.words] if doubt.proposal != Role.IGNORE else []
            elif not doubt.is_answered:
                yield f"{doubt.words} It was read as with {ledger_flags.accepting([doubt])}."
        yield from preview.remarks

    def explain(self, refusal: Refusal) -> Iterator[str]:
        """The flags come last, where they are easy to copy."""
        yield from self._assumed
        if not any(doubt.stops_import for doubt in self._doubts):
            yield from self._with_remedy(refusal)
            return
        yield str(Unsure(self._doubts))
        if isinstance(refusal, Unsure) and self._preview:
            gives = (f"{o.holder} {figure(o.after)} {o.currency}" for o in self._preview.outcomes)
            yield f"The likeliest reading gives {listed(gives)}."
        else:
            yield "The likeliest reading has a problem too."
            yield from self._with_remedy(refusal)
        yield f"To accept that reading, add: {ledger_flags.accepting(self._doubts)}"

    def _with_remedy(self, refusal: Refusal) -> Iterator[str]:
        yield str(refusal)
        if flags := ANSWERS.get(type(refusal)):
            yield f"Use {flags}."
        elif isinstance(refusal, WrongEncoding):
            yield encodings.REMEDY
        elif isinstance(refusal, BadRow) and self._header not in (None, refusal.row):
            yield f"To leave that row out, use --row ignore={refusal.row}."
        if isinstance(refusal, Disagreeing) and self._preview:
            for name, alike in list(_lookalikes(self._preview))[-1:]:
                yield f"Or, if {name} is {alike}, use --match {shlex.quote(f'{name}={alike}')}."


def _balances(preview: Preview) -> Iterator[str]:
    for each in preview.outcomes:
        new = " (new)" if each.is_new else ""
        balance = f"{moved(each.before, each.after)} {each.currency}."
        played = ""
        if isinstance(each.holder, NewCharacter) and preview.ledger.played:
            played = f"Played by {each.holder.player}."
        yield " ".join(filter(None, [f"{each.holder}{new}:", balance, played, each.caution]))


def _lookalikes(preview: Preview) -> Iterator[tuple[str, str]]:
    """The new names that are nearly someone else's."""
    for spelling in preview.spellings:
        match = preview.matches[spelling]
        if not preview.candidates(spelling) and str(match) == spelling.name:
            alike = preview.lookalike(spelling)
            if alike and preview.matches.get(spelling._replace(name=alike)) != match:
                yield spelling.name, alike


def _other_sheets(content: bytes, chosen: str) -> Iterator[str]:
    if not chosen and (titles := workbooks.sheets_to_choose(content)):
        read, *others = map(quoted, titles)
        yield f"The sheet read is {read}. For {listed(others)}, use --sheet."
