from tests.starters import award, favour, put_to_the_vote

POINTS = {"currency": "player-points"}


def test_a_claim_pays_at_once_or_waits_for_the_amount_that_the_gm_allows(table, mara, gm):
    award(table, "claim", "luck")
    award(table, "request")
    mara.do("claims", **POINTS, reason="luck", amount=1, note="A lucky roll")
    path = f"proposals/{mara.do('claims', **POINTS, reason='daring', amount=5)['id']}/approve"
    assert mara.post(path).status_code == 403
    assert gm.post(path, amount=6).json()["code"] == "out_of_range"
    gm.do(path, amount=3)
    assert table.balance(table.mara) == 4


def test_a_bargain_is_answered_like_any_proposal(table, mara, gm):
    award(table, "bargain", "compel", 1, 1, refusal_price=1)
    offer = {**POINTS, "reason": "compel", "holder_id": table.mara.pk, "note": "Old debts"}
    assert mara.post("bargains", **offer).status_code == 403
    first, second = (gm.do("bargains", **offer)["id"] for _ in range(2))
    assert mara.get("proposals").json()["proposals"][0]["refusal_price"] == 1
    assert mara.post(f"proposals/{first}/decline").json()["code"] == "cannot_refuse"
    mara.do(f"proposals/{first}/approve")
    assert table.balance(table.mara) == 1
    mara.do(f"proposals/{second}/decline")
    assert table.balance(table.mara) == 0


def test_a_quote_goes_to_the_gm_and_back_under_one_id(table, mara, gm):
    table.give(table.mara, 10)
    asked = mara.do("spends", **POINTS, option=favour(table).slug)["id"]
    assert gm.get("proposals").json()["proposals"][0]["needs_a_price"]
    gm.do(f"proposals/{asked}/quote", points=4)
    assert mara.get("proposals").json()["proposals"][0]["price"] == 4
    assert mara.post(f"proposals/{asked}/approve", amount=1).json()["code"] == "bad_input"
    mara.do(f"proposals/{asked}/approve")
    assert table.balance(table.mara) == 6


def test_only_the_sheet_tells_of_a_vote_and_only_as_a_count(table, mara, jun, gm):
    put_to_the_vote(table)
    sheet = f"sessions/{table.start().pk}/sheet"
    saved = mara.post("votes", **POINTS, reason="best-player", holder_id=table.jun.pk)
    assert saved.status_code == 201
    assert str(table.jun.pk) not in saved.text
    assert "Voted" not in jun.get("history").text
    assert jun.get(sheet).status_code == 403
    cells = [each for each in gm.get(sheet).json()["cells"] if each["reason"] == "best-player"]
    assert [(c["holder"]["name"], c["votes"], c["value"]) for c in cells] == [
        ("Jun", 1, 1),
        ("Mara", 0, 0),
    ]
