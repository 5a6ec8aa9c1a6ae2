from django.urls import include, path

from campaigns.actions.settings import switch_off, switch_on
from campaigns.views import archive, house_rules, moment_rules, rulebook, settings

_ON = {"flip": switch_on, "button": "Switch it on"}
_OFF = {"flip": switch_off, "button": "Switch it off"}

_settings = [
    path("campaign", settings.edit_campaign, name="edit-campaign"),
    path("systems/<slug:system>/on", settings.switch, _ON, name="switch-on"),
    path("systems/<slug:system>/off", settings.switch, _OFF, name="switch-off"),
    path("rulings/<slug:key>", settings.ruling, name="ruling"),
    path("rules.toml", settings.rules_file, name="rules-file"),
    path("load-rules", settings.load_rules, name="load-rules"),
    path("archive", archive.download_archive, name="download-archive"),
    path("economies/<slug:slug>", house_rules.add_economy, name="add-economy"),
    path("currencies/new", house_rules.add_currency, name="add-currency"),
    path("currencies/<uuid:currency>", house_rules.currency, name="currency-settings"),
    path("currencies/<uuid:currency>/new-award", house_rules.add_reason, name="add-reason"),
    path("currencies/<uuid:currency>/new-option", house_rules.add_option, name="add-option"),
    path("currencies/<uuid:currency>/steps", house_rules.steps, name="currency-steps"),
    path("moments/new", moment_rules.add, name="add-moment"),
    path("moments/<uuid:moment>", moment_rules.edit, name="edit-moment"),
    path("moments/<uuid:moment>/retire", moment_rules.retire, name="retire-moment"),
    path("moments/<uuid:moment>/bring-back", moment_rules.bring_back, name="bring-back-moment"),
    path("lines/<uuid:line>", house_rules.edit, name="edit-line"),
    path("lines/<uuid:line>/up", house_rules.move, {"step": -1}, name="move-line-up"),
    path("lines/<uuid:line>/down", house_rules.move, {"step": 1}, name="move-line-down"),
    path("lines/<uuid:line>/retire", house_rules.retire, name="retire-line"),
    path("lines/<uuid:line>/bring-back", house_rules.bring_back, name="bring-back-line"),
]

in_campaign = [
    path("rules", rulebook.rules, name="rules"),
    path("settings", settings.overview, name="settings"),
    path("settings/", include(_settings)),
]
outside = [path("restore-campaign", archive.restore_campaign, name="restore-campaign")]
