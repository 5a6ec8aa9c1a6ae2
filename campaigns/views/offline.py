"""What a browser needs to show a player's balances while the server is off."""

import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.views.decorators.cache import never_cache

from campaigns.views.visitors import visitor

# All that the offline page loads. Each address changes with any static file, so none goes stale.
_FILES = (
    "css/base.css",
    "css/forms.css",
    "css/components.css",
    "icons/icon.svg",
    "js/summaries.js",
    "js/offline-page.js",
    "vendor/fraunces/fraunces-latin-600-normal.woff2",
)


@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """The page is part of the script, so an upgrade that changes either replaces both."""
    kept = {
        "version": static(""),
        "files": [static(name) for name in _FILES],
        "page": render_to_string("offline.html"),
    }
    script = f"const KEPT = {json.dumps(kept)};\nimportScripts({static('js/worker.js')!r});\n"
    return HttpResponse(script, content_type="text/javascript")


@never_cache
def seats(request: HttpRequest) -> HttpResponse:
    """The seats whose summaries this browser may go on keeping."""
    person = visitor(request)
    held = person.seats.seated().values_list("pk", flat=True) if person else []
    return JsonResponse({"seats": list(held)})
