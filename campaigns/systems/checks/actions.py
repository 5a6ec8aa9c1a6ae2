"""A check is +1 in a trait's lifetime tally. Ranks are derived, so any undo leaves them right."""

from dataclasses import dataclass

from campaigns.actions import access, attendance, characters, guards, spending, traits
from campaigns.actions.traits import Named
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.events import REDEEM
from campaigns.ledger.recording import action
from campaigns.models import Account, Character, Holder, Session, SpendOption, Trait
from campaigns.queries.characters import Rating
from campaigns.systems.checks.events import CHECK, CHECK_BONUS
from rules import checks
from rules.checks import WeaponBonus
from rules.currency import Effect
from rules.errors import BadInput
from rules.systems import System
from rules.words import signed

_BONUS_ACCOUNTS = {WeaponBonus.HIT: Account.Kind.RANKS, WeaponBonus.DAMAGE: Account.Kind.DAMAGE}


@dataclass(frozen=True)
class Tally:
    """A line of the GM's batch."""

    character: Character
    on: Trait | Named
    count: int


def may_record(ask: Ask, character: Character) -> None:
    if ask.campaign.rulings.checks_gm_only:
        access.runs_tonight(ask)
    else:
        access.acts_for_tonight(ask, character)


@action(may_record, System.CHECKS, name="record_checks")
def record_checks(books: Books, character: Character, *, on: Trait | Named, count: int = 1) -> None:
    event, trait = _record(books, Tally(character, on, count), books.session)
    if count == 1:
        _mark_attack(event, trait)


@action(access.runs_session, System.CHECKS, name="record_batch")
def record_batch(books: Books, session: Session | None, *, tallies: list[Tally]) -> None:
    """The party's checks from one session, an event for each trait."""
    if session:
        attendance.require_held(session)
    if not tallies:
        raise BadInput("Enter at least one check.")
    books.load(tally.on for tally in tallies if isinstance(tally.on, Trait))
    for tally in tallies:
        _record(books, tally, session)


@action(access.acts_for, System.CHECKS, name="redeem_20")
def redeem_20(
    books: Books, holder: Holder, option: SpendOption, character: Character, *, on: Trait | Named
) -> None:
    """A banked 20 is natural, so it earns its check, whoever may record checks otherwise."""
    if option.effect != Effect.BANKED_20:
        raise BadInput(f"“{option}” is not a natural 20.")
    characters.require_own(books, holder, character)
    trait = traits.on_sheet(books, character, on)
    draft = books.record(
        REDEEM,
        f"Used a banked 20 on {trait}",
        about=character,
        option=option,
        session=books.session,
    )
    spending.draw_from_bank(books, draft, holder, option)
    add_checks(books, draft, trait)
    _mark_attack(draft, trait)


@action(access.keeps, System.CHECKS, name="choose_bonus")
def choose_bonus(books: Books, weapon: Trait, *, bonus: WeaponBonus) -> None:
    """Trades ten checks for the bonus, so the tally's floor tells an undo what rests on them."""
    guards.not_retired(weapon.character)
    if not weapon.is_weapon:
        raise BadInput(f"{weapon} is not a weapon.")
    tally = books.account(weapon, Account.Kind.CHECKS)
    checks.check_choice(tally.balance)
    draft = books.record(
        CHECK_BONUS,
        f"Took {bonus.label} with {weapon}",
        about=weapon.character,
        session=books.session,
    )
    draft.add(tally, -checks.PER_RANK)
    draft.add(books.account(weapon, _BONUS_ACCOUNTS[bonus]), 1)
    now = traits.rating(books, weapon)
    draft.event.summary = f"Now {now.shown} to hit and {signed(now.damage_bonus)} damage"


def add_checks(books: Books, event: Draft, trait: Trait, count: int = 1) -> None:
    """Enters them in `event`, names the trait in its details and says the result in its summary."""
    draft = event  # scripts may pass it by its released name
    checks.check_batch(count)
    if not trait.earns_checks:
        raise BadInput(f"{trait} earns no checks. Skills, stats, weapons and initiative do.")
    tally = books.account(trait, Account.Kind.CHECKS)
    gained = checks.ranks_gained(held=tally.balance, added=count)
    draft.add(tally, count)
    draft.event.details["trait"] = str(trait.pk)
    result = _result(traits.rating(books, trait), gained)
    draft.event.summary = " · ".join(filter(None, [result, draft.event.summary]))


def _record(books: Books, tally: Tally, session: Session | None) -> tuple[Draft, Trait]:
    guards.not_retired(tally.character)
    trait = traits.on_sheet(books, tally.character, tally.on)
    what = "Natural 20" if tally.count == 1 else f"{tally.count} checks"
    draft = books.record(CHECK, f"{what} on {trait}", about=tally.character, session=session)
    add_checks(books, draft, trait, tally.count)
    return draft, trait


def _mark_attack(draft: Draft, trait: Trait) -> None:
    """A weapon's natural 20, just rolled, has a critical to follow. One in a batch has not."""
    if trait.is_weapon:
        draft.event.details["is_attack"] = True


def _result(now: Rating, gained: int) -> str:
    showing = f"{now.showing} of {checks.PER_RANK} checks"
    if not gained:
        return showing
    is_weapon = now.trait.is_weapon
    news = "Choose +1 hit or +1 damage" if is_weapon else f"{now.trait} rises to {now.shown}"
    return f"{news} · {showing}" if now.showing else news
