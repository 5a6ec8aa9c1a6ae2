"""The admin site's change forms write only what was touched, as the pages' forms do."""

from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.forms.base import shown_in
from campaigns.ledger.books import lock
from campaigns.ledger.edits import ChangedMeanwhile, Editable, merge
from campaigns.ledger.shown import as_text
from campaigns.models import Campaign


class AdminEditForm(forms.ModelForm):  # type: ignore[type-arg]
    question: ChangedMeanwhile | None = None
    # Someone else's change has left it nothing to write.
    is_overtaken = False

    def __init__(self, data: QueryDict | None = None, *args: Any, **kwargs: Any) -> None:
        super().__init__(data, *args, **kwargs)
        self.posted = data or QueryDict()

    @property
    def shown_values(self) -> dict[str, str]:
        shown = shown_in(self.posted)
        return {name: as_text(shown.get(name, self.initial[name])) for name in self.fields}

    def clean(self) -> None:
        if self.errors:
            return
        row = self._reread_under_lock()
        fields = [Editable(each.name, str(each.label), getattr(row, each.name)) for each in self]
        shown, confirmed = shown_in(self.posted), self.posted.getlist("confirm")
        try:
            merged = merge(fields, self.cleaned_data, shown, confirmed)
        except ChangedMeanwhile as question:
            self.question = question
            self.add_error(None, "Choose which to keep.")
        else:
            self.is_overtaken = merged is None
            self.cleaned_data = merged or {field.key: field.stored for field in fields}

    def _reread_under_lock(self) -> Any:
        """The admin's own transaction keeps the lock until the edit is made."""
        row = self.instance
        if campaign := row if isinstance(row, Campaign) else getattr(row, "campaign", None):
            lock(campaign)
        row.refresh_from_db(from_queryset=type(row)._default_manager.select_for_update())
        return row
