"""Controls for forms of thousands. Django's own each render a template, at ten times the cost."""

from typing import Any

from django import forms
from django.utils.html import conditional_escape, format_html, format_html_join
from django.utils.safestring import SafeString

Attributes = dict[str, Any]


class _Input(forms.widgets.Input):
    def render(
        self, name: str, value: Any, attrs: Attributes | None = None, renderer: Any = None
    ) -> SafeString:
        widget = self.get_context(name, value, attrs)["widget"]
        own = {"type": widget["type"], "name": name, "value": widget["value"]}
        return SafeString(f"<input{_written(own | widget['attrs'])}>")


class NumberInput(_Input, forms.NumberInput):
    pass


class CheckboxInput(_Input, forms.CheckboxInput):
    pass


class Select(forms.Select):
    def render(
        self, name: str, value: Any, attrs: Attributes | None = None, renderer: Any = None
    ) -> SafeString:
        chosen = self.format_value(value) or []
        options = format_html_join(
            "",
            '<option value="{}"{}>{}</option>',
            ((key, " selected" if str(key) in chosen else "", text) for key, text in self.choices),
        )
        own = {"name": name} | self.build_attrs(self.attrs, attrs)
        return format_html("<select{}>{}</select>", _written(own), options)


def _written(attributes: Attributes) -> SafeString:
    return SafeString(
        "".join(
            f" {name}" if value is True else f' {name}="{conditional_escape(value)}"'
            for name, value in attributes.items()
            if value is not None and value is not False
        )
    )
