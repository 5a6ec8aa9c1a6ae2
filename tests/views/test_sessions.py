import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains


@pytest.fixture
def maras_night(table):
    night = table.start(table.jun, gm=table.mara)
    table.post(night)
    return night


def seen_by(table, player, row, route="session"):
    return table.client(player).get(table.url(route, row))


def test_a_nights_gm_is_offered_reopen_only_until_another_night_is_played(table, maras_night):
    assertContains(seen_by(table, table.mara, maras_night), "Reopen")
    table.post(table.start())
    assertNotContains(seen_by(table, table.mara, maras_night), "Reopen")
    assertContains(seen_by(table, table.gm, maras_night), "Reopen")


def test_only_a_gm_is_offered_a_change_of_gm(table, maras_night):
    assertContains(seen_by(table, table.gm, maras_night, "edit-session"), "GM for the night")
    form = seen_by(table, table.mara, maras_night, "edit-session")
    assertNotContains(form, "GM for the night")
    assertContains(form, f'type="hidden" name="gm" value="{table.mara.pk}"')


def test_an_archived_campaigns_session_offers_no_change(table, maras_night):
    table.campaign.archived_at = timezone.now()
    table.campaign.save(update_fields=["archived_at"])
    page = seen_by(table, table.gm, maras_night)
    for words in ("Amend awards", "Add a player", "Reopen", "Undo all awards"):
        assertNotContains(page, words)


def test_a_nights_gm_is_offered_marks_for_any_character_but_their_own(table):
    own, others = table.character(table.mara), table.character(table.jun, "Ash")
    table.start(table.jun, gm=table.mara)
    assertContains(seen_by(table, table.mara, others, "character"), "Another amount")
    assertNotContains(seen_by(table, table.mara, own, "character"), "Another amount")
