import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from campaigns.systems.stories.actions import stories
from campaigns.systems.stories.queries.stories import sheet_for
from tests.table import by


def read(response):
    return " ".join(unescape(strip_tags(response.text)).split())


def look(table, player, route, *args):
    response = table.client(player).get(table.url(route, *args))
    assert response.status_code == 200
    return read(response)


def send(table, player, route, *args, **fields):
    fields = {name: getattr(value, "pk", value) for name, value in fields.items()}
    return table.client(player).post(table.url(route, *args), fields)


def test_the_card_draws_the_pyramid_and_says_what_each_benefit_takes(table, tale):
    tale.hold(table.mara, 17)
    response = table.client(table.mara).get(table.url("home"))
    drawn = re.search(r'class="pyramid".*?</header>', response.text, re.S).group()
    assert (drawn.count('<i class="on">'), drawn.count("<i>")) == (17, 4)
    assert "Story Fortune 17 Score 5 · 4 more for Score 6" in read(response)
    assert "17 → 13, Score 5 → 4" in read(response)
    assert "Needs Score 10: hold 55 points, or ask for help" in read(response)


@pytest.mark.parametrize("points", [-3, 10_000_000])
def test_a_debt_or_a_hoard_still_makes_a_small_page(table, tale, points):
    tale.hold(table.mara, points)
    client, bonus = table.client(table.mara), table.option("dramatic-bonus")
    for url in (table.url("home"), table.url("spend", bonus, table.mara)):
        response = client.get(url)
        assert (response.status_code, len(response.content) < 50_000) == (200, True)


def test_a_spend_is_previewed_and_leaves_a_line_for_the_thread(table, tale):
    tale.hold(table.mara, 17)
    route = "spend", table.option("dramatic-bonus"), table.mara
    assert "+5 (17 → 12, Score 5 → 4)" in look(table, table.mara, *route)
    refused = send(table, table.mara, *route, points=6, **{"for": tale.ysolde})
    assert "the Score is 5" in read(refused)
    send(table, table.mara, *route, points=5, words="<b>Finesse</b>", **{"for": tale.ysolde})
    line = "Dramatic Bonus: +5 on <b>Finesse</b>."
    assert line in look(table, table.mara, "home")
    assert line in look(table, tale.tomas, "story", tale.story)


def test_a_storys_page_spends_in_that_story_and_keeps_to_its_own_thread(table, tale):
    tale.hold(table.mara, 17)
    other = tale.open(table.gm, tale.priya, [tale.ysolde.character], "The Fair")
    client = table.client(table.mara)
    page = client.get(table.url("story", other))
    dialog = client.get(re.search(r'href="([^"]+\?for=[^"]+)"', page.text)[1])
    assert re.findall(r'name="for" value="([^"]+)"[^>]* checked', dialog.text) == [
        str(other.parts.get().pk)
    ]
    tale.spend(tale.ysolde, "dramatic-bonus")
    assert "For the thread" in look(table, table.mara, "story", tale.story)
    assert "For the thread" not in look(table, table.mara, "story", other)


def test_a_providence_must_say_what_happens(table, tale):
    tale.hold(table.mara, 17)
    minor = table.option("minor-providence")
    refused = send(table, table.mara, "spend", minor, table.mara, **{"for": tale.ysolde})
    assert "Pick a benefit" in read(refused)


def test_a_campaign_of_stories_shows_nothing_of_the_other_systems(table, tale):
    table.use("fortune", "confidence")
    pages = [("home",), ("stories",), ("story", tale.story), ("party",), ("history",), ("inbox",)]
    pages += [("rules",), ("print",), ("export",)]
    for page in [*pages, ("character", tale.ysolde.character)]:
        for player in (table.mara, table.gm):
            shown = look(table, player, *page)
            assert not re.findall(r"(?i)player points|session|\bchecks?\b|\bEXP\b", shown), page


def test_a_story_is_opened_with_a_link_as_people_paste_it(table, tale):
    fields = {"title": "The Fair", "guide": table.jun, "thread": " forum.example.org/t/7 "}
    response = send(table, table.mara, "open-story", cast=tale.ash.character, **fields)
    story = table.campaign.stories.get(title="The Fair")
    assert (response.url, story.thread) == (
        table.url("story", story),
        "https://forum.example.org/t/7",
    )
    assert "The Fair Chapter 1 · guided by Jun Ash" in look(table, table.mara, "stories")


@pytest.mark.parametrize(("query", "each"), [("", 2), ("?size=slight", 1), ("?size=epic", 3)])
def test_a_size_fills_the_sheet_without_javascript(table, tale, query, each):
    response = table.client(tale.priya).get(table.url("chapter-awards", tale.chapter) + query)
    assert read(response).count(f"+{each} 0 → {each}") == 3


