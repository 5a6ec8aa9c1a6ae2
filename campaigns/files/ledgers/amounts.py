"""Works out which numbers are points, and which only repeat or add up the others."""

import re
from itertools import pairwise

from campaigns.files.cells import words
from campaigns.files.dates import is_date
from campaigns.files.ledgers import contents
from campaigns.files.ledgers.choices import CHANGES, FIGURES, Role
from campaigns.files.ledgers.headers import hint, parts
from campaigns.files.ledgers.layout import Layout
from campaigns.files.ledgers.sheet import Column
from campaigns.files.ledgers.vocabulary import GAINING, OPENING, SPENDING

TAKEN = {
    Role.AMOUNT: "taken for the points",
    Role.GAINED: "taken for points gained",
    Role.SPENT: "taken for points spent",
    Role.BALANCE: "taken for the balance",
    Role.DATED: "taken for a date, with its points below",
}
# One slip must not hide a running balance, since finding slips is what it is for.
MOSTLY = 0.5


def find_points(layout: Layout) -> None:
    """Where no header names them, proposes the likeliest columns."""
    if layout.having(*FIGURES - {Role.SPENT}):
        return
    if layout.having(Role.SPENT):
        for column in _candidates(layout)[:1]:
            _propose(layout, column, Role.GAINED)
        return
    for column, role in _likeliest(layout, _candidates(layout)):
        _propose(layout, column, role)


def _candidates(layout: Layout) -> list[Column]:
    numbers = layout.open_numbers
    if not numbers and not layout.having(Role.SPENT):
        scores = [each for each in layout.changeable(Role.IGNORE) if words(each.header) == "score"]
        return scores or layout.changeable(Role.TOTAL)
    return [column for column in numbers if not layout.of(column).counts_rows] or numbers[-1:]


def _likeliest(layout: Layout, columns: list[Column]) -> list[tuple[Column, Role]]:
    hinted = [(column, hinting) for column in columns if (hinting := hint(column.header))]
    if {Role.GAINED, Role.SPENT} <= {role for _, role in hinted}:
        return [(column, role) for column, role in hinted if role in (Role.GAINED, Role.SPENT)]
    series = [each for each in layout.open_numbers if re.search(r"\d", each.header)]
    if len(series) > 1 and len({re.sub(r"\d+", "", each.header) for each in series}) == 1:
        role = Role.DATED if all(is_date(column.header) for column in series) else Role.AMOUNT
        return [(column, role) for column in series]
    for gained, spent in pairwise(columns):
        if _are_gained_and_spent(layout, gained, spent, columns):
            return [(gained, Role.GAINED), (spent, Role.SPENT)]
    unspent = [pair for pair in hinted if pair[1] != Role.SPENT]
    return unspent[:1] or [(column, Role.AMOUNT) for column in _varied(layout, columns)[:1]]


def _varied(layout: Layout, columns: list[Column]) -> list[Column]:
    """Points differ from row to row far more than a level or a team's number does."""
    counts = [len(layout.of(column).values) for column in columns]
    return [each for each, count in zip(columns, counts, strict=True) if 3 * count >= max(counts)]


def _are_gained_and_spent(layout: Layout, one: Column, other: Column, rest: list[Column]) -> bool:
    gained, spent = layout.of(one).numbers, layout.of(other).numbers
    if not any(gained):
        return False
    if any(spent) and not contents.share_a_row(gained, spent):
        return True
    net = contents.summed([gained, contents.spent(spent)])
    place = rest.index(one)
    thirds = (layout.of(column).numbers for column in rest[max(0, place - 2) : place + 4])
    return any(
        third not in (gained, spent) and contents.running(third, net, layout.holders) == 1
        for third in thirds
    )


def find_named_changes(layout: Layout) -> None:
    """A column headed Penalty or Bonus probably counts, beside those that are known."""
    if layout.having(*CHANGES):
        for column in layout.open_numbers:
            if words(column.header) in GAINING | SPENDING:
                _propose(layout, column, hint(column.header) or Role.AMOUNT)


def find_totals(layout: Layout) -> None:
    """Total earned is the points themselves only if no other column has them."""
    for column in layout.changeable(Role.GAINED, Role.SPENT):
        rivals = _beside(layout, column, column.role, Role.DATED)
        if column.role == Role.GAINED:
            rivals += _beside(layout, column, Role.AMOUNT)
        if _says_total(column) and not all(map(_says_total, rivals)):
            layout.settle(column, Role.TOTAL)
        elif _says_total(column) and not layout.has_a_row_each and _only_rises(layout, column):
            layout.propose(column, column.role, f"{TAKEN[column.role]} in each row, not so far")


def _says_total(column: Column) -> bool:
    return "total" in parts(column.header)


def _only_rises(layout: Layout, column: Column) -> bool:
    numbers = layout.of(column).numbers
    return all(move >= 0 for _, move in contents.steps(numbers, numbers, layout.holders))


def find_openings(layout: Layout) -> None:
    """Beside what one row gains and spends, a starting balance is one more thing to add."""
    for column in layout.changeable(Role.BALANCE):
        is_opening = words(column.header) in OPENING
        if is_opening and layout.having(*CHANGES) and layout.has_a_row_each:
            layout.settle(column, Role.GAINED)


