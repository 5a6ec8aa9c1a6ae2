from collections.abc import Mapping

from campaigns.actions import access, departures, guards
from campaigns.actions.starting_amounts import welcome
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.drafts import Draft
from campaigns.ledger.edits import Editable, attributes
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.events import (
    CHARACTER_CHOOSE,
    CHARACTER_CREATE,
    CHARACTER_DIE,
    CHARACTER_HAND_OVER,
    CHARACTER_REINSTATE,
    CHARACTER_RENAME,
    CHARACTER_RETIRE,
    CHARACTER_REVIVE,
)
from campaigns.ledger.kinds import AnyKind
from campaigns.ledger.recording import action
from campaigns.models import Account, Attendance, Character, Holder, Player, Trait, player_of
from rules import confidence, names, traits
from rules.errors import BadInput, Refusal
from rules.systems import System

MAX_CHARACTERS = 200
USUAL_TRAITS = {
    **dict.fromkeys(traits.STATS, Trait.Kind.STAT),
    **dict.fromkeys(traits.SAVES, Trait.Kind.SAVE),
    traits.NATURAL_AC: Trait.Kind.AC,
    traits.INITIATIVE: Trait.Kind.INITIATIVE,
}


class Dead(Refusal):
    code = "dead"

    def __init__(self, character: Character) -> None:
        super().__init__(f"{character} is dead.")


@action(access.acts_for, name="create_character")
def create_character(
    books: Books,
    player: Player,
    *,
    name: str,
    starts: Mapping[str, int] | None = None,
    confidence_score: int = 0,
) -> Character:
    """`starts` gives the usual traits their values by name, such as `{"Strength": 14}`."""
    confidence.check_score(confidence_score)
    draft = books.record(CHARACTER_CREATE, "", about=player, session=books.session)
    character = make(books, draft, player, name, starts, confidence_score=confidence_score)
    draft.event.label = f"Made a character, {character}"
    welcome(books, [character], draft)
    return character


def make_by_name(books: Books, named: Mapping[Player, str]) -> None:
    """For players who have just been seated. Stats are theirs to add, and the rest is as usual."""
    made = []
    score = confidence.USUAL_SCORE if books.campaign.uses(System.CONFIDENCE) else 0
    for player, name in named.items():
        character = Character(
            campaign=books.campaign,
            player=player,
            name=names.name(name),
            confidence_score=score,
            created_at=books.now,
        )
        draft = books.record(CHARACTER_CREATE, f"Made a character, {character}", about=player)
        made.append((character, draft))
    characters = Character.objects.bulk_create(character for character, _ in made)
    usual = (trait for character in characters for trait in _usual_traits(character, {}))
    Trait.objects.bulk_create(trait for trait in usual if trait.kind != Trait.Kind.STAT)
    books.load(characters)
    for character, draft in made:
        draft.on_undo(character, retired_at=books.now)
        welcome(books, [character], draft)


def make(
    books: Books,
    event: Draft,
    player: Player,
    name: str,
    starts: Mapping[str, int] | None = None,
    **fields: int,
) -> Character:
    """A character with the usual traits. Undoing `event` retires it."""
    guards.not_retired(player)
    _require_room(player)
    character = player.characters.create(
        campaign=books.campaign, name=_free_name(player, name), created_at=books.now, **fields
    )
    Trait.objects.bulk_create(_usual_traits(character, starts or {}))
    event.on_undo(character, retired_at=books.now)
    if (row := _seat_tonight(books, player)) and departures.awaits_an_heir(row):
        departures.seat_backup(books, event, row, row.character, character)
    return character


@action(access.acts_for, name="rename_character", edits=attributes(name="Name"))
def rename_character(books: Books, character: Character, *, name: str) -> None:
    was = character.name
    if (name := _free_name(character.player, name, character)) != was:
        _event(books, character, CHARACTER_RENAME, f"Renamed from {was}").change(
            character, name=name
        )


@action(access.acts_for, name="choose_character")
def choose_character(books: Books, character: Character) -> None:
    """Makes it the active one: tonight, if its player is at the table, and from now on."""
    require_living(books, character)
    draft = books.record(
        CHARACTER_CHOOSE, f"Plays {character}", about=character.player, session=books.session
    )
    draft.change(character, chosen_at=books.now)
    if row := _seat_tonight(books, character.player):
        draft.change(row, character=character)


def _its_player(ask: Ask, character: Character) -> list[Editable]:
    return [Editable("to", "Player", character.player, is_always_meant=True)]


