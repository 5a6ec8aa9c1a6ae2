import pytest

from rules.moments import Does, Step
from tests.economies.tables import luck, playing


@pytest.fixture
def table(db):
    return playing(luck(Step(at="scene", does=Does.RAISE, amount="1d4", own=True)))


def test_a_listed_moment_is_marked_once_with_a_real_die(table, gm):
    listed = {"slug": "scene", "name": "New scene", "every": "tap", "next_at": None}
    assert gm.get("").json()["moments"] == [listed]
    sent = [gm.post("moments", key="one", moment="scene", dice={"luck": 3}) for _ in range(2)]
    assert [each.status_code for each in sent] == [201, 200]
    assert [table.balance(each, "luck") for each in (table.mara, table.jun)] == [3, 3]


def test_a_holders_own_amount_takes_the_place_of_the_dice(table, gm):
    gm.do("own-amounts", currency="luck", holder_id=str(table.mara.pk), amount=9)
    gm.do("moments", moment="scene", player_ids=[str(table.mara.pk)])
    assert [table.balance(each, "luck") for each in (table.mara, table.jun)] == [9, 0]


def test_a_player_an_unknown_moment_and_an_impossible_die_are_refused(table, gm, mara):
    assert mara.post("moments", moment="scene").status_code == 403
    assert gm.post("moments", moment="rest").status_code == 404
    assert gm.post("moments", moment="scene", dice={"luck": "7"}).status_code == 409
    assert not table.campaign.accounts.exists()
