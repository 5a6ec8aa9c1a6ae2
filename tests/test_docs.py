"""The manual names exactly what the code has, and its links lead somewhere."""

import pkgutil
import re
from dataclasses import fields
from importlib import import_module
from pathlib import Path

import pytest
from django.core.management import get_commands, load_command_class
from django.core.management.base import BaseCommand

from campaigns.api.v1 import api
from rules.currency import Effect
from rules.rulings import Rulings
from tests.installs import ROOT

PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md"))]
OUR_COMMANDS = sorted(name for name, app in get_commands().items() if app == "campaigns")
FLAG = r"--[a-z][a-z-]*"


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def quoted(text):
    return re.findall(r"`([^`\n]+)`", text)


def table(page, heading):
    """The rows, as lists of cells, of the first table after `heading`."""
    found = re.search(rf"^{re.escape(heading)}\n(?s:.*?)\|---.*\n((?:\|.*\n)+)", read(page), re.M)
    return [row.strip("|").split("|") for row in found[1].splitlines()]


def first_column(page, heading):
    return [name for row in table(page, heading) for name in quoted(row[0])]


def usages():
    return {usage.split()[0]: usage for usage in first_column("docs/commands.md", "## Commands")}


def flags_of(command):
    return set(command.create_parser("boonkeeper", "command")._option_string_actions)


def test_the_reference_lists_exactly_our_commands():
    assert sorted(usages()) == OUR_COMMANDS


@pytest.mark.parametrize("name", OUR_COMMANDS)
def test_a_command_is_shown_with_exactly_its_own_flags(name):
    inherited = load_command_class("django.core", name) if name == "migrate" else BaseCommand()
    own = flags_of(load_command_class("campaigns", name)) - flags_of(inherited)
    assert set(re.findall(FLAG, usages()[name])) == own


def test_every_example_runs_a_real_command_with_real_flags():
    manual = "\n".join(map(read, PAGES))
    examples = re.findall(r"\bboonkeeper ([a-z_]+)([^`#&\n]*)", manual)
    assert examples
    for name, arguments in examples:
        command = load_command_class(get_commands()[name], name)
        assert set(re.findall(FLAG, arguments)) <= flags_of(command), name


def test_the_reference_lists_exactly_the_environment_variables_that_are_read():
    source = "\n".join(map(read, (ROOT / "campaigns").rglob("*.py")))
    in_code = re.findall(r"""(?:variable\(|getenv\(|environ\.get\(|environ\[)"(\w+)""", source)
    in_compose = re.findall(r"\$\{(\w+)", read("docker-compose.yml"))
    documented = first_column("docs/commands.md", "## Environment variables")
    assert set(documented) == {*in_code, *in_compose}


def test_every_ruling_is_in_the_file_format_and_among_the_rulings():
    keys = {field.name for field in fields(Rulings)}
    assert set(first_column("docs/rules-file.md", "## `[rulings]`")) == keys
    assert set(quoted(" ".join(re.findall(r"\*Settings?\*.*", read("docs/rules.md"))))) == keys


def test_the_file_format_lists_exactly_the_spend_effects():
    assert set(first_column("docs/rules-file.md", "### Effects")) == set(Effect)


def test_the_api_page_lists_exactly_the_routes():
    served = {
        (method, path.removeprefix("/api/v1").removeprefix("/campaigns/{campaign}/"))
        for path, operations in api.get_openapi_schema()["paths"].items()
        for method in operations
    }
    documented = {
        (method, route)
        for _, *cells in table("docs/api.md", "## Routes")
        for method, cell in zip(("get", "post"), cells, strict=True)
        for route in quoted(cell)
    }
    assert documented == served


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_links_and_pictures_lead_to_files_and_headings_that_exist(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
        target = Path(page).parent / path if path else page
        assert (ROOT / target).exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_manual_shows_exactly_the_pictures_that_are_kept():
    shown = re.findall(r"screenshots/([\w-]+\.png)", "\n".join(map(read, PAGES)))
    assert set(shown) == {picture.name for picture in (ROOT / "docs" / "screenshots").iterdir()}


def test_the_readme_leads_to_every_page():
    assert set(re.findall(r"\((docs/[\w-]+\.md)\)", read("README.md"))) == set(PAGES[1:])


def test_the_paths_that_the_manual_names_exist():
    folders = "benchmarks|campaigns|docs|rules|scripts|static|templates|tests"
    named = [path for page in PAGES for path in re.findall(rf"`((?:{folders})/[^` ]*)", read(page))]
    assert named
    assert [path for path in named if not (ROOT / path).exists()] == []


@pytest.mark.parametrize("package", ["actions", "queries", "ledger"])
def test_a_flat_package_says_where_each_of_its_modules_belongs(package):
    module = import_module(f"campaigns.{package}")
    modules = {each.name for each in pkgutil.iter_modules(module.__path__)}
    assert modules - set(re.findall(r"\w+", module.__doc__)) == set()
