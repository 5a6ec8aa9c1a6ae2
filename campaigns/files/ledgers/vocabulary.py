"""The words that people put in their sheets, as `cells.words` gives them.

Most only spare the GM a question. A word that is missing here is asked about, or, where it could
be someone's name, is said to be taken for one.
"""

from campaigns.files.cells import words
from campaigns.files.ledgers.choices import Role


def _listed(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split(",")]


# Where a sheet has two for a role that takes one, such as Player and Name, the earlier wins.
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
        "bal, remaining, left, current, available, held, total, opening balance, starting balance",
        Role.CURRENCY: "currency",
        Role.DIRECTION: "direction, type, kind, action, transaction, transaction type, entry type",
        Role.NOTE: "what, what for, for, why, reason, note, notes, description, details, memo,"
        "comment, comments, remarks, story, chapter, adventure, event, title, adventure title,"
        "session title, item, quest, scenario, module, summary, session name",
        Role.IGNORE: "session, session no, session number, sess, night, game, week, month, year,"
        "episode, #, no, nr, number, id, row, by, gm, dm, score, level, sum, average,"
        "session num, result",
    }.items()
    for header in _listed(headers)
}
CHARACTERS = frozenset(_listed("character, character name, pc, hero"))
DESCRIPTIONS = frozenset(
    _listed("class, race, role, rank, location, venue, place, zone, boss, raid, campaign, category")
)
GAME_MASTERS = frozenset(_listed("gm, dm"))
LIFETIME = frozenset(_listed("lifetime, cumulative, career, overall, ever, alltime"))
OPENING = frozenset(_listed("opening balance, starting balance"))
UNITS = frozenset(_listed("points, point, pts, total, amount"))
TOTALS = frozenset(
    _listed(
        "total, totals, sum, grand total, overall, total points, balance, balances, current,"
        "current balance, current total, closing balance, final balance, remaining"
    )
)
# By its shape alone, `Date, Punkte` is no different from `Date, Mara`. These words are likelier
# not to be names, so they are asked about. None that is also a common name belongs here.
UNLIKELY_NAMES = {
    word: role
    for role, listed in {
        Role.AMOUNT: "xp, exp, experience, gp, dkp, punkte, betrag, puntos, cantidad, pontos,"
        "punti, punten, punkty, poäng, poeng, pisteet, pontok, puncte, montant, очки, баллы, бали",
        Role.GAINED: "erhalten, verdient, gagné, gagnés, ganado, ganados, ganhos, guadagnati,"
        "verdiend, zdobyte, получено",
        Role.SPENT: "ausgegeben, dépensé, dépensés, gastado, gastados, gastos, spesi, uitgegeben,"
        "wydane, потрачено",
        Role.TOTAL: "gesamt, insgesamt, summe, gesamtsumme, totaux, somme, totales, totais,"
        "totale, totali, totaal, totalt, i alt, razem, celkem, spolu, összesen, yhteensä, toplam,"
        "ukupno, итого, всего, разом, σύνολο, 合計, 合计, 总计, 합계",
    }.items()
    for word in map(words, _listed(listed))
}
SUMMARIES = frozenset(_listed("subtotal, subtotals, sub total, average, avg"))
UNDATED = frozenset(
    _listed("start, opening, opening balance, carried over, brought forward, unknown, n a, ?")
)
GAINING = frozenset(
    _listed(
        "earn, earned, gain, gained, award, awarded, credit, in, add, added, +, plus, received,"
        "bonus, reward, deposit, refund"
    )
)
SPENDING = frozenset(
    _listed(
        "spend, spent, use, used, loss, lost, debit, out, purchase, bought, redeemed, minus,"
        "penalty, deducted, deduction, withdrawal"
    )
)
THE_PARTY = frozenset(
    _listed("party, the party, party fund, party funds, party purse, party gold, treasury, group")
)
TICKS = {
    **dict.fromkeys(_listed("yes, y, x, true, ✓, ✔, ☑"), 1),
    **dict.fromkeys(_listed("no, n, false, ☐"), 0),
}
