import pytest

from campaigns.models import Currency
from campaigns.views.drawing import tokens
from rules.looks import Icon
from tests.economies.tables import luck, playing


def hope(**look):
    return Currency(**{"name": "Hope", "cap": 6, "drawn": "tokens", "icon": "sun", **look})


def test_tokens_have_empty_places_up_to_the_cap_and_are_read_aloud():
    drawing = tokens(hope(colour="red"), 2)
    assert (drawing.count('<i class="on"><svg'), drawing.count("<i></i>")) == (2, 4)
    assert 'class="tokens tint-red" role="img" aria-label="2 of 6 Hope"' in drawing


def test_a_track_has_boxes_without_icons():
    assert tokens(hope(drawn="track"), 5).count('<i class="on"></i>') == 5


@pytest.mark.parametrize(("points", "empty"), [(0, 1), (3, 0)])
def test_without_a_cap_only_nothing_leaves_an_empty_place(points, empty):
    assert tokens(hope(cap=None), points).count("<i></i>") == empty


@pytest.mark.parametrize("points", [-2, 21, 1003])
def test_a_debt_or_too_many_to_count_has_no_tokens(points):
    assert tokens(hope(cap=None), points) == ""


def test_a_name_stays_text():
    assert "&quot;&gt;&lt;b&gt;" in tokens(hope(name='"><b>'), 1)


def test_every_icon_can_be_drawn():
    assert all("<svg" in tokens(hope(icon=icon), 1) for icon in Icon)


@pytest.mark.parametrize("route", ["home", "party"])
def test_home_and_party_draw_tokens(db, route):
    table = playing(luck(cap=4, start=3, drawn="tokens"))
    assert 'aria-label="3 of 4 Luck"' in table.client(table.mara).get(table.url(route)).text
