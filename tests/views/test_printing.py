from campaigns.actions import characters
from tests.table import by


def make(table, player, name):
    made = characters.create_character(by(player), player, name=name, confidence_score=3).made
    return table.campaign.characters.get(pk=made)


def test_the_party_sheet_has_everyone_the_awards_and_each_characters_sheet(table):
    make(table, table.mara, "Ysolde")
    table.give(table.mara, 14)
    text = table.client(table.jun).get(table.url("print")).text
    for words in ("Rowan", "<td>14</td>", table.reason("on-time").name, "<h1>Ysolde</h1>"):
        assert words in text


def test_a_character_sheet_has_boxes_for_what_can_be_afforded(table):
    url = table.url("print-character", make(table, table.mara, "Ysolde"))
    table.give(table.mara, 5)
    text = table.client(table.mara).get(url).text
    assert "0 of 10 checks" in text
    assert table.option("reroll").name in text
    assert table.option("banked-20").name not in text


def test_a_system_that_is_off_is_not_printed(table):
    url = table.url("print-character", make(table, table.mara, "Ysolde"))
    table.use("player-points")
    text = table.client(table.mara).get(url).text
    assert not any(words in text for words in ("Fortune", "Confidence", "of 10 checks"))


def test_a_campaign_of_stories_prints_no_stats_and_no_attendance(table):
    make(table, table.mara, "Ysolde")
    table.use("fortune", "confidence")
    text = table.client(table.mara).get(table.url("print")).text
    assert "Confidence" in text
    assert not any(words in text for words in ("Strength", "Skills", "Came"))


def test_a_bigger_party_takes_no_more_queries(table, count_queries):
    make(table, table.mara, "Ysolde")
    client, url = table.client(table.gm), table.url("print")
    client.get(url)
    before = count_queries(lambda: client.get(url))
    make(table, table.jun, "Borin")
    assert count_queries(lambda: client.get(url)) == before
