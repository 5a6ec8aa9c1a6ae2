import pytest

from campaigns.templatetags.descriptions import described, described_briefly
from rules.currency import OptionRule, ReasonRule
from tests.economies.tables import luck, playing


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**Bold** and *slanted*", "<strong>Bold</strong> and <em>slanted</em>"),
        ("- one\n- two", "<li>two</li>"),
        ("# Rests", '<p class="heading">Rests</p>'),
        ("[Wiki](https://example.com)", '<a href="https://example.com" rel="nofollow noreferrer">'),
        ("<b onclick=x>Hi</b>", "&lt;b onclick=x&gt;"),
    ],
)
def test_a_description_is_a_subset_of_markdown(text, html):
    assert html in described(text)


@pytest.mark.parametrize("url", ["javascript:x", "JavaScript&#58;x", "data:image/png;x", "/out"])
def test_only_web_and_mail_addresses_become_links(url):
    assert "<a" not in described(f"[Tap]({url}) <{url}>")


def test_a_picture_is_never_fetched():
    assert "<img" not in described("![Map](https://example.com/map.png)")


def test_a_long_one_is_folded_in_a_list():
    assert "<details>" in described_briefly("word " * 40)
    assert "<details>" not in described_briefly("Short")


def test_it_is_shown_on_rules_and_where_the_thing_is_chosen(db):
    dare = ReasonRule(slug="dare", name="Dare", low=1, high=1, description="*Risk* it")
    nudge = OptionRule(slug="nudge", name="Nudge", price=1, description="*Add* one")
    table = playing(luck(start=1, description="*Ours*", reasons=(dare,), options=(nudge,)))
    gm, currency = table.client(table.gm), table.currency("luck")
    for words, route in [
        (["Ours", "Risk", "Add"], ["rules"]),
        (["Ours", "Add"], ["options", currency, table.mara]),
        (["Add"], ["spend", table.option("nudge"), table.mara]),
        (["Risk"], ["give-award", currency]),
    ]:
        page = gm.get(table.url(*route)).text
        assert [each for each in words if f"<em>{each}</em>" not in page] == [], route
