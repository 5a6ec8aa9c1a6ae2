from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.systems.checks.queries import records_for
from campaigns.templatetags.characters import draw_boxes
from rules.checks import PER_RANK

register = template.Library()
register.filter(records_for)


@register.filter
def boxes(ticked: int) -> SafeString:
    drawn = draw_boxes(ticked, PER_RANK)
    label = f"{ticked} of {PER_RANK} checks"
    return format_html('<span class="checks" role="img" aria-label="{}">{}</span>', label, drawn)
