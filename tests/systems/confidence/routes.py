from tests.routes.rule import ONLY_THE_GUIDE, SELF, Rule
from tests.systems.stories.routes import own_story
from tests.systems.stories.tale import Tale


def own_part(table):
    return [Tale(table).ysolde]


RULES = {
    "rest": Rule(SELF, own_story, because=ONLY_THE_GUIDE),
    "spend-confidence": Rule(SELF, own_part),
    "tire": Rule(SELF, own_part),
    "confidence-score": Rule(SELF, lambda table: [table.character(table.mara)]),
}
