from django.urls import include, path

from campaigns.views import characters, checks, experience, traits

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
    path("natural-20", checks.check, name="check"),
]

in_campaign = [
    path("players/<uuid:player>/characters", characters.roster, name="characters"),
    path("players/<uuid:player>/characters/new", characters.create, name="new-character"),
    path("characters/<uuid:character>", characters.show, name="character"),
    path("characters/<uuid:character>/", include(_character)),
    path("traits/<uuid:trait>", traits.explain, name="trait"),
    path("traits/<uuid:trait>/edit", traits.edit, name="edit-trait"),
    path("traits/<uuid:trait>/remove", traits.remove, name="remove-trait"),
    path("traits/<uuid:trait>/checks", checks.several, name="several-checks"),
    path("traits/<uuid:trait>/bonus", checks.choose_bonus, name="choose-bonus"),
    path("natural-20", checks.natural_20, name="natural-20"),
    path("natural-20/<uuid:option>/<uuid:holder>", checks.redeem, name="redeem-20"),
    path("checks", checks.batch, name="party-checks"),
    path("sessions/<uuid:session>/checks", checks.batch, name="session-checks"),
    path("marks", experience.give_mark, name="give-mark"),
]
