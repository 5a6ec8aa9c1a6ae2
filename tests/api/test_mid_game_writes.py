"""Each write of a night's play, as the GM, its player, another player and an outsider."""

from datetime import timedelta

import pytest
from django.db import transaction

from campaigns.systems.combat.actions import blows, encounters, hero_saves, initiative
from campaigns.systems.pool.actions import hoarding
from tests.heroes import ysolde
from tests.systems.fate_deck import cards
from tests.systems.pool.night import Night
from tests.table import Table, by

GM, HERS, ANYONE = {"gm"}, {"gm", "mara"}, {"gm", "mara", "jun"}


class Scene:
    """Fortune is due, and Mara plays Ysolde. A card, a 20 or a blow is made when asked for."""

    def __init__(self, table):
        self.table, self.hero = table, ysolde(table.mara)
        self.mara, self.ysolde = table.mara.pk, self.hero.character.pk
        self.sword = self.hero.trait("Longsword")
        Night(table, 2, 2, began=timedelta(minutes=61))

    @property
    def gm(self):
        return by(self.table.gm)

    def fight(self):
        encounters.start_combat(self.gm)
        initiative.roll_for_npc(self.gm, name="Wolves")
        initiative.next_round(self.gm, after=1)

    def rest(self):
        hoarding.start_break(self.gm)

    def use_hero_save(self):
        hero_saves.roll_hero_save(self.gm, self.hero.character)

    def allow_gifts(self):
        self.table.campaign.currencies.update(gifts=True)
        self.table.give(self.table.mara, 5)

    @property
    def jun(self):
        return self.table.jun.pk

    @property
    def card(self):
        return cards.tap(self.table).pk

    @property
    def natural_20(self):
        return self.hero.check("Longsword").pk

    @property
    def blow(self):
        return blows.place_blow(self.gm, self.hero.character, weapon=self.sword).made

    def fill(self, value):
        return value.format(s=self) if isinstance(value, str) else value


def write(path, allowed, body=None, bad=None, after=None):
    """`bad` spoils the body, so that a rule refuses it."""
    return pytest.param(path, allowed, body or {}, bad, after, id=path)


HERO = {"character_id": "{s.ysolde}"}
DRAW = {"player_id": "{s.mara}", "cards": [{"colour": "red"}]}
GIFT = {"currency": "player-points", "holder_id": "{s.mara}", "to": "{s.jun}", "points": 2}
THROWS = {"round": 2, "throws": [{"who": "Wolves"}]}
WRITES = [
    write("pool/passes", ANYONE),
    write("pool/break", GM),
    write("pool/resume", GM, after=Scene.rest),
    write("pool/npc-rolls", GM),
    write("draws", HERS, DRAW, {"cards": DRAW["cards"] * 2}),
    write("draws/{s.card}/play", GM, {"note": "The rope snaps"}),
    write("combat/start", GM),
    write("combat/end", GM, after=Scene.fight),
    write("combat/rounds", GM, {"after": 2}, {"after": 1}, Scene.fight),
    write("combat/initiative", HERS, HERO, {"face": 21}, Scene.fight),
    write("combat/throws", GM, THROWS, {"round": 1}, Scene.fight),
    write("combat/npcs", GM, {"name": "Ogre"}, {"attacks": 0}, Scene.fight),
    write("combat/npcs/roll", GM, after=Scene.fight),
    write("combat/npcs/drop", GM, {"name": "wolves"}, {"name": "Ogre"}, Scene.fight),
    write("hero-saves", HERS, HERO, {"face": 0}),
    write("characters/{s.ysolde}/hero-save/restore", GM, after=Scene.use_hero_save),
    write("events/{s.natural_20}/critical", HERS, bad={"percentile": 0}),
    write("weapons/{s.sword.pk}/critical", HERS, bad={"percentile": 101}),
    write("spell-criticals", HERS, HERO | {"spell": "Pilum of Fire"}, {"spell": " "}),
    write("weapons/{s.sword.pk}/blow", HERS),
    write("blows/{s.blow}/damage", HERS, bad={"faces": [9]}),
    write("characters", HERS, {"player_id": "{s.mara}", "name": "Ash"}, {"starts": {"Luck": 3}}),
    write("characters/{s.ysolde}/choose", HERS),
    write("characters/{s.ysolde}/traits", HERS, {"kind": "skill", "name": "Swim"}, {"threat": 18}),
    write("traits/{s.sword.pk}", HERS, {"start": 5}, {"damage_dice": "many"}),
    write("gifts", HERS, GIFT, {"points": 6}, Scene.allow_gifts),
]


@pytest.mark.parametrize(("path", "allowed", "body", "bad", "after"), WRITES)
@pytest.mark.exhaustive
@pytest.mark.sample(first=4)
def test_a_write_admits_its_seats_and_counts_once(table, bot, path, allowed, body, bad, after):
    scene = Scene(table)
    if after:
        after(scene)
    path, body = scene.fill(path), {name: scene.fill(value) for name, value in body.items()}
    bots = {who: bot(getattr(table, who)) for who in ANYONE}
    gm, outsider = bots["gm"], bot(Table(name="Elsewhere").gm)
    outsider.root, before = gm.root, table.campaign.events.count()

    assert outsider.post(path, **body).status_code == 404
    for who in ANYONE - allowed:
        assert bots[who].post(path, **body).status_code == 403, who
    assert "Idempotency-Key" in gm.client.post(gm.root + path, body, "application/json").text
    if body or bad:
        assert gm.post(path, **body, unheard_of=1).status_code == 422
    if bad:
        assert gm.post(path, **body | bad).status_code == 409
    assert table.campaign.events.count() == before

    for who in allowed:
        with transaction.atomic():
            first, again = (bots[who].post(path, key="1", **body) for _ in range(2))
            assert (first.status_code, again.status_code) == (201, 200), first.text
            assert again.json() == first.json()
            assert table.campaign.events.count() - before == len(first.json()["events"]) == 1
            transaction.set_rollback(True)
