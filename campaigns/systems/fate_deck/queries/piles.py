"""Where the Fate cards lie: in the deck, before the GM, or played."""

from dataclasses import dataclass
from typing import Self
from uuid import UUID

from django.db.models import Exists, Max, OuterRef, QuerySet

from campaigns.ledger.events import SHEET_EXTRA, UNDO
from campaigns.models import Attendance, AwardReason, Campaign, Currency, Deck, Draw, Event, Session
from campaigns.models.ledger import EventQuerySet
from campaigns.models.prepared import prepared
from campaigns.queries.seating import at_table, who_came
from campaigns.queries.sheets import posted_lines
from campaigns.systems.fate_deck.events import FATE_DRAW, FATE_PLAY
from rules.currency import EXPERIENCE
from rules.experience import CHECK
from rules.fate_deck import MAX_UNUSED
from rules.systems import System

# A card's id, and which of its copies.
Copy = tuple[UUID, int]


@prepared
def hand(session: Session) -> QuerySet[Draw]:
    """Drawn that night and not played, oldest first."""
    unplayed = _draws().filter(~Exists(_plays()), event__session=session)
    return unplayed.select_related("event__player").order_by("event__number")


def drawn_in(batch: UUID) -> list[Draw]:
    return list(_draws().filter(event__batch=batch).order_by("event__number"))


def plays(session: Session) -> QuerySet[Event]:
    return session.events.standing().filter(action=FATE_PLAY).order_by("number")


@dataclass(frozen=True)
class Piles:
    """The copies that are out of a deck. Every other copy is in it."""

    held: set[Copy]
    played: set[Copy]

    @classmethod
    def of(cls, deck: Deck) -> Self:
        draws = _draws().filter(campaign=deck.campaign_id, card__deck=deck).exclude(card__colour="")
        shuffled = draws.filter(reshuffled=True).aggregate(at=Max("event__number"))["at"] or 0
        held = _copies(draws.filter(~Exists(_plays()), event__session__status=Session.Status.OPEN))
        played = draws.filter(Exists(_plays().filter(number__gt=shuffled))).exclude(
            event__session__status=Session.Status.CANCELLED
        )
        # A session that is reopened takes its hand back, wherever those cards have been since.
        return cls(held, _copies(played) - held)


def payout_mark(campaign: Campaign) -> AwardReason | None:
    """The EXP mark that unused cards pay in, if the campaign has both the cards and the mark."""
    if not campaign.uses(System.FATE_DECK):
        return None
    exp = Currency.objects.in_use(campaign).filter(slug=EXPERIENCE)
    marks = AwardReason.objects.filter(currency__in=exp, slug=CHECK)
    return marks.select_related("currency").first()


def payout_key(session: Session) -> str:
    return f"unused-cards:{session.pk}"


def every_payout_line(session: Session) -> EventQuerySet:
    """Oldest first, and including those that were undone."""
    lines = session.events.filter(action=SHEET_EXTRA, once__startswith=payout_key(session))
    return lines.order_by("number")


def payout_lines(session: Session) -> list[Event]:
    """The confirmed count, which is about nobody, and a line for each character paid."""
    return list(every_payout_line(session).standing())


def unused_count(session: Session) -> int:
    """The hand, until a sheet confirms a count. Then that, moved by each card drawn or played.

    A payout that was undone, on a sheet that otherwise stands, counts as a confirmed 0.
    """
    if lines := payout_lines(session):
        confirmed, since = lines[-1].details["cards"], lines[-1].number
    elif (undone := every_payout_line(session).last()) and posted_lines(session):
        confirmed, since = 0, undone.reversal.number
    else:
        return len(hand(session))
    return int(min(max(0, confirmed + _hand_moved(session, since)), MAX_UNUSED))


def present_at_the_end(session: Session) -> list[Attendance]:
    return at_table(who_came(session))


def _hand_moved(session: Session, since: int) -> int:
    moves: dict[tuple[str, str | None], int] = {
        (FATE_DRAW, None): 1,
        (FATE_PLAY, None): -1,
        (UNDO, FATE_DRAW): -1,
        (UNDO, FATE_PLAY): 1,
    }
    later = session.events.filter(number__gt=since).values_list("action", "reverses__action")
    return sum(moves.get(each, 0) for each in later)


def _draws() -> QuerySet[Draw]:
    return Draw.objects.filter(event__reversal__isnull=True)


def _plays() -> QuerySet[Event]:
    return Event.objects.filter(rests_on=OuterRef("event"), action=FATE_PLAY, reversal__isnull=True)


def _copies(draws: QuerySet[Draw]) -> set[Copy]:
    return set(draws.values_list("card", "copy"))
