from django.urls import path

from campaigns.systems.confidence import views

routes = [
    path("stories/<uuid:story>/rest", views.rest, name="rest"),
    path("parts/<uuid:part>/confidence", views.spend, name="spend-confidence"),
    path("parts/<uuid:part>/fatigue", views.tire, name="tire"),
    path("characters/<uuid:character>/confidence", views.score, name="confidence-score"),
]
