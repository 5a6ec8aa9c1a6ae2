from django.urls import include, path

from campaigns.views import characters, traits

_character = [
    path("rename", characters.rename, name="rename-character"),
    path("play", characters.choose, name="choose-character"),
    path("hand-over", characters.hand_over, name="hand-over-character"),
    path("retire", characters.retire, name="retire-character"),
    path("reinstate", characters.reinstate, name="reinstate-character"),
    path("dead", characters.mark_dead, name="mark-dead"),
    path("alive", characters.mark_alive, name="mark-alive"),
    path("numbers", traits.set_starts, name="set-starts"),
    path("add/<slug:kind>", traits.add, name="add-trait"),
]

in_campaign = [
    path("players/<uuid:player>/characters", characters.roster, name="characters"),
    path("players/<uuid:player>/characters/new", characters.create, name="new-character"),
    path("characters/<uuid:character>", characters.show, name="character"),
    path("characters/<uuid:character>/", include(_character)),
    path("traits/<uuid:trait>", traits.explain, name="trait"),
    path("traits/<uuid:trait>/edit", traits.edit, name="edit-trait"),
    path("traits/<uuid:trait>/remove", traits.remove, name="remove-trait"),
]
