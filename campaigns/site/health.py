from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.site import database


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """Answers 200 while the database answers and would take a write."""
    database.require_writable()
    return HttpResponse("ok", content_type="text/plain")
