from campaigns.actions import house_rules
from rules.currency import CurrencyRule
from tests.table import by


def test_paper_is_offered_for_each_currency_until_it_is_used_or_a_night_is_over(table):
    def page(route):
        return table.client(table.gm).get(table.url(route)).text

    assert "opening balances of Player Points" in page("party")
    table.give(table.mara, 3)
    assert "opening balances of Player Points" not in page("party")
    assert "opening balances of Story Fortune" in page("party")
    table.post(table.start())
    assert "Coming from paper?" not in page("party")
    assert "opening balances of Player Points" in page("import")


def test_paper_is_offered_for_a_currency_that_was_added_in_settings(table):
    house_rules.add_currency(by(table.gm), CurrencyRule(slug="luck", name="Luck"))
    assert "opening balances of Luck" in table.client(table.gm).get(table.url("party")).text
