import pytest

from campaigns.actions import characters, house_rules, proposals, spending
from campaigns.actions.proposals import AlreadyResolved
from campaigns.systems.fortune.actions import pledges
from rules.currency import CurrencyRule, HeldBy, OptionRule
from rules.errors import NotAllowed, Refusal, Short
from tests.heroes import Hero, ysolde
from tests.racing import race, winners
from tests.table import by


@pytest.fixture
def hero(table):
    return ysolde(table.mara)


@pytest.fixture
def asked(table, hero):
    table.give(table.mara, 30)
    return ask_for_dexterity(table, hero)


def ask_for_dexterity(table, hero):
    choices = {"trait": str(hero.trait("Dexterity").pk)}
    made = spending.spend(by(table.mara), table.mara, table.option("stat-1"), choices=choices).made
    return table.campaign.proposals.get(pk=made)


def outcome(table, hero, request):
    request.refresh_from_db()
    return request.status, table.balance(table.mara), hero["Dexterity"].value


def test_a_dear_purchase_is_charged_on_approval_and_only_once(table, hero, asked):
    assert outcome(table, hero, asked) == ("waiting", 30, 15)
    spending.approve(by(table.gm), asked)
    with pytest.raises(AlreadyResolved):
        spending.approve(by(table.gm), asked)
    assert outcome(table, hero, asked) == ("accepted", 0, 16)


def test_the_balance_is_checked_again_and_the_request_keeps_waiting(table, hero, asked):
    table.spend(table.mara, "reroll")
    with pytest.raises(Short, match="5 short"):
        spending.approve(by(table.gm), asked)
    assert outcome(table, hero, asked) == ("waiting", 25, 15)


def test_the_quoted_price_holds_when_the_table_is_edited(table, hero, asked):
    table.campaign.options.filter(slug="stat-1").update(price=25)
    spending.approve(by(table.gm), asked)
    assert outcome(table, hero, asked) == ("accepted", 0, 16)


def test_a_request_is_declined_with_a_note(table, hero, asked):
    proposals.decline(by(table.gm), asked, note="After this dungeon")
    assert outcome(table, hero, asked) == ("declined", 30, 15)
    assert asked.answer == "After this dungeon"


def test_a_withdrawn_request_cannot_be_approved(table, hero, asked):
    proposals.withdraw(by(table.mara), asked)
    with pytest.raises(AlreadyResolved, match="withdrawn"):
        spending.approve(by(table.gm), asked)
    assert outcome(table, hero, asked) == ("withdrawn", 30, 15)


def test_nobody_else_answers_or_withdraws_a_request(table, hero, asked):
    for action, player in [
        (spending.approve, table.mara),
        (spending.approve, table.jun),
        (proposals.decline, table.jun),
        (proposals.withdraw, table.jun),
    ]:
        with pytest.raises(NotAllowed):
            action(by(player), asked)
    table.start(table.jun, gm=table.mara)
    with pytest.raises(NotAllowed, match="Another GM"):
        spending.approve(by(table.mara), asked)


def test_nothing_is_charged_for_a_character_who_has_since_died(table, hero, asked):
    characters.mark_dead(by(table.gm), hero.character)
    with pytest.raises(characters.Dead):
        spending.approve(by(table.gm), asked)
    assert outcome(table, hero, asked) == ("waiting", 30, 15)


def test_an_approval_goes_to_the_character_that_was_asked_for(table, hero):
    table.give(table.mara, 30)
    table.client(table.mara).post(table.url("spend", table.option("natural-ac"), table.mara))
    wren = Hero(table.mara, "Wren")
    characters.choose_character(by(table.mara), wren.character)
    spending.approve(by(table.gm), table.campaign.proposals.get())
    assert (hero["Natural AC"].value, wren["Natural AC"].value) == (1, 0)


@pytest.mark.parametrize(
    ("slug", "choices"),
    [("natural-ac", {}), ("skill-5", {"name": "Swim"}), ("item", {"name": "Orb"})],
)
def test_a_request_that_names_no_character_never_passes_to_a_successor(table, hero, slug, choices):
    table.give(table.mara, 40)
    table.spend(table.mara, slug, choices=choices)
    (died,) = characters.mark_dead(by(table.gm), hero.character).events
    Hero(table.mara, "Wren")
    with pytest.raises(characters.Dead, match="Ysolde"):
        spending.approve(by(table.gm), table.campaign.proposals.get())

    table.undo(died)
    (bought,) = spending.approve(by(table.gm), table.campaign.proposals.get()).events
    assert bought.entries.get(account__kind="ranks").account.trait.character == hero.character


def test_a_call_for_help_is_pinned_to_its_character_too(table, hero):
    table.campaign.currencies.update(assistance=True)
    table.campaign.options.update(approval=False)
    table.give(table.jun, 30)
    option, choices = table.option("natural-ac"), {"for": str(hero.character.pk)}
    pledges.ask_for_help(by(table.mara), table.mara, option, choices=choices)
    wren = Hero(table.mara, "Wren")
    pledges.pledge(by(table.jun), table.jun, table.campaign.proposals.get(), points=30)
    assert (hero["Natural AC"].value, wren["Natural AC"].value) == (1, 0)


def test_approval_and_withdrawal_at_once_have_one_winner(committed_db, table, hero):
    for _ in range(4):
        table.give(table.mara, 30)
        request = ask_for_dexterity(table, hero)
        _, points, dexterity = outcome(table, hero, request)
        results = race(
            lambda request=request: spending.approve(by(table.gm), request),
            lambda request=request: proposals.withdraw(by(table.mara), request),
        )
        (winner,) = winners(results)
        assert outcome(table, hero, request) == (
            ("accepted", points - 30, dexterity + 1)
            if winner is results[0]
            else ("withdrawn", points, dexterity)
        )


def test_nothing_is_charged_to_a_character_who_has_since_changed_hands(table, hero):
    horse = OptionRule(slug="horse", name="A horse", price=5, approval=True)
    gold = CurrencyRule(slug="gold", name="Gold", held_by=HeldBy.CHARACTER, options=(horse,))
    house_rules.add_currency(by(table.gm), gold)
    table.give(hero.character, 9, "gold")
    made = spending.spend(by(table.mara), hero.character, table.option("horse")).made
    characters.hand_over(by(table.mara), hero.character, to=table.jun)
    with pytest.raises(Refusal, match="Ysolde is no longer Mara's"):
        spending.approve(by(table.gm), table.campaign.proposals.get(pk=made))
    assert table.balance(hero.character, "gold") == 9
