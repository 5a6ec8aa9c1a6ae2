import pytest

from tests.discord.description import faults, message

WEBHOOK = "/api/v10/webhooks/1/secret"


def test_a_sound_exchange_has_no_faults():
    assert faults("POST", WEBHOOK, {"content": "Hello"}, 200, message("Hello")) == []


@pytest.mark.parametrize(
    ("path", "sent", "status", "answer"),
    [
        (WEBHOOK, {"content": "x" * 2001}, 200, message()),
        (WEBHOOK, {"content": "Hello"}, 200, {"id": "1"}),
        (WEBHOOK, {"content": "Hello"}, 429, {"code": 0, "message": "No retry_after"}),
        ("/api/v10/nowhere", {}, 200, {}),
    ],
    ids=["too long", "half an answer", "no wait", "no such route"],
)
def test_an_unsound_one_is_noticed(path, sent, status, answer):
    assert faults("POST", path, sent, status, answer)
