"""How much of a limit has been used since the moment that resets it.

Nothing is counted as it happens. A use is an event that still stands, so undoing one frees it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self
from uuid import UUID

from django.db.models import F, Max, OuterRef, Q, Subquery

from campaigns.ledger.events import MOMENT_MARK, SESSION_CLOSE, SESSION_START, SPEND
from campaigns.models import (
    AwardReason,
    Campaign,
    Character,
    Entry,
    Event,
    Holder,
    Moment,
    Session,
    SpendOption,
)
from campaigns.models.ledger import EventQuerySet
from rules import moments as rules
from rules.currency import LimitFor
from rules.words import counted

Limited = AwardReason | SpendOption


@dataclass(frozen=True)
class Who:
    """Whom a use counts against. In a shared currency that is the player who acted."""

    player: UUID | None
    character: UUID | None = None

    @classmethod
    def of(cls, holder: Holder) -> Self:
        return cls(holder.player_id, holder.pk) if isinstance(holder, Character) else cls(holder.pk)

    def is_also(self, other: "Who") -> bool:
        if self.character and other.character:
            return self.character == other.character
        return self.player == other.player


@dataclass(frozen=True)
class LimitedUse:
    """One event that gave a limited award, or bought a limited option."""

    event: Event
    line: Limited
    times: int

    @classmethod
    def of(cls, event: Event, line: Limited, amount: int | None) -> Self:
        """An award that can be given several times at once counts for each."""
        if isinstance(line, AwardReason) and line.repeatable and amount:
            return cls(event, line, max(1, amount // line.low))
        return cls(event, line, 1)

    @property
    def who(self) -> Who:
        """What a merged seat used counts against the seat that it went into."""
        player = vars(self.event).get("merged_into") or self.event.player_id
        return Who(player, None if self.event.sharedholder_id else self.event.character_id)


@dataclass(frozen=True)
class Allowance:
    limit: int
    used: int
    resets: str

    @property
    def left(self) -> int:
        return max(0, self.limit - self.used)

    @property
    def words(self) -> str:
        count = f"{self.left:,} of {self.limit:,} left" if self.left else "Used up"
        return f"{count}. Resets {self.resets}"


@dataclass(frozen=True)
class Period:
    """The events after number `after`. A period of a session's moment has only that `session`."""

    resets: str
    after: int | None
    session: UUID | None = None
    is_nightly: bool = False

    @property
    def events(self) -> Q:
        """All that it `holds`, and a few more."""
        later = Q() if self.after is None else Q(number__gt=self.after)
        return later | Q(session=self.session) if self.session else later

    def holds(self, event: Event) -> bool:
        if self.is_nightly and event.session_id:
            return event.session_id == self.session
        return self.after is not None and event.number > self.after


class Limits:
    """The limits of some lines, read together. It makes no query if none of them has one.

    `session` is the one that is on, or the one whose sheet is being paid.
    """

    def __init__(
        self, campaign: Campaign, session: Session | None, lines: Iterable[Limited]
    ) -> None:
        self.campaign, self.session = campaign, session
        self.lines = [line for line in lines if line.limit]

    def allowance(self, line: Limited, holder: Holder | None) -> Allowance | None:
        """For the party's points `holder` is the player who would act, and for the GM's nobody."""
        if not line.limit:
            return None
        return self.among(self.uses, line, Who.of(holder) if holder else Who(None))

    def terms(self) -> list[str]:
        """A sentence or two for each limit, for a form that gives to several holders."""
        said = (
            in_words(line, "each", period.resets)
            for line in self.lines
            if (period := self._periods.get(line.limit_per))
        )
        return list(dict.fromkeys(said))

    def among(self, uses: Iterable[LimitedUse], line: Limited, who: Who) -> Allowance | None:
        """None if the moment that would reset it is retired, which lifts the limit."""
        if (period := self._periods.get(line.limit_per)) is None:
            return None
        current = (each for each in uses if period.holds(each.event))
        return Allowance(line.limit, _times_used(current, line, who), period.resets)

    @cached_property
    def uses(self) -> list[LimitedUse]:
        spans = [period.events for period in self._periods.values()]
        return _uses(self.campaign, self.lines, Q(*spans, _connector=Q.OR)) if spans else []

    @cached_property
    def _periods(self) -> dict[str, Period]:
        slugs = {line.limit_per for line in self.lines}
        periods = {slug: self._of_session(slug) for slug in slugs & rules.BUILT_IN_MOMENTS.keys()}
        if own := slugs - periods.keys():
            marks = _marks().filter(moment=OuterRef("pk")).order_by("-number").values("number")
            moments = self.campaign.moments.filter(slug__in=own, retired=False)
            for moment in moments.annotate(marked=Subquery(marks[:1])):
                periods[moment.slug] = Period(self._next(moment), moment.marked or 0)
        return periods

    def _of_session(self, slug: str) -> Period:
        """Time between sessions goes with the last one's start, or with the next one's end."""
        session = self.session.pk if self.session else None
        if slug == rules.SESSION_START:
            number, latest = self._last(SESSION_START, "started_at")
            after = number if session in (None, latest) else None
            return Period("as the next session starts", after, session or latest, True)
        is_past = self.session is not None and not self.session.is_open
        after = None if is_past else self._last(SESSION_CLOSE, "closed_at")[0]
        return Period(f"as the {'' if session else 'next '}session ends", after, session, True)

    def _last(self, kind: str, when: str) -> tuple[int, UUID | None]:
        """The session is found first, by its field `when`, so that no other night is read."""
        live = self.campaign.sessions.held().exclude(**{when: None})
        latest = live.order_by(f"-{when}", "-number").values("pk")[:1]
        events = Event.objects.filter(session=Subquery(latest), action=kind)
        return events.order_by("-number").values_list("number", "session").first() or (0, None)

    def _next(self, moment: Moment) -> str:
        if moment.every == rules.Every.TAP or moment.next_at is None:
            return f"when the GM marks “{moment}”"
        when = moment.next_at.astimezone(self.campaign.zone)
        return f"on {when:%A} {when.day} {when:%b} at {when:%H:%M}"


