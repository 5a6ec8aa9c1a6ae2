from datetime import UTC, datetime

from django.template import Context, Template

from campaigns.views.tags import ago


def render(table, source, **context):
    return Template(source).render(
        Context({"campaign": table.campaign, "csrf_token": "token", **context})
    )


def test_one_route_gives_each_row_its_own_address(table):
    for player in (table.mara, table.jun):
        assert render(table, '{% at "player" who %}', who=player) == table.url("player", player)


def test_a_button_keeps_what_people_typed_as_text(table):
    source = '{% button typed "pool-pass" label=typed name=typed %}'
    html = render(table, source, typed='"><b>{0}')
    assert "<b>" not in html
    assert html.count("&quot;&gt;&lt;b&gt;{0}") == 3


def test_an_old_moment_shows_its_day_and_time():
    assert ago(datetime(2020, 3, 7, 9, 5, tzinfo=UTC)) == "7 Mar, 09:05"
