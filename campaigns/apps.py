from django.apps import AppConfig
from django.db.backends.signals import connection_created
from django.db.models.signals import post_migrate, pre_migrate

from campaigns import registry


class CampaignsConfig(AppConfig):
    name = "campaigns"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from campaigns.ledger import triggers
        from campaigns.site import database

        # SQLite silently drops a table's triggers when a migration rebuilds it.
        pre_migrate.connect(triggers.remove, sender=self)
        post_migrate.connect(triggers.install, sender=self)
        connection_created.connect(database.allow_large_inserts)
        registry.discover()
