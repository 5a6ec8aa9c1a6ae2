"""Where one system's action meets another's state."""

from dataclasses import replace

import pytest

from campaigns.actions import (
    attendance,
    awards,
    characters,
    corrections,
    house_rules,
    roles,
    sessions,
    settings,
)
from campaigns.queries.proposals import waiting_in
from campaigns.queries.sessions import night_effects
from campaigns.systems.stories.queries.stories import sheet_for
from rules.currency import AwardedAt, CurrencyRule, Effect, HeldBy, OptionRule, Refill
from rules.errors import NotAllowed
from rules.systems import System
from tests.table import by


def add_luck(table, **rule):
    house_rules.add_currency(by(table.gm), CurrencyRule(slug="luck", name="Luck", **rule))


def test_someone_who_turns_out_absent_keeps_no_refill(table):
    add_luck(table, refill=Refill.ADD, refill_amount=3)
    night = table.start()
    attendance.mark(by(table.gm), night.attendances.get(player=table.jun), "absent")
    sessions.close_session(by(table.gm), night)

    assert (table.balance(table.mara, "luck"), table.balance(table.jun, "luck")) == (3, 0)


def test_a_refill_lapses_though_its_character_was_swapped_for_another(table):
    add_luck(table, held_by=HeldBy.CHARACTER, refill=Refill.ADD, refill_amount=3, lapses=True)
    first = table.character(table.mara)
    night = table.start()
    characters.choose_character(by(table.mara), table.character(table.mara, "Isaure"))
    sessions.close_session(by(table.gm), night)

    assert table.balance(first, "luck") == 0


def test_a_night_effect_shows_tonight_whatever_pays_for_it(table):
    blessing = OptionRule(slug="blessing", name="Blessing", price=1, effect=Effect.NIGHT)
    add_luck(table, awarded_at=AwardedAt.STORY, options=(blessing,))
    table.give(table.mara, 1, "luck")
    night = table.start()

    assert list(night_effects(night)) == []
    bought = table.spend(table.mara, "blessing")
    assert list(night_effects(night)) == [bought]


def test_a_second_birthday_warns_when_it_is_given_outside_a_sheet(table):
    table.post(table.start(), {(table.mara, "birthday"): 1})
    award = [table.mara], table.currency()

    with pytest.raises(awards.Unusual, match="Mara already had"):
        awards.give_award(by(table.gm), *award, reason=table.reason("birthday"))
    awards.give_award(by(table.gm).confirming("unusual"), *award, reason=table.reason("birthday"))
    assert table.balance(table.mara) == 25


def test_a_sheet_saved_as_it_opens_changes_nothing_after_its_table_was_edited(table):
    night, best = table.start(), table.reason("best-player")
    table.post(night, {(table.mara, "best-player"): 4})
    house_rules.edit_line(by(table.gm), best, rule=replace(best.rule, low=2, high=2))
    client, url = table.client(table.gm), table.url("sheet", night)
    opened = {field.name: field.value() for field in client.get(url).context["form"]}

    assert client.post(url, {k: v for k, v in opened.items() if v}).status_code == 302
    assert table.balance(table.mara) == 9


def test_a_closed_chapter_pays_who_played_though_the_character_has_changed_hands(table, tale):
    chapter = tale.chapter
    tale.close()
    characters.hand_over(by(table.mara), tale.ysolde.character, to=tale.tomas)

    chapter.refresh_from_db()
    assert [row.player.name for row in sheet_for(chapter).rows] == ["Jun", "Mara", "Priya"]


def test_a_call_for_help_waits_unseen_while_its_system_is_off(table, tale):
    call = tale.ask()
    settings.switch_off(by(table.gm), System.FORTUNE)
    table.campaign.refresh_from_db()
    assert waiting_in(table.campaign) == []

    settings.switch_on(by(table.gm), System.FORTUNE)
    table.campaign.refresh_from_db()
    assert waiting_in(table.campaign) == [call]


def test_nobody_is_asked_to_help_a_player_who_has_retired(table, tale):
    tale.ask()
    roles.retire(by(table.gm), table.mara)
    assert waiting_in(table.campaign) == []


def test_a_storys_opening_is_undone_only_with_what_was_spent_in_it(table, tale):
    story = tale.open(table.mara, table.mara, [tale.ash.character], "Her own")
    opening = story.chapters.get().events.get()
    tale.hold(table.jun, 6)
    tale.spend(story.parts.get(), "dramatic-bonus", 2)

    with pytest.raises(NotAllowed, match="Dramatic Bonus"):
        corrections.undo_event(by(table.mara), opening)
    table.undo(opening, "rests_on")
    assert tale.fortune(table.jun) == 6
