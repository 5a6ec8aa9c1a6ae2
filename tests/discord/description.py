"""Checks what passes to and from a mock of Discord against a description of its API.

The description is the small extract below. Set BOONKEEPER_DISCORD_SPEC to the path of Discord's
own OpenAPI file to check against that instead.
"""

import json
import os
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator

ID = {"type": "string", "pattern": "^(0|[1-9][0-9]*)$"}
USER = {
    "id": "900",
    "username": "Boonkeeper",
    "avatar": None,
    "discriminator": "0",
    "public_flags": 0,
    "flags": 0,
    "global_name": None,
    "primary_guild": None,
}


def message(content="", **more):
    """A message as Discord answers with one."""
    return {
        "id": "7000",
        "type": 0,
        "channel_id": "500",
        "author": USER,
        "content": content,
        "timestamp": "2026-01-01T20:00:00+00:00",
        "edited_timestamp": None,
        "flags": 0,
        **{name: [] for name in ("mentions", "mention_roles", "attachments", "embeds")},
        "components": [],
        **dict.fromkeys(("pinned", "mention_everyone", "tts"), False),
        **more,
    }


def _text(most, least=0):
    return {"type": "string", "minLength": least, "maxLength": most}


def _list(item, most):
    return {"type": "array", "items": item, "maxItems": most}


def _object(required="", **properties):
    return {"type": "object", "required": required.split(), "properties": properties}


def _json(schema):
    return {"content": {"application/json": {"schema": schema}}}


def _operation(answer, request=None):
    responses = {
        "200": _json(answer),
        "429": _json(_object("code message retry_after global", retry_after={"type": "number"})),
        "4XX": _json(_object("code message", code={"type": "integer"})),
    }
    return {"responses": responses} | ({"requestBody": _json(request)} if request else {})


_BUTTON = _object("type style", type={"const": 2}, label=_text(80), custom_id=_text(100, 1))
_ROW = _object("type components", type={"const": 1}, components=_list(_BUTTON, 5))
_FIELD = _object("name value", name=_text(256), value=_text(1024))
_EMBED = _object(title=_text(256), description=_text(4096), fields=_list(_FIELD, 25))
_POST = _object(content=_text(2000), embeds=_list(_EMBED, 10), components=_list(_ROW, 5))
_POSTED = _object("id type channel_id author content timestamp", id=ID, channel_id=ID)
_CHOICE = _object("name value", name=_text(100, 1), value=_text(100))
_NAMED = {"name": _text(32, 1), "description": _text(100, 1)}
_COMMAND = _object("name", options=_list(_object("type name description", **_NAMED), 25), **_NAMED)
_CALLBACK = {
    "oneOf": [
        _object("type", type={"enum": [4, 5, 6, 7]}, data=_POST),
        _object("type data", type={"const": 8}, data=_object(choices=_list(_CHOICE, 25))),
    ]
}
EXTRACT = {
    "paths": {
        "/users/@me": {"get": _operation(_object("id username avatar discriminator", id=ID))},
        "/oauth2/applications/@me": {"get": _operation(_object("id name owner verify_key", id=ID))},
        "/applications/{application_id}/commands": {
            "put": _operation(_list(_object("id application_id name"), 130), _list(_COMMAND, 130))
        },
        "/interactions/{interaction_id}/{interaction_token}/callback": {
            "post": _operation(_object("interaction", interaction=_object("id type")), _CALLBACK)
        },
        "/webhooks/{webhook_id}/{webhook_token}": {"post": _operation(_POSTED, _POST)},
        "/webhooks/{webhook_id}/{webhook_token}/messages/@original": {
            "patch": _operation(_POSTED, _POST)
        },
    }
}


@cache
def _description():
    path = os.environ.get("BOONKEEPER_DISCORD_SPEC")
    return json.loads(Path(path).read_text(encoding="utf-8")) if path else EXTRACT


def faults(method, path, request, status, answer):
    """What is wrong with one exchange. `path` has no query, and the two bodies are parsed JSON."""
    path, method = re.sub(r"^/api(/v\d+)?", "", path), method.lower()
    for template, operations in _description()["paths"].items():
        if method in operations and re.fullmatch(re.sub(r"\{\w+\}", "[^/@]+", template), path):
            operation = operations[method]
            break
    else:
        return [f"Discord has no {method} {path}"]
    responses = operation["responses"]
    response = responses.get(str(status)) or responses.get(f"{status // 100}XX")
    if response is None:
        # Discord does not describe its own outages.
        response = {} if status >= 500 else _json(False)
    found = [*_errors(operation.get("requestBody", {}), request), *_errors(response, answer)]
    return [f"{method} {template}: {error.json_path}: {error.message}" for error in found]


def _errors(part, body):
    components = _description().get("components", {})
    if "$ref" in part:
        part = components["responses"][part["$ref"].rpartition("/")[2]]
    if "content" not in part:
        return []
    schema = {"allOf": [part["content"]["application/json"]["schema"]], "components": components}
    return Draft202012Validator(schema).iter_errors(body)
