"""A small campaign for tests to play at."""

from django.test import Client
from django.urls import reverse

from campaigns.actions import awards, corrections, seats, sessions, sheets, spending
from campaigns.actions.campaigns import create_campaign
from campaigns.ledger.ask import Ask
from campaigns.models import Account, Person, player_of
from campaigns.queries.sheets import for_session
from rules import house_rules
from rules.currency import PLAYER_POINTS

by = Ask.by


def claim(player):
    """The person in the seat, who is made if there is none."""
    player.refresh_from_db(fields=["person"])
    if player.person is None:
        player.person = Person.objects.create(name=player.name)
        player.save(update_fields=["person"])
    return player.person


def signed_in(person):
    client = Client()
    client.force_login(person, "django.contrib.auth.backends.ModelBackend")
    return client


class Table:
    """`gm` owns the campaign. `mara` and `jun` are players. Every system is on."""

    def __init__(self, rules=None, name="The Salt Road", time_zone="UTC"):
        rules = rules or house_rules.standard()
        self.campaign = create_campaign(name, rules, owner="Rowan", time_zone=time_zone)
        self.gm = self.campaign.players.get()
        self.mara, self.jun = self.seat("Mara", "Jun")

    def seat(self, *names):
        seats.add_players(by(self.gm), list(names))
        seated = {player.name: player for player in self.campaign.players.seated()}
        return [seated[name] for name in names]

    def character(self, player, name="Ysolde", **fields):
        return self.campaign.characters.create(player=player, name=name, **fields)

    def use(self, *systems):
        self.campaign.systems = list(systems)
        self.campaign.save(update_fields=["systems"])

    def rule(self, **rulings):
        self.campaign.chosen_rulings |= rulings
        self.campaign.save(update_fields=["chosen_rulings"])
        vars(self.campaign).pop("rulings", None)

    def currency(self, slug=PLAYER_POINTS):
        return self.campaign.currencies.get(slug=slug)

    def option(self, slug):
        return self.campaign.options.get(slug=slug)

    def reason(self, slug):
        return self.campaign.reasons.get(slug=slug)

    def give(self, holder, amount, currency=PLAYER_POINTS):
        """Returns the award's event."""
        ask = by(self.gm).confirming("would_owe")
        return awards.give_award(ask, [holder], self.currency(currency), amount=amount).events[0]

    def spend(self, holder, option, **more):
        """Returns the spend's event."""
        return spending.spend(by(player_of(holder)), holder, self.option(option), **more).events[0]

    def undo(self, event, *confirmed):
        return corrections.undo_event(by(self.gm).confirming(*confirmed), event)

    def balance(self, holder, currency=PLAYER_POINTS):
        return self.count(holder, Account.Kind.CURRENCY, currency__slug=currency)

    def count(self, owner, kind, **more):
        account = owner.accounts.filter(kind=kind, **more).first()
        return account.balance if account else 0

    def start(self, *present, gm=None):
        present = list(present or (self.mara, self.jun))
        receipt = sessions.start_session(by(self.gm), gm=gm or self.gm, present=present)
        return self.campaign.sessions.get(pk=receipt.made)

    def post(self, session, marks=None, *confirmed):
        """Posts the sheet as it opens, changed by `{(player, reason's slug): value}`."""
        sheet = for_session(session)
        cells = sheet.starting_values
        for cell in sheet.cells:
            cells[cell.name] = (marks or {}).get(
                (cell.row.player, cell.reason.slug), cells[cell.name]
            )
        ask = by(self.gm).confirming(*confirmed)
        return sheets.post_sheet(ask, session, version=sheet.version, cells=cells)

    def client(self, player):
        return signed_in(claim(player))

    def url(self, route, *args):
        return reverse(route, args=[self.campaign.pk, *(getattr(arg, "pk", arg) for arg in args)])
