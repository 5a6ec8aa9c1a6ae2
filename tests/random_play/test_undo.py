"""After an undo, the pages agree with a twin campaign in which only the surviving moves are made.

A move that the twin refuses shows that the undo left a world that could not have happened.

Seats are the exception. A player's first character takes the seat, but if its making is undone
their newest stands in. So the twin is told who sits where, by a plain model that the pages must
then match.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from random import Random

import pytest
from django.db import transaction

from campaigns.ledger import audit
from campaigns.models import Event
from rules.errors import Refusal
from tests.markup import parse
from tests.random_play.twin import MOVES, Game, Missing
from tests.random_play.undoing import button_is_shown, undo_together
from tests.selection import PLAY_SEED

ROUNDS, MOVES_IN_A_ROUND, UNDOS_IN_A_ROUND = 3, 14, 3
FIXED = {
    "player": ["mara", "jun"],
    "skill": ["Climb", "Swim"],
    "number": [1, 2, 4],
    "ending": ["chapter", "story"],
}


@dataclass
class Made:
    move: Callable
    names: list[str]
    event: Event
    seats_before: dict
    seats_after: dict


class Script:
    def __init__(self, seed):
        self.random, self.game = Random(seed + 100 * PLAY_SEED), Game()
        self.names = defaultdict(list, FIXED)
        self.made = []

    def make_a_move(self):
        seats = self.game.seats()
        while True:
            move = self.random.choice(MOVES)
            if not all(self.names[kind] for kind in move.picks):
                continue
            new = [f"{move.makes.title()}{len(self.made):02}"] if move.makes else []
            names = [*new, *(self.random.choice(self.names[kind][-3:]) for kind in move.picks)]
            try:
                event = move(self.game, *names).events[0]
            except (Missing, Refusal):
                continue
            self.names[move.makes] = self.names[move.makes] + new
            self.made.append(Made(move, names, event, seats, self.game.seats()))
            return

    def undo_one(self):
        events = [each.event for each in self.surviving()]
        self.random.shuffle(events)
        for event in events:
            button_is_shown(event.batch.actor, event)
            if button_is_shown(self.game.gm, event):
                undo_together(self.game.gm, event)
                return

    def surviving(self):
        standing = set(self.game.campaign.events.standing())
        return [each for each in self.made if each.event in standing]

    def expected_seats(self, twin):
        """Whom a surviving move last seated, or else the player's newest living character."""
        living = twin.campaign.characters.in_play().order_by("created_at")
        seats = {each.player.name: each.name for each in living}
        seated = {
            player: hero
            for each in self.surviving()
            for player, hero in each.seats_after.items()
            if hero and hero != each.seats_before[player]
        }
        return seats | {p: hero for p, hero in seated.items() if living.filter(name=hero).exists()}

    def twins_pages(self):
        with transaction.atomic():
            twin = Game()
            for each in self.surviving():
                twin.put_in_seats(each.seats_before)
                each.move(twin, *each.names)
            twin.put_in_seats(self.expected_seats(twin))
            seen = pages(twin)
            transaction.set_rollback(True)
        return seen


def pages(game):
    """The words of each page, but for its lines of history, which an undo adds to."""
    campaign, player = game.campaign, game.client(game.mara)
    urls = {name: game.url(name) for name in ("home", "party", "inbox", "table", "stories")}
    urls["roster"] = game.url("characters", game.mara)
    for character in campaign.characters.filter(retired_at=None):
        urls[character.name] = game.url("character", character)
    for story in [*campaign.stories.running(), *campaign.stories.ended()]:
        urls[story.title] = game.url("story", story)
    shown = {name: player.get(url).text for name, url in urls.items()}
    shown["GM"] = game.client(game.gm).get(urls["inbox"]).text
    # A line for a forum thread holds the campaign's address, which the twin cannot share.
    own_id = str(campaign.pk)
    return {name: list(words(parse(page.replace(own_id, "")))) for name, page in shown.items()}


def words(element):
    if not element.get("id", "").startswith(("feed", "latest", "event-")):
        yield from filter(None, [element.text])
        for child in element:
            yield from words(child)
            yield from filter(None, [child.tail])


@pytest.mark.parametrize("seed", [1, 4, 5])
@pytest.mark.exhaustive
@pytest.mark.sample("1")
def test_after_undos_every_page_is_as_if_those_moves_were_never_made(db, seed, monkeypatch):
    # A rank that has just risen is cheered for a minute, which an undo cuts short.
    monkeypatch.setattr("campaigns.queries.characters.FLOURISH_LASTS", timedelta(0))
    script = Script(seed)
    for _ in range(ROUNDS):
        for _ in range(MOVES_IN_A_ROUND):
            script.make_a_move()
        for _ in range(UNDOS_IN_A_ROUND):
            script.undo_one()
        assert pages(script.game) == script.twins_pages()
    assert audit.mismatches(script.game.campaign) == []
