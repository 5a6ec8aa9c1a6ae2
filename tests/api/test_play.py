from rules.systems import System


def test_a_session_from_its_start_to_its_sheet(table, gm):
    session = "sessions/" + gm.do("sessions", player_ids=[table.mara.pk])["id"]
    gm.do(f"{session}/arrivals", player_ids=[table.jun.pk])
    assert [row["player"]["name"] for row in gm.get(session).json()["attendance"]] == [
        "Jun",
        "Mara",
    ]
    gm.do(f"{session}/end")

    sheet = gm.get(f"{session}/sheet").json()
    cells = {cell["name"]: cell["value"] for cell in sheet["cells"]}
    gm.do(f"{session}/sheet", version=sheet["version"], cells=cells)
    assert table.balance(table.jun) == 5
    assert (
        gm.post(f"{session}/sheet", version=sheet["version"], cells=cells).json()["code"]
        == "stale_sheet"
    )
    assert gm.get("sessions").json()["sessions"][0]["status"] == "closed"


def test_checks_go_to_the_callers_character(table, mara):
    assert "no character" in mara.post("checks", name="Climb").json()["message"]
    table.character(table.mara)
    mara.do("checks", kind="weapon", name="Axe", count=12)
    mara.do("checks", kind="weapon", name="axe ")
    (axe,) = mara.get("characters").json()["characters"][0]["traits"]
    assert (axe["checks"], axe["choices_waiting"]) == (3, 1)
    mara.do(f"weapons/{axe['id']}/bonus", bonus="hit")
    assert mara.get("characters").json()["characters"][0]["traits"][0]["value"] == 1


def test_the_pool_is_rolled_and_flipped(table, mara, jun):
    assert mara.get("pool").json()["code"] == "no_session"
    table.start()
    mara.do("pool/rolls", face=2)
    jun.do("pool/spends", spend="lucky-event")
    pool = mara.get("pool").json()
    assert (pool["fortune"], pool["calamity"], len(pool["spends"])) == (1, 1, 9)
    assert [player["name"] for player in pool["still_to_roll"]] == ["Jun"]


def test_a_story_with_confidence_an_offer_and_a_joint_benefit(table, gm, mara, jun):
    hero = table.character(table.mara, confidence_score=2)
    story = "stories/" + gm.do("stories", title="The bell")["id"]
    gm.do(f"{story}/parts", character_ids=[hero.pk])
    part = mara.get(f"{story}/parts").json()["parts"][0]["id"]

    mara.do(f"parts/{part}/confidence", points=2)
    gm.do(f"{story}/rests", length="night", part_ids=[part])
    assert mara.get(f"{story}/parts").json()["parts"][0]["confidence"] == 4

    table.give(table.jun, 17, "fortune")
    offer = jun.do("offers", currency="fortune", option="dramatic-bonus", to=part, points=3)["id"]
    assert jun.post(f"offers/{offer}/accept").status_code == 403
    mara.do(f"offers/{offer}/accept")
    call = mara.do(
        "calls-for-help", currency="fortune", option="minor-providence", choices={"for": part}
    )
    jun.do(f"calls-for-help/{call['id']}/pledges", points=4)
    assert table.balance(table.jun, "fortune") == 10
    assert mara.get("stories").json()["stories"][0]["chapter"] == 1


def test_an_unappointed_guides_awards_wait_for_a_gm(table, gm, mara):
    story = mara.do("stories", title="The bell")["id"]
    (chapter,) = mara.get(f"stories/{story}/chapters").json()["chapters"]
    path = f"chapters/{chapter['id']}/sheet"
    sheet = mara.get(path).json()
    mara.do(path, version=sheet["version"], cells={sheet["cells"][0]["name"]: 2}, ending="story")
    assert table.balance(table.mara, "fortune") == 0
    (waiting,) = gm.get("proposals").json()["proposals"]
    gm.do(f"proposals/{waiting['id']}/approve")
    assert table.balance(table.mara, "fortune") == 2


def test_an_empty_sheet_closes_a_chapter_where_stories_pay_nothing(table, tale, gm):
    table.use(System.CONFIDENCE)
    path = f"chapters/{tale.chapter.pk}/sheet"
    gm.do(path, version=gm.get(path).json()["version"], cells={}, ending="chapter")
    assert tale.chapter.number == 2
