"""Two faults of a proxy's settings that would otherwise look like faults of the browser."""

from http import HTTPStatus

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers

from campaigns.site import addresses, errors, faults
from campaigns.site.middleware import View

_SENT_TO_HTTPS = "sent_to_https"
_LOOP_SECONDS = 5
_SCHEME_NOT_PASSED = faults.Fault(
    HTTPStatus.MISDIRECTED_REQUEST,
    "proxy_misconfigured",
    "The proxy hides that this is HTTPS",
    "Nothing is wrong on your side. The host must have the proxy in front of Boonkeeper send "
    "the header X-Forwarded-Proto: https.",
)


def stop_redirect_loop(get_response: View) -> View:
    """Without X-Forwarded-Proto, a browser that is on HTTPS would be sent there for ever.

    The redirect sets a cookie that browsers send over HTTPS alone, so its return shows the loop.
    """
    if not settings.SECURE_SSL_REDIRECT:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.is_secure() or response.status_code != HTTPStatus.MOVED_PERMANENTLY:
            return response
        if _SENT_TO_HTTPS in request.COOKIES:
            response = errors.explain(request, _SCHEME_NOT_PASSED)
        else:
            response.set_cookie(_SENT_TO_HTTPS, "1", _LOOP_SECONDS, secure=True, httponly=True)
        add_never_cache_headers(response)
        return response

    return middleware


def refuse_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Django's CSRF check fails for a stale cookie, but also for an unknown address."""
    is_the_address = reason.startswith(("Origin", "Referer"))
    page = render_to_string(
        "403_address.html" if is_the_address else "403_csrf.html",
        {"own_address": addresses.for_players(request)},
    )
    return HttpResponse(page, status=HTTPStatus.FORBIDDEN)
