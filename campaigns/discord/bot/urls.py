from django.urls import path

from campaigns.discord.bot import views

in_campaign = [
    path("discord/bot", views.ties, name="discord-bot"),
    path("discord/bot/account/code", views.account_code, name="discord-account-code"),
    path("discord/bot/account/untie", views.untie_account, name="discord-untie-account"),
    path("discord/bot/channels/code", views.channel_code, name="discord-channel-code"),
    path(
        "discord/bot/channels/<uuid:channel>/untie",
        views.untie_channel,
        name="discord-untie-channel",
    ),
]
