import pytest

from campaigns.actions import awards, divisions, gifts, spending, traits
from campaigns.queries import history, statements
from tests.heroes import ysolde
from tests.table import by


def events_on(response):
    sections = response.context["history"].sections
    return [event for section in sections for line in section.lines for event in line.events]


def all_pages(client, url):
    response, events = client.get(url), []
    while True:
        events += events_on(response)
        if not (older := response.context["history"].older):
            return events
        response = client.get(url, {"before": older})


def test_a_players_awards_show_only_to_them_and_the_gms(table):
    session = table.start()
    table.post(session, {(table.mara, "birthday"): 1})
    table.undo(session.events.get(reason__slug="birthday"))
    pages = [table.url("history"), table.url("statement", table.currency(), table.mara)]
    for player, sees in ((table.mara, True), (table.gm, True), (table.jun, False)):
        client = table.client(player)
        assert ["Birthday" in client.get(url).text for url in pages] == [sees, sees]


def test_the_recap_gives_totals_and_no_reasons(table):
    session = table.start()
    table.post(session, {(table.mara, "birthday"): 1})
    page = table.client(table.jun).get(table.url("session", session)).text
    assert "Jun +5, now 5\nMara +15, now 15" in page
    assert "Birthday" not in page


def test_earning_30_spending_30_and_earning_5_shows_5_everywhere(table):
    table.give(table.mara, 30)
    table.spend(table.mara, "banked-20")
    table.spend(table.mara, "automatic-20")
    table.give(table.mara, 5)
    client = table.client(table.mara)
    assert client.get(table.url("home")).context["wallet"].open_purse.points == 5
    (mara,) = (
        m for m in client.get(table.url("party")).context["members"] if m.player == table.mara
    )
    assert mara.balances[0].points == 5
    statement = client.get(table.url("statement", table.currency(), table.mara))
    assert list(statement.context["history"].balances.values()) == [5, 0, 10, 30]


def test_paging_loses_and_repeats_nothing(table, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 7)
    for _ in range(3):
        table.post(table.start())
        table.spend(table.mara, "reroll")
    client, events = table.client(table.gm), table.campaign.events.order_by("-number")
    assert all_pages(client, table.url("history")) == list(events)
    statement = table.url("statement", table.currency(), table.mara)
    assert all_pages(client, statement) == list(
        events.filter(player=table.mara).exclude(currency=None)
    )


def test_history_filters_by_player_session_and_currency(table):
    before = table.give(table.mara, 5)
    session = table.start()
    points, fortune = table.give(table.mara, 1), table.give(table.mara, 2, "fortune")
    table.give(table.jun, 3)

    def shown(**filters):
        ids = {name: row.pk for name, row in filters.items()}
        return events_on(table.client(table.gm).get(table.url("history"), ids))

    assert shown(player=table.mara, currency=table.currency()) == [points, before]
    assert shown(player=table.mara, session=session) == [fortune, points]


@pytest.mark.parametrize(
    "query", ["before=x", "before=-1", "before=" + "9" * 30, "player=Mara", "session=1"]
)
def test_an_unreadable_filter_narrows_nothing(table, query):
    award = table.give(table.mara, 5)
    assert award in events_on(table.client(table.gm).get(f"{table.url('history')}?{query}"))


def test_a_chart_spans_the_whole_history_in_a_fixed_number_of_steps(table, monkeypatch):
    monkeypatch.setattr(statements, "CHART_POINTS", 3)
    for _ in range(9):
        table.give(table.mara, 1)
    assert [balance for _, balance in statements.outline(table.mara.accounts.get())] == [1, 5, 9]


def test_users_text_stays_text(table):
    (player,) = table.seat("<script>x</script>")
    awards.give_award(by(table.gm), [player], table.currency(), amount=1, note="<img src=x>")
    for url in (
        table.url("history"),
        table.url("party"),
        table.url("statement", table.currency(), player),
    ):
        page = table.client(table.gm).get(url).text
        assert "&lt;script&gt;x" in page
        assert "<script>x" not in page
        assert "<img src=x" not in page


def test_a_newcomers_history_begins_with_a_gift_that_is_about_someone_else(table):
    table.campaign.currencies.update(gifts=True)
    table.give(table.mara, 5)
    newcomer = table.campaign.players.create(name="Ines")
    (gift,) = gifts.give(by(table.mara), table.mara, table.currency(), to=newcomer, points=2).events
    later = table.give(newcomer, 1)
    shown = table.client(table.gm).get(table.url("history"), {"player": newcomer.pk})
    assert events_on(shown) == [later, gift]


def test_a_players_history_has_the_share_that_their_character_was_paid(table):
    hero = table.character(table.jun)
    (shares,) = divisions.divide_award(
        by(table.gm), table.currency("exp"), points=500, holders=[hero]
    ).events
    gm, url = table.client(table.gm), table.url("history")
    assert events_on(gm.get(url, {"player": table.jun.pk}))[0] == shares
    assert shares not in events_on(gm.get(url, {"player": table.mara.pk}))


def test_an_edit_in_the_middle_of_a_session_does_not_cut_it_in_two(table):
    hero, session = ysolde(table.mara), table.start()
    traits.add_trait(by(table.mara), hero.character, "weapon", name="Mace")
    table.give(table.mara, 5)
    tonight, *earlier = table.client(table.gm).get(table.url("history")).context["history"].sections
    assert [line.event.label for line in tonight.lines][1:] == ["Added Mace", "Session 1 started"]
    assert tonight.occasion == session
    assert session not in [each.occasion for each in earlier]


def test_the_recap_does_not_make_a_magic_item_of_a_plain_one(table):
    ysolde(table.mara)
    session = table.start()
    table.give(table.mara, 40)
    spending.spend(by(table.gm), table.mara, table.option("item"), choices={"name": "Cloak"})
    table.post(session)
    assert "Ysolde got Cloak\n" in table.client(table.gm).get(table.url("session", session)).text
