"""Deaths, departures and returns. The model replays whichever of them still stand."""

from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from campaigns.actions import attendance, characters, roles
from campaigns.models import Account
from campaigns.queries.characters import active_character, party
from campaigns.queries.seating import who_came
from campaigns.queries.sheets import for_session
from campaigns.systems.fortune.actions import offers
from campaigns.systems.stories.actions import chapters, stories
from campaigns.systems.stories.queries.stories import sheet_for
from tests.random_play.play import Play, anyone, pick, run, slot
from tests.systems.stories.tale import Tale

NEW_CHAPTER = ("new chapter", None, True)


class SeatingPlay(Play):
    def __init__(self):
        super().__init__()
        self.tale = Tale(self.table)
        self.session = self.table.start()
        first = [self.tale.ysolde.character, self.tale.ash.character]
        self.characters = [*first, self.table.character(self.table.mara, "Wren")]
        self.log = [(None, [("cast", each, True) for each in first])]
        fortune = self.table.currency("fortune")
        self.tale.hold(self.tale.tomas, 10)
        self.model[slot(self.tale.tomas, of=fortune)] = 10

    def history(self):
        """The facts that held after each standing step, and whether it began a chapter."""
        facts = set()
        for event, changes in self.log:
            if event is None or self.stands(event):
                for fact, who, holds in changes:
                    (facts.add if holds else facts.discard)((fact, who))
                yield set(facts), NEW_CHAPTER in changes

    def holds(self, fact, who):
        *_, (facts, _) = self.history()
        return (fact, who) in facts

    def is_in_play(self, character):
        return not (self.holds("dead", character) or self.holds("retired", character))

    def can_act(self, character):
        return self.is_in_play(character) and not self.holds("retired", character.player)

    def step(self, action, *args, allowed, changes, expect=None, **kwargs):
        expect = (expect or {}) if allowed else None
        if receipt := self.play(self.gm, action, *args, expect=expect, **kwargs):
            self.log.append((receipt.events[0], changes))

    def backup_joining(self, fallen):
        is_played = fallen in [row.character for row in who_came(self.session)]
        return [
            ("cast", other, True)
            for other in self.characters
            if other != fallen and other.player == fallen.player and self.is_in_play(other)
            if is_played and self.holds("cast", fallen)
        ]

    @rule(which=anyone)
    def die_or_rise(self, which):
        hero = pick(self.characters, which)
        dies = not self.holds("dead", hero)
        self.step(
            characters.mark_dead if dies else characters.mark_alive,
            hero,
            allowed=not (self.holds("retired", hero) or self.holds("retired", hero.player)),
            changes=[("dead", hero, dies), *self.backup_joining(hero)],
            expect={slot(hero, Account.Kind.DEATHS): 1 if dies else -1},
        )

    @rule(which=anyone)
    def retire_or_reinstate(self, which):
        hero = pick(self.characters, which)
        retires = not self.holds("retired", hero)
        self.step(
            characters.retire_character if retires else characters.reinstate_character,
            hero,
            allowed=retires or not self.holds("retired", hero.player),
            changes=[("retired", hero, retires), *self.backup_joining(hero)],
        )

    @rule(who=anyone)
    def go_home_or_come_back(self, who):
        player = pick(self.players, who)
        goes, row = not self.holds("home", player), self.session.attendances.get(player=player)
        self.step(
            attendance.mark,
            row,
            "left" if goes else "present",
            allowed=not self.holds("retired", player),
            changes=[("home", player, goes)],
        )

    @rule()
    def jun_leaves_the_campaign_or_returns(self):
        jun = self.table.jun
        leaves = not self.holds("retired", jun)
        home = [("home", jun, True)] if leaves and not self.holds("home", jun) else []
        action = roles.retire if leaves else roles.reinstate
        self.step(action, jun, allowed=True, changes=[("retired", jun, leaves), *home])

    @rule(which=anyone)
    def leave_or_join_the_story(self, which):
        hero, story = pick(self.characters, which), self.tale.story
        joins = not self.holds("cast", hero)
        outcome = {"allowed": self.can_act(hero), "changes": [("cast", hero, joins)]}
        if joins:
            self.step(stories.join, story, cast=[hero], **outcome)
        else:
            self.step(stories.leave, story.parts.get(character=hero), **outcome)

    @rule()
    def turn_the_page(self):
        chapter = self.tale.chapter
        self.step(
            chapters.close_chapter, chapter, ending="chapter", allowed=True, changes=[NEW_CHAPTER]
        )

    @rule(part=st.sampled_from(["ysolde", "ash"]))
    def offer_help(self, part):
        part, tomas = getattr(self.tale, part), self.tale.tomas
        allowed = self.can_act(part.character) and self.holds("cast", part.character)
        terms = {"to": part, "points": 1, "option": self.table.option("dramatic-bonus")}
        self.play(tomas, offers.offer, tomas, **terms, expect={} if allowed else None)

    @invariant()
    def everything_agrees_on_who_is_at_the_table(self):
        seats = {row.player: row.character for row in who_came(self.session)}
        assert set(seats) == {each for each in self.players if not self.holds("retired", each)}
        assert {row.player: row.character for row in for_session(self.session).rows} == seats
        for player, hero in seats.items():
            living = [c for c in self.characters if c.player == player and self.is_in_play(c)]
            assert hero in (living or [None])
            assert hero == active_character(player)
        here = {hero for player, hero in seats.items() if hero and not self.holds("home", player)}
        assert set(party(self.table.campaign, self.session)) == here

    @invariant()
    def the_cast_can_act_and_help_waits_only_for_them(self):
        cast = {each for each in self.characters if self.holds("cast", each) and self.can_act(each)}
        assert {part.character for part in self.tale.story.parts.in_cast()} == cast
        assert {offer.character for offer in self.table.campaign.proposals.waiting()} <= cast

    @invariant()
    def each_chapter_pays_those_who_were_in_it(self):
        took_part = [set()]
        for facts, is_new_chapter in self.history():
            took_part += [set()] if is_new_chapter else []
            took_part[-1] |= {
                hero.player
                for hero in self.characters
                if ("cast", hero) in facts and not self.holds("retired", hero.player)
                if not facts & {("dead", hero), ("retired", hero), ("retired", hero.player)}
            }
        sheets = map(sheet_for, self.tale.story.chapters.told())
        assert [{row.player for row in each.rows if row.character} for each in sheets] == took_part


def test_random_play_with_deaths_departures_and_returns(db):
    run(SeatingPlay, games=6, steps=25)
