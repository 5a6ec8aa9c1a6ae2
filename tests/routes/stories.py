from tests.routes.rule import GMS, MEMBERS, SELF, Rule
from tests.stories import Tale


def guided(table):
    """Mara guides it, and nobody appointed her."""
    tale = Tale(table)
    return tale, tale.open(table.mara, table.mara, [tale.ysolde.character], "Her own")


def own_story(table):
    return [guided(table)[1]]


def own_chapter(table):
    return [guided(table)[1].chapters.get()]


def own_part(table):
    return [Tale(table).ysolde]


def own_purse(table):
    tale = Tale(table)
    tale.hold(table.mara, 17)
    return [table.currency("fortune"), table.mara]


def sent_awards(table):
    tale, story = guided(table)
    tale.award(table.mara, story.chapters.get(), ending="chapter")
    return [table.campaign.proposals.get()]


def offered(table):
    tale = Tale(table)
    tale.hold(table.jun, 6)
    return [tale.offer(table.jun, 3)]


def own_pledge(table):
    tale = Tale(table)
    tale.hold(table.mara, 6)
    return [tale.ask(own=2).pledges.get()]


RULES = {
    "stories": Rule(MEMBERS),
    "open-story": Rule(MEMBERS),
    "story": Rule(MEMBERS, own_story),
    "edit-story": Rule(SELF, own_story),
    "name-guide": Rule(SELF, own_story),
    "join-story": Rule(SELF, own_story),
    "resume-story": Rule(SELF, own_story),
    "rest": Rule(SELF, own_story),
    "close-chapter": Rule(SELF, own_chapter),
    "chapter-awards": Rule(SELF, own_chapter),
    "approve-awards": Rule(GMS, sent_awards),
    "leave-story": Rule(SELF, lambda table: [guided(table)[1].parts.get()]),
    "spend-confidence": Rule(SELF, own_part),
    "tire": Rule(SELF, own_part),
    "confidence-score": Rule(SELF, lambda table: [table.character(table.mara)]),
    "offer": Rule(SELF, own_purse),
    "offer-uses": Rule(SELF, offered),
    "accept": Rule(SELF, lambda table: [*offered(table), table.option("dramatic-bonus")]),
    "benefits": Rule(SELF, own_purse),
    "ask-for-help": Rule(SELF, lambda table: [table.option("major-providence"), table.mara]),
    "pledge": Rule(SELF, lambda table: [Tale(table).ask(), table.mara]),
    "release-pledge": Rule(SELF, own_pledge),
    "give": Rule(SELF, own_purse),
}