def test_a_resent_sheet_pays_once_and_an_unappointed_guides_reaches_the_gm(table, tale):
    chapter = tale.open(table.mara, table.mara, title="Her own").chapters.get()
    sheet = sheet_for(chapter)
    fields = {"version": sheet.version, sheet.cells[0].name: 3, "ending": "story", "key": "once"}
    for _ in range(2):
        assert send(table, table.mara, "chapter-awards", chapter, **fields).status_code == 302
    assert "Mara +3 Story Fortune" in look(table, table.gm, "inbox")
    send(table, table.gm, "approve-awards", table.campaign.proposals.get())
    assert tale.fortune(table.mara) == 3


def test_an_offer_reaches_the_inbox_and_can_be_used_otherwise(table, tale):
    tale.hold(tale.tomas, 6)
    tale.hold(table.mara, 1)
    bonus, minor = table.option("dramatic-bonus"), table.option("minor-providence")
    send(
        table,
        tale.tomas,
        "offer",
        bonus.currency,
        tale.tomas,
        to=tale.ysolde,
        points=3,
        option=bonus,
    )
    offer = table.campaign.proposals.get()
    assert "Tomas offers 3 Story Fortune to Ysolde" in look(table, table.mara, "inbox")
    assert "Withdraw" in look(table, tale.tomas, "home")
    assert "Accept" not in look(table, table.jun, "story", tale.story)
    assert "Tomas pays 3, and you add 1" in look(table, table.mara, "offer-uses", offer)
    assert "you add 7 You can add only 1" in look(table, table.mara, "offer-uses", offer)
    send(table, table.mara, "accept", offer, minor, benefit="vis", adding=1)
    assert (tale.fortune(tale.tomas), tale.fortune(table.mara)) == (3, 0)


def test_characters_pool_and_give_a_tables_own_currency(table, tale):
    table.campaign.currencies.update(held_by="character", assistance=True, gifts=True)
    ysolde, ash = tale.ysolde.character, tale.ash.character
    table.give(ash, 6)
    send(table, table.jun, "give", table.currency(), ash, to=ysolde, points=2)
    send(
        table, table.mara, "ask-for-help", table.option("reroll"), ysolde, own=2, **{"for": ysolde}
    )
    assert "Pledge as Ash" in look(table, table.jun, "home")
    send(table, table.jun, "pledge", table.campaign.proposals.get(), ash, points=3)
    assert (table.balance(ysolde), table.balance(ash)) == (0, 1)


def test_the_rest_form_rests_those_ticked(table, tale):
    tale.wear_down(tale.ysolde, spent=2, fatigue=1)
    send(table, tale.priya, "rest", tale.story, length="day-and-night", parts=tale.ysolde)
    shown = look(table, table.mara, "home")
    assert "Confidence 4 of 5" in shown
    assert "Fatigue" not in shown


@pytest.mark.parametrize("route", ["home", "stories", "story"])
def test_queries_stay_level_as_stories_grow(table, tale, count_queries, route):
    client = table.client(table.mara)
    url = table.url(route, *([tale.story] if route == "story" else []))

    def grow(name):
        character = table.character(table.mara, name, confidence_score=1)
        stories.join(by(tale.priya), tale.story, cast=[character])
        tale.open(table.mara, table.mara, [character], name)
        tale.award(tale.priya, tale.chapter, ending="chapter")
        tale.spend(tale.ysolde, "dramatic-bonus")
        client.get(url)
        return count_queries(lambda: client.get(url))

    assert grow("A grog") == grow("A companion") == grow("A maga")


def test_beside_the_pool_story_fortune_has_its_full_name_everywhere(table, tale):
    tale.award(tale.priya, tale.chapter, ending="chapter")
    pages = [("party",), ("history",), ("statement", table.currency("fortune"), table.mara)]
    for page in pages:
        shown = look(table, table.mara, *page)
        assert shown.count("Story Fortune") == shown.count("Fortune") > 0, page
    table.use("fortune")
    assert "Story Fortune" not in look(table, table.mara, "party")


def test_an_eased_injury_is_remembered_with_confidence_off(table, tale):
    table.use("fortune")
    tale.hold(table.mara, 17)
    minor, easing = table.option("minor-providence"), {"benefit": "injury", "words": "Broken arm"}
    send(table, table.mara, "spend", minor, table.mara, **easing, **{"for": tale.ysolde})
    shown = look(table, table.mara, "character", tale.ysolde.character)
    assert re.search("Injuries eased.*Broken arm", shown)
    assert "Confidence" not in shown


def test_a_character_with_no_confidence_score_is_offered_one_in_the_story(table, tale):
    character = tale.story.parts.get(character__player=table.mara).character
    assert "Set Score" not in look(table, table.mara, "story", tale.story)
    table.campaign.characters.filter(pk=character.pk).update(confidence_score=0)
    assert f"Set Score for {character}" in look(table, table.mara, "story", tale.story)
    assert f"Set Score for {character}" not in look(table, table.jun, "story", tale.story)
