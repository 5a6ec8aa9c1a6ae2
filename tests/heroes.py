"""Characters with sheets, for tests."""

from campaigns.actions import characters, traits
from campaigns.queries.characters import rating_of
from campaigns.systems.checks import actions as checks
from tests.table import by


class Hero:
    """`hero["Climb"]` is that trait's rating as it stands now."""

    def __init__(self, player, name="Ysolde", **starts):
        made = characters.create_character(by(player), player, name=name, starts=starts).made
        self.player = player
        self.character = player.characters.get(pk=made)

    def __getitem__(self, name):
        return rating_of(self.trait(name))

    def trait(self, name):
        return self.character.traits.get(name=name)

    def add(self, kind, name, **numbers):
        traits.add_trait(by(self.player), self.character, kind, name=name, **numbers)
        return self.trait(name)

    def check(self, name, count=1):
        """Returns the check's event."""
        ask, on = by(self.player), self.trait(name)
        return checks.record_checks(ask, self.character, on=on, count=count).events[0]

    def rank_and_tally(self, name):
        rating = self[name]
        return rating.value, rating.showing


def ysolde(player):
    hero = Hero(player, Dexterity=15, Reflex=3, Initiative=2)
    hero.add("skill", "Climb", start=6)
    hero.add("weapon", "Longsword", start=4, damage_dice="1d8", damage_bonus=2)
    return hero
