"""A table's own rules text, in a subset of Markdown that has no HTML and no images."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from django import template
from django.db.models import QuerySet
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.models import AwardReason, Currency

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_RULES = (
    *("emphasis", "strikethrough", "backticks", "link", "autolink", "escape", "entity"),
    *("newline", "list", "blockquote", "heading"),
)
_LONGEST_UNFOLDED = 120
_SCHEMES = ("https://", "http://", "mailto:")

register = template.Library()


@register.filter
def described(text: str) -> SafeString:
    """`{{ option.description|described }}`: a block of running text, or nothing."""
    return SafeString(f'<div class="description">{_as_html(text)}</div>' if text else "")


@register.filter
def described_briefly(text: str) -> SafeString:
    """For a row of a list, where a long one is folded away."""
    if len(text) <= _LONGEST_UNFOLDED:
        return described(text)
    return format_html("<details><summary>Its rules</summary>{}</details>", described(text))


@register.filter
def described_reasons(currency: Currency) -> QuerySet[AwardReason]:
    return currency.reasons.filter(retired=False).exclude(description="")


@lru_cache(256)
def _as_html(text: str) -> str:
    markdown = _markdown()
    blocks = markdown.parse(text)
    for block in blocks:
        # A heading of its own would break the outline of whichever page it is shown on.
        if block.type in ("heading_open", "heading_close"):
            block.tag = "p"
        if block.type == "heading_open":
            block.attrSet("class", "heading")
        for token in block.children or ():
            if token.type == "link_open":
                token.attrSet("rel", "nofollow noreferrer")
    return str(markdown.renderer.render(blocks, markdown.options, {}))


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    class Subset(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return url.lower().startswith(_SCHEMES)

    return Subset("zero", {"breaks": True}).enable(_RULES)
