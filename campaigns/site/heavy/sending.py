"""How a view passes its request to the lane, once it knows who asks and how much there is to do."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import cast
from uuid import UUID

from django.http import HttpRequest, HttpResponse

# In a request's scope: None while the lane would take it, and then the view's `Work`.
WORK = "boonkeeper.work"
# Up to this, a file is read in less time than the lane takes to start.
FEW_BYTES = 30_000


@dataclass(frozen=True)
class Work:
    person: UUID
    doing: str


def is_large(request: HttpRequest) -> bool:
    return int(request.headers.get("Content-Length") or 0) > FEW_BYTES


def send_to_lane(
    request: HttpRequest, doing: str, person: UUID | None = None
) -> HttpResponse | None:
    """A stand-in for the view to return at once. The lane then runs the whole request again.

    There this gives None, and the view does its work. So it does where there is no lane, as in
    tests. `person` is needed only where nobody is signed in.
    """
    scope = request.META.get("asgi.scope", {})
    if WORK not in scope:
        return None
    scope[WORK] = Work(person or cast("UUID", request.user.pk), doing)
    return HttpResponse(status=HTTPStatus.ACCEPTED)
