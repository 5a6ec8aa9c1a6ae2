"""A QR code drawn in text."""

import io

import segno

# Entries 231 and 16 of the 256 colours. Themes repaint only the first sixteen.
WHITE_ON_BLACK = "\x1b[38;5;231;48;5;16m"
_RESET = "\x1b[0m"


def qr_code(url: str) -> str:
    """Its blocks are the light squares, so it reads rightly only as light text on dark."""
    code = io.StringIO()
    segno.make_qr(url).terminal(code, compact=True, border=2)
    return code.getvalue()


def white_on_black(text: str) -> str:
    return "".join(f"{WHITE_ON_BLACK}{line}{_RESET}\n" for line in text.splitlines())
