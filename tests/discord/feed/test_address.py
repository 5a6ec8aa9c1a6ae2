"""By validation alone. Nothing here makes a connection."""

import pytest

from campaigns.discord.feed.address import read_address, read_thread
from rules.errors import BadInput
from tests.discord.feed.channel import ADDRESS, THREAD, TOKEN

SECRET = f"123456789012345678/{TOKEN}"


@pytest.mark.parametrize(
    "pasted",
    [
        f" {ADDRESS}/\n",
        f"{ADDRESS}?wait=false",
        f"https://discordapp.com/api/webhooks/{SECRET}",
        f"https://canary.discord.com/api/v10/webhooks/{SECRET}",
        f"HTTPS://PTB.Discord.com/api/webhooks/{SECRET}",
    ],
)
def test_of_discords_own_addresses_only_the_id_and_token_are_kept(pasted):
    address = read_address(pasted)
    assert (address.secret, address.thread) == (SECRET, "")
    assert TOKEN not in repr(address)


@pytest.mark.parametrize(
    "origin",
    [
        "http://discord.com",
        "discord.com",
        "https://discord.com.example",
        "https://notdiscord.com",
        "https://cdn.discord.com",
        "https://discord.com@games.example",
        "https://user@discord.com",
        "https://discord.com:8443",
        "https://games.example/discord.com",
        "https://di\N{LATIN SMALL LETTER LONG S}cord.com",
    ],
)
def test_any_other_origin_is_refused_without_being_repeated(origin):
    with pytest.raises(BadInput, match=r"starts with https://discord\.com/") as refusal:
        read_address(f"{origin}/api/webhooks/{SECRET}")
    assert TOKEN not in str(refusal.value)


@pytest.mark.parametrize("end", ["/github", "/../../users", "#a", "%2F", " and more", "\0", "é"])
def test_an_address_with_something_added_is_refused(end):
    with pytest.raises(BadInput, match="cut short, or has something added"):
        read_address(ADDRESS + end)


def test_a_channels_link_is_named_for_what_it_is():
    with pytest.raises(BadInput, match="not a webhook's address"):
        read_address(f"https://discord.com/channels/{THREAD}/{THREAD}")


def test_a_thread_is_read_from_its_id_its_link_or_the_address():
    link = f"https://discord.com/channels/999999999999999999/{THREAD}"
    assert {read_thread(each) for each in (THREAD, link, f"{link}/888888888888888888")} == {THREAD}
    assert read_address(f"{ADDRESS}?thread_id={THREAD}").thread == THREAD
    with pytest.raises(BadInput, match="not a thread"):
        read_thread(ADDRESS)
