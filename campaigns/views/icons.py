"""Lucide's icons, inline. `.icon` in `static/css/base.css` gives them their stroke."""

from functools import cache
from importlib.resources import files
from zipfile import ZipFile

from django.utils.safestring import SafeString

# The package's own tag lists all 1,700 again for each new name, at 30 ms and a megabyte a time.
_ICONS = ZipFile((files("lucide") / "lucide.zip").open("rb"))


@cache
def icon(name: str) -> SafeString:
    drawing = _ICONS.read(f"{name}.svg").decode().partition(">")[2]
    shapes = " ".join(drawing.split())
    return SafeString(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{shapes}')
