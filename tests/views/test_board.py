"""What the board offers to whom, and what its taps write."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.actions import awards, corrections, sessions
from campaigns.actions.spending import spend_plainly
from campaigns.queries import feed
from campaigns.queries.board import families
from campaigns.queries.seating import who_came
from campaigns.queries.viewer import Viewer
from campaigns.systems.combat.actions import encounters
from rules import packs
from rules.errors import BadInput, NotAllowed, Short
from tests.board import Game
from tests.markup import parse
from tests.table import Table, by

pytestmark = pytest.mark.django_db


def board(game, player):
    return parse(game.client(player).get(game.url("table")).text)


def steps(game, player, slug):
    """The − and + in a currency's rows, by what they say."""
    bowl = board(game, player).find(f".//*[@id='bowl-{slug}']")
    found = (each for each in bowl.iter() if "step" in each.get("class", "").split())
    return [words for each in found if (words := "".join(each.itertext()))]


def press(game, player, words):
    forms = board(game, player).iter("form")
    form = next(each for each in forms if words in "".join(each.itertext()))
    fields = {each.get("name"): each.get("value") for each in form.iter("input")}
    return game.client(player).post(form.get("action"), fields)


def lines(game, player):
    found = feed.tonight(game.session, player, who_came(game.session))
    return [(line.who, line.label, line.summary) for line in found]


@pytest.mark.parametrize(
    ("slugs", "tabs"),
    [
        (["hope-and-fear", "treasury"], [["fear", "hope"], ["party-gold", "gold"]]),
        (["destiny", "momentum"], [["light", "dark"], ["momentum", "threat"]]),
        (["fifth-edition", "bennies"], [["inspiration"], ["xp"], ["gm-bennies", "bennies"]]),
    ],
)
def test_related_currencies_share_a_tab(slugs, tabs):
    viewer = Viewer(Table(packs.rules_with(slugs)).gm)
    assert [[each.slug for each in family] for family in families(viewer.currencies)] == tabs


def test_a_player_spends_their_own_and_the_partys_and_has_a_plus_only_for_a_claim():
    game = Game("bennies", "momentum", "fifth-edition")
    assert steps(game, game.mara, "bennies") == ["Spend 1 Benny for Ysolde: Reroll"]
    assert steps(game, game.mara, "momentum") == [
        "Spend 1 Momentum for The party: One extra die",
        "Claim 1 Momentum for The party",
    ]
    assert steps(game, game.mara, "threat") == steps(game, game.mara, "xp") == []
    assert len(steps(game, game.gm, "bennies")) == 10


def test_combats_tab_calls_only_those_who_have_initiative_to_roll():
    game = Game("player-points")
    encounters.start_combat(by(game.gm))
    game.client(game.mara).post(game.url("initiative", game.ysolde), {"face": 9, "attacks": 1})
    marks = (board(game, each).find(".//*[@id='attention-combat']") for each in game.players[:2])
    assert ["".join(each.itertext()) for each in marks] == ["", "!: Initiative is still to roll"]


def test_a_secret_pool_is_not_on_a_players_board():
    game = Game("hope-and-fear")
    game.campaign.currencies.filter(slug="fear").update(secret=True)
    assert board(game, game.mara).find(".//*[@id='bowl-fear']") is None
    sheet = game.url("board-sheet", game.currency("fear"), game.shared("fear"))
    assert game.client(game.mara).get(sheet).status_code == 404
    assert game.client(game.gm).get(sheet).status_code == 200


def test_a_currency_that_names_no_usual_lines_moves_by_a_plain_one(table):
    table.start()
    for _ in range(3):
        press(table, table.gm, "Give 1 Player Point to Mara")
    press(table, table.mara, "Spend 1 Player Point for Mara")
    assert table.balance(table.mara) == 2
    assert table.campaign.events.latest("number").summary == "3 → 2 Player Points"


def test_the_nights_gm_takes_from_others_and_gives_nothing_to_themselves(table):
    table.start(table.mara, gm=table.jun)
    table.give(table.mara, 2)
    press(table, table.jun, "Take 1 Player Point from Mara")
    press(table, table.jun, "Everyone +1")
    assert [table.balance(each) for each in (table.mara, table.jun)] == [2, 0]


