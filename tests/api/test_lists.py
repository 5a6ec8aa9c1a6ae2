def test_running_stories_come_before_those_that_have_ended(table, tale, mara):
    tale.close("story")
    tale.open(table.gm, tale.priya, title="Still going")

    titles = [story["title"] for story in mara.get("stories").json()["stories"]]
    assert titles == ["Still going", "The Drowned Abbey"]
