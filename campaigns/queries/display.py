"""What the TV shows: whatever the whole table may see, less what the GM has left off."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils import timezone

from campaigns import registry
from campaigns.models import Attendance, Campaign, Currency, Event, Session
from campaigns.queries import feed, seating, secrecy
from campaigns.queries.headlines import Headline, headlines
from campaigns.queries.holders import Present
from campaigns.queries.next_game import NextGame, next_game
from campaigns.queries.sessions import night_effects, plays_in_sessions
from campaigns.queries.standings import Standings, standings
from campaigns.registry.panels import Place
from rules.systems import System

# These, and the words that `_key` makes, are stored in `Campaign.left_off_display`.
EFFECTS = "effects"
EVENTS = "events"


@dataclass(frozen=True)
class Screen:
    has_sessions: bool
    session: Session | None
    last_session: Session | None
    next_game: NextGame | None
    attendances: list[Attendance]
    standings: Standings
    systems: list[System]
    effects: list[Event]
    headlines: list[Headline]


def parts(campaign: Campaign) -> dict[str, str]:
    """By key, the name of each thing that a GM can leave off."""
    in_use = campaign.currencies.in_use(campaign)
    return {
        **{_key(currency): str(currency) for currency in _open(campaign, in_use)},
        **{_key(system): system.label for system in _systems(campaign)},
        EFFECTS: "What is in effect tonight",
        EVENTS: "The last few events",
    }


def screen(campaign: Campaign) -> Screen:
    left_off = campaign.left_off_display
    in_use = list(campaign.currencies.in_use(campaign))
    has_sessions = plays_in_sessions(campaign, in_use)
    session = campaign.sessions.on_now() if has_sessions else None
    attendances = seating.who_came(session) if session else []
    currencies = _open(campaign, in_use)
    shown = [each for each in currencies if _key(each) not in left_off]
    unwanted = {each.pk for each in currencies if each not in shown}
    lines = [] if EVENTS in left_off else _lines(campaign, session, attendances)
    return Screen(
        has_sessions=has_sessions,
        session=session,
        last_session=None if session else campaign.sessions.held().first(),
        next_game=None if session else next_game(campaign, timezone.now()),
        attendances=attendances,
        standings=standings(Present.at(campaign, session), shown),
        systems=[each for each in _systems(campaign) if session and _key(each) not in left_off],
        effects=_effects(session) if session and EFFECTS not in left_off else [],
        headlines=headlines(lines, unwanted),
    )


def _key(part: Currency | System) -> str:
    return f"currency-{part.slug}" if isinstance(part, Currency) else f"system-{part.value}"


def _open(campaign: Campaign, currencies: Iterable[Currency]) -> list[Currency]:
    hidden = secrecy.hidden_from(campaign, None)
    return [each for each in currencies if each.pk not in hidden]


def _systems(campaign: Campaign) -> list[System]:
    return [
        system.switch
        for system in registry.in_use(campaign)
        if system.switch
        and any(each.place in (Place.TV, Place.TV_COLUMN) for each in system.panels)
    ]


def _lines(
    campaign: Campaign, session: Session | None, attendances: list[Attendance]
) -> list[feed.FeedLine]:
    return feed.tonight(session, None, attendances) if session else feed.lately_for_all(campaign)


def _effects(session: Session) -> list[Event]:
    bought = night_effects(session)
    return [each for each in bought if each.option and not each.option.currency.secret]
