from django.urls import path

from campaigns.systems.special import views

routes = [
    path("special/<uuid:special>", views.steps, name="special"),
    path("special/<uuid:special>/level", views.roll_level, name="special-level"),
    path("special/<uuid:special>/card", views.add_card, name="special-card"),
    path("special/<uuid:special>/draw", views.draw_cards, name="special-draw"),
    path("special/<uuid:special>/adjust", views.adjust_level, name="special-adjust"),
    path("special/<uuid:special>/finish", views.finish, name="special-finish"),
    path("special/cards/<uuid:card>", views.annotate, name="special-note"),
]
