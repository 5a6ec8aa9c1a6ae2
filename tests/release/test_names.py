"""Nothing that a program written against the release can name is gone."""

import inspect
import re
import subprocess
import sys
from inspect import Parameter
from pkgutil import resolve_name

import pytest

from campaigns.ledger.recording import Action
from tests.installs import ROOT
from tests.release import surface
from tests.release.files import lines

BY_POSITION = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
BY_NAME = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)


@pytest.mark.parametrize("name", surface.LISTS)
def test_every_line_of_the_list_is_still_true(name):
    assert sorted(set(lines(f"{name}.txt")) - set(surface.LISTS[name]())) == []


def test_every_environment_variable_is_still_read():
    paths = [ROOT / "docker-compose.yml", *(ROOT / "campaigns").rglob("*.py")]
    words = {word for path in paths for word in re.findall(r"\w+", path.read_text("utf-8"))}
    assert set(lines("variables.txt")) - words == set()


def test_every_python_name_imports_and_takes_its_old_arguments():
    assert {line: fault for line in lines("python.txt") if (fault := fault_in(line))} == {}


def test_so_does_every_other_name_that_has_no_underscore():
    assert {line: fault for line in lines("python-rest.txt") if (fault := fault_in(line))} == {}


def test_the_file_readers_and_the_rules_still_need_no_django_set_up():
    program = """if True:
        from campaigns.files.decks import read_deck
        from campaigns.files.decks.typed import REMARK
        from campaigns.files.encodings import MARKS
        from rules.systems import CHARACTER_SYSTEMS, SESSION_SYSTEMS, STORY_SYSTEMS

        read_deck("2 Shock")
        print(MARKS[b"\\xff\\xfe"], *sorted(STORY_SYSTEMS))
        print(len(SESSION_SYSTEMS), len(CHARACTER_SYSTEMS))
    """
    said = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, env={}, text=True)
    assert said.split() == ["utf-16", "confidence", "fortune", "7", "8"]


@pytest.mark.parametrize(
    ("today", "is_kept"),
    [
        (lambda a, b=1, *, c=1: None, True),
        (lambda a, b=1, more=1, *, c=1, d=1: None, True),
        (lambda a, b, *, c=1: None, False),
        (lambda a, renamed=1, *, c=1: None, False),
        (lambda a, between=1, b=1, *, c=1: None, False),
        (lambda a, *, b=1, c=1: None, False),
        (lambda a, b=1: None, False),
        (lambda a, b=1, *, c=1, needed: None, False),
    ],
)
def test_only_optional_additions_keep_a_signature(today, is_kept):
    assert keeps(inspect.signature(today), signature_of("(a, b=..., *, c=...)")) == is_kept


def fault_in(line):
    name, bracket, arguments = line.partition("(")
    try:
        found = resolve_name(name)
    except (ImportError, AttributeError) as error:
        return str(error)
    if not bracket:
        return None
    today = inspect.signature(found)
    if isinstance(found, Action):
        # It is written with `books` first, and called with an `Ask` in their place.
        books, *others = today.parameters.values()
        today = today.replace(parameters=[books.replace(name="ask"), *others])
    return None if keeps(today, signature_of(bracket + arguments)) else f"now takes {today}"


def signature_of(text):
    return inspect.signature(eval(f"lambda {text[1:-1]}: None"))


def keeps(today, released):
    """Whether the shortest and the fullest old calls still bind, each value to its old name."""
    old = list(released.parameters.values())
    calls = [
        (
            [each.name for each in given if each.kind in placed],
            {e.name: e.name for e in given if e.kind in BY_NAME and e.kind not in placed},
        )
        for given in (old, [each for each in old if each.default is Parameter.empty])
        for placed in (BY_POSITION, BY_POSITION[:1])
    ]
    try:
        bound = [today.bind(*args, **kwargs).arguments for args, kwargs in calls]
    except TypeError:
        return False
    open_ended = {each.kind for each in old} - {*BY_POSITION, *BY_NAME}
    return open_ended <= {each.kind for each in today.parameters.values()} and all(
        name == value
        for arguments in bound
        for name, value in arguments.items()
        if today.parameters[name].kind in BY_NAME
    )
