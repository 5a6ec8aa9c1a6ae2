from campaigns.registry.panels import Panel, Place

PANELS = [Panel(Place.RULES, "player_points/_rules.html")]
