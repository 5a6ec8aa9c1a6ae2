"""The Table's feed. What was one deed at the table is one line, however many events it wrote."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from operator import attrgetter
from typing import Any
from uuid import UUID

from django.db.models import F, Q, QuerySet, Subquery

from campaigns.ledger import catalogue
from campaigns.ledger.events import (
    AWARD,
    LAPSE,
    REFILL,
    RULES_ADD,
    RULES_EDIT,
    RULES_MOVE,
    RULES_RETIRE,
    RULES_RETURN,
    SHEET_LINE,
    STARTING,
    UNDO,
)
from campaigns.ledger.kinds import ListedIn
from campaigns.models import Attendance, Campaign, Entry, Event, Player, Record, Session
from campaigns.models.prepared import prepared
from campaigns.queries import history, runs, secrecy
from rules.words import change_of, listed, moved, signed

MOST_LINES = 6
FEWEST_LINES = 4
# Most lines are one event, so the longer reads are seldom needed.
READS = (MOST_LINES, 40, 200)
MOST_EVENTS = READS[-1]
_ONE_LINE_A_REQUEST = (AWARD, REFILL, LAPSE, STARTING, UNDO)
_RULES = (RULES_ADD, RULES_EDIT, RULES_MOVE, RULES_RETIRE, RULES_RETURN)
CHANGES_THE_RULES = Q(action__in=_RULES) | Q(reverses__action__in=_RULES)
_MOVES_POINTS = Q(currency__isnull=False) | Q(moment__isnull=False)
_purse_of = attrgetter("currency_id", "player_id", "character_id", "sharedholder_id")


@dataclass(frozen=True)
class FeedLine(history.Line):
    """Its events are newest first."""

    @property
    def is_from_a_sheet(self) -> bool:
        return self.is_folded and self.event.action == SHEET_LINE

    @property
    def who(self) -> str:
        whose = dict.fromkeys(each.subject or each.holder for each in reversed(self.events))
        return listed(filter(None, whose), most=1)

    @property
    def label(self) -> str:
        label = self.event.label
        if self.is_from_a_sheet:
            return "End-of-session awards"
        is_repeated = self.is_folded and len(set(map(_purse_of, self.events))) == 1
        return f"{label} ×{len(self.events)}" if is_repeated else label

    @cached_property
    def summary(self) -> str:
        if not self.is_folded:
            return self.event.summary
        purses = _movements(self.events)
        if self.is_about_one_holder:
            return ", ".join(f"{moved(each.before, each.after)} {each.currency}" for each in purses)
        changed = [each for each in purses if each.after != each.before]
        if purses and not changed:
            return "Nobody could hold more"
        return listed(_by_currency(changed), most=3, kind="changes")

    @property
    def is_about_one_holder(self) -> bool:
        return len({each.subject or each.holder for each in self.events}) == 1


def tonight(
    session: Session, player: Player | None, attendances: list[Attendance]
) -> list[FeedLine]:
    """As this player may see it. With no player: as anyone may."""
    here = [each for row in attendances for each in (row.player, row.character) if each]
    return _read(partial(_tonight, session.campaign, session, player), [session, *here])


def lately(player: Player) -> list[FeedLine]:
    """Between sessions: what has moved points."""
    return _read(partial(_lately, player.campaign, player), [player])


def lately_for_all(campaign: Campaign) -> list[FeedLine]:
    """As `lately`, but only what anyone may see."""
    return _read(partial(_lately, campaign, None), [])


def _read(latest: Callable[[int], list[Event]], known: Sequence[Record]) -> list[FeedLine]:
    for count in READS:
        events = history.in_full(latest(count), known)
        lines = folded(events)
        if len(events) < count:
            break
        if len(lines) < count or events[-1].action in _ONE_LINE_A_REQUEST:
            lines = lines[:-1] or lines  # The last may have been cut short.
        if len(lines) >= FEWEST_LINES:
            break
    return lines[:MOST_LINES]


def folded(events: Iterable[Event]) -> list[FeedLine]:
    """Two people can tap at once, so a line goes on past other people's events."""
    lines: list[FeedLine] = []
    open_lines: dict[UUID | None, FeedLine] = {}
    for event in events:
        line = open_lines.get(event.batch.actor_id)
        if line and _belongs(event, line):
            line.events.append(event)
        else:
            lines.append(line := FeedLine([event]))
            open_lines[event.batch.actor_id] = line
    return lines


def _belongs(event: Event, line: FeedLine) -> bool:
    last = line.events[-1]
    if event.action != last.action:
        return False
    if event.action == SHEET_LINE:
        return len(history.lines([last, event])) == 1
    if event.batch_id == last.batch_id:
        is_whole = event.batch_id == line.event.batch_id and event.is_reversed == last.is_reversed
        return is_whole and event.action in _ONE_LINE_A_REQUEST
    return runs.repeats(last, event) and runs.repeats(line.event, line.events[:2][-1])


@dataclass
class _Movement:
    currency: str
    before: int
    after: int


def _by_currency(purses: list[_Movement]) -> Iterator[str]:
    """Such as “+1 to +2 Hope”, where a cap left some holders with less."""
    changes = defaultdict(set)
    for purse in purses:
        changes[purse.currency].add(purse.after - purse.before)
    for currency, amounts in changes.items():
        least, most = min(amounts), max(amounts)
        span = f"{signed(least)} to {signed(most)} {currency}"
        yield change_of(most, currency) if least == most else span


def _movements(events: list[Event]) -> list[_Movement]:
    is_veiled = any(map(secrecy.is_veiled, events))
    found: dict[UUID, _Movement] = {}
    for account, currency, is_secret, amount, after in _entries([each.pk for each in events]):
        if not (is_secret and is_veiled):
            found.setdefault(account, _Movement(currency, after - amount, after)).after = after
    return list(found.values())


@prepared
def _entries(events: list[UUID]) -> QuerySet[Entry, tuple[Any, ...]]:
    entries = Entry.objects.filter(event__in=events, account__currency__isnull=False)
    return entries.order_by("pk").values_list(
        "account", "account__currency__name", "account__currency__secret", "amount", "balance_after"
    )


def listed_for(campaign: Campaign, player: Player | None) -> QuerySet[Event]:
    unlisted = [
        *catalogue.listed_only(ListedIn.UNDER_ITS_SESSION),
        *catalogue.listed_only(ListedIn.UNDER_ITS_PURSE),
    ]
    events = history.visible(campaign, player)
    return history.newest_first(
        events.exclude(Q(action__in=unlisted) | Q(reverses__action__in=unlisted))
    )


@prepared
def _tonight(
    campaign: Campaign, session: Session, player: Player | None, count: int
) -> QuerySet[Event]:
    """A story's points are spent, and a weekly moment comes, outside any session."""
    first = Event.objects.filter(session=session).order_by("number").values("number")[:1]
    is_tonights = Q(session=session) | Q(_MOVES_POINTS, session=None)
    return listed_for(campaign, player).filter(is_tonights, number__gte=Subquery(first))[:count]


@prepared
def _lately(campaign: Campaign, player: Player | None, count: int) -> QuerySet[Event]:
    since = Campaign.objects.filter(pk=campaign.pk).values(since=F("last_event") - MOST_EVENTS)
    events = listed_for(campaign, player).filter(_MOVES_POINTS, number__gt=Subquery(since))
    return events.exclude(CHANGES_THE_RULES)[:count]