def find_repeats(layout: Layout) -> None:
    """Points beside Gained and Spent, or beside Change, would count a row twice."""
    if any(column.index in layout.chosen for column in layout.having(*CHANGES)):
        return
    for column in layout.changeable(Role.AMOUNT):
        others = _beside(layout, column, Role.GAINED, Role.DATED)
        if not layout.is_unsure:
            others += _beside(layout, column, Role.AMOUNT)
        if others:
            _judge_repeat(layout, column, others + _beside(layout, column, Role.SPENT))


def _judge_repeat(layout: Layout, column: Column, others: list[Column]) -> None:
    numbers, changes = layout.of(column).numbers, layout.changes(others)
    is_in_and_out = {Role.GAINED, Role.SPENT} <= {other.role for other in others}
    has_balance = bool(_beside(layout, column, Role.BALANCE))
    is_apart = layout.currency(column) != layout.currency(others[0])
    if is_in_and_out and column.currency and not has_balance:
        layout.settle(column, Role.BALANCE)
    elif contents.equal(numbers, changes) and (is_in_and_out or others[0].role == Role.DATED):
        layout.settle(column, Role.TOTAL)
    elif has_balance or is_apart or not contents.share_a_row(numbers, changes):
        return
    elif is_in_and_out or contents.running(numbers, changes, layout.holders) >= MOSTLY:
        _propose(layout, column, Role.BALANCE)
    else:
        layout.propose(column, Role.AMOUNT, "added to the other points in the same row")


def find_balance(layout: Layout) -> None:
    changes = layout.having(*CHANGES - {Role.PLAYER})
    if not changes or layout.having(Role.BALANCE) or len(set(map(layout.currency, changes))) > 1:
        return
    moves, holders = layout.changes(changes), layout.holders
    for column in layout.open_numbers:
        stated = layout.of(column).numbers
        if layout.having(Role.DIRECTION):
            moves = _signed_like(moves, contents.steps(stated, moves, holders))
        fit = contents.running(stated, moves, holders)
        is_telling = not (layout.has_a_row_each or layout.of(column).counts_rows)
        if fit == 1 or (fit >= MOSTLY and is_telling):
            # Where every row agrees, the balances are the same however it is read.
            layout.propose(column, Role.BALANCE, TAKEN[Role.BALANCE], is_slight=fit == 1)
            return


def _signed_like(amounts: list[int], steps: list[tuple[int, int]]) -> list[int]:
    """For amounts whose signs are in a column of kinds, which may not be understood yet."""
    falling = {place for place, move in steps if move < 0}
    return [-abs(n) if place in falling else abs(n) for place, n in enumerate(amounts)]


def find_missing_changes(layout: Layout) -> None:
    """A balance that does not follow from the known columns may follow with one more."""
    changes, balances = layout.having(*CHANGES), layout.having(Role.BALANCE)
    if not changes or len(balances) != 1 or layout.having(Role.DIRECTION):
        return
    stated, moves, holders = layout.of(balances[0]).numbers, layout.changes(changes), layout.holders
    # If it follows either way, the rows could be in either order, with two different results.
    is_proof = contents.running(stated, moves, holders) < 1
    for column in layout.open_numbers:
        numbers = layout.of(column).numbers
        for role, more in ((Role.GAINED, numbers), (Role.SPENT, contents.spent(numbers))):
            fits = contents.running(stated, contents.summed([moves, more]), holders) == 1
            if fits and any(numbers):
                layout.propose(column, role, TAKEN[role], is_slight=is_proof)
                return


def find_spends(layout: Layout) -> None:
    """Where nothing is spent, an unknown column may be where the spending is."""
    gains = layout.having(Role.GAINED, Role.AMOUNT)
    if len(gains) != 1 or layout.having(Role.SPENT, Role.BALANCE, Role.DIRECTION):
        return
    gain, gained = gains[0], layout.of(gains[0]).numbers
    for column in layout.open_numbers:
        is_next = column.index == gain.index + 1 and gain.index not in layout.chosen
        is_its_pair = is_next and gain.role == Role.GAINED and not gain.currency
        numbers = layout.of(column).numbers
        fills_gaps = any(gained) and not contents.share_a_row(numbers, gained)
        if any(numbers) and (is_its_pair or fills_gaps) and hint(column.header) != Role.GAINED:
            _propose(layout, column, Role.SPENT)
            return


def question_lone_balances(layout: Layout) -> None:
    """With no changes and no dates, someone's second balance may follow the first or add to it."""
    if layout.having(*CHANGES, Role.DATE) or not layout.having(Role.HOLDER):
        return
    for column in layout.changeable(Role.BALANCE):
        is_characters = layout.currency(column) in layout.choices.character_currencies
        if layout.has_a_row_each or (is_characters and layout.having(Role.CHARACTER)):
            continue
        if layout.having(Role.CHARACTER):
            layout.propose(column, Role.AMOUNT, "added up over each player's characters")
        else:
            taken = "taken for a running balance, so the last row of each name counts"
            layout.propose(column, Role.BALANCE, taken, is_slight=True)


def _beside(layout: Layout, column: Column, *roles: Role) -> list[Column]:
    """The other columns of these roles that may count the same currency."""
    return [
        other
        for other in layout.having(*roles)
        if other.index != column.index
        and (
            layout.currency(other) == layout.currency(column)
            or (not other.currency and other.role != Role.AMOUNT and _is_only_named(layout, column))
        )
    ]


def _is_only_named(layout: Layout, column: Column) -> bool:
    return {each.currency for each in layout.having(*FIGURES)} - {""} == {column.currency}


def _propose(layout: Layout, column: Column, role: Role) -> None:
    layout.propose(column, role, TAKEN[role])
