"""What an archive holds. Tables and columns are read off the models, so new ones join it.

The file is JSON Lines: `HEADER`, then `[table, row]` for each row, then `[END, rows]`.
"""

from functools import cache
from typing import Any, TypeAlias

from django.apps import apps
from django.db import models

from campaigns.models import Campaign, Entry, Note, Record

Field: TypeAlias = "models.Field[Any, Any]"
Table = type[models.Model]

FORMAT = "boonkeeper-campaign"
VERSION = 1
HEADER = {"format": FORMAT, "version": VERSION}
END = "end"

# Ways in, and what belongs to the install. A column that points at one of these is left out too.
LEFT_OUT = frozenset(
    {"person", "link", "token", "install", "knowncard", "upload", "webhook", "post"}
    | {"discordaccount", "discordchannel", "discordcode", "discordprompt"}
)

_COLUMNS_LEFT_OUT = {Campaign: ("display_token", "revision"), Entry: ("id",)}
_PATHS: dict[Table, str] = {Campaign: "pk", Entry: "event__campaign", Note: "event__campaign"}


@cache
def tables() -> dict[str, Table]:
    return {
        name: model
        for model in apps.get_app_config("campaigns").get_models()
        if (name := name_of(model)) not in LEFT_OUT
        and (issubclass(model, Record) or model in _PATHS)
    }


@cache
def columns(table: Table) -> dict[str, Field]:
    """By attribute name. Every row is in the archive's one campaign, so none repeats that."""
    return {
        field.attname: field
        for field in table._meta.concrete_fields
        if field.name not in ("campaign", *_COLUMNS_LEFT_OUT.get(table, ()))
        and (not field.is_relation or field.related_model in tables().values())
    }


def name_of(table: Table) -> str:
    return str(table._meta.model_name)


def rows_of(table: Table, campaign: Campaign) -> models.QuerySet[Any]:
    return table._base_manager.filter(**{_PATHS.get(table, "campaign"): campaign.pk})


def edited_column(change: dict[str, Any]) -> "Field | None":
    """The archived column that an event's kept edit names, if it is one."""
    table = tables().get(change["model"].removeprefix("campaigns.").lower())
    if table is None or table._meta.label != change["model"]:
        return None
    return columns(table).get(change["field"])
