"""A request that the release saved is still known for a repeat, by whichever door it came."""

from dataclasses import replace
from pkgutil import resolve_name

import pytest
from django.apps import apps
from django.test import Client

from campaigns.ledger.ask import Ask
from tests.release.files import requests
from tests.table import signed_in


@pytest.mark.exhaustive
def test_a_form_sent_again_counts_once(from_database):
    saved = from_database.batches.count()
    for sent in requests("sent-from-pages.jsonl"):
        browser = signed_in(from_database.players.get(pk=sent["by"]).person)
        assert browser.post(sent["path"], sent["fields"]).status_code == 302, sent["path"]
    assert from_database.batches.count() == saved


@pytest.mark.exhaustive
def test_an_api_call_sent_again_gets_its_first_answer(from_database):
    client = Client()
    for sent in requests("sent-to-api.jsonl"):
        headers = {"Authorization": f"Bearer {sent['by']}", "Idempotency-Key": sent["key"]}
        answer = client.post(sent["path"], sent["body"], "application/json", headers=headers)
        assert answer.status_code == 200, (sent["path"], answer.text)
        assert answer.json()["id"] == sent["id"]
        assert [event["id"] for event in answer.json()["events"]] == sent["events"]


@pytest.mark.exhaustive
def test_an_action_called_again_gets_its_first_receipt(from_database):
    for sent in requests("sent-from-python.jsonl"):
        player = from_database.players.filter(pk=sent["by"]).first()
        ask = Ask.by(player) if player else Ask.by_host(from_database)
        action = resolve_name(sent["action"])
        args, kwargs = rebuilt(sent["args"]), rebuilt_by_name(sent["kwargs"])
        assert action(replace(ask, key=sent["key"]), *args, **kwargs).is_repeat, sent["action"]


def rebuilt(value):
    match value:
        case {"row": model, "id": pk}:
            return apps.get_model("campaigns", model).objects.get(pk=pk)
        case {"call": name, "with": arguments}:
            return resolve_name(name)(**rebuilt_by_name(arguments))
        case {"tuple": items}:
            return tuple(rebuilt(items))
        case {"dict": pairs}:
            return dict(rebuilt(pairs))
        case list():
            return [rebuilt(each) for each in value]
    return value


def rebuilt_by_name(arguments):
    return {name: rebuilt(value) for name, value in arguments.items()}
