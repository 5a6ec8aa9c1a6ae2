import pytest

from campaigns.files.tables import read_table
from rules.errors import BadInput

CELLS = [("Player", "Points"), ("Ana", "5"), ("Bo", "3")]
TABLE = "| Player | Points |\n|---|---|\n| Ana | 5 |\n| Bo | 3 |\n"


def read(text):
    table = read_table(text.encode(), max_rows=10)
    return [row.cells for row in table.rows], {row.number: row.cell(0) for row in table.outside}


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        TABLE.replace("\n", "\r\n"),
        TABLE.replace("\n", "\r"),
        f"```md\n{TABLE}```",
        "".join(f"> {line}\n" for line in TABLE.splitlines()),
        "Player | Points\n:-- | --:\nAna | 5\nBo | 3",
        "|Player|Points|\n|Ana|5|\n\n|Bo|3|",
        "+--+--+\n| Player | Points |\n+==+==+\n| Ana | 5 |\n+--+--+\n| Bo | 3 |\n+--+--+",
        "┌─┬─┐\n│ Player │ Points │\n├─┼─┤\n│ Ana │ 5 │\n│ Bo │ 3 │\n└─┴─┘",
        "| **Player** | Points |\n|-|-|\n| [Ana](/wiki/Ana) | `5` |\n| [[Bo Lind|Bo]] | _3_ |",
    ],
)
def test_a_table_is_read_however_a_wiki_or_a_chat_draws_it(text):
    assert read(text) == (CELLS, {})


def test_a_cell_keeps_what_is_not_formatting():
    cells, _ = read("| a | b | c | d |\n|-|-|-|-|\n| x \\| y | big_bad_wolf<br>2*3 | | ~~5~~ |")
    assert cells[1] == ("x | y", "big_bad_wolf 2*3", "", "~~5~~")


def test_tables_with_one_header_are_joined_and_the_rest_of_the_page_is_set_aside():
    page = (
        "# Points\n| Player | Spent |\n|-|-|\n| Ana | 9 |\n\n"
        "| Player | Points |\n|-|-|\n| Ana | 5 |\n\n## May\n"
        "| Player | Points |\n|-|-|\n| Bo | 3 |\nAsk Ana, she knows."
    )
    assert read(page) == (
        CELLS,
        {
            1: "# Points",
            2: "| Player | Spent |",
            4: "| Ana | 9 |",
            10: "## May",
            14: "Ask Ana, she knows.",
        },
    )


def test_a_table_inside_a_csv_note_stays_a_note():
    assert read(f'Player,Note\nAna,"See:\n{TABLE}"')[0][1] == ("Ana", f"See:\n{TABLE}")


@pytest.mark.parametrize(
    ("more", "limit"),
    [
        ("| a | 1 |\n" * 40, "10 rows"),
        ("| a | 1 |\n" * 4000, "10 rows"),
        ("| a " * 201, "200 columns"),
        (f"| *{'a' * 2**20}* |", "1 MB of bold"),
        (f"| {'[' * 50_001} |", "50,000 formatting marks"),
        ("|" * 1_000_000, "1,000,000 cells"),
    ],
    ids=["rows", "lines", "columns", "formatting", "marks", "cells"],
)
def test_a_table_past_a_limit_is_refused_by_name(more, limit):
    with pytest.raises(BadInput, match=limit):
        read(TABLE + more)
