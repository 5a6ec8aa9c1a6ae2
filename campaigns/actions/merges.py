"""One person with two seats. History stays where it was written, and is read as the other's."""

from collections.abc import Iterator, Mapping

from django.db.models import Q

from campaigns import registry
from campaigns.actions import departures, guards, merged_places, roles, seats
from campaigns.actions.characters import MAX_CHARACTERS
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.errors import ShownFirst
from campaigns.ledger.events import SEAT_MERGE
from campaigns.ledger.recording import action
from campaigns.models import Character, Holder, Player
from campaigns.queries import movements
from campaigns.queries.imports import lookalike
from rules import names
from rules.errors import BadInput, Refusal
from rules.words import listed, moved


class MergeResult(ShownFirst):
    code = "merge_result"
    answer = "Merge the seats"


class CannotMerge(Refusal):
    code = "cannot_merge"


@action(seats.manages, name="merge_seats")
def merge_seats(books: Books, spare: Player, *, into: Player) -> None:
    """`spare` is emptied and retired. No cap takes anything, and a debt moves like any balance."""
    _check(spare, into)
    draft = books.record(SEAT_MERGE, f"Took over the seat of {spare}", about=into)
    twins = _twins(spare, into)
    result = [*_move_balances(books, draft, spare, into), *_join(books, draft, twins)]
    staying = {into, *twins.values()}
    if gained := [entry for entry in draft.entries if entry.account.owner in staying]:
        draft.event.summary = movements.in_words(gained, about=draft.event)
    result += _move_characters(draft, spare, into)
    merged_places.take_attendance(draft, spare, into, twins)
    merged_places.take_plans(books, draft, spare, into)
    result += _vacate(books, draft, spare, into)
    for system in registry.systems():
        if system.on_seats_merged:
            system.on_seats_merged(draft, spare, into)
    books.confirm(MergeResult(" ".join(result)))
    books.allow_debt()


def _check(spare: Player, into: Player) -> None:
    if spare == into:
        raise BadInput("Choose two different seats.")
    seats.require_unmerged(spare)
    guards.not_retired(into)
    if spare.is_owner:
        raise roles.NeedsAnOwner(spare)
    if spare.person_id and not (into.person_id or spare.retired_at):
        raise CannotMerge(
            f"{spare} is the seat that they sign in to, so keep that one. "
            f"Merge {into} into it, and then rename it."
        )


def _twins(spare: Player, into: Player) -> dict[Character, Character]:
    """The characters that came in a second time with the seat, each with the one that stays.

    One that has checks or has been in a story holds more than points, and so stays itself.
    """
    staying = {each.name: each for each in into.characters.in_play()}
    plain = spare.characters.in_play().filter(parts=None)
    twins = {}
    for character in plain.exclude(traits__accounts__entry_count__gt=0):
        same = names.namesake(character.name, staying) or lookalike(character.name, staying)
        if same:
            twins[character] = staying[same]
    return twins


def _move_balances(books: Books, draft: Draft, spare: Holder, into: Holder) -> Iterator[str]:
    held = spare.accounts.exclude(balance=0).select_related("currency", "option")
    for account in held.order_by("-kind", "currency__position", "option__position"):
        counted, points = account.currency or account.option, account.balance
        source, target = (books.account(each, account.kind, counted) for each in (spare, into))
        yield f"{into}'s {target.what}: {moved(target.balance, target.balance + points)}."
        if points > 0 and target.most is not None and target.balance + points > target.most:
            yield f"That is over the cap of {target.most:,}."
        draft.force(source, -points, f"Moved to {into}")
        draft.force(target, points)
    for own in spare.own_amounts.exclude(amount=None):
        kept, _ = into.own_amounts.get_or_create(campaign=books.campaign, currency=own.currency)
        if kept.amount is None:
            draft.change(kept, amount=own.amount)


def _join(books: Books, draft: Draft, twins: Mapping[Character, Character]) -> Iterator[str]:
    for twin, kept in twins.items():
        yield f"{twin} is taken to be {kept}, and is retired. If they are two, rename one first."
        yield from _move_balances(books, draft, twin, kept)
        draft.change(twin, retired_at=books.now)


def _move_characters(draft: Draft, spare: Player, into: Player) -> list[str]:
    moving, staying = list(spare.characters.all()), list(into.characters.all())
    if len(moving) + len(staying) > MAX_CHARACTERS:
        raise CannotMerge(f"A player has at most {MAX_CHARACTERS} characters.")
    active = [each for each in staying if not each.retired_at]
    for character in moving:
        namesake = names.namesake(character.name, active)
        if namesake and not character.retired_at:
            raise CannotMerge(
                f"Both seats have a character called {character}. Rename or retire one first."
            )
        draft.change(character, player=into, chosen_at=None)
    gained = [each for each in moving if not each.retired_at]
    return [f"{into} gets {listed(gained)}."] if gained else []


def _vacate(books: Books, draft: Draft, spare: Player, into: Player) -> list[str]:
    said = [f"{spare}'s seat is closed, and {into} can read all of its history."]
    for seat in [*spare.former_seats.all(), spare]:
        draft.change(seat, merged_into=into)
    theirs = list(books.campaign.proposals.waiting().filter(Q(proposer=spare) | Q(decider=spare)))
    if theirs:
        departures.call_off(books, draft, theirs, f"{spare}'s seat was merged into {into}'s")
        said.append("Its waiting requests are cancelled.")
    if spare.retired_at:
        return said
    if spare.person_id:
        said.append(f"Every device that holds {spare}'s seat will lose it.")
    if books.session and (row := books.session.attendances.came().filter(player=spare).first()):
        draft.change(row, character=None)
        if not books.session.attendances.at_table().filter(player=into).exists():
            said.append(f"Afterwards, add {into} to {books.session}.")
    seats.shut_out(books, spare)
    draft.change(spare, retired_at=books.now)
    departures.player_drops_out(books, draft, spare)
    return said
