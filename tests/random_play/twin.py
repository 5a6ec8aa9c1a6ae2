"""Moves that name things as a person would, so that they can be made again in another campaign.

Each takes a table and its own dice. It picks from what `Game` has ever made, and most picks are
refused, which costs nothing.
"""

from campaigns.actions import awards, characters, house_rules, proposals, spending, traits
from campaigns.actions.traits import Named
from campaigns.models.sessions import on_now
from campaigns.queries.seating import who_came
from campaigns.systems.checks import actions as checks
from campaigns.systems.combat.actions import blows
from campaigns.systems.confidence import actions as confidence
from campaigns.systems.fortune.actions import offers, pledges
from campaigns.systems.stories.actions import chapters, stories
from rules.currency import CurrencyRule, OptionRule
from tests.table import Table, by

MOVES = []


class Missing(Exception):
    """The move names something that this campaign does not have."""


class Game(Table):
    """Everyone is rich, so that no move depends on when its points arrived."""

    def __init__(self):
        super().__init__()
        for player in (self.mara, self.jun):
            self.give(player, 2000)
            self.give(player, 500, "fortune")
        self.start()

    def find(self, rows, **where):
        if (row := getattr(self.campaign, rows).filter(**where).first()) is None:
            raise Missing(f"{rows}: {where}")
        return row

    def hero(self, name):
        return self.find("characters", name=name, retired_at=None)

    def trait(self, hero, name):
        return self.find("traits", character=self.hero(hero), name=name, retired_at=None)

    def story(self, title):
        return self.find("stories", title=title, closed_at=None)

    def part(self, title, hero):
        return self.find("parts", story=self.story(title), character=self.hero(hero), left_at=None)

    def seats(self):
        """The name of the character that each player is playing tonight, if any."""
        rows = who_came(on_now(self.campaign))
        return {row.player.name: row.character and row.character.name for row in rows}

    def put_in_seats(self, seats):
        for row in on_now(self.campaign).attendances.filter(player__name__in=seats):
            row.character = row.player.characters.filter(name=seats[row.player.name]).first()
            row.save()

    def request(self, note, **where):
        return self.find("proposals", note=note, status="waiting", **where)


def move(*picks, makes=None, often=1):
    """`picks` are the kinds of name that it takes. With `makes`, a new name comes first."""

    def listed(play):
        play.picks, play.makes = picks, makes
        MOVES.extend([play] * often)
        return play

    return listed


@move("player", makes="hero", often=2)
def make_a_character(game, name, player):
    """Never as an heir, who stays in the fallen's stories even if the death is undone."""
    seat = getattr(game, player)
    if seat.characters.filter(accounts__kind="deaths", accounts__balance=1).exists():
        raise Missing("a player with no dead character")
    return characters.create_character(by(seat), seat, name=name, confidence_score=2)


@move("hero")
def die(game, hero):
    return characters.mark_dead(by(game.gm), game.hero(hero))


@move("hero", "skill", "number")
def add_a_skill(game, hero, skill, start):
    return traits.add_trait(by(game.gm), game.hero(hero), "skill", name=skill, start=start)


@move("hero", "skill")
def remove_a_skill(game, hero, skill):
    game.find("events", character=game.hero(hero), label=f"Added {skill}", reversal=None)
    return traits.remove_trait(by(game.gm), game.trait(hero, skill))


@move("hero", "skill", "number", often=2)
def check(game, hero, skill, count):
    character = game.hero(hero)
    on = Named("skill", skill)
    return checks.record_checks(by(character.player), character, on=on, count=count * 3)


@move("hero")
def take_up_a_sword(game, hero):
    return traits.add_trait(by(game.gm), game.hero(hero), "weapon", name="Sword", start=3)


@move("hero")
def strike(game, hero):
    return blows.place_blow(by(game.gm), game.hero(hero), weapon=game.trait(hero, "Sword"))


@move("hero", "skill", makes="request", often=2)
def ask_for_ranks(game, note, hero, skill):
    character = game.hero(hero)
    player, choices = character.player, {"character": str(character.pk), "name": skill}
    return spending.spend(by(player), player, game.option("skill-10"), choices=choices, note=note)


@move("request", often=3)
def approve(game, note):
    return spending.approve(by(game.gm), game.request(note, kind="purchase"))


@move("request")
def decline(game, note):
    return proposals.decline(by(game.gm), game.request(note))


@move(makes="currency")
def add_a_currency(game, name):
    option = OptionRule(slug="use", name=f"Use {name}", price=1)
    rule = CurrencyRule(slug=name.lower(), name=name, options=(option,))
    return house_rules.add_currency(by(game.gm), rule)


@move("currency")
def award(game, name):
    currency = game.find("currencies", name=name, retired=False)
    return awards.give_award(by(game.gm), [game.mara], currency, amount=3)


@move(makes="option")
def add_an_option(game, name):
    rule = OptionRule(slug=name.lower(), name=name, price=2, effect="banked")
    return house_rules.add_line(by(game.gm), game.currency(), rule=rule)


@move("option")
def buy(game, name):
    return spending.spend(by(game.mara), game.mara, game.find("options", name=name, retired=False))


@move("hero", makes="story")
def open_a_story(game, title, hero):
    """A story outlasts a character in its first cast."""
    cast = list(game.campaign.characters.filter(name=hero, retired_at=None))
    return stories.open_story(by(game.gm), title=title, guide=game.gm, cast=cast)


@move("story", "hero")
def join(game, title, hero):
    return stories.join(by(game.gm), game.story(title), cast=[game.hero(hero)])


@move("story", "hero")
def leave(game, title, hero):
    return stories.leave(by(game.gm), game.part(title, hero))


@move("story", "hero")
def tire(game, title, hero):
    return confidence.tire(by(game.gm), game.part(title, hero))


@move("story", "ending")
def close(game, title, ending):
    chapter = stories.current_chapter(game.story(title))
    return chapters.close_chapter(by(game.gm), chapter, ending=ending)


@move("story", "hero", "player", makes="request", often=5)
def offer(game, note, title, hero, player):
    giver, terms = getattr(game, player), {"points": 2, "option": game.option("dramatic-bonus")}
    return offers.offer(by(giver), giver, to=game.part(title, hero), note=note, **terms)


@move("request", often=4)
def accept(game, note):
    offered = game.request(note, kind="offer")
    return offers.accept(by(offered.decider), offered, offered.option)


@move("story", "hero", makes="request", often=3)
def ask_for_help(game, note, title, hero):
    part, option = game.part(title, hero), game.option("minor-providence")
    asker, choices = part.character.player, {"for": str(part.pk), "benefit": "vis"}
    return pledges.ask_for_help(by(asker), asker, option, choices=choices, note=note)


@move("request", "player", often=8)
def pledge(game, note, player):
    pledger, call = getattr(game, player), game.request(note, kind="joint")
    if call.pledges.filter(player=pledger, points__gt=0).exists():
        raise Missing("a player who has yet to pledge")
    return pledges.pledge(by(pledger), pledger, call, points=2)
