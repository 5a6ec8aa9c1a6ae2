"""What a table with inspiration, XP and a party purse reads on its pages."""

import pytest

from campaigns.actions import awards, characters
from campaigns.queries import feed
from tests.table import by


@pytest.fixture
def rich(party):
    table = party("fifth-edition", "treasury")
    table.give(table.the_party, 100, "party-gold")
    table.give(table.heroes[0], 612, "gold")
    return table


def page(table, player, route, *args):
    return table.client(player).get(table.url(route, *args))


def test_the_boards_minus_offers_to_move_gold_to_whoever_has_a_character(rich):
    heap = rich.currency("party-gold"), rich.the_party
    assert "Take out instead" in page(rich, rich.mara, "board-spend", *heap).text
    own = page(rich, rich.mara, "board-spend", rich.currency("gold"), rich.heroes[0])
    assert "Pay in to the party instead" in own.text
    for route, args in {"board-spend": heap, "board-sheet": heap, "home": ()}.items():
        assert "Take out" not in page(rich, rich.gm, route, *args).text


def test_gold_is_typed_into_an_empty_field_with_no_talk_of_ranges(rich):
    gold, ysolde = rich.currency("gold"), rich.heroes[0]
    paying = page(rich, rich.mara, "spend", gold.options.get(slug="pay-in"), ysolde)
    assert paying.context["button"] == "Pay in to the party"
    for form in (paying, page(rich, rich.mara, "give", gold, ysolde)):
        assert form.context["form"]["points"].value() is None
    claim = page(rich, rich.mara, "claim", gold.reasons.get(), ysolde)
    sheet = page(rich, rich.mara, "board-sheet", gold, ysolde)
    assert "Any amount" in sheet.text
    assert "10,000,000" not in claim.text + sheet.text + page(rich, rich.gm, "print").text


def test_inspiration_is_offered_only_to_those_who_lack_it(rich):
    for hero in rich.heroes[:4]:
        rich.give(hero, 1, "inspiration")
    gift = page(rich, rich.mara, "give", rich.currency("inspiration"), rich.heroes[0])
    assert gift.context["form"].takers == rich.heroes[4:]
    assert "How many?" not in gift.text


def test_giving_everyone_inspiration_counts_only_what_they_could_hold(rich):
    def give_everyone():
        given = awards.give_award(by(rich.gm), rich.heroes, rich.currency("inspiration"), amount=1)
        return feed.FeedLine(given.events).summary

    rich.give(rich.heroes[0], 1, "inspiration")
    assert give_everyone() == "+1 Inspiration"
    assert give_everyone() == "Nobody could hold more"


def test_nobody_is_asked_to_save_up_for_one_point(rich):
    assert "Save for something" not in page(rich, rich.jun, "home").text


def test_a_dead_characters_page_leads_its_player_to_its_gold(rich):
    gold, ysolde = rich.currency("gold"), rich.heroes[0]
    rich.start(*rich.players)
    rich.give(ysolde, 950, "xp")
    characters.mark_dead(by(rich.mara), ysolde)
    own, others = (page(rich, who, "character", ysolde).text for who in (rich.mara, rich.jun))
    assert "Level 3" in others
    assert rich.url("options", gold, ysolde) in own
    assert rich.url("options", gold, ysolde) not in others
    rich.spend(ysolde, "pay-in", points=612)
    assert rich.balance(rich.the_party, "party-gold") == 712
    story = page(rich, rich.jun, "chronicle").text
    assert f"{ysolde} died" in story
    assert "Most XP in one night" in story
    assert "Level 3, 1,750 to go" in page(rich, rich.mara, "print-character", ysolde).text
