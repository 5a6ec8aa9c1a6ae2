import io

from openpyxl import Workbook


def workbook(**sheets):
    """As a program that does not calculate saves one. The first sheet is the open one."""
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()
