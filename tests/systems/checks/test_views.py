import pytest

from campaigns.actions import characters
from rules.systems import System
from tests.heroes import Hero, ysolde
from tests.table import by


@pytest.fixture
def hero(table):
    return ysolde(table.mara)


def test_the_tile_takes_a_player_to_their_own_character_and_asks_a_gm_who(table, hero):
    Hero(table.jun, "Ash")
    url = table.url("natural-20")
    assert table.client(table.mara).get(url).url == table.url("check", hero.character)
    assert [c.name for c in table.client(table.gm).get(url).context["characters"]] == [
        "Ash",
        "Ysolde",
    ]


def test_a_player_with_no_character_is_offered_one(table):
    page = table.client(table.mara).get(table.url("natural-20")).text
    assert table.url("new-character", table.mara) in page


def test_a_player_is_offered_no_check_where_the_gm_records_them(table, hero):
    hero.check("Climb")
    client = table.client(table.mara)
    assert table.url("check", hero.character) in client.get(table.url("home")).text
    table.rule(checks_gm_only=True)
    assert table.url("check", hero.character) not in client.get(table.url("home")).text


def test_a_skill_is_named_at_its_first_check_and_a_resend_counts_once(table, hero):
    client, typed = table.client(table.mara), {"name": "swim ", "start": "3", "key": "one"}
    for _ in range(2):
        assert client.post(table.url("check", hero.character), typed).status_code == 302
    assert hero.rank_and_tally("Swim") == (3, 1)


def test_a_refused_natural_20_says_why_without_javascript(table, hero):
    characters.retire_character(by(table.mara), hero.character)
    typed = {"trait": hero.trait("Climb").pk}
    response = table.client(table.mara).post(table.url("check", hero.character), typed)
    assert response.status_code == 422
    assert "retired" in response.text


def test_a_typed_name_finds_a_stat_whichever_kind_was_left_ticked(table, hero):
    typed = {"name": "dexterity", "kind": "skill"}
    table.client(table.mara).post(table.url("check", hero.character), typed)
    assert hero.rank_and_tally("Dexterity") == (15, 1)


def test_only_a_weapons_natural_20_goes_on_to_its_critical(table, hero):
    def after(name):
        url, rolled = table.url("check", hero.character), {"trait": hero.trait(name).pk}
        return table.client(table.mara).post(url, rolled).url

    assert after("Longsword") == table.url("critical", table.campaign.events.latest("number"))
    assert after("Climb") == table.url("home")
    table.use(System.CHECKS)
    assert after("Longsword") == table.url("home")


def test_a_check_on_nothing_says_what_is_missing(table, hero):
    response = table.client(table.mara).post(table.url("check", hero.character))
    assert response.status_code == 422
    assert "Name the skill or weapon." in response.text


def test_a_banked_20_is_used_on_a_trait_or_on_a_roll_that_earns_nothing(table, hero):
    table.give(table.mara, 20)
    table.spend(table.mara, "banked-20")
    client, banked = table.client(table.mara), (table.option("banked-20"), table.mara)
    assert table.url("redeem", *banked) in client.get(table.url("redeem-20", *banked)).text
    client.post(table.url("redeem-20", *banked), {"trait": hero.trait("Climb").pk})
    assert (hero["Climb"].checks, table.count(table.mara, "banked")) == (1, 0)


def test_the_gm_enters_a_past_nights_checks_even_for_the_fallen(table, hero):
    ash = Hero(table.jun, "Ash")
    session = table.start()
    characters.mark_dead(by(table.gm), ash.character)
    table.post(session)
    typed = {
        f"checks-{hero.trait('Climb').pk}": "12",
        f"checks-{hero.trait('Wisdom').pk}": "0",
        f"name-{ash.character.pk}": "Mace",
        f"kind-{ash.character.pk}": "weapon",
    }
    table.client(table.gm).post(table.url("session-checks", session), typed)
    assert hero.rank_and_tally("Climb") == (7, 2)
    assert (ash["Mace"].trait.kind, ash["Mace"].checks) == ("weapon", 1)
    assert session.events.filter(action="check").count() == 2


def test_a_batch_drops_no_count_in_silence(table, hero):
    gm, climb = table.client(table.gm), {f"checks-{hero.trait('Climb').pk}": "2"}
    sword = hero.trait("Longsword")
    gm.post(table.url("remove-trait", sword))
    for typed, words in [
        ({}, "Enter at least one check"),
        (climb | {f"count-{hero.character.pk}": "3"}, "Name the skill or weapon"),
        (climb | {f"checks-{sword.pk}": "1"}, "A sheet has changed"),
    ]:
        assert words in gm.post(table.url("party-checks"), typed | {"key": "k"}).text
    assert hero["Climb"].checks == 0


def test_only_a_gms_home_leads_to_the_batch(table):
    batch = f'href="{table.url("party-checks")}"'
    assert batch in table.client(table.gm).get(table.url("home")).text
    assert batch not in table.client(table.mara).get(table.url("home")).text
