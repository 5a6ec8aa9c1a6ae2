import io
import re
import zipfile
from datetime import date

import pytest
from openpyxl import load_workbook
from openpyxl.styles import Font

from campaigns.files import workbooks
from campaigns.files.dates import NoYear, read_dates
from campaigns.files.errors import TooBig
from campaigns.files.ledgers import MAX_ROWS
from campaigns.files.tables import MAX_BYTES, read_rows
from campaigns.files.writing import to_csv, to_xlsx
from rules.errors import BadInput
from tests.files.workbooks import workbook

FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(A1)", "\t=1", " =1"]


def cells(source, **more):
    return [row.cells for row in read_rows(source, max_rows=MAX_ROWS, **more)]


def with_part(data, name, change):
    with zipfile.ZipFile(io.BytesIO(data)) as old:
        out = io.BytesIO()
        with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new:
            for part in old.namelist():
                new.writestr(part, change(old.read(part)) if name in part else old.read(part))
    return out.getvalue()


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("a,1\n" * (MAX_ROWS + 31), "50,000 rows"),
        (b"a" * (MAX_BYTES + 1), "10 MB"),
        ("a," * 201, "200 columns"),
        (b"%PDF-1.7", "a PDF"),
        (b"PK\x03\x04 and no more", "damaged"),
    ],
    ids=["rows", "bytes", "columns", "pdf", "cut short"],
)
def test_a_file_past_a_limit_or_of_another_kind_is_refused_by_name(source, words):
    with pytest.raises(BadInput, match=words):
        cells(source)


def test_a_workbook_that_unpacks_to_far_more_is_refused():
    padding = b" " * workbooks.MAX_UNPACKED_MB * 2**20
    with pytest.raises(TooBig, match="once unpacked"):
        cells(with_part(workbook(One=[["a"]]), "sheet1", lambda xml: xml + padding))


def test_a_formula_reads_as_its_saved_result_and_without_one_is_refused():
    unsaved = workbook(One=[["Name", "Points"], ["Ana", "=2+3"]])
    with pytest.raises(BadInput, match="Row 2: B2 is a formula with no saved result"):
        cells(unsaved)
    saved = with_part(unsaved, "sheet1", lambda xml: re.sub(b"<v ?/>|<v></v>", b"<v>5</v>", xml))
    assert cells(saved)[1] == ("Ana", "5")


def test_a_styled_blank_is_no_formula():
    book = load_workbook(io.BytesIO(workbook(One=[["a", "b"], ["c"], ["d"]])))
    book.active["B3"].font = Font(bold=True)
    book.save(out := io.BytesIO())
    assert cells(out.getvalue()) == [("a", "b"), ("c", ""), ("d", "")]


def test_any_sheet_of_a_workbook_can_be_read():
    data = workbook(One=[["a"]], Two=[["b"]])
    assert (cells(data), cells(data, worksheet="two")) == ([("a",)], [("b",)])
    with pytest.raises(BadInput, match="has “One”, “Two”"):
        cells(data, worksheet="Three")


def test_written_text_is_never_a_formula():
    rows = [[text] for text in FORMULAS]
    sheet = load_workbook(io.BytesIO(to_xlsx(["=A"], rows, title="History"))).active
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
    lines = to_csv(["Note"], rows).decode("utf-8-sig").splitlines()[1:]
    assert lines == [f'"\'{text}"' for text in FORMULAS]


@pytest.mark.parametrize(
    ("column", "year", "last"),
    [
        (["20 Dec", "Jan 3"], 2025, date(2026, 1, 3)),
        (["3/1", "20/12"], 2026, date(2025, 12, 20)),
    ],
)
def test_dates_without_a_year_ask_for_one_and_cross_new_year(column, year, last):
    with pytest.raises(NoYear):
        read_dates(dict(enumerate(column)))
    assert read_dates(dict(enumerate(column)), year=year)[1] == last
