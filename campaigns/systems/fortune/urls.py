from django.urls import path

from campaigns.systems.fortune import views

routes = [
    path("offer/<uuid:currency>/<uuid:holder>", views.offer, name="offer"),
    path("inbox/<uuid:proposal>/uses", views.uses, name="offer-uses"),
    path("inbox/<uuid:proposal>/accept/<uuid:option>", views.accept, name="accept"),
    path("help/<uuid:currency>/<uuid:holder>", views.benefits, name="benefits"),
    path("ask/<uuid:option>/<uuid:holder>", views.ask, name="ask-for-help"),
    path("inbox/<uuid:proposal>/pledge/<uuid:holder>", views.pledge, name="pledge"),
    path("pledges/<uuid:pledge>/release", views.release, name="release-pledge"),
]
