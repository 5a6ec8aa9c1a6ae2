from campaigns.actions import access, guards
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import action
from campaigns.ledger.shown import check_figure, differs
from campaigns.models import Account, Player, Session
from campaigns.queries.seating import present, who_came
from campaigns.systems.pool.events import POOL_OPENING, PoolRoll, TokensSpent
from campaigns.systems.pool.queries import moves as queries
from rules import pool as rules
from rules.dice import D4
from rules.errors import BadInput, Refusal, Short
from rules.pool import Side, Spend
from rules.systems import System
from rules.words import signed

# How history words each spend. A die's signed result fills the gap.
RESULTS = {
    "better-roll": "{} to the roll",
    "damage": "{} damage",
    "lucky-event": "a lucky event",
    "critical": "a critical success",
    "worse-roll": "{} to a player's roll",
    "enemy-roll": "{} to an enemy's roll",
    "enemy-damage": "{} to an enemy's damage",
    "unlucky-event": "an unlucky event",
    "enemy-critical": "an enemy's critical success",
}


class NotAtTable(Refusal):
    code = "not_at_table"

    def __init__(self, player: Player, session: Session) -> None:
        super().__init__(
            f"{player} is the GM of {session}, and the GM rolls no d4."
            if player.pk == session.gm_id
            else f"{player} is not at the table in {session}. The GM can mark them as here."
        )


class AlreadySpent(Refusal):
    """For whoever tapped a token that another phone had just taken."""

    code = "already_spent"

    def __init__(self, spender: object, earlier: Spend, short: Short) -> None:
        super().__init__(f"{spender} got there first, with “{earlier.name}”. {short}")


def _controls_its_side(ask: Ask, slug: str) -> None:
    if rules.spend_named(slug).side == Side.CALAMITY:
        access.runs_tonight(ask)


@action(access.acts_for_tonight, System.POOL, name="roll_opening")
def roll_opening(books: Books, player: Player, *, face: int | None = None) -> None:
    """A player's one d4 of the session. With no face, the app rolls it."""
    session = guards.tonight(books)
    if player not in _present(session):
        raise NotAtTable(player, session)
    _add_opening(books, session, player, face)


@action(access.runs_tonight, System.POOL, name="roll_remaining")
def roll_remaining(books: Books) -> None:
    session = guards.tonight(books)
    waiting = queries.still_to_roll(_present(session), queries.moves(session))
    if not waiting:
        raise AlreadyDone("Everyone at the table has rolled.")
    for player in waiting:
        _add_opening(books, session, player, None)


@action(_controls_its_side, System.POOL, name="spend_tokens")
def spend_tokens(
    books: Books,
    slug: str,
    *,
    face: int | None = None,
    note: str = "",
    player: Player | None = None,
) -> None:
    """One of `rules.pool.SPENDS`. A GM who spends Fortune may name the `player` it is for."""
    spend, session = rules.spend_named(slug), guards.tonight(books)
    if face is not None and not spend.die:
        raise BadInput(f"“{spend.name}” takes no die.")
    spender = for_the_players(books, session, player) if spend.side == Side.FORTUNE else None
    played = queries.moves(session)
    flips = _flips(books, session, spend, played)
    _check_cost(books, session, spend, flips)
    _check_stacking(books, spend, played)
    roll = spend.die.typed_or_rolled(face, books.ask.random) if spend.die else None
    die = signed(rules.modifier(spend, roll.natural, books.campaign.rulings)) if roll else ""
    price = spend.side.label if flips == 1 else f"{flips} {spend.side.label}"
    draft = books.record(
        queries.SPENT[spend.side],
        f"Spent {price}: {RESULTS[slug].format(die)}",
        about=spender,
        note=note,
        session=session,
        summary=f"Leaves {_in_words(queries.tokens(played).flip(spend.side, flips))}",
        details=TokensSpent(spend=slug, face=roll.natural if roll else None),
        by_chance=bool(roll and roll.by_app),
    )
    draft.add(_account(books, session, spend.side), -flips)
    draft.add(_account(books, session, spend.side.other), flips)


def for_the_players(books: Books, session: Session, named: Player | None = None) -> Player | None:
    """Who is acting on the players' side. Nobody in particular, if a GM names no one."""
    player = named or books.actor
    if player is None:
        return None
    access.acts_for_tonight(books.ask, player)
    if player in _present(session):
        return player
    if named or not session.is_run_by(player):
        raise NotAtTable(player, session)
    return None


def _add_opening(books: Books, session: Session, player: Player, face: int | None) -> None:
    once = books.once(
        f"{POOL_OPENING}:{session.pk}:{player.pk}", f"{player} has already rolled for {session}."
    )
    roll = D4.typed_or_rolled(face, books.ask.random)
    added = rules.opening(roll.faces)
    side = Side.FORTUNE if added.fortune else Side.CALAMITY
    draft = books.record(
        POOL_OPENING,
        f"Rolled {roll.natural} for the pool",
        about=player,
        session=session,
        summary=f"Adds {added.total} {side.label}",
        details=PoolRoll(face=roll.natural),
        once=once,
        by_chance=roll.by_app,
    )
    draft.add(_account(books, session, side), added.total)


def _flips(books: Books, session: Session, spend: Spend, played: list[queries.Move]) -> int:
    players, held = len(_present(session)), queries.tokens(played)
    try:
        return rules.flips(spend, held, players=players, rulings=books.campaign.rulings)
    except Short as short:
        last = next((move for move in reversed(played) if move.spend), None)
        if last and last.spend and last.spend.side == spend.side and abs(last.fortune) >= short.by:
            event = session.events.get(pk=last.event_id)
            raise AlreadySpent(event.player or event.batch.author, last.spend, short) from short
        raise


def _check_cost(books: Books, session: Session, spend: Spend, flips: int) -> None:
    price = spend.cost or rules.price(spend, players=len(_present(session)))
    check_figure(books, "price", price, f"The price of “{spend.name}”")
    # Where they are one number, one question is enough.
    if flips != price or not differs(books, "price", price):
        check_figure(books, "flips", flips, f"The {spend.side.label} that “{spend.name}” flips")


def _check_stacking(books: Books, spend: Spend, played: list[queries.Move]) -> None:
    if books.ask.has_confirmed(rules.SAME_ROLL):
        raise rules.SameRoll
    earlier = [(move.spend, books.now - move.at) for move in reversed(played) if move.spend]
    try:
        rules.check_stacking(spend, earlier)
    except rules.MaybeSameRoll as question:
        books.confirm(question)


def _present(session: Session) -> list[Player]:
    return present(who_came(session))


def _account(books: Books, session: Session, side: Side) -> Account:
    return books.account(session, queries.ACCOUNTS[side])


def _in_words(pool: rules.Pool) -> str:
    return " and ".join(f"{pool.held(side)} {side.label}" for side in Side)
