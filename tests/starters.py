"""Awards and options of the standard rules, switched to be started in other ways."""

from campaigns.actions import bargains, claims, spending
from campaigns.models import Proposal
from tests.table import by


def award(table, started_by, slug="daring", low=1, high=5, **more):
    return table.campaign.reasons.create(
        currency=more.pop("currency", None) or table.currency(),
        slug=slug,
        name=slug.capitalize(),
        low=low,
        high=high,
        rarity="any",
        started_by=started_by,
        **more,
    )


def favour(table):
    return table.campaign.options.create(
        currency=table.currency(),
        slug="favour",
        name="A favour from the guild",
        pricing="range",
        price=1,
        max_price=10,
        effect="none",
        quoted=True,
    )


def put_to_the_vote(table):
    table.campaign.reasons.filter(slug="best-player").update(started_by="vote")
    return table.reason("best-player")


def made(receipt):
    return Proposal.objects.get(pk=receipt.made)


def waiting_claim(table, amount=4):
    reason = award(table, "request")
    return made(claims.claim_award(by(table.mara), table.mara, reason, amount=amount))


def waiting_bargain(table, refusal_price=1):
    reason = award(table, "bargain", "compel", 2, 2, refusal_price=refusal_price)
    return made(bargains.offer_bargain(by(table.gm), reason, holder=table.mara))


def waiting_quote(table, held=10):
    table.give(table.mara, held)
    return made(spending.spend(by(table.mara), table.mara, favour(table)))


def status(proposal):
    proposal.refresh_from_db()
    return proposal.status


def seen(table, player, route="home", *args):
    response = table.client(player).get(table.url(route, *args))
    assert response.status_code == 200
    return response.text
