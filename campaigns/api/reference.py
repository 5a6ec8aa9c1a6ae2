"""The API's description of itself."""

from http import HTTPStatus
from typing import Any

from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema

from campaigns.api.schemas import Problem

PROBLEMS = (400, 401, 403, 404, 409, 422, 429)


class DescribedAPI(NinjaAPI):
    """Any route may answer with a problem. Declared on each, they would take 5 MB of models."""

    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        described = super().get_openapi_schema(**options)
        described["components"]["schemas"]["Problem"] = Problem.json_schema()
        content = {"application/json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
        problems = {
            status: {"description": HTTPStatus(status).phrase, "content": content}
            for status in PROBLEMS
        }
        for methods in described["paths"].values():
            for operation in methods.values():
                operation["responses"] |= problems
        return described
