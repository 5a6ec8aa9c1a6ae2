from campaigns.actions import access, characters, traits
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import action
from campaigns.models import Character, Trait
from campaigns.systems.combat.events import HERO_SAVE, HERO_SAVE_RESTORE
from campaigns.systems.combat.queries import hero_saves
from rules import combat
from rules.dice import D20
from rules.systems import System
from rules.words import figure, signed


@action(access.acts_for_tonight, System.COMBAT, name="roll_hero_save")
def roll_hero_save(
    books: Books, character: Character, *, face: int | None = None, charisma: int | None = None
) -> None:
    """Records the result. Whether a failure is death is left to the table.

    `charisma` is the score to write on a sheet that has none.
    """
    characters.require_living(books, character)
    if charisma is not None and hero_saves.charisma_of(character) is None:
        named = traits.Named(Trait.Kind.STAT, hero_saves.CHARISMA, charisma)
        traits.on_sheet(books, character, named)
    save = hero_saves.hero_save_of(books.campaign, character, books.session)
    modifier = hero_saves.modifier_for_save(books.campaign, character, books.session)
    roll = D20.typed_or_rolled(face, books.ask.random)
    total = figure(roll.natural + modifier)
    books.record(
        HERO_SAVE,
        "Made the hero save"
        if combat.hero_save(roll.natural, modifier)
        else "Failed the hero save",
        about=character,
        summary=f"{roll.natural} on the d20, {signed(modifier)} for Charisma: {total}",
        by_chance=roll.by_app,
        rests_on=save.last if save.last and save.last.action == HERO_SAVE_RESTORE else None,
        session=books.session,
    )


@action(access.runs_tonight, System.COMBAT, name="restore_hero_save")
def restore_hero_save(books: Books, character: Character) -> None:
    save = hero_saves.hero_save_of(books.campaign, character, books.session)
    if not save.is_used:
        raise AlreadyDone(f"{character}'s hero save is already available.")
    books.record(
        HERO_SAVE_RESTORE,
        "Hero save restored",
        about=character,
        rests_on=save.last,
        session=books.session,
    )
