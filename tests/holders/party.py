from dataclasses import replace

from campaigns.actions import spending
from rules import packs
from tests.api.conftest import Bot
from tests.table import Table, by


class Party(Table):
    """Five players with a character each, playing by some packs and currencies of their own."""

    def __init__(self, slugs, own):
        rules = packs.rules_with(slugs)
        super().__init__(replace(rules, currencies=(*rules.currencies, *own)))
        self.players = [self.mara, self.jun, *self.seat("Pia", "Sam", "Teo")]
        names = ["Ysolde", "Brannoch", "Cael", "Dara", "Edda"]
        self.heroes = [self.character(*each) for each in zip(self.players, names, strict=True)]

    @property
    def the_party(self):
        return self.campaign.shared_holders.get(kind="party")

    @property
    def the_gm(self):
        return self.campaign.shared_holders.get(kind="gm")

    def line(self, currency, slug):
        return self.currency(currency).options.get(slug=slug)

    def buy(self, player, holder, currency, slug, *confirmed, **more):
        ask = by(player).confirming(*confirmed)
        return spending.spend(ask, holder, self.line(currency, slug), **more).events[0]

    def each(self, holders, currency):
        return [self.balance(holder, currency) for holder in holders]

    def bot(self, player):
        return Bot(player)
