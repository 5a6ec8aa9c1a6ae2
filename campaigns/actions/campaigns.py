from dataclasses import asdict
from zoneinfo import available_timezones

from django.db import transaction

from campaigns.models import AwardReason, Campaign, Currency, Person, Player, SpendOption
from rules import names
from rules.currency import CurrencyRule
from rules.errors import BadInput
from rules.house_rules import HouseRules


@transaction.atomic
def create_campaign(
    name: str,
    rules: HouseRules,
    *,
    owner: str,
    person: Person | None = None,
    time_zone: str = "UTC",
) -> Campaign:
    """`owner` names the first seat, which `person` takes at once if given."""
    if time_zone not in available_timezones():
        raise BadInput(f"“{time_zone}” is not a time zone. Use a name such as Europe/Dublin.")
    campaign = Campaign.objects.create(
        name=names.name(name, "The campaign's name"),
        time_zone=time_zone,
        systems=sorted(rules.systems),
        chosen_rulings=rules.rulings.as_mapping(),
    )
    campaign.players.create(name=names.name(owner), role=Player.Role.OWNER, person=person)
    for position, currency in enumerate(rules.currencies):
        copy_currency(campaign, currency, position)
    return campaign


def copy_currency(campaign: Campaign, rule: CurrencyRule, position: int) -> Currency:
    own = asdict(rule)
    del own["reasons"], own["options"]
    currency = Currency.objects.create(campaign=campaign, position=position, **own)
    AwardReason.objects.bulk_create(
        AwardReason(campaign=campaign, currency=currency, position=place, **asdict(reason))
        for place, reason in enumerate(rule.reasons)
    )
    SpendOption.objects.bulk_create(
        SpendOption(campaign=campaign, currency=currency, position=place, **asdict(option))
        for place, option in enumerate(rule.options)
    )
    return currency
