from collections import Counter
from itertools import count

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from campaigns.actions import imports
from campaigns.files.writing import to_csv
from campaigns.queries import exports
from tests.importing import bring_in, held, preview
from tests.random_play.play import anyone, pick, run
from tests.random_play.test_points import PointsPlay
from tests.table import Table

ROWS = st.lists(st.tuples(anyone, st.integers(-9, 30).filter(bool)), min_size=1, max_size=4)


class ImportPlay(PointsPlay):
    def __init__(self):
        super().__init__()
        self.headings = []
        self.notes = count()

    def remember(self, receipt):
        receipt.events[:] = receipt.batch.events.order_by("number")
        super().remember(receipt)

    @rule(rows=ROWS)
    def import_a_ledger(self, rows):
        text, expect = "Name,Points,Note", Counter()
        for who, amount in rows:
            player = pick(self.players, who)
            text += f"\n{player},{amount},{next(self.notes)}"
            expect[self.purse(player)] += amount
        arguments = preview(self.table, text).arguments("old.csv")
        receipt = self.play(
            self.gm, imports.import_ledger, **arguments, confirm=["would_owe"], expect=expect
        )
        self.headings.append(receipt.events[0])

    @precondition(lambda self: any(map(self.stands, self.headings)))
    @rule(which=anyone)
    def undo_an_import(self, which):
        heading, expect = pick(filter(self.stands, self.headings), which), Counter()
        for line in filter(self.stands, heading.dependants.all()):
            expect.subtract(self.moves[line])
        self.play(self.gm, imports.undo_import, heading, confirm=["would_owe"], expect=expect)

    @precondition(lambda self: any(self.model.values()))
    @rule()
    def export_and_import_elsewhere(self):
        elsewhere = Table()
        bring_in(elsewhere, to_csv(exports.HISTORY, exports.Export(self.gm).history()), "would_owe")
        assert held(elsewhere.campaign) == held(self.table.campaign)


def test_random_play_with_imports_and_exports(db):
    run(ImportPlay, games=4, steps=30)
