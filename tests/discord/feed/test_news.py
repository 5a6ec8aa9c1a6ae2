"""What is posted, and what never is."""

from datetime import time, timedelta

import pytest
from django.utils import timezone

from campaigns.actions import answers, house_rules, quotes, schedule, sessions
from campaigns.discord.feed import actions, stretches
from campaigns.discord.feed.topics import Topic
from rules.schedule import Repeats
from tests import starters
from tests.economies.tables import luck, playing
from tests.table import by


def test_connecting_sends_a_test_and_nothing_of_the_past(table, feed, channel):
    table.post(table.start())
    feed.connect(table, "play")
    feed.soon()
    assert channel.messages == ["Boonkeeper will post the news of **The Salt Road** here."]


def test_a_night_has_one_recap_with_totals_and_no_reasons(table, feed):
    feed.connect(table)
    session = table.start()
    assert feed.soon() == []
    table.post(session, {(table.mara, "best-player"): 1})
    (recap,) = feed.soon()
    assert recap.startswith("**The Salt Road, session 1")
    assert f"Mara +{table.balance(table.mara)}, now {table.balance(table.mara)}" in recap
    assert table.reason("best-player").name not in recap


def test_a_recap_is_posted_again_only_if_it_has_changed(table, feed):
    feed.connect(table)
    table.post(session := table.start())
    assert len(feed.soon()) == 1
    sessions.reopen_session(by(table.gm), session)
    sessions.close_session(by(table.gm), session)
    assert feed.soon() == []
    table.post(session, {(table.jun, "best-player"): 1})
    (corrected,) = feed.soon()
    assert corrected.splitlines()[0].endswith("**, updated")
    assert f"now {table.balance(table.jun)}" in corrected


def test_a_long_recap_goes_whole_in_parts(table, feed):
    feed.connect(table)
    session = table.start()
    table.campaign.sessions.update(notes="🎲 *" * 1500 + " The end")
    table.post(session)
    parts = feed.soon()
    assert len(parts) > 2
    assert ("".join(parts).count("🎲"), "".join(parts).count("The end")) == (1500, 1)


def test_play_is_gathered_into_one_message_without_slips_or_private_awards(table, feed):
    feed.connect(table, "play")
    table.give(table.mara, 20), table.give(table.jun, 20)
    table.spend(table.mara, "reroll")
    assert feed.after(seconds=16) == []
    table.undo(table.spend(table.jun, "reroll"))
    last = table.spend(table.jun, "reroll")
    assert feed.after(seconds=16) == []

    (message,) = feed.after(seconds=60)
    assert [line.split(" · ")[:2] for line in message.splitlines()] == [
        ["**Mara**", last.label],
        ["**Jun**", last.label],
    ]
    undo = table.undo(last).events[0]
    assert undo.label in feed.soon()[0]


def test_a_flood_of_play_says_how_much_is_left_out(table, feed, monkeypatch):
    monkeypatch.setattr(stretches, "MOST_EVENTS", 2)
    feed.connect(table, "play")
    table.give(table.mara, 30)
    for _ in range(5):
        table.spend(table.mara, "reroll")
    assert feed.soon()[0].startswith("*Boonkeeper's History has 3 more")


def test_users_words_stay_words(table, feed):
    (rogue,) = table.seat("@everyone **[x](y)** <@1>")
    feed.connect(table, "play")
    table.give(rogue, 20)
    table.spend(rogue, "reroll")
    assert feed.soon()[0].startswith(r"**\@everyone \*\*\[x\](y)\*\* \<\@1\>** · ")


@pytest.mark.parametrize(("is_secret", "messages"), [(False, 3), (True, 0)])
def test_a_currency_made_secret_while_its_news_waits_is_not_posted(
    party, feed, is_secret, messages
):
    table = party(own=[luck(level_step=10, held_by="gm")])
    feed.connect(table, "play")
    table.campaign.webhooks.update(paused_until=timezone.now() + timedelta(hours=1))
    table.give(table.the_gm, 25, "luck")
    assert feed.soon() == []
    table.give(table.the_gm, 1, "luck")
    assert feed.soon() == []
    table.campaign.currencies.update(secret=is_secret)
    assert len(feed.after(hours=1)) == messages


