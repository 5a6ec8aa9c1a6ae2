from collections.abc import Callable

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from whitenoise.middleware import WhiteNoiseMiddleware

from campaigns.ledger.ask import seat_required
from campaigns.site import database, errors, intake

View = Callable[[HttpRequest], HttpResponse]


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    """Serves each file for good under the fingerprint, and for a minute under plain /static/."""

    def __init__(self, get_response: View) -> None:
        super().__init__(get_response)
        self.static_prefix = "/static/"
        self.add_files_from_finders()

    def immutable_file_test(self, path: str, url: str) -> bool:
        return url.startswith(settings.STATIC_URL)


def turn_away(get_response: View) -> View:
    """Answers a request whose body was not taken in, or that holds what no database can."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if fault := request.META.get("asgi.scope", {}).get(intake.REFUSED):
            return errors.explain(request, fault)
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            raise BadRequest("The address holds a null character.")
        if "\0" in request.COOKIES.get(settings.SESSION_COOKIE_NAME, ""):
            raise BadRequest("The sign-in cookie holds a null character.")
        return get_response(request)

    return middleware


def require_seat(get_response: View) -> View:
    """Only the admin site, which admits only the host, may act without a seat."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info.startswith("/admin/"):
            return get_response(request)
        with seat_required():
            return get_response(request)

    return middleware


def renew_sign_in(get_response: View) -> View:
    """Makes a sign-in last a year from its latest visit, at the cost of one write a day."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        session, today = request.session, timezone.now().date().isoformat()
        is_due = session.accessed and SESSION_KEY in session and session.get("renewed") != today
        # The page must neither fail on a read-only database, nor wait behind a long write.
        if is_due and database.would_write_now():
            session["renewed"] = today
        return response

    return middleware
