from django.urls import path

from campaigns.systems.checks import views

routes = [
    path("characters/<uuid:character>/natural-20", views.check, name="check"),
    path("traits/<uuid:trait>/checks", views.several, name="several-checks"),
    path("traits/<uuid:trait>/bonus", views.choose_bonus, name="choose-bonus"),
    path("natural-20", views.natural_20, name="natural-20"),
    path("natural-20/<uuid:option>/<uuid:holder>", views.redeem, name="redeem-20"),
    path("checks", views.batch, name="party-checks"),
    path("sessions/<uuid:session>/checks", views.batch, name="session-checks"),
]
