from django.urls import path

from campaigns.systems.combat.views import blows, encounters, hero_saves, initiative

routes = [
    path("events/<uuid:event>/critical", blows.critical, name="critical"),
    path("blows/<uuid:event>", blows.blow, name="blow"),
    path("characters/<uuid:character>/critical", blows.other_critical, name="other-critical"),
    path("characters/<uuid:character>/well-placed", blows.well_placed, name="well-placed"),
    path("characters/<uuid:character>/initiative", initiative.roll_initiative, name="initiative"),
    path("characters/<uuid:character>/hero-save", hero_saves.hero_save, name="hero-save"),
    path(
        "characters/<uuid:character>/hero-save/restore",
        hero_saves.restore_hero_save,
        name="restore-hero-save",
    ),
    path("initiative", initiative.roll_for_several, name="several-initiative"),
    path("initiative/npc", initiative.roll_for_npc, name="npc-initiative"),
    path("initiative/npcs", initiative.roll_for_npcs, name="npcs-initiative"),
    path("initiative/drop", initiative.drop_npc, name="drop-npc"),
    path("initiative/next", initiative.next_round, name="next-round"),
    path("hit-check", blows.hit_check, name="hit-check"),
    path("table/combat/start", encounters.start, name="start-combat"),
    path("table/combat/end", encounters.end, name="end-combat"),
]
