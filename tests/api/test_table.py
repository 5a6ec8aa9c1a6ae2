from datetime import timedelta

from rules.systems import System
from tests.systems.fate_deck import cards
from tests.systems.pool.night import Night


def test_the_table_needs_a_session_and_leaves_out_what_is_switched_off(table, gm):
    assert gm.get("table").json()["code"] == "no_session"
    session = table.start()
    gm.do("combat/start")
    gm.do("draws", cards=[{"colour": "red"}])
    table.use(System.CHECKS, System.EXPERIENCE)
    nothing = dict.fromkeys(["clock", "npc_count", "hand", "round"])
    assert gm.get("table").json() == {"session_id": str(session.pk), **nothing}


def test_the_clock_follows_passes_and_breaks(table, gm, mara):
    Night(table, 2, 2, began=timedelta(minutes=61))
    mara.do("pool/passes")
    due = {"stage": "due", "due_in": 0, "is_on_break": False, "is_due": True, "rolls_left": 2}
    assert mara.get("table").json()["clock"] == due
    gm.do("pool/break")
    assert mara.get("table").json()["clock"] == due | {"is_on_break": True, "is_due": False}
    gm.do("pool/resume")
    assert mara.get("table").json()["clock"] == due


def test_only_those_who_run_the_night_see_the_count_of_npc_rolls(table, gm, mara, jun):
    table.rule(gm_prompts=True, other_prompt_every=2)
    table.start(table.mara, gm=table.jun)
    jun.do("pool/npc-rolls")
    assert jun.do("pool/npc-rolls")["events"][0]["summary"] == "It calls for Calamity"

    count = {"rolls": 2, "in_combat": False, "calls_for_calamity": True}
    seen = [each.get("table").json()["npc_count"] for each in (jun, gm, mara)]
    assert seen == [count, count, None]
    assert "NPC" not in mara.get("history").text


def test_a_card_from_the_apps_deck_lies_in_the_hand_until_it_is_played(table, gm, mara, jun):
    table.start()
    assert mara.post("draws").json()["code"] == "no_deck"
    cards.use(table, black=3)
    mara.do("draws", key="1")
    assert mara.post("draws", key="1").status_code == 200

    (card,) = jun.get("table").json()["hand"]
    assert (card["colour"], card["favours"], card["drawn_by"]["name"]) == ("black", "gm", "Mara")
    assert gm.do(f"draws/{card['id']}/play", note="Rain")["events"][0]["note"] == "Rain"
    assert jun.get("table").json()["hand"] == []


def test_real_cards_are_the_rollers_and_then_the_gms(table, mara):
    table.rule(gm_also_draws=True)
    table.start()
    assert "colour" in mara.post("draws", cards=[{"colour": "pink"}]).json()["message"]
    mara.do("draws", cards=[{"colour": "green", "name": "Fog"}, {"colour": "land"}])
    hand = [(card["name"], card["drawn_by"]["name"]) for card in mara.get("table").json()["hand"]]
    assert hand == [("Fog", "Mara"), ("", "Rowan")]
