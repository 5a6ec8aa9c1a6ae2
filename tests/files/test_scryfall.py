import pytest

from campaigns.files.decks.scryfall import Scryfall, ScryfallBusy, ScryfallUnavailable
from tests.files.scryfall_mock import serving


class Clock:
    now = 0.0

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def service():
    with serving() as server:
        yield server


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def scryfall(service, clock):
    return Scryfall(service.url, sleep=clock.sleep, clock=lambda: clock.now)


def test_cards_are_matched_by_name_and_judged_by_their_front(scryfall):
    colours = {
        "lim-dul’s vault": "gold",
        "Baleful Strix": "artifact",
        "Ancestral Vision": "blue",
        "Fire // Ice": "red",
        "Fire/Ice": "red",
        "Bala Ged Sanctuary": "green",
    }
    answers = scryfall.look_up(["No Such Card", *colours])
    assert answers.colours == colours
    assert answers.not_found == ["No Such Card"]


def test_a_long_list_goes_75_at_a_time_half_a_second_apart(scryfall, service, clock):
    names = [f"Card {number}" for number in range(151)]
    while names:
        names = scryfall.look_up(names).remaining
    assert [len(request) for request in service.requests] == [75, 75, 1]
    assert clock.now == 1.0


@pytest.mark.parametrize(("headers", "seconds"), [({}, 60), ({"Retry-After": "90"}, 90)])
def test_nothing_is_sent_during_the_pause_after_a_429(scryfall, service, clock, headers, seconds):
    service.mishaps.append((429, headers, "{}"))
    for left in (seconds, seconds // 2):
        with pytest.raises(ScryfallBusy, match=f"in {left} s"):
            scryfall.look_up(["Forest"])
        clock.sleep(seconds / 2)
    assert len(service.requests) == 1
    assert scryfall.look_up(["Forest"]).colours == {"Forest": "land"}


@pytest.mark.parametrize("mishap", [(503, {}, ""), (200, {}, "<html>"), (200, {}, '{"data": [1]}')])
def test_a_broken_answer_fails_gently(scryfall, service, mishap):
    service.mishaps.append(mishap)
    with pytest.raises(ScryfallUnavailable):
        scryfall.look_up(["Forest"])


def test_a_service_that_hangs_up_fails_gently(scryfall, service):
    service.verify_request = lambda *_: False
    with pytest.raises(ScryfallUnavailable, match="by hand"):
        scryfall.look_up(["Forest"])
