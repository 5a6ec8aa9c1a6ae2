"""A game night on the board, and what its page shows."""

from campaigns.actions import characters
from rules import packs
from tests.table import Table, by

HEROES = ("Ysolde", "Brother Ash", "Kestrel", "Old Wick", "Bramble")


class Game(Table):
    """Five players with a character each, playing by some packs. `session` is on."""

    def __init__(self, *slugs):
        super().__init__(packs.rules_with(slugs))
        self.players = [self.mara, self.jun, *self.seat("Priya", "Tomas", "Zoë")]
        made = [
            characters.create_character(by(player), player, name=name).made
            for player, name in zip(self.players, HEROES, strict=True)
        ]
        self.heroes = [self.campaign.characters.get(pk=pk) for pk in made]
        self.ysolde = self.heroes[0]
        self.session = self.start(*self.players)

    def shared(self, slug):
        return self.campaign.shared_holders.get(kind=self.currency(slug).held_by)

    def pool(self, slug):
        return self.balance(self.shared(slug), slug)

    def each(self, slug):
        return [self.balance(hero, slug) for hero in self.heroes]


def open_tab(page, name):
    """In a browser. A laptop has no tabs, since it shows them all."""
    tab = page.get_by_role("navigation", name="Table").get_by_role("link", name=name)
    if page.viewport_size["width"] < 1024:
        tab.click()
    return page
