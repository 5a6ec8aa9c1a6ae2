import pytest

REROLL = {"currency": "player-points", "option": "reroll"}


def test_a_spend_is_201_its_repeat_200_and_a_refusal_409(table, mara):
    table.give(table.mara, 5)
    first, again = (mara.post("spends", key="1", **REROLL) for _ in range(2))
    assert (first.status_code, again.status_code, again.json()) == (201, 200, first.json())
    assert first.json()["events"][0]["entries"] == [
        {"kind": "currency", "currency": "player-points", "amount": -5, "balance_after": 0}
    ]
    refused = mara.post("spends", **REROLL)
    assert (refused.status_code, refused.json()["code"]) == (409, "short")
    assert "5 short" in refused.json()["message"]
    assert mara.post("spends", key="1", **REROLL, note="Other").json()["code"] == "key_reused"


def test_a_plain_spend_takes_points_for_no_option(table, mara):
    table.give(table.mara, 5)
    mara.do("plain-spends", currency="player-points", points=3)
    assert mara.post("plain-spends", currency="player-points", points=3).json()["code"] == "short"
    assert table.balance(table.mara) == 2


def test_earning_30_spending_30_and_earning_5_shows_5(table, gm, mara):
    award = {"currency": "player-points", "holder_ids": [table.mara.pk]}
    gm.do("awards", **award, amount=30)
    for option in ("banked-20", "automatic-20"):
        mara.do("spends", currency="player-points", option=option)
    mara.do("redemptions", currency="player-points", option="banked-20")
    gm.do("awards", **award, reason="ride")
    own = {"holder": "Mara", "holder_id": str(table.mara.pk), "currency": "player-points"}
    assert (
        own | {"balance": 5, "score": None, "level": None}
        in mara.get("balances").json()["balances"]
    )


def test_a_player_cannot_award_spend_calamity_or_spend_anothers_points(table, jun):
    table.give(table.mara, 5)
    session = table.start()
    tries = [
        jun.post("awards", currency="player-points", holder_ids=[table.jun.pk], amount=5),
        jun.post("pool/spends", spend="unlucky-event"),
        jun.post("spends", **REROLL, holder_id=table.mara.pk),
        jun.get(f"sessions/{session.pk}/sheet"),
    ]
    assert [each.status_code for each in tries] == [403] * 4


@pytest.mark.parametrize(
    ("body", "status", "says"),
    [
        ({"currency": "player-points"}, 422, "option: Field required"),
        (REROLL | {"option": "teleport"}, 404, "“teleport”"),
        (REROLL | {"points": 2.5}, 422, "points"),
        (REROLL | {"note": "\x00"}, 422, "note"),
        (REROLL | {"holder": "Jun"}, 422, "holder: Extra"),
    ],
)
def test_a_bad_request_names_its_fault(mara, body, status, says):
    response = mara.post("spends", **body)
    assert response.status_code == status
    assert says in response.json()["message"]


def test_a_whole_number_may_be_written_with_a_point(table, gm):
    gm.do("awards", currency="player-points", holder_ids=[table.mara.pk], amount=5.0)
    assert table.balance(table.mara) == 5


def test_a_write_needs_its_key(mara):
    response = mara.client.post(mara.root + "spends", REROLL, "application/json")
    assert "Idempotency-Key" in response.json()["message"]


def test_a_question_is_answered_by_confirming(table, gm):
    correction = {
        "currency": "player-points",
        "holder_id": table.mara.pk,
        "amount": -2,
        "reason": "Paper",
    }
    asked = gm.post("corrections", **correction).json()
    assert "0 → −2" in asked["message"]
    (event,) = gm.do("corrections", **correction, confirm=list(asked["answers"]))["events"]
    gm.do(f"events/{event['id']}/undo")
    assert table.balance(table.mara) == 0


def test_history_is_paged_and_keeps_awards_private(table, mara, jun):
    table.post(table.start(table.mara))
    first = mara.get("history", currency="player-points", limit=3).json()
    second = mara.get("history", currency="player-points", before=first["next"]).json()
    assert (len(first["events"]), len(second["events"]), second["next"]) == (3, 2, None)
    assert jun.get("history", currency="player-points").json()["events"] == []


def test_a_dear_purchase_waits_for_the_gm(table, mara, gm):
    table.give(table.mara, 100)
    wish = {"currency": "player-points", "option": "wish", "choices": {"name": "A castle"}}
    withdrawn, declined, approved = (mara.do("spends", **wish)["id"] for _ in range(3))
    assert len(gm.get("proposals").json()["proposals"]) == 3
    mara.do(f"proposals/{withdrawn}/withdraw")
    gm.do(f"proposals/{declined}/decline", note="No")
    gm.do(f"proposals/{approved}/approve")
    assert (table.balance(table.mara), mara.get("proposals").json()) == (0, {"proposals": []})


def test_the_campaign_lists_the_slugs_that_calls_take(mara):
    points = mara.get("").json()["currencies"][0]
    assert (points["slug"], len(points["reasons"]), len(points["options"])) == (
        "player-points",
        11,
        17,
    )


def test_a_gift_moves_the_callers_points_where_the_currency_allows_it(table, mara):
    table.give(table.mara, 5)
    gift = {"currency": "player-points", "to": table.jun.pk, "points": 2}
    assert mara.post("gifts", **gift).json()["code"] == "no_gifts"
    table.campaign.currencies.update(gifts=True)
    mara.do("gifts", **gift)
    assert (table.balance(table.mara), table.balance(table.jun)) == (3, 2)


def test_a_balance_has_its_level_unless_a_ruling_hides_it(table, mara):
    def level():
        rows = mara.get("balances").json()["balances"]
        return next(row["level"] for row in rows if row["currency"] == "exp")

    table.give(table.character(table.mara), 3000, "exp")
    assert level() == 3
    table.rule(hide_levels=True)
    assert level() is None
