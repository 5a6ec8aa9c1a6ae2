"""What today's code offers to other programs, in the form of the lists in `frozen/`."""

import pkgutil
from importlib import import_module

from django.core.management import BaseCommand, get_commands, load_command_class
from django.urls import URLResolver, get_resolver

import campaigns
import rules
from campaigns.api.v1 import api
from campaigns.ledger.recording import Action
from rules import house_rules, pool
from rules.currency import Effect
from rules.errors import Refusal
from rules.rulings import SETTINGS
from rules.systems import System

# Importing the first starts the application, and the second needs PostgreSQL's settings.
_NOT_IMPORTED = ("campaigns.site.asgi", "campaigns.site.postgresql")


def routes(resolver=None, path="/", namespace=""):
    for each in (resolver or get_resolver()).url_patterns:
        if isinstance(each, URLResolver):
            inner = f"{namespace}{each.namespace}:" if each.namespace else namespace
            yield from routes(each, f"{path}{each.pattern}", inner)
        elif each.name and not namespace:
            yield f"{each.name} {path}{each.pattern}"


def commands():
    django_s_own = {flag for each in _arguments(BaseCommand()) for flag in each.option_strings}
    for name in (name for name, app in get_commands().items() if app == "campaigns"):
        arguments = _arguments(load_command_class("campaigns", name))
        yield " ".join(
            [name, *(each.metavar or each.dest.upper() for each in arguments if each.required)]
        )
        for argument in arguments:
            for flag in set(argument.option_strings) - django_s_own:
                yield f"{name} {flag}" if argument.nargs == 0 else f"{name} {flag} VALUE"
                yield from (f"{name} {flag} {choice}" for choice in argument.choices or ())


def _arguments(command):
    # argparse has no public list of a parser's arguments.
    return command.create_parser("boonkeeper", "command")._actions


def api_fields():
    """One line for each route, for each field that it takes, and for each that it gives."""
    schema = api.get_openapi_schema()
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            yield route
            for each in operation["parameters"]:
                if each["in"] != "path":
                    yield f"{route} takes {each['in']} {each['name']}"
            bodies = [("takes", operation.get("requestBody", {}))]
            bodies += [
                ("gives", answer)
                for status, answer in operation["responses"].items()
                if int(status) < 300
            ]
            for verb, body in bodies:
                for content in body.get("content", {}).values():
                    fields = _fields(content["schema"], schema["components"]["schemas"], "body")
                    yield from (f"{route} {verb} {field}" for field in fields)


def _fields(shape, named, name):
    if "$ref" in shape:
        shape = named[shape["$ref"].rpartition("/")[2]]
    if "enum" in shape:
        yield from (f"{name} = {value}" for value in shape["enum"])
    elif shape.get("type") not in (None, "null", "object", "array"):
        yield f"{name}: {shape['type']}"
    for other in shape.get("anyOf", []) + shape.get("allOf", []):
        yield from _fields(other, named, name)
    if "items" in shape:
        yield from _fields(shape["items"], named, f"{name}[]")
    for key, inner in shape.get("properties", {}).items():
        yield from _fields(inner, named, f"{name}.{key}")
    if isinstance(values := shape.get("additionalProperties"), dict):
        yield from _fields(values, named, f"{name}.*")


def action_names():
    found = (each for module in _import_everything() for each in vars(module).values())
    return [each.name for each in found if type(each) is Action]


def error_codes():
    _import_everything()
    return [kind.__new__(kind).code for kind in _family(Refusal)]


def slugs():
    yield from (f"system {each}" for each in System)
    yield from (f"ruling {each.key}" for each in SETTINGS)
    yield from (f"effect {each}" for each in Effect)
    yield from (f"pool spend {slug}" for slug in pool.SPENDS)
    for currency in (*house_rules.standard().currencies, *house_rules.economies().values()):
        yield f"currency {currency.slug}"
        yield from (f"currency {currency.slug} reason {each.slug}" for each in currency.reasons)
        yield from (f"currency {currency.slug} option {each.slug}" for each in currency.options)


def _family(kind):
    yield kind
    for child in kind.__subclasses__():
        yield from _family(child)


def _import_everything():
    return [
        import_module(module.name)
        for package in (rules, campaigns)
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        if not module.name.startswith(_NOT_IMPORTED)
    ]


LISTS = {
    "routes": routes,
    "commands": commands,
    "api": api_fields,
    "actions": action_names,
    "error-codes": error_codes,
    "slugs": slugs,
}
