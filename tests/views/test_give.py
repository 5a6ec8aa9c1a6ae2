def starts_on(table):
    page = table.client(table.gm).get(table.url("give-award", table.currency()))
    return page.context["form"].initial["reason"]


def test_give_starts_on_the_usual_award_until_another_is_commoner(table):
    assert not starts_on(table).routine
    table.campaign.currencies.filter(slug="player-points").update(usual_award="birthday")
    assert starts_on(table).slug == "birthday"
    gm, url = table.client(table.gm), table.url("give-award", table.currency())
    other = table.campaign.reasons.filter(currency=table.currency(), routine=True).first()
    gm.post(url, {"holders": [table.mara.pk], "reason": other.pk, "amount": other.low})
    assert starts_on(table) == other


def test_give_starts_on_something_else_where_most_awards_have_no_reason(table):
    table.give(table.mara, 3)
    assert starts_on(table) is None
