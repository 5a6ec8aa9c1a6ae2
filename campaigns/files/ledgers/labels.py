"""Works out the columns that say when a row was, whose it is, and of what kind."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from campaigns.files.cells import words
from campaigns.files.ledgers.choices import AMOUNTS, FIGURES, Role
from campaigns.files.ledgers.headers import is_day
from campaigns.files.ledgers.layout import Layout
from campaigns.files.ledgers.sheet import Column
from campaigns.files.ledgers.vocabulary import DESCRIPTIONS, GAINING, SPENDING, TOTALS
from rules.imports import name_key

FEW_KINDS = 4
KINDS = "taken to say whether each row adds or subtracts"


def find_dates(layout: Layout) -> None:
    for column in layout.open:
        contents = layout.of(column)
        if is_day(column.header) and contents.is_numeric:
            layout.settle(column, Role.DATED)
        elif contents.is_dates and not layout.having(Role.DATE):
            layout.propose(column, Role.DATE, "taken for the dates", is_slight=True)


def find_currencies(layout: Layout) -> None:
    for column in layout.open_text + layout.changeable(Role.DIRECTION):
        if not layout.having(Role.CURRENCY) and _mostly(layout, column, layout.choices.slug):
            layout.settle(column, Role.CURRENCY)


def find_holder(layout: Layout) -> None:
    if layout.having(Role.HOLDER, Role.PLAYER) or layout.choices.holder.strip():
        return
    known = columns_of_known_names(layout)
    if len(known) == 1:
        layout.settle(known[0], Role.HOLDER)
    elif likely := known or columns_of_names(layout):
        # Kinds look like names too, but a table has more names than kinds.
        column = max(likely, key=lambda each: min(len(layout.of(each).values), 3))
        layout.propose(column, Role.HOLDER, "taken for the names")


def columns_of_known_names(layout: Layout) -> list[Column]:
    return [each for each in layout.open_text if _mostly(layout, each, layout.choices.knows)]


def columns_of_names(layout: Layout) -> list[Column]:
    return [
        column
        for column in layout.open_text
        if layout.of(column).could_be_names
        and words(column.header) not in DESCRIPTIONS
        and not _has_known_kinds(layout, column)
    ]


def find_character(layout: Layout) -> None:
    """It matters only to points that characters hold."""
    currencies = {layout.currency(column) for column in layout.having(*FIGURES)}
    matters = currencies & layout.choices.character_currencies or layout.having(Role.CURRENCY)
    if not matters or not layout.having(Role.HOLDER) or layout.having(Role.CHARACTER):
        return
    for column in layout.open_text:
        if _mostly(layout, column, lambda name: name_key(name) in layout.choices.characters):
            layout.settle(column, Role.CHARACTER)
            return
    for column in columns_of_names(layout):
        cells = layout.of(column).cells
        is_each_ones_own = all(cells) and not _varies(layout.holders, within=cells)
        # In a dated log, words that never come again are more likely foes or places.
        recurs = not layout.having(Role.DATE) or len(set(cells)) < len(cells)
        has_several = recurs and _varies(cells, within=layout.holders)
        if is_each_ones_own and (layout.is_unsure or has_several):
            layout.propose(column, Role.CHARACTER, "taken for each player's character")
            return


def find_kinds(layout: Layout) -> None:
    """Amounts with no sign may have it in a column of words, whatever the language."""
    amounts = layout.having(*AMOUNTS)
    if not amounts:
        for column in layout.changeable(Role.DIRECTION):
            layout.settle(column, Role.IGNORE, "other columns say what is gained and spent")
        return
    is_signed = any(number < 0 for number in layout.changes(amounts))
    headed = layout.having(Role.DIRECTION)
    if any(each.index in layout.chosen or _has_known_kinds(layout, each) for each in headed):
        return
    for column in layout.open_text:
        if _has_known_kinds(layout, column):
            for other in headed:
                layout.reopen(other)
            layout.propose(column, Role.DIRECTION, KINDS, is_slight=True)
            return
    if headed or is_signed:
        return
    for column in layout.changeable(Role.NOTE):
        if SPENDING.intersection(layout.of(column).cells):
            layout.propose(column, Role.DIRECTION, KINDS)
            return
    for column in layout.open_text:
        if not layout.having(Role.PLAYER) and _could_be_kinds(layout, column):
            layout.propose(column, Role.DIRECTION, KINDS)
            return


def _has_known_kinds(layout: Layout, column: Column) -> bool:
    spelled = {words(value) for value in layout.of(column).values}
    if words(column.header) in DESCRIPTIONS:
        return bool(spelled & SPENDING)
    return bool(spelled & SPENDING or (spelled & GAINING and len(spelled) == 2))


def _could_be_kinds(layout: Layout, column: Column) -> bool:
    """A few short words that come again and again. A class would stay with its holder."""
    cells = layout.of(column).cells
    spelled = set(cells) - {""}
    return (
        words(column.header) not in DESCRIPTIONS
        and 1 < len(spelled) <= FEW_KINDS
        and all(len(word.split()) == 1 for word in spelled)
        and (layout.is_unsure or len(spelled) < len(cells) - cells.count(""))
        and _varies(cells, within=layout.holders)
    )


def _mostly(layout: Layout, column: Column, test: Callable[[str], object]) -> bool:
    values = [value for value in layout.of(column).values if words(value) not in TOTALS]
    return 2 * sum(map(bool, map(test, values))) > len(values)


def _varies(cells: Iterable[str], *, within: Iterable[str]) -> bool:
    seen = defaultdict(set)
    for cell, group in zip(cells, within, strict=True):
        if cell:
            seen[group].add(cell)
    return any(len(different) > 1 for different in seen.values())
