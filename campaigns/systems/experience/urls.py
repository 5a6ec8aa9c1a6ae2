from django.urls import path

from campaigns.systems.experience import views

routes = [
    path("marks", views.give_mark, name="give-mark"),
    path("settings/notches", views.notches, name="notches"),
]
