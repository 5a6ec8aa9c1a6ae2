from django.urls import path

from campaigns.views import combat

in_campaign = [
    path("events/<uuid:event>/critical", combat.critical, name="critical"),
    path("blows/<uuid:event>", combat.blow, name="blow"),
    path("characters/<uuid:character>/critical", combat.other_critical, name="other-critical"),
    path("characters/<uuid:character>/well-placed", combat.well_placed, name="well-placed"),
    path("characters/<uuid:character>/initiative", combat.roll_initiative, name="initiative"),
    path("characters/<uuid:character>/hero-save", combat.hero_save, name="hero-save"),
    path(
        "characters/<uuid:character>/hero-save/restore",
        combat.restore_hero_save,
        name="restore-hero-save",
    ),
    path("initiative", combat.roll_for_several, name="several-initiative"),
    path("initiative/npc", combat.roll_for_npc, name="npc-initiative"),
    path("initiative/npcs", combat.roll_for_npcs, name="npcs-initiative"),
    path("initiative/drop", combat.drop_npc, name="drop-npc"),
    path("initiative/next", combat.next_round, name="next-round"),
    path("hit-check", combat.hit_check, name="hit-check"),
]
