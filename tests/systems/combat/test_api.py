import pytest

from tests.heroes import ysolde


@pytest.fixture
def hero(table):
    table.start()
    return ysolde(table.mara)


def countdown(bot):
    turns = bot.get("table").json()["round"]["countdown"]
    return [(turn["name"], turn["initiative"], turn["penalty"]) for turn in turns]


def test_a_combat_from_its_start_to_its_end(hero, gm, mara):
    assert mara.post("combat/initiative").json()["code"] == "no_combat"
    gm.do("combat/start")
    mara.do("combat/initiative", face=12, attacks=2)
    gm.do("combat/npcs", name="Wolves", score=3, face=9)
    gm.do("combat/npcs", name="Ogre", face=20)
    gm.do("combat/npcs/drop", name="Ogre")
    assert countdown(mara) == [("Ysolde", 14, 0), ("Wolves", 12, 0), ("Ysolde", 10, -5)]

    gm.do("combat/rounds", after=1)
    waiting = {"number": 2, "countdown": [], "still_to_roll": ["Ysolde", "Wolves"]}
    assert mara.get("table").json()["round"] == waiting
    gm.do("combat/npcs/roll")
    assert [name for name, *_ in countdown(mara)] == ["Wolves"]
    gm.do("combat/end")
    assert mara.get("table").json()["round"] is None


def test_several_throws_land_together_or_not_at_all(hero, gm):
    gm.do("combat/start")
    gm.do("combat/npcs", name="Wolves", score=3)
    gm.do("combat/rounds", after=1)
    throws = [{"who": str(hero.character.pk), "face": 12}, {"who": "wolves", "face": 9}]
    assert gm.post("combat/throws", round=2, throws=[*throws, {"who": "Ogre"}]).status_code == 409
    assert countdown(gm) == []
    gm.do("combat/throws", round=2, throws=throws)
    assert countdown(gm) == [("Ysolde", 14, 0), ("Wolves", 12, 0)]


def test_a_natural_20_leads_to_a_critical_its_damage_and_its_oomph(hero, mara):
    (check,) = mara.do("checks", kind="weapon", name="Longsword")["events"]
    blow = "blows/" + mara.do(f"events/{check['id']}/critical", percentile=15)["id"]
    mara.do(f"{blow}/damage", faces=[8])
    assert mara.get(blow).json()["can_roll"]
    assert mara.post(f"{blow}/damage", faces=[3]).json()["code"] == "already_done"
    mara.do(f"{blow}/damage", rolled=1, faces=[3])
    assert mara.get(blow).json() == {
        "location": "Left leg",
        "is_fatal": False,
        "multiplier": 3,
        "dice": "1d8",
        "bonus": 2,
        "rolled": 2,
        "can_roll": False,
        "working": "(8 + 3) × 3 + 2 = 35",
    }


def test_a_spell_brings_its_own_dice(hero, mara):
    blow = mara.do("spell-criticals", spell="Pilum of Fire", percentile=5)["id"]
    (event,) = mara.do(f"blows/{blow}/damage", dice="2d6", bonus=1, faces=[2, 5])["events"]
    assert event["summary"] == "(2 + 5) × 2 + 1 = 15"


def test_a_critical_of_100_is_fatal(hero, mara):
    blow = mara.do(f"weapons/{hero.trait('Longsword').pk}/critical", percentile=100)["id"]
    read = mara.get(f"blows/{blow}").json()
    assert (read["is_fatal"], read["multiplier"], read["can_roll"]) == (True, None, False)


def test_a_blow_is_read_by_those_who_may_roll_it(hero, gm, mara, jun):
    blow = "blows/" + mara.do(f"weapons/{hero.trait('Longsword').pk}/blow")["id"]
    read = gm.get(blow).json()
    assert (read["location"], read["is_fatal"], read["multiplier"]) == (None, False, 2)
    assert jun.get(blow).status_code == 403
    assert mara.get(f"blows/{hero.check('Climb').pk}").status_code == 404


def test_the_hero_save_is_used_until_it_is_restored(hero, gm, mara):
    assert mara.do("hero-saves", face=20)["events"][0]["label"] == "Made the hero save"
    assert mara.post("hero-saves").json()["code"] == "hero_save_used"
    gm.do(f"characters/{hero.character.pk}/hero-save/restore")
    assert mara.do("hero-saves", face=3)["events"][0]["label"] == "Failed the hero save"
