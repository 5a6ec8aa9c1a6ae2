"""Writes a known ledger as tables do: in one of several shapes, under anyone's headers."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import groupby
from string import ascii_lowercase

NAMES = ["Ana", "Bo", "Old Tom", "Zoë", "Łucja", "Mara", "Jun"]
NOTES = ["on time", "best line", "drew the map", "", "rolled again"]
# The first of each is English and known. The rest are not.
WORDS = {
    "holder": ["Player", "Raider", "Spieler", "Joueur", "Игрок", "名前"],
    "date": ["Date", "Datum", "Fecha", "Дата"],
    "amount": ["Points", "DKP", "Punkte", "Очки"],
    "gained": ["Earned", "Gagné", "Erhalten"],
    "spent": ["Spent", "Dépensé", "Ausgegeben"],
    "balance": ["Balance", "Solde", "Stand"],
    "note": ["Note", "Grund", "Motivo"],
    "direction": ["Type", "Art", "Tipo"],
    "total": ["Lifetime points", "Cumul", "Bisher"],
    "ignore": ["Level", "Raids", "Stufe"],
    "session": ["Session", "Sitzung", "Séance"],
    "sum": ["Total", "Summe", "Итого"],
    "add": ["Earned", "Lohn", "Gagné"],
    "subtract": ["Spent", "Strafe", "Payé"],
}


@dataclass
class Written:
    """`roles`, `kinds` and `totals_row` are the true answers to any question about `rows`."""

    rows: list[list[str]]
    balances: dict[str, int]
    roles: list[str]
    kinds: dict[str, str] = field(default_factory=dict)
    totals_row: int | None = None
    holder: str = ""


class Writer:
    def __init__(self, random):
        self.random = random
        self.strangeness = random.choice([0, 0.3, 1])
        self.names = random.sample(NAMES, random.randint(2, 5))
        self.kinds = {}
        self.changes, held = [], Counter()
        for week in range(random.randint(2, 6)):
            day = str(date(2025, 1, 4) + timedelta(weeks=week))
            for name in random.sample(self.names, random.randint(1, len(self.names))):
                spends = held[name] and random.random() < 0.35
                amount = -random.randint(1, held[name]) if spends else random.randint(1, 40)
                held[name] += amount
                self.changes.append((day, name, amount, held[name]))

    def write(self):
        shapes = [self.history, self.grid, self.dates_across, self.standings, self.own_log]
        return self.random.choice(shapes)()

    def word(self, meaning):
        known, *foreign = WORDS[meaning]
        if self.random.random() >= self.strangeness:
            return known
        made_up = "".join(self.random.choices(ascii_lowercase, k=7)).title()
        return self.random.choice([*foreign, made_up])

    def history(self, holder=""):
        days, names, amounts, balances = zip(*self.changes, strict=True)
        columns = [] if holder else [("holder", names)]
        columns += self.random.choice([self._signed, self._two_columns, self._kinds])(amounts)
        notes = self.random.choices(NOTES, k=len(days))
        self._maybe(columns, ("balance", balances), ("note", notes))
        if is_dated := self.random.random() < 0.7:
            columns.insert(0, ("date", days))
        written = self._table([(role, self.word(role), cells) for role, cells in columns], holder)
        if is_dated and self.random.random() < 0.3:
            written.rows[1:] = written.rows[:0:-1]
        return written

    def own_log(self):
        name = self.changes[0][1]
        self.changes = [change for change in self.changes if change[1] == name]
        return self.history(holder=name)

    def grid(self):
        nights = [(day, list(rows)) for day, rows in groupby(self.changes, lambda row: row[0])]
        amounts = [{name: amount for _, name, amount, _ in rows} for _, rows in nights]
        columns = []
        self._maybe(columns, ("ignore", self.word("session"), range(1, len(nights) + 1)))
        columns.append(("date", self.word("date"), [day for day, _ in nights]))
        people = [name for name in self.names if name in self._balances()]
        columns += [("player", name, [one.get(name, "") for one in amounts]) for name in people]
        if len(people) > 1:
            self._maybe(columns, ("total", self.word("sum"), [sum(a.values()) for a in amounts]))
        return self._with_totals(self._table(columns))

    def dates_across(self):
        names = list(self._balances())
        amounts = {(day, name): amount for day, name, amount, _ in self.changes}
        columns = [("holder", self.word("holder"), names)]
        for day in dict.fromkeys(day for day, _ in amounts):
            columns.append(("dated", day, [amounts.get((day, name), "") for name in names]))
        self._maybe(columns, ("balance", self.word("sum"), self._balances().values()))
        return self._with_totals(self._table(columns))

    def standings(self):
        held = self._balances()
        gained = [sum(a for _, who, a, _ in self.changes if who == name and a > 0) for name in held]
        spent = [gain - left for gain, left in zip(gained, held.values(), strict=True)]
        columns = [("holder", held)]
        if self.random.random() < 0.5:
            columns += [("gained", gained), ("spent", spent)]
            self._maybe(columns, ("balance", held.values()))
        else:
            columns += [("amount", held.values())]
        levels = [self.random.randint(1, 20) for _ in held]
        self._maybe(columns, ("total", gained), ("ignore", levels))
        return self._with_totals(self._table([(r, self.word(r), cells) for r, cells in columns]))

    def _signed(self, amounts):
        return [("amount", amounts)]

    def _two_columns(self, amounts):
        gained, spent = ([max(sign * amount, 0) or "" for amount in amounts] for sign in (1, -1))
        return [("gained", gained), ("spent", spent)]

    def _kinds(self, amounts):
        adds, subtracts = self.word("add"), self.word("subtract")
        self.kinds = {adds: "add", subtracts: "subtract"}
        kinds = [adds if amount > 0 else subtracts for amount in amounts]
        return [("direction", kinds), ("amount", map(abs, amounts))]

    def _maybe(self, columns, *extras):
        columns += [extra for extra in extras if self.random.random() < 0.5]

    def _balances(self):
        return {name: balance for _, name, _, balance in self.changes}

    def _table(self, columns, holder=""):
        roles, headers, cells = zip(*columns, strict=True)
        rows = [list(headers), *([str(cell) for cell in row] for row in zip(*cells, strict=True))]
        return Written(rows, self._balances(), list(roles), self.kinds, holder=holder)

    def _with_totals(self, written):
        if len(written.rows) > 2 and self.random.random() < 0.4:
            columns = zip(written.roles, *written.rows[1:], strict=True)
            sums = [
                "" if role in ("date", "holder", "ignore") else sum(map(int, filter(None, cells)))
                for role, *cells in columns
            ]
            written.rows.append([self.word("sum"), *map(str, sums[1:])])
            written.totals_row = len(written.rows)
        return written