def test_a_plain_spend_neither_overdraws_nor_pays(table):
    table.give(table.mara, 2)
    for amount, refusal in ((3, Short), (0, BadInput), (-1, BadInput)):
        with pytest.raises(refusal):
            spend_plainly(by(table.mara), table.mara, table.currency(), amount=amount)
    with pytest.raises(NotAllowed):
        spend_plainly(by(table.jun), table.mara, table.currency())
    assert table.balance(table.mara) == 2


def test_a_sessions_refills_and_an_award_to_everyone_are_one_line_each():
    game = Game("bennies")
    press(game, game.gm, "Everyone +1")
    everyone, refills, _start = lines(game, game.mara)
    assert everyone[1:] == ("A great moment", "+1 Benny")
    assert refills[1:] == ("Session refill", "+3 Bennies and +5 GM's Bennies")
    press(game, game.gm, "UndoA great moment")
    assert game.each("bennies") == [3] * 5


def test_two_players_quick_taps_are_a_line_each_which_each_may_undo():
    game = Game("bennies")
    for player in (game.mara, game.jun) * 2:
        press(game, player, "Spend 1 Benny")
    assert lines(game, game.gm)[:2] == [
        ("Brother Ash", "Reroll ×2", "3 → 1 Bennies"),
        ("Ysolde", "Reroll ×2", "3 → 1 Bennies"),
    ]
    press(game, game.mara, "UndoReroll ×2")
    assert game.each("bennies")[:2] == [3, 1]


def test_taps_with_a_pause_between_are_neither_one_line_nor_one_action(table):
    table.session = table.start()
    table.give(table.mara, 5)
    asks = (replace(by(table.mara), at=timezone.now() - timedelta(seconds=s)) for s in (30, 0))
    spends = [spend_plainly(ask, table.mara, table.currency()).events[0] for ask in asks]
    assert [label for _, label, _ in lines(table, table.mara)[:2]] == ["Spent 1 Player Point"] * 2
    with pytest.raises(NotAllowed, match="only your latest action"):
        corrections.undo_together(by(table.mara), spends)


def test_a_long_run_is_whole_and_leaves_room_for_earlier_lines(table):
    table.session = table.start()
    now = timezone.now()
    for _ in range(12):
        ask = replace(by(table.gm), at=now)
        awards.give_award(ask, [table.mara], table.currency(), amount=1)
    assert [label for _, label, _ in lines(table, table.gm)] == [
        "An award ×12",
        "Session 1 started",
    ]


def test_an_undo_of_a_line_that_is_garbled_says_so(table):
    event = table.give(table.mara, 1)
    answer = table.client(table.gm).post(table.url("undo-line", event), {"earlier": "1,x"})
    assert (answer.status_code, table.balance(table.mara)) == (422, 1)
    assert "not a line of the feed" in answer.text


def test_between_sessions_the_board_has_everyone_active_and_what_moved_lately():
    game = Game("hope-and-fear")
    sessions.close_session(by(game.gm), game.session)
    press(game, game.gm, "Everyone +1")
    assert game.each("hope") == [3] * 5
    assert "+1 Hope" in "".join(board(game, game.mara).find(".//*[@id='latest']").itertext())


@pytest.mark.exhaustive
@pytest.mark.sample(first=2)
@pytest.mark.parametrize("slug", packs.packs())
def test_every_link_in_every_packs_rows_and_sheets_opens(slug):
    game = Game(slug)
    for player in (game.gm, game.mara):
        client, page = game.client(player), board(game, player)
        rows = [each for each in page.iter("li") if "holder" in each.get("class", "")]
        firsts = {row.get("id").rpartition("-of-")[0]: row for row in reversed(rows)}
        for address in {link.get("href") for row in firsts.values() for link in row.iter("a")}:
            sheet = client.get(address)
            assert sheet.status_code == 200, address
            inside = [a.get("hx-get") for a in parse(sheet.text).iter("a") if a.get("hx-get")]
            assert {client.get(each).status_code for each in inside[:4]} <= {200}, inside


def test_a_bigger_table_costs_no_more_queries(count_queries):
    counts = []
    # Both are past the feed's first, short read, which is all that two players' starts need.
    for more in (["Ana", "Bo", "Cy"], [f"Player {number}" for number in range(10)]):
        game = Table(packs.rules_with(["hope-and-fear", "treasury", "player-points"]))
        players = [game.mara, game.jun, *(game.seat(*more) if more else [])]
        for player in players:
            game.character(player, f"{player}'s hero")
        game.start(*players)
        client = game.client(game.gm)
        counts.append(count_queries(lambda c=client, g=game: c.get(g.url("table"))))
    assert counts[0] == counts[1]
