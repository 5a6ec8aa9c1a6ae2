"""The words that people put in their sheets, as `cells.words` gives them."""

from campaigns.files.ledgers.choices import Role


def _listed(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split(",")]


# Where a sheet has two for a role that takes one, such as Player and Character, the earlier wins.
HEADERS = {
    header: role
    for role, headers in {
        Role.HOLDER: "holder, player, player name, name, who, member, person, players, names,"
        "character, character name, pc, hero",
        Role.DATE: "date, session date, game date, date played, when, day, played, timestamp",
        Role.AMOUNT: "amount, points, point, pts, change, delta, net, value, +/-",
        Role.GAINED: "gained, gain, gains, earned, earnt, awarded, received, credit, in, plus, +",
        Role.SPENT: "spent, spend, used, lost, loss, cost, debit, out, minus, -",
        Role.BALANCE: "balance, running balance, running total, current balance, closing balance,"
        "remaining, left, current, available, held, total, opening balance, starting balance",
        Role.CURRENCY: "currency",
        Role.NOTE: "what, what for, for, why, reason, note, notes, description, details, memo,"
        "comment, comments, remarks, story, chapter, adventure, event",
        Role.IGNORE: "session, session no, session number, sess, night, game, week, month, year,"
        "episode, #, no, nr, number, id, row, by, gm, dm, score, level, sum, average",
    }.items()
    for header in _listed(headers)
}
UNITS = frozenset(_listed("points, point, pts, total, amount"))
TOTALS = frozenset(
    _listed(
        "total, totals, sum, grand total, overall, total points, balance, balances, current,"
        "current balance, current total, closing balance, final balance, remaining"
    )
)
SUMMARIES = frozenset(_listed("subtotal, subtotals, sub total, average, avg"))
UNDATED = frozenset(
    _listed("start, opening, opening balance, carried over, brought forward, unknown, n a, ?")
)
GAINING = frozenset(_listed("earn, earned, gain, gained, award, awarded, credit, in, add, +"))
SPENDING = frozenset(
    _listed("spend, spent, use, used, loss, lost, debit, out, purchase, bought, redeemed")
)
