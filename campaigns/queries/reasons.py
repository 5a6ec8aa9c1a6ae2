"""Which reason an award is likeliest to be for."""

from collections import Counter
from collections.abc import Sequence

from campaigns.ledger.events import AWARD
from campaigns.models import AwardReason, Currency

AWARDS_WEIGHED = 30


def likeliest_reason(currency: Currency, reasons: Sequence[AwardReason]) -> AwardReason | None:
    """The commonest of late, or else the usual award, or the first that no sheet pays by itself.

    None if most awards were for something else.
    """
    offered = {reason.pk: reason for reason in reasons}
    awards = currency.events.standing().filter(action=AWARD).order_by("-number")
    lately = awards.values_list("reason", flat=True)[:AWARDS_WEIGHED]
    if commonest := Counter(pk for pk in lately if pk is None or pk in offered).most_common(1):
        return offered.get(commonest[0][0])
    usual = [reason for reason in reasons if reason.slug == currency.usual_award]
    by_hand = [reason for reason in reasons if reason.high > 0 and not reason.routine]
    return next(iter(usual + by_hand), None)
