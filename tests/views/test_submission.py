import pytest

from campaigns.models import Note
from campaigns.views import pace

HTMX = {"HX-Request": "true"}


@pytest.fixture
def reroll(table):
    table.give(table.mara, 5)
    return table.url("spend", table.option("reroll"), table.mara)


def test_without_javascript_a_spend_returns_to_its_page_with_an_undo(table, reroll):
    party = table.url("party")
    page = table.client(table.mara).post(
        reroll, {"key": "1"}, headers={"Referer": party}, follow=True
    )
    assert page.redirect_chain == [(party, 302)]
    assert "5 → 0 Player Points" in page.text
    assert table.url("undo-batch", table.campaign.batches.get(key="1")) in page.text


def test_the_way_back_never_leaves_the_site(table, reroll):
    response = table.client(table.mara).post(reroll, {"next": "https://example.org/"})
    assert response.url == table.url("home")


def test_a_resent_form_is_answered_as_saved(table, reroll):
    client = table.client(table.mara)
    answers = [client.post(reroll, {"key": "1"}, headers=HTMX) for _ in range(2)]
    assert ["saved" in answer["HX-Trigger"] for answer in answers] == [True, True]
    assert table.balance(table.mara) == 0


def test_a_refusal_keeps_what_was_typed(table):
    url = table.url("spend", table.option("reroll"), table.mara)
    response = table.client(table.mara).post(url, {"note": "The <bridge>"})
    assert response.status_code == 422
    assert "5 short" in response.text
    assert 'value="The &lt;bridge&gt;"' in response.text


def test_a_question_is_answered_by_sending_the_form_again(table):
    client, url = table.client(table.gm), table.url("adjust", table.currency(), table.mara)
    typed = {"amount": "+1,000", "reason": "From\u202e paper"}
    asked = client.post(url, typed)
    assert "0 → 1,000" in asked.text
    assert table.balance(table.mara) == 0
    client.post(url, typed | {"confirm": list(asked.context["refusal"].answers)})
    assert table.balance(table.mara) == 1000
    assert Note.objects.get().text == "From paper"


@pytest.mark.parametrize("amount", ["", "five", "2.5", "1,5", "9" * 5000, "\x00"])
def test_an_unreadable_amount_is_refused_by_its_field(table, amount):
    url = table.url("adjust", table.currency(), table.mara)
    response = table.client(table.gm).post(url, {"amount": amount, "reason": "Why"}, headers=HTMX)
    assert response.status_code == 422
    assert "Change: " in response.text


def test_an_expired_sign_in_sends_the_whole_page_to_sign_in(client, reroll):
    assert client.post(reroll, headers=HTMX)["HX-Redirect"] == "/sign-in"


def test_a_seat_that_writes_too_fast_is_told_to_wait(table, reroll, monkeypatch):
    monkeypatch.setattr(pace, "A_MINUTE", 0)
    assert "Wait a moment" in table.client(table.mara).post(reroll).text
    assert table.balance(table.mara) == 5