def test_a_level_is_posted_although_its_award_is_private(feed):
    table = playing(luck(level_step=10))
    feed.connect(table, "play")
    assert table.give(table.mara, 25, "luck").is_private
    table.undo(table.give(table.jun, 25, "luck"))
    assert feed.soon() == ["**Mara** is now level 3."]
    table.give(table.mara, 1, "luck")
    assert feed.soon() == []


def test_a_request_is_posted_if_it_is_public_and_still_waits(table, feed, settings):
    settings.PUBLIC_URL = "https://games.example"
    feed.connect(table)
    starters.waiting_claim(table)
    assert feed.soon() == []
    starters.waiting_quote(table)
    (message,) = feed.soon()
    assert "A favour from the guild · Waits for the GM" in message
    assert message.endswith(f"(https://games.example{table.url('inbox')})")


def test_a_quote_is_posted_since_it_waits_for_its_buyer(table, feed):
    feed.connect(table, "play")
    asked = starters.waiting_quote(table)
    feed.soon()
    quotes.quote(by(table.gm), asked, points=4)
    assert feed.soon() == [
        "**Waiting for an answer**\n"
        "**Mara** · Was quoted: A favour from the guild · 4 Player Points"
    ]


def test_a_change_in_settings_is_not_play(table, feed):
    feed.connect(table, "play")
    house_rules.add_currency(by(table.gm), luck())
    assert feed.soon() == []


def test_a_request_that_is_answered_at_once_is_not_posted(table, feed):
    feed.connect(table)
    asked = starters.waiting_quote(table)
    assert feed.after(seconds=5) == []
    answers.no_to(asked)(by(table.gm), asked)
    assert feed.soon() == []


def plan(table, days, **more):
    day = timezone.now().date() + timedelta(days=days)
    return day, schedule.set_next_game(by(table.gm), day=day, at=time(12), **more).events[0]


def test_the_next_game_is_announced_recalled_and_called_off(table, feed):
    feed.connect(table)
    day, _ = plan(table, 3, place="Jun's _attic_")
    (announced,) = feed.soon()
    assert announced.startswith("**Next game:** <t:")
    assert announced.endswith(r"Where: Jun's \_attic\_")
    schedule.reply(by(table.mara), table.mara, day=day, is_coming=True)
    assert feed.soon() == []

    until = table.campaign.webhooks.get().game_at - timezone.now()
    (reminder,) = feed.after(seconds=until.total_seconds() - 23 * 3600)
    assert reminder.endswith("Coming: Mara\nNo answer yet: Jun")
    assert feed.after(hours=1) == []
    schedule.clear_schedule(by(table.gm))
    assert feed.soon() == ["**The next game is called off.**"]


@pytest.mark.parametrize(("repeats", "announced"), [(Repeats.ONCE, 0), (Repeats.WEEKLY, 1)])
def test_the_game_after_is_announced_only_once_tonights_is_over(table, feed, repeats, announced):
    feed.connect(table)
    plan(table, 3, repeats=repeats)
    feed.soon()
    feed.after(
        seconds=(table.campaign.webhooks.get().game_at - timezone.now()).total_seconds() - 900
    )
    session = table.start()
    assert feed.soon() == []
    sessions.close_session(by(table.gm), session)
    assert [each[:11] for each in feed.soon()] == ["**Next game"] * announced


def test_switching_a_topic_off_takes_back_what_waits(table, feed):
    feed.connect(table, "play")
    table.start()
    feed.after(seconds=16)
    assert table.campaign.webhooks.get().posts.waiting().count() == 1
    actions.switch_off(by(table.gm), Topic.PLAY)
    assert feed.soon() == []
