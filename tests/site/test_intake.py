import asyncio

import pytest

from campaigns.site import intake
from campaigns.site.intake import MB

UPLOAD = [(b"content-type", b"multipart/form-data; boundary=x")]


def arrive(messages, headers=(), path="/"):
    """What Django would be given: (scope, body), or None. After `messages` the sender stalls."""
    passed_on = []

    async def app(scope, receive, send):
        parts = [await receive()]
        while parts[-1]["more_body"]:
            parts.append(await receive())
        passed_on.append((scope, b"".join(part["body"] for part in parts)))

    async def receive():
        return messages.pop(0) if messages else await asyncio.Future()

    asyncio.run(intake.Intake(app)({"path": path, "headers": list(headers)}, receive, None))
    return passed_on[0] if passed_on else None


def chunk(body, more=False):
    return {"type": "http.request", "body": body, "more_body": more}


def test_a_chunked_body_is_passed_on_whole_with_its_length():
    scope, body = arrive([chunk(b"ab", True), chunk(b"c")], [(b"transfer-encoding", b"chunked")])
    assert (scope["headers"], body) == ([(b"content-length", b"3")], b"abc")


@pytest.mark.parametrize(
    ("path", "headers", "limit"),
    [
        ("/", [], MB),
        ("/c/1/sessions/2/awards", [], 4 * MB),
        ("/api/v1/campaigns/1/sessions/2/sheet", [], 4 * MB),
        ("/", UPLOAD, 12 * MB),
        ("/restore-campaign", UPLOAD, 51 * MB),
    ],
)
def test_each_kind_of_request_has_its_limit(path, headers, limit):
    assert len(arrive([chunk(bytes(limit))], headers, path)[1]) == limit
    scope, body = arrive([chunk(bytes(limit), True), chunk(b"x", True)], headers, path)
    assert (scope[intake.REFUSED].status, body) == (413, b"")


def test_a_declared_excess_is_refused_unread():
    scope, _ = arrive([], [(b"content-length", b"%d" % (MB + 1))])
    assert "1 MB" in scope[intake.REFUSED].advice


def test_too_big_an_archive_is_told_the_limit_that_its_form_gives():
    headers = [*UPLOAD, (b"content-length", b"%d" % (60 * MB))]
    scope, _ = arrive([], headers, "/restore-campaign")
    assert "up to 50 MB" in scope[intake.REFUSED].advice


def test_uploads_together_have_a_limit(monkeypatch):
    monkeypatch.setattr(intake, "ALL_AT_ONCE_LIMIT", 2 * MB)
    scope, _ = arrive([chunk(bytes(3 * MB))], UPLOAD)
    assert scope[intake.REFUSED].code == "busy"


def test_a_stalled_body_is_given_up_on(monkeypatch):
    monkeypatch.setattr(intake, "PATIENCE_SECONDS", 0.01)
    scope, body = arrive([chunk(b"half", True)])
    assert (scope[intake.REFUSED].status, body) == (408, b"")


def test_half_a_form_from_a_lost_connection_goes_no_further():
    assert arrive([chunk(b"amount=1", True), {"type": "http.disconnect"}]) is None


def test_headers_with_underscores_are_dropped():
    scope, _ = arrive([chunk(b"")], [(b"x_forwarded_proto", b"https"), (b"host", b"pi.local")])
    assert list(dict(scope["headers"])) == [b"host", b"content-length"]
