import pytest

from campaigns.systems.fate_deck.files.scryfall import Scryfall, ScryfallBusy, ScryfallUnavailable

pytest_plugins = ["tests.systems.fate_deck.scryfall_mock"]


class Clock:
    now = 0.0

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def scryfall(scryfall_mock, clock):
    return Scryfall(scryfall_mock.url, sleep=clock.sleep, clock=lambda: clock.now)


def test_cards_are_matched_by_name_and_judged_by_their_front(scryfall):
    colours = {
        "lim-dul’s vault": "gold",
        "Baleful Strix": "artifact",
        "Ancestral Vision": "blue",
        "Fire // Ice": "red",
        "Fire/Ice": "red",
        "Summon: Choco/Mog": "white",
        "Bala Ged Sanctuary": "green",
    }
    assert scryfall.look_up(["No Such Card", *colours]) == colours


def test_a_second_spelling_never_makes_a_request_too_long(scryfall, scryfall_mock):
    names = [*(f"Card {number}" for number in range(74)), "Fire/Ice"]
    assert scryfall.look_up(names) == {"Fire/Ice": "red"}
    assert [len(asked) for asked in scryfall_mock.requests] == [75, 1]


def test_requests_go_half_a_second_apart(scryfall, scryfall_mock, clock):
    for name in ("Forest", "Lifelink", "Opt"):
        scryfall.look_up([name])
    assert len(scryfall_mock.requests) == 3
    assert clock.now == 1.0


@pytest.mark.parametrize(("headers", "seconds"), [({}, 60), ({"Retry-After": "90"}, 90)])
def test_nothing_is_sent_during_the_pause_after_a_429(
    scryfall, scryfall_mock, clock, headers, seconds
):
    scryfall_mock.mishaps.append((429, headers, "{}"))
    for left in (seconds, seconds // 2):
        with pytest.raises(ScryfallBusy, match=f"in {left} s"):
            scryfall.look_up(["Forest"])
        clock.sleep(seconds / 2)
    assert len(scryfall_mock.requests) == 1
    assert scryfall.look_up(["Forest"]) == {"Forest": "land"}


@pytest.mark.parametrize("mishap", [(503, {}, ""), (200, {}, "<html>"), (200, {}, '{"data": [1]}')])
def test_a_broken_answer_fails_gently(scryfall, scryfall_mock, mishap):
    scryfall_mock.mishaps.append(mishap)
    with pytest.raises(ScryfallUnavailable):
        scryfall.look_up(["Forest"])


def test_a_service_that_hangs_up_fails_gently(scryfall, scryfall_mock):
    scryfall_mock.verify_request = lambda *_: False
    with pytest.raises(ScryfallUnavailable, match="by hand"):
        scryfall.look_up(["Forest"])
