"""Earlier years of the demo's table, for trying the app with a long history."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import cycle

from campaigns.actions import access, sessions
from campaigns.demo.scene import Scene
from campaigns.ledger import bulk
from campaigns.ledger.books import Books
from campaigns.ledger.events import AWARD, SPEND
from campaigns.ledger.recording import action
from campaigns.models import Currency, Player, Session
from rules.currency import PLAYER_POINTS

MAX_ENTRIES = 500_000
ENTRIES_A_NIGHT = 250
REROLL = 5


def pad(scene: Scene, entries: int) -> None:
    """Each award is spent again, so balances stay as they are, to within a point."""
    players, points = list(scene.players.values()), scene.currency(PLAYER_POINTS)
    nights = range(0, entries, ENTRIES_A_NIGHT)
    for night, done in enumerate(nights):
        day = scene.clock.date() - timedelta(weeks=len(nights) - night)
        made = sessions.record_session(
            scene.by(scene.gm), day=day, gm=scene.gm, present=players
        ).made
        session = scene.campaign.sessions.get(pk=made)
        fill_night(
            scene.by(scene.gm), session, players, points, min(ENTRIES_A_NIGHT, entries - done)
        )


@action(access.gm, name="fill_night")
def fill_night(
    books: Books, session: Session, players: list[Player], points: Currency, entries: int
) -> None:
    books.load(players)
    purses = [books.purse(player, points) for player in players]

    def postings(count: int, amount: int, label: str) -> Iterator[bulk.Posting]:
        for _, purse in zip(range(count), cycle(purses)):
            yield bulk.Posting(purse, amount, label, session.date)

    pairs, odd = divmod(entries, 2)
    awards = [*postings(pairs, REROLL, "An award"), *postings(odd, 1, "An award")]
    bulk.post(books, AWARD, awards, session=session, is_private=True)
    bulk.post(
        books, SPEND, postings(pairs, -REROLL, "Bought: Reroll one die roll"), session=session
    )
