from django.urls import path

from campaigns.views import tokens

in_campaign = [
    path("tokens", tokens.tokens, name="tokens"),
    path("tokens/<uuid:token>/revoke", tokens.revoke, name="revoke-token"),
]
