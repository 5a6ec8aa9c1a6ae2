import pytest
from django.utils.html import strip_tags

from campaigns.actions import characters
from campaigns.queries.characters import active_character, is_dead
from rules.systems import System
from tests.heroes import Hero, ysolde
from tests.table import by


@pytest.fixture
def hero(table):
    return ysolde(table.mara)


def test_a_character_needs_only_a_name_and_opens_on_its_sheet(table):
    typed = {"name": "Wren", "dexterity": "17", "will": "−1", "confidence_score": "2"}
    response = table.client(table.mara).post(
        table.url("new-character", table.mara), typed, follow=True
    )
    wren = table.mara.characters.get()
    starts = dict(wren.traits.values_list("name", "start"))
    assert (starts["Strength"], starts["Dexterity"], starts["Will"]) == (10, 17, -1)
    assert wren.confidence_score == 2
    assert response.redirect_chain == [(table.url("character", wren), 302)]


def test_a_story_campaign_sees_a_name_and_a_confidence_score_only(table, hero):
    table.use(System.FORTUNE, System.CONFIDENCE)
    client = table.client(table.mara)
    form = client.get(table.url("new-character", table.mara)).context["form"]
    assert list(form.fields) == ["name", "confidence_score"]
    for url in (table.url("home"), table.url("character", hero.character)):
        page = client.get(url).text
        assert "Ysolde" in page
        assert not any(word in page for word in ("Strength", "Natural 20", "EXP", "Edit numbers"))


def test_another_player_reads_a_sheet_and_is_offered_no_change(table, hero):
    hero.check("Longsword", 10)
    page = table.client(table.jun).get(table.url("character", hero.character)).text
    assert "1 choice waits" in page
    for route, row in [("check", hero.character), ("choose-bonus", hero.trait("Longsword"))]:
        assert table.url(route, row) not in page
    assert 'id="manage"' not in page


def test_the_roster_tells_active_dead_and_retired_apart_and_switches(table, hero):
    characters.mark_dead(by(table.mara), Hero(table.mara, "Ghost").character)
    characters.retire_character(by(table.mara), Hero(table.mara, "Elder").character)
    Hero(table.mara, "Wren")
    client, switch = table.client(table.mara), table.url("choose-character", hero.character)
    page = client.get(table.url("characters", table.mara)).text
    assert all(each in page for each in (">Active<", ">Dead<", ">Retired<", switch))
    client.post(switch)
    assert active_character(table.mara) == hero.character


def test_a_trait_explains_its_number(table, hero):
    hero.check("Climb", 23)
    table.give(table.mara, 30)
    choice = {"trait": hero.trait("Climb").pk}
    gm = table.client(table.gm)
    gm.post(table.url("spend", table.option("skill-5"), table.mara), choice)
    page = " ".join(strip_tags(gm.get(table.url("trait", hero.trait("Climb"))).text).split())
    assert "Rank 13 Starting value6 From checks23 in all +2 From purchases+5" in page
    assert "23 checks on Climb" in page
    assert "Bought: +5 ranks in a skill" in page


def test_a_weapon_is_added_and_edited_as_typed(table, hero):
    client = table.client(table.mara)
    typed = {"name": "Axe", "start": "+3", "damage_dice": "d12", "threat": 20, "multiplier": 3}
    client.post(table.url("add-trait", hero.character, "weapon"), typed)
    assert (hero["Axe"].value, hero["Axe"].blow) == (3, "1d12 damage · 20 ×3")

    refused = client.post(table.url("edit-trait", hero.trait("Axe")), typed | {"damage_dice": "x"})
    assert refused.status_code == 422
    assert "cannot be read as dice" in refused.text


def test_numbers_that_a_stale_form_lacks_stay_as_they_are(table, hero):
    sent = {f"start-{hero.trait('Strength').pk}": "14"}
    table.client(table.mara).post(table.url("set-starts", hero.character), sent)
    assert (hero["Strength"].value, hero["Climb"].value) == (14, 6)


def test_a_name_stays_text(table, hero):
    name = "<b>{0}</b>"
    hero.add("weapon", name)
    hero.check(name)
    client = table.client(table.mara)
    for route in (["home"], ["check", hero.character], ["trait", hero.trait(name)]):
        page = client.get(table.url(*route)).text
        assert name not in page
        assert "&lt;b&gt;{0}" in page


@pytest.mark.parametrize(
    ("slug", "fields"),
    [
        ("stat-1", ["trait"]),
        ("stat-1d6", ["trait", "die"]),
        ("natural-ac", []),
        ("skill-5", ["trait", "name"]),
        ("item", ["name", "kind"]),
        ("kill", ["character", "name"]),
        ("resurrect", ["name"]),
    ],
)
def test_a_purchase_asks_only_what_it_needs(table, hero, slug, fields):
    response = table.client(table.mara).get(table.url("spend", table.option(slug), table.mara))
    assert list(response.context["form"].fields) == [*fields, "note"]


def test_a_buyer_with_two_characters_says_whose_it_is(table, hero):
    wren = Hero(table.mara, "Wren")
    table.give(table.mara, 200)
    gm = table.client(table.gm)
    for slug, typed in [
        ("natural-ac", {"character": hero.character.pk}),
        ("skill-5", {"trait": "", "name": "Swim", "character": hero.character.pk}),
        ("skill-5", {"trait": hero.trait("Climb").pk, "character": wren.character.pk}),
        ("kill", {"character": wren.character.pk}),
    ]:
        assert gm.post(table.url("spend", table.option(slug), table.mara), typed).status_code == 302
    assert [hero[name].value for name in ("Natural AC", "Swim", "Climb")] == [1, 5, 11]
    assert is_dead(wren.character)


def test_a_request_waits_in_the_gms_inbox_with_a_badge(table, hero):
    table.give(table.mara, 30)
    table.client(table.mara).post(table.url("spend", table.option("natural-ac"), table.mara))
    gm = table.client(table.gm)
    inbox = gm.get(table.url("inbox")).text
    assert "Mara asks for +1 natural AC" in inbox
    assert '<span class="badge">1' in inbox

    gm.post(table.url("approve", table.campaign.proposals.get()))
    assert 'class="badge"' not in gm.get(table.url("inbox")).text
    assert hero["Natural AC"].value == 1


def test_pages_cost_the_same_however_long_the_sheet(table, hero, count_queries):
    table.start()
    hero.check("Climb")
    client = table.client(table.mara)
    routes = [["character", hero.character], ["check", hero.character], ["characters", table.mara]]
    urls = [table.url(*route) for route in (["home"], ["trait", hero.trait("Climb")], *routes)]

    def costs():
        return [count_queries(lambda url=url: client.get(url)) for url in urls]

    client.get(urls[0])
    before = costs()
    for number in range(6):
        hero.check(hero.add("weapon", f"Dagger {number}").name, 12)
        hero.check("Climb")
        Hero(table.mara, f"Squire {number}")
    assert costs() == before
