"""What the admin pages share: quick read-only lists, and edits that go through an action."""

from typing import Any, ClassVar
from urllib.parse import urlencode

from django.contrib import admin
from django.db import models, transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from campaigns.admin.editing import AdminEditForm
from campaigns.forms.base import LinesField
from campaigns.ledger.ask import Ask
from campaigns.models import Campaign
from rules.errors import Refusal

MAX_SEARCH_WORDS = 12
_NEVER_SHOWN = {"password", "display_token", "used_with", "digest", "content"}


def page_of(model: type[models.Model], view: str, *args: object, **query: object) -> str:
    url = reverse(f"admin:campaigns_{model._meta.model_name}_{view}", args=args)
    return f"{url}?{urlencode(query)}" if query else url


class Shown(admin.ModelAdmin):  # type: ignore[type-arg]
    """Nothing is added or deleted here, and only the fields in `edited` can change."""

    edited: ClassVar[list[str]] = []
    # Fetched for the page's rows alone. A join would run over all of history before the sort.
    fetched: ClassVar[list[str]] = []

    actions = None
    form = AdminEditForm
    formfield_overrides = {models.TextField: {"form_class": LinesField}}
    list_filter = ["campaign"]
    list_per_page = 50
    list_select_related = ()
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    def tools(self, row: Any) -> dict[str, str]:
        """The buttons on a row's page: labels and addresses."""
        return {}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(self.edited)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> models.QuerySet[Any]:
        keys = [field.name for field in self.opts.fields if field.is_relation]
        listed = [name for name in keys if name in self.list_display]
        return super().get_queryset(request).prefetch_related(*listed, *self.fetched)

    def get_search_results(
        self, request: HttpRequest, queryset: models.QuerySet[Any], search_term: str
    ) -> tuple[models.QuerySet[Any], bool]:
        words = " ".join(search_term[:500].split()[:MAX_SEARCH_WORDS])
        return super().get_search_results(request, queryset, words)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        hidden = {*_NEVER_SHOWN, *self.edited}
        return [field.name for field in self.opts.fields if field.name not in hidden]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return [*self.edited, *self.get_readonly_fields(request, obj)]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["tools"] = self.tools(kwargs["obj"])
        return super().render_change_form(request, context, *args, **kwargs)


class Edited(Shown):
    """Saves by an action, so an edit is checked, logged and shown live like any other."""

    def edit(self, row: Any, **values: Any) -> object:
        raise NotImplementedError

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        edit = self.edit

        class Rehearsed(AdminEditForm):
            def clean(self) -> None:
                super().clean()
                if self.errors or self.is_overtaken:
                    return
                try:
                    with transaction.atomic():
                        edit(self.instance, **self.cleaned_data)
                        transaction.set_rollback(True)
                except Refusal as refusal:
                    self.add_error(None, str(refusal))

        return super().get_form(request, *args, **{**kwargs, "form": Rehearsed})

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if not form.is_overtaken:
            self.edit(obj, **form.cleaned_data)


def by_host(row: Any) -> Ask:
    return Ask.by_host(row if isinstance(row, Campaign) else row.campaign)
