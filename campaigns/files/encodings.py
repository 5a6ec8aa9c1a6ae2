"""Text from bytes, in the encodings that spreadsheets and editors save."""

import codecs
import re

from campaigns.files.errors import Unreadable

# UTF-32's mark begins with UTF-16's, so it comes first.
MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old Excel file (.xls) or one with a password",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed file",
    b"{\\rtf": "a formatted document",
    b"<?xml": "an XML file",
}
SAVE_AGAIN = "Save it as CSV or XLSX, or paste its cells."
CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")


def decode(data: bytes) -> str:
    """Tries marks, then UTF-8, then cp1252: encoding guessers misread small files."""
    for signature, kind in OTHER_FORMATS.items():
        if data.startswith(signature):
            raise Unreadable(f"That is {kind}. {SAVE_AGAIN}")
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return _first_that_fits(data, [encoding])
    text = _first_that_fits(data, _unmarked_encodings(data[:1000]))
    if len(CONTROLS.findall(text[:1000])) > 10:
        raise Unreadable(f"That file is not text. {SAVE_AGAIN}")
    return text


def _unmarked_encodings(start: bytes) -> list[str]:
    # In UTF-16, every other byte of Latin text is zero.
    if start[1::2].count(0) > len(start) / 4:
        return ["utf-16-le"]
    if start[::2].count(0) > len(start) / 4:
        return ["utf-16-be"]
    return ["utf-8", "cp1252"]


def _first_that_fits(data: bytes, encodings: list[str]) -> str:
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise Unreadable(f"That file is damaged, or is not text. {SAVE_AGAIN}")
