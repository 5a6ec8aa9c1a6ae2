"""What the bot answers with, held to Discord's limits."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.discord.text import MAX_CONTENT, clip, escape
from rules.errors import Refusal

MAX_ROWS = 5
_ROOM_FOR_THE_COUNT = 40


@dataclass(frozen=True)
class ChatButton:
    """`press` is the name of what it does and then its arguments, in 100 characters at most."""

    label: str
    press: tuple[object, ...]
    is_main: bool = False

    @property
    def custom_id(self) -> str:
        return " ".join(map(str, self.press))


@dataclass(frozen=True)
class Message:
    """Its lines are Discord's Markdown, so users' words must already be escaped."""

    lines: Sequence[str]
    rows: Sequence[Sequence[ChatButton]] = ()

    @property
    def content(self) -> str:
        """As many whole lines as fit, and how many did not."""
        room = MAX_CONTENT - _ROOM_FOR_THE_COUNT
        text = clip(self.lines[0], room)
        for shown, line in enumerate(self.lines[1:], start=1):
            if clip(longer := f"{text}\n{line}", room) != longer:
                return f"{text}\n…and {len(self.lines) - shown:,} more in Boonkeeper."
            text = longer
        return text


@dataclass(frozen=True)
class ChatReply:
    """`private` is for whoever asked. `public` holds only what the whole table may see."""

    private: Message | None = None
    public: Message | None = None


def privately(*lines: str, buttons: Sequence[ChatButton] = ()) -> ChatReply:
    return ChatReply(Message(lines, [buttons] if buttons else []))


def refused(refusal: Refusal) -> ChatReply:
    return privately(escape(refusal))
