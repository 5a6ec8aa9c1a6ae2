"""Users' words, made safe to put in a Discord message."""

import re

MAX_CONTENT = 2000

# Formatting, mentions, the colon of a link or an emoji, and what would start a list.
_MEANINGFUL = re.compile(r"[\\*_~`|<>\[\]#@]|:(?=\S)|^[-+]")
_NUMBERED = re.compile(r"^(\d+)\.(?= )")


def escape(words: object) -> str:
    """One line that Discord shows just as it was typed."""
    line = " ".join(str(words).split())
    return _NUMBERED.sub(r"\1\\.", _MEANINGFUL.sub(r"\\\g<0>", line))


def clip(text: str, most: int) -> str:
    """Discord counts in UTF-16, where an emoji is two characters."""
    encoded = text.encode("utf-16-le")
    if len(encoded) <= 2 * most:
        return text
    return encoded[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"


def bold(words: object) -> str:
    return f"**{escape(words)}**"


def event_line(who: object, label: str, summary: str) -> str:
    return " · ".join(filter(None, [bold(who) if who else "", escape(label), escape(summary)]))
