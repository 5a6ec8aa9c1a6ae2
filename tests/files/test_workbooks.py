import struct
from datetime import date

import pytest
import xlwt

from campaigns.files.tables import read_rows
from campaigns.files.workbooks import ods as ods_reader
from campaigns.files.workbooks import sheets_to_choose
from rules.errors import BadInput
from tests.files.workbooks import ods, ods_cell, ods_of, ods_row, saved, workbook, xls

every_format = pytest.mark.parametrize("write", [workbook, ods, xls])
A = ods_cell("a")


def read(data, **more):
    return {row.number: row.cells for row in read_rows(data, max_rows=100, **more)}


def one_sheet(*rows):
    return ods_of({"One": "".join(rows)})


@every_format
def test_every_format_gives_the_same_cells_under_the_same_row_numbers(write):
    rows = [
        ["Date", "Player", "Points"],
        [],
        [date(2026, 10, 3), "Zoë & <Bo>", 5],
        [None, "Ana", 2.9999999999999996],
        [None, "Bo"],
    ]
    assert read(write(Points=rows)) == {
        1: ("Date", "Player", "Points"),
        3: ("2026-10-03", "Zoë & <Bo>", "5"),
        4: ("", "Ana", "3"),
        5: ("", "Bo", ""),
    }


@every_format
def test_any_sheet_can_be_chosen(write):
    data = write(One=[["a"]], Two=[["b"]])
    assert (sheets_to_choose(data), sheets_to_choose(write(One=[["a"]]))) == (["One", "Two"], [])
    assert (read(data), read(data, worksheet="two")) == ({1: ("a",)}, {1: ("b",)})
    with pytest.raises(BadInput, match="has “One”, “Two”"):
        read(data, worksheet="Three")


@every_format
def test_a_workbook_that_is_cut_short_is_refused(write):
    data = write(One=[["a"]])
    with pytest.raises(BadInput, match="damaged"):
        read(data[: len(data) // 2])


def test_the_sheet_that_was_open_is_read_first():
    book = xlwt.Workbook()
    book.add_sheet("One").write(0, 0, "b")
    book.add_sheet("Two").write(0, 0, "a")
    book.get_sheet(0).sheet_visible, book.get_sheet(1).sheet_visible = False, True
    in_ods = ods_of({"One": ods_row(ods_cell("b")), "Two": ods_row(A)}, open_one="Two")
    for data in (saved(book), in_ods):
        assert (sheets_to_choose(data), read(data)) == (["Two", "One"], {1: ("a",)})


def test_repeats_are_spelled_out_except_the_blanks_that_end_a_sheet():
    data = one_sheet(
        ods_row(ods_cell(None, 16_384), times=2),
        "<table:table-row-group><table:table-row-group>",
        ods_row(ods_cell(None, 2), ods_cell(5, 2), ods_cell(None, 10**12), times=2),
        "</table:table-row-group></table:table-row-group>",
        ods_row(ods_cell(None, 16_384), times=10**12),
    )
    assert read(data) == {3: ("", "", "5", "5"), 4: ("", "", "5", "5")}


@pytest.mark.parametrize(
    ("rows", "limit"),
    [
        ([ods_row(ods_cell("a", 10**12))], "200 columns"),
        ([ods_row(times=1_048_575), ods_row(ods_cell(None, 16_383), A)], "200 columns"),
        ([ods_row(A, times=10**6)], "100 rows"),
        ([ods_row(A, times=10**12)], "5,000,000 cells"),
        ([ods_row(times=10**12), ods_row(A)], "5,000,000 cells"),
        ([ods_row(ods_cell("a" * 2**20, 200))], "80 MB once unpacked"),
        ([ods_row(ods_cell("a" * 5 * 2**20))], "4 MB for one row"),
    ],
    ids=["columns", "far-off cell", "rows", "endless rows", "endless gap", "text", "long row"],
)
def test_a_small_ods_that_stands_for_a_huge_sheet_is_refused_by_its_limit(rows, limit):
    with pytest.raises(BadInput, match=limit):
        read(one_sheet(*rows))


def test_an_ods_that_unpacks_to_far_more_is_refused():
    with pytest.raises(BadInput, match="80 MB once unpacked"):
        sheets_to_choose(one_sheet(" " * 80 * 2**20))


@pytest.mark.parametrize("row", [[ods_cell(None)] * 10, ["<a>" + "<b/>" * 40 + "</a>"]])
def test_whatever_an_ods_spells_out_counts_towards_a_limit(monkeypatch, row):
    monkeypatch.setattr(ods_reader, "MAX_STORED_CELLS", 10)
    with pytest.raises(BadInput, match="10 cells in an ODS file"):
        read(one_sheet(ods_row(A), ods_row(*row)))


@pytest.mark.parametrize(
    ("attributes", "inside", "text"),
    [
        (
            'office:value-type="string" office:string-value="" calcext:value-type="error"',
            "<text:p>#DIV/0!</text:p>",
            "#DIV/0!",
        ),
        (
            'table:formula="of:=A" office:value-type="float" office:value="0"',
            "<text:p>Err:502</text:p>",
            "Err:502",
        ),
        (
            'table:formula="of:=999+1" office:value-type="float" office:value="1000"',
            "<text:p>1.000</text:p>",
            "1000",
        ),
        ('office:value-type="float" office:value="1e999999999"', "", "inf"),
        ('office:value-type="date" office:date-value="2026-10-03T21:30:00"', "", "2026-10-03"),
        (
            'office:value-type="string"',
            "<office:annotation><text:p>Late</text:p></office:annotation>"
            '<text:p>Old<text:s text:c="999999999"/><text:span>Tom</text:span></text:p>',
            "Old Tom",
        ),
    ],
    ids=["error", "older error", "formula", "huge number", "date and time", "comment and spaces"],
)
def test_an_ods_cell_reads_as_its_value_and_an_error_as_itself(attributes, inside, text):
    cell = f"<table:table-cell {attributes}>{inside}</table:table-cell>"
    assert read(one_sheet(ods_row(cell))) == {1: (text,)}


def test_a_merged_cell_keeps_its_neighbours_in_their_columns():
    hidden = ods_cell(9).replace("table:table-cell", "table:covered-table-cell")
    assert read(one_sheet(ods_row(A, hidden, A))) == {1: ("a", "", "a")}


def test_an_ods_formula_with_no_saved_result_is_refused():
    with pytest.raises(BadInput, match="Row 2: cell 2 is a formula with no saved result"):
        read(one_sheet(ods_row(A), ods_row(A, '<table:table-cell table:formula="of:=1"/>')))


def test_an_xls_error_reads_as_itself_and_a_far_off_cell_is_refused():
    book = xlwt.Workbook()
    sheet = book.add_sheet("One")
    sheet.row(0).set_cell_error(0, "#DIV/0!")
    assert read(saved(book)) == {1: ("#DIV/0!",)}
    sheet.write(65_535, 255, "far")
    with pytest.raises(BadInput, match="200 columns"):
        read(saved(book))


def test_an_xls_with_a_password_says_so():
    code_page, password = struct.pack("<HH", 0x42, 2), struct.pack("<HH", 0x2F, 2)
    with pytest.raises(BadInput, match="has a password"):
        read(xls(One=[["a"]]).replace(code_page, password, 1))


def test_an_office_document_that_is_no_workbook_says_so():
    name, other = ("Workbook".encode("utf-16-le"), "WordText".encode("utf-16-le"))
    with pytest.raises(BadInput, match="no workbook"):
        read(xls(One=[["a"]]).replace(name, other))
