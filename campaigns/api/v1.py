from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from ninja import Swagger
from ninja.errors import AuthenticationError, HttpError, ValidationError

from campaigns import registry
from campaigns.api import (
    campaign,
    characters,
    divisions,
    history,
    moments,
    plans,
    points,
    proposals,
    sessions,
    sheets,
    starters,
    table,
)
from campaigns.api.call import Bearer
from campaigns.api.reference import DescribedAPI
from campaigns.views import pace
from rules.errors import NotAllowed, Question, Refusal

api = DescribedAPI(
    title="Boonkeeper",
    version="1",
    description=(
        "A token has exactly its owner's rights in one campaign. Every write needs an "
        "`Idempotency-Key`: a repeat answers 200 and counts once. A rule's refusal is 409. "
        f"The limit is {pace.A_MINUTE:,} requests a minute for each seat."
    ),
    urls_namespace="api",
    auth=Bearer(),
    # The validator badge would call out to swagger.io.
    docs=Swagger(settings={"validatorUrl": None}),
)
for area in (
    campaign,
    points,
    divisions,
    history,
    moments,
    sessions,
    plans,
    sheets,
    characters,
    proposals,
    starters,
    table,
):
    api.add_router("", area.router)
for system in registry.systems():
    for router in system.api:
        api.add_router("", router)


def _problem(
    request: HttpRequest, status: int, code: str, message: str, **more: object
) -> HttpResponse:
    return api.create_response(request, {"code": code, "message": message, **more}, status=status)


@api.exception_handler(Refusal)
def _refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    status = HTTPStatus.FORBIDDEN if isinstance(refusal, NotAllowed) else HTTPStatus.CONFLICT
    answers = {"answers": refusal.answers} if isinstance(refusal, Question) else {}
    return _problem(request, status, refusal.code, str(refusal), **answers)


@api.exception_handler(pace.TooFast)
def _too_fast(request: HttpRequest, refusal: pace.TooFast) -> HttpResponse:
    response = _problem(request, HTTPStatus.TOO_MANY_REQUESTS, refusal.code, str(refusal))
    response["Retry-After"] = "60"
    return response


@api.exception_handler(AuthenticationError)
def _unknown(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
    message = "Send a working token in the header “Authorization: Bearer TOKEN”."
    response = _problem(request, HTTPStatus.UNAUTHORIZED, "unauthorized", message)
    response["WWW-Authenticate"] = "Bearer"
    return response


@api.exception_handler(HttpError)
def _failed(request: HttpRequest, error: HttpError) -> HttpResponse:
    status = HTTPStatus(error.status_code)
    return _problem(request, status, status.name.lower(), str(error))


@api.exception_handler(ValidationError)
def _unreadable(request: HttpRequest, error: ValidationError) -> HttpResponse:
    faults = (f"{each['loc'][-1]}: {each['msg']}." for each in error.errors[:5])
    return _problem(request, HTTPStatus.UNPROCESSABLE_ENTITY, "invalid", " ".join(faults))
