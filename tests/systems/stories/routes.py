from tests.routes.rule import GMS, MEMBERS, ONLY_THE_GUIDE, SELF, Rule
from tests.systems.stories.tale import Tale


def guided(table):
    """Mara guides it, and nobody appointed her."""
    tale = Tale(table)
    return tale, tale.open(table.mara, table.mara, [tale.ysolde.character], "Her own")


def own_story(table):
    return [guided(table)[1]]


def own_chapter(table):
    return [guided(table)[1].chapters.get()]


def sent_awards(table):
    tale, story = guided(table)
    tale.award(table.mara, story.chapters.get(), ending="chapter")
    return [table.campaign.proposals.get()]


RULES = {
    "stories": Rule(MEMBERS),
    "open-story": Rule(MEMBERS),
    "story": Rule(MEMBERS, own_story),
    "edit-story": Rule(SELF, own_story, because=ONLY_THE_GUIDE),
    "name-guide": Rule(SELF, own_story, because=ONLY_THE_GUIDE),
    "join-story": Rule(SELF, own_story, because=ONLY_THE_GUIDE),
    "resume-story": Rule(SELF, own_story, because=ONLY_THE_GUIDE),
    "close-chapter": Rule(SELF, own_chapter, because=ONLY_THE_GUIDE),
    "chapter-awards": Rule(SELF, own_chapter, because=ONLY_THE_GUIDE),
    "approve-awards": Rule(GMS, sent_awards),
    "leave-story": Rule(SELF, lambda table: [guided(table)[1].parts.get()], because=ONLY_THE_GUIDE),
}
