from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from campaigns.actions import accounts, joining, links, seats
from campaigns.models import Link, Person
from tests.racing import race, winners
from tests.table import Table, by, claim


@pytest.fixture
def link(table):
    return links.seat_link(by(table.gm), table.mara)


def test_a_seat_keeps_one_link_until_half_its_life_has_gone(table, link):
    assert links.seat_link(by(table.gm), table.mara) == link
    Link.objects.update(expires_at=timezone.now() + timedelta(days=6))
    newer = links.seat_link(by(table.gm), table.mara)
    assert newer != link

    joining.use(link, None)
    with pytest.raises(joining.DeadLink):
        joining.use(newer, None)


def test_an_expired_link_seats_nobody(link):
    Link.objects.update(expires_at=timezone.now())
    with pytest.raises(joining.DeadLink, match="expired"):
        joining.use(link, None)
    assert not Person.objects.exists()


def test_a_double_tap_signs_in_the_same_person_but_only_at_once(link):
    person = joining.use(link, None, "one form")
    assert joining.use(link, None, "one form") == person
    with pytest.raises(joining.DeadLink, match="has been used"):
        joining.use(link, None, "another form")

    Link.objects.update(used_at=timezone.now() - joining.REPEAT_WINDOW)
    with pytest.raises(joining.DeadLink):
        joining.use(link, None, "one form")


def test_a_double_tap_does_not_outlive_a_reissue(table, link):
    joining.use(link, None, "one form")
    seats.reissue(by(table.gm).confirming("ends_access"), table.mara)
    with pytest.raises(joining.DeadLink):
        joining.use(link, None, "one form")


def test_someone_signed_in_adds_the_seat_to_their_account(table, link):
    person = claim(Table(name="Elsewhere").jun)
    assert joining.use(link, person) == person
    assert person.seats.count() == 2


def test_one_person_cannot_take_two_seats_and_does_not_use_up_the_link(table, link):
    with pytest.raises(joining.AlreadySeated):
        joining.use(link, claim(table.gm))
    assert joining.use(link, None).name == "Mara"


def test_a_token_is_found_past_trailing_punctuation_but_not_when_altered(link):
    token = link.path.removeprefix("/join/")
    assert joining.find(f"{token}).") == link
    assert joining.find(token[:-2]) is None
    assert joining.find(link.id.hex) is None


def test_there_is_one_first_host(db):
    first, second = links.host_link(), links.host_link()
    assert joining.use(first, None).is_host
    assert links.host_link() is None
    with pytest.raises(joining.DeadLink):
        joining.use(second, None)


def test_a_device_link_ends_with_the_next_one_or_a_new_password(table):
    person = claim(table.mara)
    first, second = links.device_link(person), links.device_link(person)
    with pytest.raises(joining.DeadLink):
        joining.use(first, None)
    accounts.set_password(person, "mara", "salt and thunder")
    with pytest.raises(joining.DeadLink):
        joining.use(second, None)


def test_of_eight_who_race_for_one_link_one_gets_the_seat(committed_db, link):
    results = race(*(partial(joining.use, link, None, f"form {n}") for n in range(8)))
    assert len(winners(results)) == Person.objects.count() == 1


def test_of_those_who_race_to_be_host_one_wins(committed_db):
    results = race(*(partial(joining.use, links.host_link(), None) for _ in range(4)))
    assert len(winners(results)) == Person.objects.filter(is_host=True).count() == 1
