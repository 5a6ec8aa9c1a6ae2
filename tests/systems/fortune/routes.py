from tests.routes.rule import SELF, Rule
from tests.systems.stories.tale import Tale


def own_purse(table):
    tale = Tale(table)
    tale.hold(table.mara, 17)
    return [table.currency("fortune"), table.mara]


def offered(table):
    tale = Tale(table)
    tale.hold(table.jun, 6)
    return [tale.offer(table.jun, 3)]


def asked_for_help(table):
    tale = Tale(table)
    tale.hold(table.mara, 6)
    return [tale.ask(), table.mara]


def own_pledge(table):
    tale = Tale(table)
    tale.hold(table.mara, 6)
    return [tale.ask(own=2).pledges.get()]


RULES = {
    "offer": Rule(SELF, own_purse),
    "offer-uses": Rule(SELF, offered),
    "accept": Rule(SELF, lambda table: [*offered(table), table.option("dramatic-bonus")]),
    "benefits": Rule(SELF, own_purse),
    "ask-for-help": Rule(SELF, lambda table: [table.option("major-providence"), table.mara]),
    "pledge": Rule(SELF, asked_for_help),
    "release-pledge": Rule(SELF, own_pledge),
    "give": Rule(SELF, own_purse),
}
