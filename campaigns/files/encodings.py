"""Text from bytes, in the encodings that spreadsheets and editors save."""

import codecs
from typing import NamedTuple

from campaigns.files.errors import Unreadable, quoted

UNICODE = (
    *("utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
)
# The only one that is ever assumed: with more to choose from, chardet misreads small files.
WESTERN = "cp1252"
LANGUAGES = {
    WESTERN: "Western European",
    "mac-roman": "Western European, from an old Mac",
    "cp850": "Western European, from DOS",
    "cp1250": "Central European (Polish, Czech, Hungarian)",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic (Russian, Ukrainian)",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp1258": "Vietnamese",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp932": "Japanese",
    "cp949": "Korean",
    "utf-8": "Any language (Unicode)",
}
OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed file",
    b"{\\rtf": "a formatted document",
    b"<?xml": "an XML file",
}
SAVE_AGAIN = "Save it as CSV or XLSX, or paste its cells."


class WrongEncoding(Unreadable):
    """Read the file again with another `encoding`."""

    code = "wrong_encoding"


class Decoded(NamedTuple):
    """`assumed` is the encoding that was taken on trust, or "" if none had to be."""

    text: str
    assumed: str


def decode(data: bytes, encoding: str = "") -> str:
    return decoded(data, encoding).text


def decoded(data: bytes, encoding: str = "") -> Decoded:
    for signature, kind in OTHER_FORMATS.items():
        if data.startswith(signature):
            raise Unreadable(f"That is {kind}. {SAVE_AGAIN}")
    used = standard_name(encoding or _detect(data))
    try:
        text = data.decode(used)
    except UnicodeError:
        raise WrongEncoding(
            f"That file is damaged, or its text is not {described(used)}. Choose its encoding."
        ) from None
    is_certain = encoding or used in UNICODE or text.isascii()
    return Decoded(text, "" if is_certain else used)


def standard_name(encoding: str) -> str:
    """`Windows-1250` is `cp1250`."""
    try:
        "a".encode(encoding)  # which refuses codecs that are not for text, such as `zip`
    except (LookupError, ValueError):
        raise Unreadable(f"{quoted(encoding)} is not an encoding, such as cp1250.") from None
    return codecs.lookup(encoding).name


def described(encoding: str) -> str:
    if encoding in LANGUAGES and encoding not in UNICODE:
        return f"{LANGUAGES[encoding].partition(' (')[0]} ({encoding})"
    return encoding.upper()


def assumption(encoding: str) -> str:
    """What to tell the GM, beside the names that it gave."""
    return f"The file is not Unicode, so its text was assumed to be {described(encoding)}."


def _detect(data: bytes) -> str:
    import chardet  # Its models take memory that most servers never need.

    found = chardet.detect(data, include_encodings=[*UNICODE, WESTERN], max_bytes=len(data) or 1)
    if found["encoding"] is None:
        raise WrongEncoding(f"That file is not text, or its encoding cannot be told. {SAVE_AGAIN}")
    return found["encoding"]
