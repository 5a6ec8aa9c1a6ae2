import re

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def with_code(text: str) -> SafeString:
    """Sets what is between backticks as code, so that an option is not split across lines."""
    return SafeString(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))
