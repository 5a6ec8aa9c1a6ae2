from django.urls import path

from campaigns.views import moments

in_campaign = [
    path("moments/<uuid:moment>/mark", moments.mark, name="mark-moment"),
    path("moments/<uuid:moment>/choose", moments.mark_with_choices, name="mark-moment-with"),
    path("own-amount/<uuid:currency>/<uuid:holder>", moments.own_amount, name="own-amount"),
]
