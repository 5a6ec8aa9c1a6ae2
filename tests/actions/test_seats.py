import pytest

from campaigns.actions import awards, joining, links, roles, seats
from campaigns.ledger.ask import Ask
from campaigns.ledger.errors import CannotUndo
from campaigns.queries import balances
from rules.errors import BadInput, NotAllowed
from tests.table import Table, by, claim


@pytest.fixture
def second_gm(table):
    (seat,) = table.seat("Kit")
    claim(seat)
    roles.appoint_gm(by(table.gm), seat)
    seat.refresh_from_db()
    return seat


def reissue(ask, seat):
    return seats.reissue(ask.confirming("ends_access"), seat)


def test_a_taken_name_seats_nobody(table):
    with pytest.raises(seats.NameTaken):
        seats.add_players(by(table.gm), ["Theo", " mara"])
    assert table.campaign.players.count() == 3


def test_a_campaign_has_a_stated_number_of_seats(table):
    with pytest.raises(BadInput, match="at most 500"):
        seats.add_players(by(table.gm), [f"Player {n}" for n in range(498)])


def test_history_follows_a_renamed_player_and_a_newcomer_with_the_old_name_has_nothing(table):
    award = table.give(table.mara, 12)
    seats.rename(by(table.mara), table.mara, "Marigold")
    (newcomer,) = table.seat("Mara")

    assert (table.balance(table.mara), table.balance(newcomer)) == (12, 0)
    assert table.campaign.events.get(pk=award.pk).player.name == "Marigold"


def test_a_rename_can_be_undone(table):
    table.undo(seats.rename(by(table.gm), table.mara, "Marigold").events[0])
    table.mara.refresh_from_db()
    assert table.mara.name == "Mara"


def test_a_rename_may_change_case_but_not_take_anothers_name(table):
    assert seats.rename(by(table.mara), table.mara, "MARA").events
    with pytest.raises(seats.NameTaken):
        seats.rename(by(table.mara), table.mara, "jun")


def test_a_player_renames_nobody_else(table):
    with pytest.raises(NotAllowed):
        seats.rename(by(table.jun), table.mara, "Trouble")


def test_a_guest_has_no_link_until_invited_and_keeps_their_points(table):
    seats.add_players(by(table.gm), ["Gus"], as_guests=True)
    gus = table.campaign.players.get(name="Gus")
    table.give(gus, 3)
    assert links.seat_link(by(table.gm), gus) is None

    seats.invite_guest(by(table.gm), gus)
    assert links.seat_link(by(table.gm), gus)
    assert table.balance(gus) == 3


def test_a_gm_reissues_players_the_owner_gms_and_the_host_the_owner(table, second_gm):
    outsider = Table(name="Elsewhere").gm
    for asker, seat in [
        (table.jun, table.mara),
        (table.mara, table.mara),
        (outsider, table.mara),
        (second_gm, second_gm),
        (second_gm, table.gm),
        (table.gm, table.gm),
    ]:
        with pytest.raises(NotAllowed):
            reissue(by(asker), seat)
    reissue(by(second_gm), table.mara)
    reissue(by(table.gm), second_gm)
    reissue(Ask.by_host(table.campaign), table.gm)
    assert table.campaign.events.filter(action="seat.reissue").count() == 3


def test_a_gm_sees_no_link_of_a_seat_that_they_may_not_reissue(table, second_gm):
    roles.appoint_gm(by(table.gm), table.jun)

    def seen_by(ask):
        return [link.player.name for link in links.seat_links(ask)]

    assert seen_by(by(second_gm)) == ["Mara"]
    assert seen_by(by(table.gm)) == ["Jun", "Mara"]
    assert seen_by(Ask.by_host(table.campaign)) == ["Jun", "Mara", "Rowan"]
    with pytest.raises(NotAllowed):
        seen_by(by(table.mara))


def test_reissuing_asks_first_wakes_live_pages_and_has_no_undo(table):
    claim(table.mara)
    with pytest.raises(seats.EndsAccess):
        seats.reissue(by(table.gm), table.mara)
    table.campaign.refresh_from_db()
    before = table.campaign.revision

    (event,) = reissue(by(table.gm), table.mara).events
    table.campaign.refresh_from_db()
    assert table.campaign.revision > before
    with pytest.raises(CannotUndo):
        table.undo(event)


def test_a_link_seen_before_an_appointment_does_not_make_a_gm(table):
    seen = links.seat_link(by(table.gm), table.mara)
    roles.appoint_gm(by(table.gm), table.mara)
    with pytest.raises(joining.DeadLink):
        joining.use(seen, None)


@pytest.mark.parametrize("removal", [roles.retire, roles.step_down, seats.reissue])
def test_a_former_gm_cannot_come_back_by_a_link_that_they_saw(table, second_gm, removal):
    seen = links.seat_link(by(second_gm), table.mara)
    removal(by(table.gm).confirming("ends_access"), second_gm)
    with pytest.raises(joining.DeadLink):
        joining.use(seen, None)


def test_only_the_owner_appoints_and_a_gm_may_step_down(table, second_gm):
    with pytest.raises(NotAllowed):
        roles.appoint_gm(by(second_gm), table.mara)
    with pytest.raises(NotAllowed):
        roles.step_down(by(second_gm), table.gm)
    roles.step_down(by(second_gm), second_gm)
    assert table.campaign.players.get(name="Kit").role == "player"


def test_a_campaign_and_its_entries_stay_when_a_second_gm_leaves(table, second_gm):
    awards.give_award(by(second_gm), [table.mara], table.currency(), amount=4)
    roles.leave(by(second_gm))

    assert table.balance(table.mara) == 4
    assert table.campaign.events.filter(batch__actor=second_gm, entries__amount=4).exists()
    assert second_gm not in table.campaign.players.seated()


def test_the_owner_leaves_only_after_handing_over_to_someone_who_has_joined(table):
    with pytest.raises(roles.NeedsAnOwner):
        roles.leave(by(table.gm))
    with pytest.raises(BadInput, match="take their seat"):
        roles.hand_over(by(table.gm), table.mara)

    claim(table.mara)
    roles.hand_over(by(table.gm), table.mara)
    held = dict(table.campaign.players.values_list("name", "role"))
    assert held == {"Rowan": "gm", "Mara": "owner", "Jun": "player"}
    assert roles.leave(by(table.gm)).events


def test_a_retired_player_is_off_the_forms_and_comes_back_with_the_same_balance(table):
    table.give(table.mara, 9)
    phone = table.client(table.mara)

    roles.retire(by(table.gm), table.mara)
    assert table.mara not in balances.holders(table.campaign, table.currency())
    assert phone.get(table.url("home")).status_code == 404
    with pytest.raises(NotAllowed):
        table.spend(table.mara, "reroll")

    roles.reinstate(by(table.gm), table.mara)
    assert phone.get(table.url("home")).status_code == 200
    assert table.balance(table.mara) == 9


def test_someone_retired_mid_session_leaves_the_table_and_the_sheet_still_posts(table):
    session = table.start()
    roles.retire(by(table.gm), table.mara)
    assert [row.player for row in session.attendances.at_table()] == [table.jun]
    table.post(session)
    assert table.balance(table.jun) > 0


def test_reinstating_waits_for_a_rename_when_a_newcomer_has_the_name(table):
    roles.retire(by(table.gm), table.mara)
    table.seat("Mara")
    with pytest.raises(seats.NameTaken):
        roles.reinstate(by(table.gm), table.mara)
    seats.rename(by(table.gm), table.mara, "Mara B.")
    assert roles.reinstate(by(table.gm), table.mara).events
