"""A column of words that say whether each amount is added or subtracted."""

from collections import Counter
from functools import cache

from campaigns.files.cells import is_blank, tidy, words
from campaigns.files.errors import TooBig, quoted
from campaigns.files.ledgers import contents
from campaigns.files.ledgers.choices import AMOUNTS, Choices, KindMeaning, Role
from campaigns.files.ledgers.doubts import Doubt, DoubtAbout
from campaigns.files.ledgers.sheet import Column, Sheet
from campaigns.files.ledgers.vocabulary import GAINING, HEADERS, SPENDING, SUMMARIES, TOTALS
from campaigns.files.tables import Row

MAX_UNKNOWN = 100
KNOWN = dict.fromkeys(GAINING, KindMeaning.ADD) | dict.fromkeys(SPENDING, KindMeaning.SUBTRACT)


class Kinds:
    """Each word that is not known is a doubt, once. An amount's own minus always stands."""

    def __init__(self, sheet: Sheet, choices: Choices) -> None:
        self._sheet, self._word = sheet, cache(_word)
        self._column = next(iter(sheet.having(Role.DIRECTION)), None)
        self._answers = {_word(word): kind for word, kind in choices.kinds.items()}
        self._kinds = KNOWN | self._answers
        self._gains: Counter[str] = Counter()
        self._spelled: dict[str, str] = {}
        self._is_signed = False
        self.doubts: list[Doubt] = []
        if self._column and not is_notes(self._column):
            self._survey()
            if self._is_minus("-"):
                self._kinds.setdefault("-", KindMeaning.SUBTRACT)
            self._propose()

    def of(self, row: Row) -> KindMeaning:
        return (
            self._kinds.get(self._word(self._cell(row)), KindMeaning.ADD)
            if self._column
            else KindMeaning.ADD
        )

    def _cell(self, row: Row) -> str:
        return row.cell(self._column.index) if self._column else ""

    def _survey(self) -> None:
        columns = self._sheet.having(*AMOUNTS)
        for row in self._sheet.rows:
            word = self._word(self._cell(row))
            for amount in filter(None, (contents.number_in(row.cell(c.index)) for c in columns)):
                self._is_signed |= amount < 0
                if amount > 0 and word and word not in TOTALS and word not in SUMMARIES:
                    self._gains[word] += amount
                    self._spelled.setdefault(word, self._cell(row))

    def _propose(self) -> None:
        unknown = [word for word in self._gains if word not in KNOWN and not self._is_minus(word)]
        shown = self._shown_by_balance()
        has_spends = any(word in SPENDING or self._is_minus(word) for word in self._gains)
        is_slight = not has_spends and (self._is_signed or self._only_describes())
        if len(unknown) > MAX_UNKNOWN:
            if is_slight:
                return
            raise TooBig(f"{MAX_UNKNOWN} unknown words in a column of kinds")
        # The column is there to tell spends from gains, and most tables spend less than they gain.
        least = (
            "" if has_spends or is_slight else min(unknown, key=self._gains.__getitem__, default="")
        )
        for word in unknown:
            proposal = shown.get(word) or (
                KindMeaning.SUBTRACT if word == least else KindMeaning.ADD
            )
            self._kinds.setdefault(word, proposal)
            spelled = tidy(self._spelled[word])
            self.doubts.append(
                Doubt(
                    DoubtAbout.KIND,
                    f"Does {quoted(spelled)} add or subtract?",
                    proposal,
                    (spelled,),
                    is_slight=is_slight or word in shown,
                    is_answered=word in self._answers,
                )
            )

    def _is_minus(self, word: str) -> bool:
        """Without a plus in the same column, a dash may only stand for a blank."""
        return word == "-" and "+" in self._gains

    def _only_describes(self) -> bool:
        """One word throughout tells no rows apart, and nor does a word for each person."""
        if len(self._gains) == 1:
            return True
        if any(word in KNOWN for word in self._gains) or not self._sheet.having(Role.HOLDER):
            return False
        names = {self._sheet.cell(row, Role.HOLDER) for row in self._sheet.rows}
        return len(names) == len(self._sheet.rows) and not self._sheet.having(Role.DATE)

    def _shown_by_balance(self) -> dict[str, KindMeaning]:
        sheet = self._sheet
        if len(sheet.having(Role.BALANCE)) != 1:
            return {}
        rows = sheet.rows
        stated = [contents.number_in(sheet.cell(row, Role.BALANCE)) for row in rows]
        amounts = [contents.number_in(sheet.cell(row, Role.AMOUNT)) for row in rows]
        holders = [self._word(sheet.cell(row, Role.HOLDER)) for row in rows]
        return {
            self._word(self._cell(rows[place])): KindMeaning.ADD
            if move > 0
            else KindMeaning.SUBTRACT
            for place, move in contents.steps(stated, amounts, holders)
            if move and abs(move) == amounts[place]
        }


def is_notes(column: Column) -> bool:
    """Among notes, a few may say Spent or Penalty. The others are not kinds to be asked about."""
    return HEADERS.get(words(column.header)) == Role.NOTE


def _word(cell: str) -> str:
    """Every sort of dash is one word."""
    return "-" if tidy(cell) and is_blank(cell) else words(cell)