def in_words(line: Limited, holder: object, resets: str) -> str:
    times = "once" if line.limit == 1 else counted(line.limit, "time")
    whom = holder if holder and line.limit_for == LimitFor.EACH else "the table"
    return f"“{line.limit_group or line}” is limited to {times} for {whom}. That resets {resets}."


def over_without(events: Sequence[Event]) -> Iterator[Event]:
    """The uses that only these marks made room for. They go if the marks are undone."""
    gone = {event.pk for event in events}
    for mark in events:
        if mark.action == MOMENT_MARK and mark.moment:
            yield from _over_without(mark, mark.moment, gone)


def _over_without(mark: Event, moment: Moment, gone: set[UUID]) -> Iterator[Event]:
    campaign = moment.campaign
    limited = Q(limit__gt=0, limit_per=moment.slug)
    lines: list[Limited] = [*campaign.reasons.filter(limited), *campaign.options.filter(limited)]
    if not lines:
        return
    others = _marks().filter(moment=moment).exclude(pk__in=gone)
    before = others.filter(number__lt=mark.number).aggregate(last=Max("number"))["last"]
    span = Q(number__gt=before or 0)
    if following := others.filter(number__gt=mark.number).order_by("number").first():
        span &= Q(number__lt=following.number)
    kept: list[LimitedUse] = []
    for use in _uses(campaign, lines, span):
        line, event = use.line, use.event
        is_checked = event.number > mark.number and line in lines
        if is_checked and _times_used([*kept, use], line, use.who) > line.limit:
            yield event
        elif event.pk not in gone:
            kept.append(use)


def _times_used(uses: Iterable[LimitedUse], line: Limited, who: Who) -> int:
    return sum(
        each.times
        for each in uses
        if (each.line == line or (line.limit_group and each.line.limit_group == line.limit_group))
        and (line.limit_for == LimitFor.TABLE or each.who.is_also(who))
    )


def _uses(campaign: Campaign, lines: Sequence[Limited], span: Q) -> list[LimitedUse]:
    """Oldest first: of these lines, and of any that share a limit with them."""
    counted = {line.pk: line for line in lines}
    if groups := {line.limit_group for line in lines} - {""}:
        for table in (campaign.reasons, campaign.options):
            counted |= {line.pk: line for line in table.filter(limit_group__in=groups)}
    first_entry = Entry.objects.filter(event=OuterRef("pk")).order_by("pk").values("amount")[:1]
    # Naming the campaign here would make SQLite read all of its events.
    events = (
        Event.objects.standing()
        .filter(span, Q(reason__in=counted) | Q(option__in=counted, action=SPEND))
        .annotate(amount=Subquery(first_entry), merged_into=F("player__merged_into"))
        .order_by("number")
    )
    return [
        LimitedUse.of(event, counted[line], vars(event)["amount"])
        for event in events
        if (line := event.option_id or event.reason_id) in counted
    ]


def _marks() -> EventQuerySet:
    return Event.objects.standing().filter(action=MOMENT_MARK)
