"""The API's description of itself."""

from http import HTTPStatus
from typing import Any

from ninja import NinjaAPI
from ninja.openapi.schema import REF_TEMPLATE, OpenAPISchema

from campaigns.api.schemas import Problem, Saved

PROBLEMS = (400, 401, 403, 404, 409, 422, 429)
SAVES = (200, 201)


class DescribedAPI(NinjaAPI):
    """Any route may answer with a problem, and every write with what it saved.

    Declared on each route, these answers would take megabytes of identical models.
    """

    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        described = super().get_openapi_schema(**options)
        saved = Saved.model_json_schema(ref_template=REF_TEMPLATE, mode="serialization")
        del saved["$defs"]  # The history's route has described an event already.
        described["components"]["schemas"] |= {"Problem": Problem.json_schema(), "Saved": saved}
        for methods in described["paths"].values():
            if "post" in methods:
                methods["post"]["responses"] = _answers("Saved", SAVES)
            for operation in methods.values():
                operation["responses"] |= _answers("Problem", PROBLEMS)
        return described


def _answers(schema: str, statuses: tuple[int, ...]) -> dict[int, object]:
    content = {"application/json": {"schema": {"$ref": REF_TEMPLATE.format(model=schema)}}}
    return {
        status: {"description": HTTPStatus(status).phrase, "content": content}
        for status in statuses
    }
