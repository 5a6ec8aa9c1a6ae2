from tests.plans import in_days


def test_a_game_is_set_answered_and_started_with_those_who_are_coming(table, gm, mara, jun):
    assert mara.get("next-game").json() == {"game": None}
    game = {"day": in_days(3), "at": "19:30", "place": "The pub", "repeats": "weekly"}
    assert mara.post("next-game", **game).status_code == 403
    assert gm.post("next-game", **game | {"at": "24:00"}).status_code == 422
    gm.do("next-game", **game)
    gm.do("next-game/skip", day=in_days(3))
    late = mara.post("next-game/replies", day=in_days(3), is_coming=True)
    assert late.json()["code"] == "no_such_game"
    jun.do("next-game/replies", day=in_days(10), is_coming=False)
    shown = mara.get("next-game").json()["game"]
    assert shown["starts_at"] == f"{in_days(10)}T19:30:00Z"
    assert [each["name"] for each in shown["away"]] == ["Jun"]
    session = gm.do("sessions")["id"]
    came = mara.get(f"sessions/{session}").json()["attendance"]
    assert [row["player"]["name"] for row in came] == ["Mara"]
    table.give(table.mara, 3)
    assert "Mara +3, now 3" in jun.get(f"sessions/{session}/recap").json()["text"]


def test_a_goal_is_the_callers_own(table, mara, jun):
    goal = {"currency": "player-points", "option": "reroll"}
    assert jun.post("goals", **goal, player_id=table.mara.pk).status_code == 403
    mara.do("goals", **goal)
    assert mara.get("goals").json()["goals"] == [
        {**goal, "short_by": 5, "wait": None, "unit": "night"}
    ]
    assert jun.get("goals").json()["goals"] == []
    mara.do("goals", currency="player-points", option=None)
    assert mara.get("goals").json()["goals"] == []
