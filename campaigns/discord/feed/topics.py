"""What a GM can choose to have posted."""

from django.db.models import TextChoices

from campaigns.models import Post


class Topic(TextChoices):
    RECAPS = "recaps", "The night's recap"
    NEXT_GAME = "next-game", "The next game"
    REQUESTS = "requests", "Requests that wait"
    LEVELS = "levels", "New levels"
    PLAY = "play", "Play as it happens"

    @property
    def summary(self) -> str:
        return _SUMMARIES[self]

    @property
    def kinds(self) -> list[Post.Kind]:
        return _KINDS[self]


USUAL = (Topic.RECAPS, Topic.NEXT_GAME, Topic.REQUESTS, Topic.LEVELS)

_SUMMARIES = {
    Topic.RECAPS: "Once the session has ended",
    Topic.NEXT_GAME: "When it is set, and a day before",
    Topic.REQUESTS: "Those that nobody answers at once",
    Topic.LEVELS: "Who has reached which",
    Topic.PLAY: "Gathered into about one message a minute",
}
_KINDS = {
    Topic.RECAPS: [Post.Kind.RECAP],
    Topic.NEXT_GAME: [Post.Kind.NEXT_GAME, Post.Kind.REMINDER, Post.Kind.CALLED_OFF],
    Topic.REQUESTS: [Post.Kind.REQUESTS],
    Topic.LEVELS: [Post.Kind.LEVELS],
    Topic.PLAY: [Post.Kind.PLAY],
}
