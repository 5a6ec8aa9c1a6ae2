"""After an undo, the pages agree with a twin campaign in which only the surviving moves are made.

A move that the twin refuses shows that the undo left a world that could not have happened.
"""

from collections import defaultdict
from datetime import timedelta
from random import Random

import pytest
from django.db import transaction

from campaigns.ledger import audit
from rules.errors import Refusal
from tests.markup import parse
from tests.random_play.twin import MOVES, Game, Missing
from tests.random_play.undoing import button_is_shown, undo_together

ROUNDS, MOVES_IN_A_ROUND, UNDOS_IN_A_ROUND = 3, 14, 3
FIXED = {
    "player": ["mara", "jun"],
    "skill": ["Climb", "Swim"],
    "number": [1, 2, 4],
    "ending": ["chapter", "story"],
}


class Script:
    def __init__(self, seed):
        self.random, self.game = Random(seed), Game()
        self.names = defaultdict(list, FIXED)
        self.made = []

    def make_a_move(self):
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
            self.made.append((move, names, event))
            return

    def undo_one(self):
        events = [event for _, _, event in self.surviving()]
        self.random.shuffle(events)
        for event in events:
            button_is_shown(event.batch.actor, event)
            if button_is_shown(self.game.gm, event):
                undo_together(self.game.gm, event)
                return

    def surviving(self):
        standing = set(self.game.campaign.events.standing())
        return [each for each in self.made if each[-1] in standing]

    def twins_pages(self):
        with transaction.atomic():
            twin = Game()
            for move, names, _ in self.surviving():
                move(twin, *names)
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
    seen = {name: list(words(parse(player.get(url).text))) for name, url in urls.items()}
    return seen | {"GM": list(words(parse(game.client(game.gm).get(urls["inbox"]).text)))}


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
