from dataclasses import replace
from typing import Any

from django.contrib import admin

from campaigns.actions import house_rules
from campaigns.admin.base import Edited, Shown, by_host
from campaigns.admin.host_site import site
from campaigns.models import AwardReason, Currency, Moment, OwnAmount, SharedHolder, SpendOption


class TableLineAdmin(Edited):
    list_filter = ["campaign", "retired"]
    search_fields = ["name", "slug"]
    ordering = ["campaign", "currency", "position"]
    edited = ["name"]

    def edit(self, row: Currency | AwardReason | SpendOption, **values: Any) -> object:
        return house_rules.edit_line(by_host(row), row, rule=replace(row.rule, **values))


@admin.register(Currency, site=site)
class CurrencyAdmin(TableLineAdmin):
    list_display = ["name", "campaign", "held_by", "cap", "retired"]
    ordering = ["campaign", "position"]


@admin.register(AwardReason, site=site)
class AwardReasonAdmin(TableLineAdmin):
    list_display = ["name", "currency", "campaign", "low", "high", "retired"]


@admin.register(SpendOption, site=site)
class SpendOptionAdmin(TableLineAdmin):
    list_display = ["name", "currency", "campaign", "price", "effect", "retired"]


@admin.register(Moment, site=site)
class MomentAdmin(Shown):
    list_display = ["name", "campaign", "every", "next_at", "retired"]
    search_fields = ["name", "slug"]


@admin.register(OwnAmount, site=site)
class OwnAmountAdmin(Shown):
    list_display = ["currency", "player", "character", "amount", "campaign"]
    search_fields = ["currency__name", "player__name", "character__name"]


@admin.register(SharedHolder, site=site)
class SharedHolderAdmin(Shown):
    list_display = ["kind", "campaign"]
    search_fields = ["campaign__name"]
