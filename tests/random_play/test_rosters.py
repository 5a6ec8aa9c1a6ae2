"""Characters coming and going. The model replays whichever of its edits still stand."""

from collections import defaultdict

from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from campaigns.actions import characters, traits
from campaigns.queries.characters import active_character, sheets_of
from tests.random_play.play import Play, anyone, pick, run, slot

names = st.sampled_from(["Wren", "WREN", "Ash", "Ysolde"])


class RostersPlay(Play):
    def __init__(self):
        super().__init__()
        self.edits = []
        self.characters = []
        self.create(0, "Wren")
        self.create(1, "Ash")

    def state(self):
        rows = defaultdict(dict)
        for event, character, values, if_undone in self.edits:
            rows[character] |= values if self.stands(event) else if_undone
        return rows

    def is_taken(self, player, name, own=None):
        return any(
            (row["player"], row["name"].casefold()) == (player, name.casefold())
            for character, row in self.state().items()
            if character != own and not row["retired"]
        )

    def edit(self, action, character, *args, allowed, becomes, **kwargs):
        """The GM asks, who can still resend once the character has changed hands."""
        receipt = self.play(
            self.gm, action, character, *args, expect={} if allowed else None, **kwargs
        )
        self.edits += [(event, character, becomes, {}) for event in getattr(receipt, "events", ())]
        return receipt

    def one(self, which):
        character = pick(self.characters, which)
        return character, self.state()[character]

    @rule(who=anyone, name=names)
    def create(self, who, name):
        player = pick(self.players, who)
        expect = None if self.is_taken(player, name) else {}
        if made := self.play(player, characters.create_character, player, name=name, expect=expect):
            character, row = player.characters.get(pk=made.made), {"player": player, "name": name}
            self.characters.append(character)
            self.edits.append(
                (made.events[0], character, row | {"retired": False}, row | {"retired": True})
            )

    @rule(which=anyone, name=names)
    def rename(self, which, name):
        character, row = self.one(which)
        is_free = not self.is_taken(row["player"], name, character)
        action = characters.rename_character
        self.edit(action, character, name=name, allowed=is_free, becomes={"name": name})

    @rule(which=anyone)
    def switch(self, which):
        character, row = self.one(which)
        if self.edit(
            characters.choose_character, character, allowed=not row["retired"], becomes={}
        ):
            assert active_character(row["player"]) == character

    @rule(which=anyone, who=anyone)
    def hand_over(self, which, who):
        (character, row), to = self.one(which), pick(self.players, who)
        may = to != row["player"] and not self.is_taken(to, row["name"])
        self.edit(characters.hand_over, character, to=to, allowed=may, becomes={"player": to})

    @rule(which=anyone)
    def retire_or_reinstate(self, which):
        character, row = self.one(which)
        action = characters.reinstate_character if row["retired"] else characters.retire_character
        may = not self.is_taken(row["player"], row["name"], character)
        self.edit(action, character, allowed=may, becomes={"retired": not row["retired"]})

    @rule(which=anyone, skill=st.sampled_from(["Climb", "Swim"]), start=st.integers(0, 9))
    def add_a_skill(self, which, skill, start):
        character, row = self.one(which)
        may = not (row["retired"] or skill in row)
        typed = {"name": skill, "start": start}
        self.edit(
            traits.add_trait, character, "skill", **typed, allowed=may, becomes={skill: start}
        )

    @rule(which=anyone)
    def add_an_item(self, which):
        character, row = self.one(which)
        # The account is not known until the first one has put the item on the sheet.
        expect = None if row["retired"] else {}
        if self.play(self.gm, traits.add_trait, character, "item", name="Rope", expect=expect):
            self.model[slot(character.traits.get(name="Rope"), "ranks")] += 1

    @invariant()
    def every_character_is_as_the_model_says(self):
        stored = {
            sheet.character: {
                "player": sheet.character.player,
                "name": sheet.character.name,
                "retired": bool(sheet.character.retired_at),
                **{skill.trait.name: skill.value for skill in sheet.of_kind("skill")},
            }
            for sheet in sheets_of(self.table.campaign.characters.select_related("player"))
        }
        assert stored == self.state()

    @invariant()
    def no_player_has_two_of_a_name(self):
        for character, row in self.state().items():
            assert row["retired"] or not self.is_taken(row["player"], row["name"], character)


def test_random_play_with_characters_that_come_and_go(db):
    run(RostersPlay, games=6)
