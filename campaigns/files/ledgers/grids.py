"""Tells a grid, which has a column for each person, from a table in unknown words."""

from campaigns.files.cells import words
from campaigns.files.ledgers import contents, labels
from campaigns.files.ledgers.choices import CHANGES, Role
from campaigns.files.ledgers.headers import hint
from campaigns.files.ledgers.layout import Layout
from campaigns.files.ledgers.sheet import Column
from campaigns.files.ledgers.vocabulary import GAME_MASTERS

PERSON = "read as the points of someone of that name"
SUMS = "left out, as a total of the other columns"


def find_grid(layout: Layout) -> None:
    if layout.having(Role.HOLDER, *CHANGES - {Role.PLAYER}):
        return
    knows = layout.choices.knows
    for column in layout.open + layout.changeable(Role.IGNORE, Role.NOTE):
        if knows(column.header) and layout.of(column).is_numeric:
            layout.settle(column, Role.PLAYER)
    is_settled = bool(layout.having(Role.PLAYER))
    unknown = [column for column in layout.open_numbers if column.header]
    if not (is_settled or _is_likely(layout, unknown)):
        return
    is_dated = bool(layout.having(Role.DATE)) and len(unknown) > 1
    is_slight = is_settled or is_dated or not layout.open_text
    people = layout.having(Role.PLAYER) + unknown
    for column in unknown:
        if _numbers_sessions(layout, column, people):
            layout.propose(column, Role.IGNORE, "left out, as the numbers of the sessions")
            people.remove(column)
        elif hint(column.header) or _sums_the_others(layout, column, people):
            layout.propose(column, Role.TOTAL, SUMS)
            people.remove(column)
        else:
            layout.propose(column, Role.PLAYER, PERSON, is_slight=is_slight)
    for column in layout.changeable(Role.IGNORE):
        if words(column.header) in GAME_MASTERS and layout.of(column).is_numeric:
            layout.propose(column, Role.PLAYER, PERSON)
    for column in layout.changeable(Role.BALANCE):
        layout.settle(column, Role.TOTAL)


def _is_likely(layout: Layout, unknown: list[Column]) -> bool:
    """Not if the rows have names of their own, or the columns speak of gains and balances."""
    headers = {words(column.header) for column in unknown} | {""}
    names = [c for c in labels.columns_of_names(layout) if not _holds_titles(layout, c, unknown)]
    names += labels.columns_of_known_names(layout)
    # A column that only names who hosted has the same names as the headers.
    if any(not headers.issuperset(layout.of(column).cells) for column in names):
        return False
    if words(layout.choices.holder) not in headers:
        return False
    plain = [column for column in unknown if not hint(column.header)]
    if len(plain) == 1:
        return plain == unknown and not layout.having(Role.BALANCE)
    return bool(plain) and not _ends_in_a_balance(layout, plain)


def _holds_titles(layout: Layout, column: Column, people: list[Column]) -> bool:
    """Sessions each have their own date and title, where names and dates would come again."""
    dates = [each for each in layout.having(Role.DATE) if each.index < column.index]
    if not dates or len(people) < 2 or not all(each.header.istitle() for each in people):
        return False
    titles, days = layout.of(column).cells, layout.of(dates[0]).cells
    is_telling = len(titles) > 3 or 2 * sum(" " in title for title in titles) > len(titles)
    return is_telling and len(set(titles)) == len(set(days)) == len(titles)


def _ends_in_a_balance(layout: Layout, columns: list[Column]) -> bool:
    *others, last = (layout.of(column).numbers for column in columns[-3:])
    moves = contents.summed([others[0], contents.spent(others[-1])]) if others[1:] else others[0]
    return len(last) > 2 and any(
        contents.running(last, changes, layout.holders) == 1 for changes in (moves, others[-1])
    )


def _numbers_sessions(layout: Layout, column: Column, people: list[Column]) -> bool:
    """Someone's points may run 1, 2, 3 as well, but not in the sheet's first column."""
    dates = layout.having(Role.DATE)
    numbers = layout.of(column).numbers
    if dates and column.index < dates[0].index < people[-1].index:
        return True
    is_first = column.index == min(person.index for person in people)
    is_long = len(numbers) > 3 and numbers[0] == 1
    return is_first and (column.index == 0 or is_long) and layout.of(column).counts_rows


def _sums_the_others(layout: Layout, column: Column, people: list[Column]) -> bool:
    others = [person for person in people if person.index != column.index]
    numbers = layout.of(column).numbers
    return len(others) > 1 and len(numbers) > 1 and contents.equal(numbers, layout.changes(others))
