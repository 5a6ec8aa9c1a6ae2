import logging

import pytest
from django.db import OperationalError

from campaigns.site.logs import Discreet, Requests


def logged(message, error=None):
    exc_info = error and (type(error), error, None)
    return Discreet().format(logging.makeLogRecord({"msg": message, "exc_info": exc_info}))


@pytest.mark.parametrize(
    "address",
    ["/join/a1.SECRET", "/display/-SECRET_/live", "//JOIN//SECRET", "/in?next=%2Fjoin%2Fa.SECRET"],
)
def test_a_token_is_hidden_in_messages_and_tracebacks(address):
    line = logged(f"Not Found: {address}", ValueError(address))
    assert "SECRET" not in line
    assert line.count("[hidden]") == 2


def test_a_fault_of_the_machine_takes_one_line():
    line = logged("Service Unavailable: /", OperationalError("connection refused\n\tIs it on?"))
    assert line.endswith("Service Unavailable: /: Cannot use the database: connection refused")


def test_polls_are_logged_only_when_they_fail():
    def is_logged(status):
        args = ("127.0.0.1", "GET", "/healthz?x", "1.1", status)
        return Requests().filter(logging.makeLogRecord({"args": args}))

    assert not is_logged(200)
    assert is_logged(503)
