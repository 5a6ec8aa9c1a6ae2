"""A running story for tests to play in."""

from campaigns.models import player_of
from campaigns.systems.confidence import actions as confidence
from campaigns.systems.confidence.queries import standings
from campaigns.systems.fortune.actions import offers, pledges
from campaigns.systems.stories.actions import chapters, stories
from campaigns.systems.stories.queries.stories import sheet_for
from rules.currency import FORTUNE
from tests.table import by


class Tale:
    """Mara's Ysolde and Jun's Ash, guided by Priya, whom the GM appointed. Tomas only watches."""

    def __init__(self, table):
        self.table = table
        self.priya, self.tomas = table.seat("Priya", "Tomas")
        cast = [
            table.character(table.mara, "Ysolde", confidence_score=2),
            table.character(table.jun, "Ash", confidence_score=1),
        ]
        self.story = self.open(table.gm, self.priya, cast)
        self.ysolde, self.ash = (self.story.parts.get(character=each) for each in cast)

    def open(self, opener, guide, cast=(), title="The Drowned Abbey"):
        receipt = stories.open_story(by(opener), title=title, guide=guide, cast=list(cast))
        return self.table.campaign.stories.get(pk=receipt.made)

    @property
    def chapter(self):
        return self.story.chapters.told().last()

    def hold(self, player, points):
        """Brings their Fortune to this."""
        return self.table.give(player, points - self.fortune(player), FORTUNE)

    def fortune(self, player):
        return self.table.balance(player, FORTUNE)

    def standing(self, part):
        """Confidence and Fatigue."""
        (found,) = standings(part.story.parts.filter(pk=part.pk))
        return found.held, found.fatigue

    def wear_down(self, part, spent=0, fatigue=0):
        for _ in range(spent):
            confidence.spend_confidence(by(self.table.gm), part, points=1)
        for _ in range(fatigue):
            confidence.tire(by(self.table.gm), part)

    def spend(self, part, option, points=None, **choices):
        choices = {"for": str(part.pk), **choices}
        return self.table.spend(part.character.player, option, points=points, choices=choices)

    def offer(self, giver, points, option="dramatic-bonus", to=None):
        toward = self.table.option(option) if isinstance(option, str) else option
        ask = by(player_of(giver))
        receipt = offers.offer(ask, giver, to=to or self.ysolde, points=points, option=toward)
        return self.table.campaign.proposals.get(pk=receipt.made)

    def accept(self, offer, option=None, **more):
        wanted = self.table.option(option) if option else offer.option
        return offers.accept(by(offer.decider), offer, wanted, **more).events[0]

    def ask(self, option="major-providence", benefit="survive", **more):
        mara, choices = self.table.mara, {"for": str(self.ysolde.pk), "benefit": benefit}
        wanted = self.table.option(option)
        receipt = pledges.ask_for_help(by(mara), mara, wanted, choices=choices, **more)
        return self.table.campaign.proposals.get(pk=receipt.made)

    def pledge(self, pledger, call, points):
        return pledges.pledge(by(player_of(pledger)), pledger, call, points=points)

    def close(self, ending="chapter"):
        return chapters.close_chapter(by(self.table.gm), self.chapter, ending=ending)

    def award(self, poster, chapter, each=2, extras=None, ending=None, confirmed=()):
        """`extras` is `{(player, reason's slug): points}`."""
        chapter = self.table.campaign.chapters.get(pk=chapter.pk)
        sheet = sheet_for(chapter)
        cells = {
            cell.name: (extras or {}).get(
                (cell.row.player, cell.reason.slug), each if cell.reason.routine else 0
            )
            for cell in sheet.cells
        }
        ask = by(poster).confirming(*confirmed)
        return chapters.post_awards(ask, chapter, version=sheet.version, cells=cells, ending=ending)
