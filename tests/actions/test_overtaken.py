"""A page works out an undo in full only for the events that a final one may stand in the way of."""

from django.utils import timezone

from campaigns.actions import roles, seats
from campaigns.queries.undoing import UndoRights
from tests.table import by


def is_overtaken(table, event):
    return UndoRights(table.gm, timezone.now()).is_overtaken(event)


def test_only_a_later_final_edit_of_the_same_row_overtakes(table):
    (renamed,) = seats.rename(by(table.gm), table.mara, name="Maro").events
    roles.retire(by(table.gm), table.jun)
    assert not is_overtaken(table, renamed)
    roles.retire(by(table.gm), table.mara)
    assert is_overtaken(table, renamed)
