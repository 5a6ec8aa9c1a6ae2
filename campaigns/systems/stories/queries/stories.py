from collections import Counter
from uuid import UUID

from django.db.models import F, Max, Prefetch, Q, QuerySet, Sum

from campaigns.ledger.events import CHARACTER_HAND_OVER, SHEET_LINE
from campaigns.models import (
    AnyHolder,
    Campaign,
    Chapter,
    Character,
    Currency,
    Event,
    Part,
    Player,
    Proposal,
    Story,
)
from campaigns.queries import sheets
from campaigns.queries.sheets import Cells, Row, Sheet
from campaigns.systems.stories.queries.cast import took_part
from rules.currency import AwardedAt


def castable(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.in_play().filter(player__retired_at=None)


def with_casts(stories: QuerySet[Story]) -> QuerySet[Story]:
    cast = Part.objects.in_cast().select_related("character").order_by("character__name")
    is_told = Q(chapters__closed_at=None) | Q(chapters__closed_at__gt=F("chapters__opened_at"))
    return (
        stories.select_related("guide")
        .annotate(chapter=Max("chapters__number", filter=is_told))
        .prefetch_related(Prefetch("parts", cast, to_attr="cast"))
        .order_by(F("closed_at").desc(nulls_first=True), "-opened_at")
    )


def chapters(story: Story) -> QuerySet[Chapter]:
    """Newest first, each with the points that stand `paid` for it."""
    stands = Q(events__action=SHEET_LINE, events__reversal=None)
    paid = Sum("events__entries__amount", filter=stands, default=0)
    return story.chapters.told().annotate(paid=paid).order_by("-number")


def pays_awards(campaign: Campaign) -> bool:
    return Currency.objects.in_use(campaign).filter(awarded_at=AwardedAt.STORY).exists()


def sheet_for(chapter: Chapter) -> Sheet:
    """One row for each player who took part, however many characters they brought."""
    lines = sheets.posted_lines(chapter)
    cast = [part.character for part in took_part(chapter)]
    former = _players_at_the_close(chapter, cast)
    rows = {former.get(character.pk) or character.player: character for character in cast}
    players = {*rows, chapter.guide or chapter.story.guide}
    paid = Player.objects.filter(pk__in={line.player_id for line in lines})
    everyone = {player for player in players if not player.retired_at} | set(paid)
    return Sheet(
        chapter,
        [Row(each, rows.get(each), is_new=False) for each in sorted(everyone, key=str)],
        sheets.columns(chapter.campaign, AwardedAt.STORY, lines),
        lines,
    )


def totals(sheet: Sheet, cells: Cells) -> Counter[tuple[AnyHolder, Currency]]:
    earned: Counter[tuple[AnyHolder, Currency]] = Counter()
    for cell in sheet.cells:
        if value := cells.get(cell.name):
            earned[cell.holder, cell.reason.currency] += sheets.amount_of(cell.reason, value)
    return earned


def waiting_awards(chapter: Chapter) -> Proposal | None:
    return chapter.proposals.waiting().filter(kind=Proposal.Kind.AWARDS).first()


def _players_at_the_close(
    chapter: Chapter, cast: list[Character]
) -> dict[UUID | None, Player | None]:
    """By character id, for those that have changed hands since."""
    if chapter.closed_at is None:
        return {}
    passed = Event.objects.standing().filter(
        character__in=cast, action=CHARACTER_HAND_OVER, at__gt=chapter.closed_at
    )
    return {e.character_id: e.player for e in passed.select_related("player").order_by("-number")}
