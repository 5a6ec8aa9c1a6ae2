"""Awards outside a sheet, and what every way of earning shares."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from typing import Any
from uuid import UUID

from campaigns.actions import access, guards, limits
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.errors import ShownFirst
from campaigns.ledger.events import AWARD, OPENING
from campaigns.ledger.kinds import EventKind, SeenBy
from campaigns.ledger.recording import action
from campaigns.ledger.shown import check_figure
from campaigns.models import (
    Account,
    AnyHolder,
    AwardReason,
    Currency,
    Event,
    Holder,
    SharedHolder,
    player_of,
)
from campaigns.queries.awards import Given, given_at, given_on
from rules import currency as rules
from rules.errors import BadInput, NotAllowed
from rules.words import change_of, listed, moved


class Unusual(ShownFirst):
    code = "unusual"
    answer = "Post it anyway"


class GivenAlready(ShownFirst):
    code = "given_already"
    answer = "Give it again"


@action(access.runs_tonight, name="give_award")
def give_award(
    books: Books,
    holders: Sequence[AnyHolder],
    currency: Currency,
    *,
    reason: AwardReason | None = None,
    amount: int | None = None,
    note: str = "",
    warn_of_repeats: bool = False,
) -> None:
    """A line of the award table, or with no reason any amount. A negative one is a penalty."""
    if not holders:
        raise BadInput("Choose who gets the award.")
    check_giver(books, currency, holders)
    typed, amount = amount, _amount(currency, reason, amount)
    label = _label(currency, reason, amount)
    fields = {"reason": reason, "note": note, "session": books.session}
    books.load(holders)
    for holder in dict.fromkeys(holders):
        guards.purse_in_play(books, holder, currency)
        pay(books, holder, currency, amount, AWARD, label, **fields)
    if reason and typed is None:
        check_figure(books, str(reason.pk), amount, f"The amount of “{reason}”")
    given = [(holder, reason) for holder in holders if reason]
    if warnings := " ".join(early_anniversaries(books.today, given)):
        books.confirm(Unusual(warnings))
    elif reason and warn_of_repeats:
        _confirm_repeats(books, holders, reason)


def check_giver(books: Books, currency: Currency, holders: Iterable[AnyHolder]) -> None:
    """The GM of one session gives only what is awarded at sessions, and only to others."""
    if currency.awarded_at != rules.AwardedAt.SESSION:
        access.gm(books.ask)
    if not books.ask.is_gm and any(_earner(holder) == books.actor for holder in holders):
        raise NotAllowed("The session's GM earns nothing tonight.")


@action(access.gm, name="set_opening_balances")
def set_opening_balances(
    books: Books, currency: Currency, amounts: dict[AnyHolder, int] | dict[Holder, int]
) -> None:
    """What each brings along from paper. It adds to whatever they have earned here."""
    if not amounts:
        raise BadInput("Type at least one balance.")
    books.load(amounts)
    for holder, amount in amounts.items():
        rules.check_amount(amount, f"{holder}'s opening balance")
        once = books.once(
            opening_key(holder, currency),
            f"{holder} already has an opening balance. Undo it, or add a correction.",
        )
        purse = guards.purse_in_play(books, holder, currency)
        draft = books.record(OPENING, "Opening balance", about=holder, currency=currency, once=once)
        enter(draft, purse, amount)


def opening_key(holder: AnyHolder, currency: Currency) -> str:
    return f"opening:{holder.pk}:{currency.pk}"


def pay(
    books: Books,
    holder: AnyHolder,
    currency: Currency,
    amount: int,
    kind: str,
    label: str,
    **fields: Any,
) -> Draft:
    """An award's event. A player's own awards are private, since hygiene is among them."""
    purse = books.purse(holder, currency)
    if not isinstance(kind, EventKind):  # a script's own word
        kind = EventKind(kind, seen_by=SeenBy.AS_ITS_CURRENCY)
    draft = books.record(kind, label, about=holder, currency=currency, **fields)
    draft.event.summary = f"{moved(purse.balance, purse.balance + amount)} {currency}"
    lost = earn(draft, purse, currency, amount)
    limits.check(books, draft)
    if lost:
        draft.event.summary = f"{change_of(amount, currency)}, {lost:,} lost to the cap"
    return draft


def earn(draft: Draft, purse: Account, currency: Currency, amount: int) -> int:
    """Enters the amount, and then what the cap takes of it, which it returns."""
    lost = rules.lost_on_earning(currency.rule, held=purse.balance, earned=amount)
    draft.force(purse, amount)
    draft.force(purse, -lost, f"Lost to the cap of {currency.cap}")
    return lost


def enter(event: Draft, purse: Account, amount: int) -> None:
    draft = event  # scripts may pass it by its released name
    draft.event.summary = f"{moved(purse.balance, purse.balance + amount)} {purse.what}"
    draft.force(purse, amount)


def early_anniversaries(day: date, given: Iterable[tuple[AnyHolder, AwardReason]]) -> Iterator[str]:
    """A warning for each yearly award that its player has had too near `day`."""
    yearly: dict[tuple[UUID | None, UUID | None], str] = {
        (_earner(holder).pk, reason.pk): f"{holder} already had “{reason}”"
        for holder, reason in given
        if reason.rarity == rules.Rarity.YEARLY
    }
    earlier = Event.objects.standing().filter(reason__in={reason for _, reason in yearly})
    for event in earlier.select_related("session").order_by("-number"):
        key = event.sharedholder_id or event.player_id, event.reason_id
        if key in yearly and abs(event.date - day) <= timedelta(rules.YEARLY_DAYS):
            yield f"{yearly.pop(key)} on {event.date:%d %b %Y}."


def repeated(new: Iterable[tuple[AnyHolder, AwardReason]], given: Given) -> Iterator[str]:
    """A warning for each once-a-night award that some of its holders have had."""
    again: dict[AwardReason, list[AnyHolder]] = defaultdict(list)
    for holder, reason in new:
        if (holder.pk, reason.pk) in given:
            again[reason].append(holder)
    for reason, holders in again.items():
        yield f"“{reason}” was given already to {listed(holders)} for this night."


def _confirm_repeats(books: Books, holders: Sequence[AnyHolder], reason: AwardReason) -> None:
    tonight = books.session
    given = given_at(tonight, [reason]) if tonight else given_on(books.today, [reason])
    for warning in repeated(((holder, reason) for holder in holders), given):
        books.confirm(GivenAlready(warning))


def _earner(holder: AnyHolder) -> AnyHolder:
    return holder if isinstance(holder, SharedHolder) else player_of(holder)


def _label(currency: Currency, reason: AwardReason | None, amount: int) -> str:
    if reason is None:
        return "An award" if amount > 0 else "A penalty"
    # A mark named "Check" would read as the check that a natural 20 earns.
    return f"{currency} mark: {reason}" if currency.slug == rules.EXPERIENCE else reason.name


def _amount(currency: Currency, reason: AwardReason | None, amount: int | None) -> int:
    if reason and reason.currency_id != currency.pk:
        raise BadInput(f"“{reason}” is not an award of {currency}.")
    if reason:
        guards.in_use(reason)
    if amount is None:
        if reason is None or reason.is_ranged:
            raise BadInput("Say how many points to give.")
        amount = reason.low
    rules.check_amount(amount)
    if reason:
        rules.check_award(reason.rule, amount)
    return amount