@action(access.acts_for, name="hand_over", edits=_its_player)
def hand_over(books: Books, character: Character, *, to: Player) -> None:
    """Its sheet and EXP go with it. The player's own points stay."""
    guards.not_retired(to)
    if to.pk == character.player_id:
        raise AlreadyDone(f"{character} already belongs to {to}.")
    _require_room(to)
    _free_name(to, character.name)
    draft = _event(books, character, CHARACTER_HAND_OVER, f"Passed from {character.player} to {to}")
    if books.session and books.session.gm == books.actor and not books.ask.is_gm:
        # Otherwise the night's GM could lend a character out, award it, and take it back.
        draft.event.is_final = True
    if row := _playing_tonight(books, character):
        draft.change(row, character=None)
    draft.change(character, player=to, chosen_at=None)


@action(access.acts_for, name="retire_character")
def retire_character(books: Books, character: Character) -> None:
    if character.retired_at:
        raise AlreadyDone(f"{character} is already retired.")
    draft = _event(books, character, CHARACTER_RETIRE, "Retired")
    departures.character_drops_out(books, draft, character)
    draft.change(character, retired_at=books.now)
    if row := _playing_tonight(books, character):
        draft.change(row, character=None)


def _may_reinstate(ask: Ask, character: Character) -> None:
    access.acts_for(ask, character)
    if character.starting_level > 1:
        # Undoing a Special Character's purchase retires it, and it must not come back for free.
        access.gm(ask)


@action(_may_reinstate, name="reinstate_character")
def reinstate_character(books: Books, character: Character) -> None:
    if not character.retired_at:
        raise AlreadyDone(f"{character} is not retired.")
    guards.not_retired(character.player)
    _free_name(character.player, character.name, character)
    draft = _event(books, character, CHARACTER_REINSTATE, "Back from retirement")
    draft.change(character, retired_at=None)
    welcome(books, [character], draft)


@action(access.acts_for_tonight, name="mark_dead")
def mark_dead(books: Books, character: Character, *, note: str = "") -> None:
    kill(books, _event(books, character, CHARACTER_DIE, "Died", note), character)


@action(access.rules_on, name="mark_alive")
def mark_alive(books: Books, character: Character, *, note: str = "") -> None:
    """For a GM alone, since a player pays for a resurrection."""
    resurrect(books, _event(books, character, CHARACTER_REVIVE, "Lives again", note), character)


def kill(books: Books, event: Draft, character: Character) -> None:
    require_living(books, character)
    deaths = books.account(character, Account.Kind.DEATHS)
    deaths.ceiling = 1
    event.add(deaths, 1)
    departures.character_drops_out(books, event, character)


def resurrect(books: Books, event: Draft, character: Character) -> None:
    guards.not_retired(character)
    deaths = books.account(character, Account.Kind.DEATHS)
    if not deaths.balance:
        raise AlreadyDone(f"{character} is alive.")
    event.add(deaths, -1)


def require_living(books: Books, character: Character) -> None:
    guards.not_retired(character)
    if books.account(character, Account.Kind.DEATHS).balance:
        raise Dead(character)


def require_own(books: Books, holder: Holder, character: Character) -> None:
    """What a player's points buy goes to a living character of their own."""
    player = player_of(holder)
    if character.player_id != player.pk:
        raise BadInput(f"{character} is not one of {player}'s characters.")
    require_living(books, character)


def _event(books: Books, character: Character, kind: AnyKind, label: str, note: str = "") -> Draft:
    return books.record(kind, label, about=character, session=books.session, note=note)


def _usual_traits(character: Character, starts: Mapping[str, int]) -> list[Trait]:
    for name, start in starts.items():
        if name not in USUAL_TRAITS:
            raise BadInput(f"“{name}” is not one of the usual traits. Add it afterwards.")
        traits.check_value(start, name)
    return [
        Trait(
            campaign=character.campaign,
            character=character,
            kind=kind,
            name=name,
            start=starts.get(name, traits.AVERAGE_STAT if kind == Trait.Kind.STAT else 0),
            created_at=character.created_at,
        )
        for name, kind in USUAL_TRAITS.items()
    ]


def _free_name(player: Player, typed: str, own: Character | None = None) -> str:
    name = names.name(typed)
    others = (each for each in player.characters.filter(retired_at=None) if each != own)
    if other := names.namesake(name, others):
        raise AlreadyDone(f"{player} already has a character called {other}.")
    return name


def _require_room(player: Player) -> None:
    if player.characters.count() >= MAX_CHARACTERS:
        raise BadInput(f"A player has at most {MAX_CHARACTERS} characters.")


def _seat_tonight(books: Books, player: Player) -> Attendance | None:
    return books.session.attendances.came().filter(player=player).first() if books.session else None


def _playing_tonight(books: Books, character: Character) -> Attendance | None:
    row = _seat_tonight(books, character.player)
    return row if row and row.character_id == character.pk else None
