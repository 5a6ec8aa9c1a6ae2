"""Error pages that need no database, since it may be the database that failed."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from campaigns.site import faults


def server_error(request: HttpRequest) -> HttpResponse:
    return explain(request, faults.diagnose(sys.exception()) or faults.BUG)


def explain(request: HttpRequest, fault: faults.Fault) -> HttpResponse:
    if request.path.startswith("/api/"):
        body = {"code": fault.code, "message": f"{fault.title}. {fault.advice}"}
        return JsonResponse(body, status=fault.status)
    return HttpResponse(render_to_string("500.html", {"fault": fault}), status=fault.status)
