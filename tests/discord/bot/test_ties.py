import re

import pytest
from django.utils import timezone

from campaigns.actions import discord_ties, roles, seats, sweeping
from campaigns.discord.bot import totals, tying
from campaigns.models import DiscordAccount, DiscordChannel, DiscordCode
from tests.discord.bot.callers import Tied, caller, run
from tests.files.archive.portrait import exported
from tests.table import Table, by, claim

ACCOUNT, CHANNEL = DiscordCode.Kind.ACCOUNT, DiscordCode.Kind.CHANNEL


def code_for(seat, kind=ACCOUNT):
    claim(seat)
    return discord_ties.make_code(seat, kind)


def tie(sender, code):
    return run(tying.tie, sender, code=code).private.content


def test_a_code_from_the_page_ties_one_account_once(table, settings):
    settings.DISCORD_TOKEN = "set"
    browser = table.client(table.mara)
    code = re.search("<pre>(.*)</pre>", browser.post(table.url("discord-account-code")).text)[1]
    first = caller("1")
    assert tie(first, code.lower().replace("-", " ")) == tie(first, code)
    assert "mistyped, used or out of date" in tie(caller("2"), code)
    assert DiscordAccount.objects.get().discord_id == "1"
    assert "@someone" in browser.get(table.url("discord-bot")).text
    browser.post(table.url("discord-untie-account"))
    assert not DiscordAccount.objects.exists()


def test_an_old_or_replaced_code_ties_nothing(table):
    replaced, old = code_for(table.mara), code_for(table.mara)
    assert "out of date" in tie(caller("1"), replaced)
    DiscordCode.objects.update(expires_at=timezone.now())
    assert "out of date" in tie(caller("1"), old)


def test_the_sweep_takes_only_codes_that_are_out_of_date(table):
    code_for(table.mara)
    DiscordCode.objects.update(expires_at=timezone.now())
    code_for(table.jun)
    sweeping.dead_discord_codes_and_prompts()
    assert DiscordCode.objects.get().player == table.jun


def test_guessing_is_stopped(table):
    for _ in range(tying.MAX_TRIES):
        tie(caller("1"), "AAAA-AAAA-AAAA")
    assert "Try again later" in tie(caller("1"), code_for(table.mara))


def test_an_account_has_one_seat_at_a_table(table):
    for seat in (table.mara, table.jun):
        tie(caller("1"), code_for(seat))
    assert DiscordAccount.objects.get().player == table.jun


def test_a_channel_is_one_campaigns_until_its_gm_unties_it(table):
    tie(caller("1"), code_for(table.gm, CHANNEL))
    other = Table(name="Another")
    code = code_for(other.gm, CHANNEL)
    assert "tied to another campaign" in tie(caller("2"), code)
    untie = table.url("discord-untie-channel", DiscordChannel.objects.get())
    table.client(table.gm).post(untie)
    assert tie(caller("2"), code) == "Tied."
    assert DiscordChannel.objects.get().campaign == other.campaign


def test_a_campaign_has_only_so_many_channels(table):
    for number in range(discord_ties.MAX_CHANNELS + 1):
        said = tie(caller(str(number), channel=str(number)), code_for(table.gm, CHANNEL))
    assert "at most 10 channels" in said
    assert DiscordChannel.objects.count() == discord_ties.MAX_CHANNELS


def test_a_former_gms_code_ties_no_channel(table):
    roles.appoint_gm(by(table.gm), table.mara)
    table.mara.refresh_from_db()
    code = code_for(table.mara, CHANNEL)
    roles.step_down(by(table.gm), table.mara)
    assert tie(caller("1"), code) == "Only a GM can do that."


def test_a_seat_elsewhere_opens_nothing_here(table):
    Tied(table.mara)
    tie(caller("1"), code_for(Table(name="Another").gm))
    assert "not tied to a seat" in run(totals.party, caller("1")).private.content
    assert "channel is not tied" in run(totals.party, caller("1", "501")).private.content


def reissue_to_the_same_person(table):
    person = table.mara.person
    seats.reissue(by(table.gm).confirming("ends_access"), table.mara)
    table.campaign.players.filter(pk=table.mara.pk).update(person=person)


def retire_and_reinstate(table):
    roles.retire(by(table.gm), table.mara)
    roles.reinstate(by(table.gm), table.mara)


@pytest.mark.parametrize("change", [reissue_to_the_same_person, retire_and_reinstate])
def test_a_seat_that_ends_takes_its_tie_and_its_code_for_good(table, change):
    mara, code = Tied(table.mara), code_for(table.mara)
    change(table)
    assert "not tied to a seat" in mara.types(totals.points).private.content
    assert "out of date" in tie(caller("1"), code)


def test_an_archive_holds_no_tie_or_code(table):
    mara = Tied(table.mara)
    code_for(table.jun)
    archive = exported(table.campaign).decode()
    assert "Mara" in archive
    assert mara.id not in archive
    assert DiscordCode.objects.get().digest not in archive
