import io
import zipfile
from datetime import date
from xml.sax.saxutils import escape

import xlwt
from openpyxl import Workbook


def workbook(**sheets):
    """As a program that does not calculate saves one. The first sheet is the open one."""
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return saved(book)


def xls(**sheets):
    book, as_date = xlwt.Workbook(), xlwt.easyxf(num_format_str="D-MMM-YY")
    for title, rows in sheets.items():
        sheet = book.add_sheet(title)
        for row, values in enumerate(rows):
            for column, value in enumerate(values):
                sheet.write(row, column, value, *([as_date] if isinstance(value, date) else []))
    return saved(book)


def saved(book):
    book.save(out := io.BytesIO())
    return out.getvalue()


def ods(**sheets):
    return ods_of(
        {
            title: "".join(ods_row(*map(ods_cell, values)) for values in rows)
            for title, rows in sheets.items()
        }
    )


def ods_cell(value, times=1):
    match value:
        case None:
            return f'<table:table-cell table:number-columns-repeated="{times}"/>'
        case str():
            kind = '"string"'
        case date():
            kind = f'"date" office:date-value="{value.isoformat()}"'
        case _:
            kind = f'"float" office:value="{value}"'
    return (
        f'<table:table-cell table:number-columns-repeated="{times}" office:value-type={kind}>'
        f"<text:p>{escape(str(value))}</text:p></table:table-cell>"
    )


def ods_row(*cells, times=1):
    return (
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'
    )


def ods_of(sheets, open_one=""):
    """From each sheet's XML."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "config")
    )
    tables = "".join(f'<table:table table:name="{t}">{x}</table:table>' for t, x in sheets.items())
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "content.xml": f"<office:document-content {spaces} "
        'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0">'
        f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
        "</office:document-content>",
        "settings.xml": f"<office:document-settings {spaces}>"
        f'<config:config-item config:name="ActiveTable">{open_one}</config:config-item>'
        "</office:document-settings>",
    }
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()
