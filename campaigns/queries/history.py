from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce, Least

from campaigns.ledger.events import SHEET_LINE
from campaigns.models import (
    Account,
    Campaign,
    Chapter,
    Character,
    Currency,
    Entry,
    Event,
    Player,
    Record,
    Session,
    SpendOption,
)
from campaigns.models.prepared import attach
from campaigns.queries import proposals, secrecy

PAGE = 60


def visible(campaign: Campaign, player: Player | None) -> QuerySet[Event]:
    """The one rule for who sees an event. With no player: what the whole table may see."""
    events = secrecy.screened(Event.objects.filter(campaign=campaign), player)
    if player is None:
        return events.filter(is_private=False)
    as_gm = Player.objects.filter(pk=player.pk).exclude(role=Player.Role.PLAYER)
    return events.filter(
        Q(is_private=False)
        | Exists(as_gm)
        | Q(player=player)
        | Q(player__in=Player.objects.filter(merged_into=player))
        | Q(session__in=Session.objects.filter(gm=player, gm_stepped_down=False))
        | Q(chapter__in=Chapter.objects.filter(story__guide=player))
    )


def sees(reader: Player, event: Event) -> bool:
    return visible(reader.campaign, reader).filter(pk=event.pk).exists()


def as_seen_by(reader: Player, written: list[Event]) -> list[Event]:
    """Events just written, without what is secret. It reads them again only if some may be."""
    may_be_secret = (e.sharedholder_id or (e.option and e.option.payouts) for e in written)
    if reader.is_gm or not any(may_be_secret):
        return written
    events = visible(reader.campaign, reader).filter(batch=written[0].batch_id)
    return latest(events, len(written))[::-1]


def narrowed(
    events: QuerySet[Event],
    *,
    player: Player | None = None,
    session: Session | None = None,
    currency: Currency | None = None,
) -> QuerySet[Event]:
    if player:
        # A gift or a division moves the points of players whom it is not about.
        seats = [player, *player.former_seats.all()]
        paid = Entry.objects.filter(event=OuterRef("pk"), account__in=_accounts_of(seats))
        events = events.filter(Q(player__in=seats) | Exists(paid))
        if seats == [player]:
            events = events.filter(number__gte=_first_about(player))
    if session:
        events = events.filter(session=session)
    if currency:
        events = events.filter(Q(currency=currency) | _others_moving(currency))
    return events


def _others_moving(currency: Currency) -> Q:
    """A mark, a payout or a division moves currencies that it does not name.

    Looking for one costs the index, so a currency that nothing reaches does not.
    """
    if not (currency.steps or _is_paid_into(currency)):
        return Q()
    return Q(Exists(Entry.objects.filter(event=OuterRef("pk"), account__currency=currency)))


def _is_paid_into(currency: Currency) -> bool:
    paying = SpendOption.objects.filter(campaign=currency.campaign_id, payouts__0__isnull=False)
    paid = {each["currency"] for kept in paying.values_list("payouts", flat=True) for each in kept}
    shares = Currency.objects.filter(campaign=currency.campaign_id, divides_into=currency.slug)
    return currency.slug in paid or bool(currency.divides_into) or shares.exists()


def _accounts_of(seats: list[Player]) -> QuerySet[Account]:
    characters = Character.objects.filter(player__in=seats)
    return Account.objects.filter(Q(player__in=seats) | Q(character__in=characters))


def _first_about(player: Player) -> Least:
    """A newcomer's lines cannot fill a page, so the search must be told where to stop."""
    own = player.events.order_by("number").values("number")[:1]
    openings = Entry.objects.filter(account__in=_accounts_of([player]), position=1)
    paid = openings.order_by("event__number").values("event__number")[:1]
    return Least(Coalesce(own, paid), Coalesce(paid, own))


def latest(events: QuerySet[Event], count: int, before: int | None = None) -> list[Event]:
    """Newest first, with all that a line of history shows."""
    if before is not None:
        events = events.filter(number__lt=before)
    return in_full(list(newest_first(events)[:count]))


def newest_first(events: QuerySet[Event]) -> QuerySet[Event]:
    return events.select_related("reversal", "note").order_by("-number")


def in_full(events: list[Event], known: Sequence[Record] = ()) -> list[Event]:
    """Many events share each of these, so a join would build the same row over and over."""
    players = attach(events, "player", known)
    for subject in ("character", "sharedholder", "session"):
        attach(events, subject, known)
    attach(attach(events, "chapter"), "story")
    attach(attach(events, "batch"), "actor", [*players, *known])
    secrecy.veil(events)
    proposals.say_how_they_stand(events)
    return events


@dataclass(frozen=True)
class Line:
    """One event, or one holder's lines from one posting of a sheet."""

    events: list[Event]

    @property
    def event(self) -> Event:
        return self.events[0]

    @property
    def is_folded(self) -> bool:
        return len(self.events) > 1

    @property
    def total(self) -> int:
        return sum(event.details["amount"] for event in self.events)


@dataclass(frozen=True)
class Section:
    occasion: Session | Chapter | None
    day: date
    lines: list[Line]


@dataclass(frozen=True)
class HistoryPage:
    sections: list[Section]
    older: int | None


def page(events: QuerySet[Event], before: int | None = None) -> HistoryPage:
    found = latest(events, PAGE + 1, before)
    folded = lines(found)
    if len(found) <= PAGE:
        return HistoryPage(sections(folded), None)
    whole = without_the_cut(folded)
    return HistoryPage(sections(whole), whole[-1].events[-1].number)


def without_the_cut(folded: list[Line]) -> list[Line]:
    """A full page's last line may have been cut short, so it opens the next page."""
    return folded[:-1] or folded


def lines(events: Iterable[Event]) -> list[Line]:
    return [Line(list(together)) for _, together in groupby(events, _fold)]


def sections(folded: Iterable[Line]) -> list[Section]:
    """An edit made in the middle of a session has no session, but does not cut it in two."""
    found: list[Section] = []
    grouped = groupby(
        folded, lambda line: (line.event.session or line.event.chapter, line.event.date)
    )
    for (occasion, day), together in grouped:
        if [(each.occasion, each.day) for each in found[-2:]] == [(occasion, day), (None, day)]:
            between = found.pop()
            found[-1].lines.extend([*between.lines, *together])
        else:
            found.append(Section(occasion, day, list(together)))
    return found


def _fold(event: Event) -> object:
    if event.action == SHEET_LINE:
        return event.batch_id, event.player_id, event.currency_id
    return event.pk
