from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django.db import transaction

from campaigns.actions import access, accounts, clock, seats, starting_amounts
from campaigns.actions.characters import make_by_name
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.events import CAMPAIGN_ARCHIVE, CAMPAIGN_START, CAMPAIGN_UNARCHIVE
from campaigns.ledger.recording import action
from campaigns.models import (
    AwardReason,
    Batch,
    Campaign,
    Currency,
    Install,
    Person,
    Player,
    SpendOption,
)
from rules import keys, names
from rules.currency import CurrencyRule, LineRule
from rules.errors import BadInput, NotAllowed, Refusal
from rules.house_rules import HouseRules
from rules.moments import MomentRule

MAX_OWNED = 200
_TABLES = ("reasons", "options")


class TooManyCampaigns(Refusal):
    code = "too_many_campaigns"

    def __init__(self) -> None:
        super().__init__(f"One person owns at most {MAX_OWNED} campaigns. Hand one over first.")


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What a GM decides before the first night."""

    name: str
    rules: HouseRules
    owner: str
    time_zone: str
    players: list[str]
    # By the name of a player, that of their character.
    characters: dict[str, str] = field(default_factory=dict)


@cache
def time_zones() -> frozenset[str]:
    # Some systems also list their own setting, and a placeholder, as zones.
    return frozenset(available_timezones() - {"localtime", "Factory"})


def check_time_zone(name: str) -> None:
    if name not in time_zones():
        raise BadInput(f"“{name}” is not a time zone. Use a name such as Europe/Dublin.")


def may_start(person: Person) -> bool:
    return person.is_host or Install.objects.filter(anyone_may_start_campaigns=True).exists()


def require_may_start(person: Person) -> None:
    if not may_start(person):
        raise NotAllowed("Only this server's host can start a campaign, unless they allow others.")


def require_room(person: Person) -> None:
    if person.seats.filter(role=Player.Role.OWNER).count() >= MAX_OWNED:
        raise TooManyCampaigns


@transaction.atomic
def start_campaign(person: Person, plan: Plan, key: str) -> Campaign:
    """There is no campaign to lock yet, so repeats of one `key` queue on the person."""
    person = Person.objects.select_for_update(no_key=True).get(pk=person.pk)
    require_may_start(person)
    earlier = Batch.objects.filter(key=key, actor__person=person).first()
    campaign = earlier.campaign if earlier else _create_for(person, plan)
    ask = replace(Ask.by(campaign.players.get(person=person)), key=key)
    # A plan with no characters keeps the fingerprint that it had before there were any.
    cast = {"characters": plan.characters} if plan.characters else {}
    open_table(ask, plan.name, plan.players, **cast)
    return campaign


def _create_for(person: Person, plan: Plan) -> Campaign:
    require_room(person)
    if not person.seats.exists():
        accounts.rename(person, plan.owner)
    return create_campaign(
        plan.name, plan.rules, owner=plan.owner, person=person, time_zone=plan.time_zone
    )


@action(access.owner, name="open_table")
def open_table(
    books: Books, name: str, players: list[str], characters: dict[str, str] | None = None
) -> None:
    books.record(CAMPAIGN_START, f"Started {names.name(name)}")
    seated = seats.seat(books, players)
    starting_amounts.welcome(books, seated)
    cast = characters or {}
    pairs = zip(seated, players, strict=True)
    make_by_name(books, {player: cast[typed] for player, typed in pairs if typed in cast})


@action(access.owner, name="archive", while_archived=True)
def archive(books: Books) -> None:
    if books.campaign.archived_at:
        raise AlreadyDone("This campaign is already archived.")
    if books.session:
        raise BadInput(f"{books.session} is still on. End it first.")
    draft = books.record(CAMPAIGN_ARCHIVE, "Archived the campaign")
    draft.change(books.campaign, archived_at=books.now)


@action(access.owner, name="unarchive", while_archived=True)
def unarchive(books: Books) -> None:
    if not books.campaign.archived_at:
        raise AlreadyDone("This campaign is not archived.")
    draft = books.record(CAMPAIGN_UNARCHIVE, "Brought the campaign back")
    draft.change(books.campaign, archived_at=None)
    clock.resume(books.campaign, books.now)


@transaction.atomic
def create_campaign(
    name: str,
    rules: HouseRules,
    *,
    owner: str,
    person: Person | None = None,
    time_zone: str = "UTC",
) -> Campaign:
    """`owner` names the first seat, which `person` takes at once if given."""
    check_time_zone(time_zone)
    campaign = Campaign.objects.create(
        name=names.name(name, "The campaign's name"),
        time_zone=time_zone,
        systems=sorted(rules.systems),
        chosen_rulings=rules.rulings.as_mapping(),
    )
    seat = campaign.players.create(name=names.name(owner), role=Player.Role.OWNER, person=person)
    for position, moment in enumerate(rules.moments):
        campaign.moments.create(position=position, **columns_of(moment))
    for position, currency in enumerate(rules.currencies):
        copy_currency(campaign, currency, position)
    clock.resume(campaign, campaign.created_at)
    if any(
        each.start and each.is_shared and not each.start_per_player for each in rules.currencies
    ):
        starting_amounts.pay_first_starts(Ask.by(seat))
        campaign.refresh_from_db()
    return campaign


def copy_currency(campaign: Campaign, rule: CurrencyRule, position: int) -> Currency:
    own = columns_of(rule)
    currency = Currency.objects.create(campaign=campaign, position=position, **own)
    open_shared_holder(currency)
    AwardReason.objects.bulk_create(
        AwardReason(campaign=campaign, currency=currency, position=place, **columns_of(reason))
        for place, reason in enumerate(rule.reasons)
    )
    SpendOption.objects.bulk_create(
        SpendOption(campaign=campaign, currency=currency, position=place, **columns_of(option))
        for place, option in enumerate(rule.options)
    )
    return currency


def open_shared_holder(currency: Currency) -> None:
    if currency.is_shared:
        currency.campaign.shared_holders.get_or_create(kind=currency.held_by)


def columns_of(rule: LineRule | MomentRule) -> dict[str, Any]:
    """As its row keeps them. A currency's tables are rows of their own."""
    own = {f.name: getattr(rule, f.name) for f in fields(rule) if f.name not in _TABLES}
    return {key: keys.plain(each) if isinstance(each, tuple) else each for key, each in own.items()}
