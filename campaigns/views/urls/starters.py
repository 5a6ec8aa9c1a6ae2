from django.urls import path

from campaigns.views import proposals, starters

in_campaign = [
    path("claims/<uuid:player>", starters.claimable, name="claimable"),
    path("claim/<uuid:reason>/<uuid:holder>", starters.claim, name="claim"),
    path("bargain/<uuid:reason>", starters.offer_bargain, name="offer-bargain"),
    path("vote/<uuid:reason>/<uuid:player>", starters.vote, name="vote"),
    path("inbox/<uuid:proposal>/amount", proposals.amend_claim, name="amend-claim"),
    path("inbox/<uuid:proposal>/quote", proposals.quote, name="quote"),
]
