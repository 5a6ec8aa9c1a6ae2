"""Words that databases and clients hold are spelled out, so renaming code cannot change them."""

import ast
from collections import Counter
from functools import cache

from django.apps import apps

from campaigns.ledger import catalogue
from rules.errors import Refusal
from tests.installs import ROOT
from tests.release.files import lines
from tests.stored_words import KEPT_FOR_UNDO

SOURCES = [path for top in ("campaigns", "rules") for path in (ROOT / top).rglob("*.py")]


@cache
def nodes(kind):
    trees = ((path, ast.parse(path.read_text("utf-8"))) for path in SOURCES)
    return [(path, n) for path, tree in trees for n in ast.walk(tree) if isinstance(n, kind)]


def family(refusal):
    return {refusal}.union(*map(family, refusal.__subclasses__()))


def test_every_released_kind_of_event_is_declared_and_none_twice():
    declared = Counter(catalogue.kinds())
    assert set(lines("event-kinds.txt")) - set(declared) == set()
    assert [kind for kind, times in declared.items() if times > 1] == []


def test_our_code_names_every_action_and_records_no_loose_word():
    calls = [(path, call, ast.unparse(call.func)) for path, call in nodes(ast.Call)]
    unnamed = [
        f"{path}:{call.lineno}"
        for path, function in nodes(ast.FunctionDef)
        for call in function.decorator_list
        if ast.unparse(call).startswith("action(")
        and "name" not in [each.arg for each in call.keywords]
    ]
    loose = [f"{path}:{call.lineno}" for path, call, f in calls if f.endswith("books.event")]
    assert (unnamed, loose) == ([], [])


def test_every_refusal_of_ours_spells_out_its_code():
    refusals = {each.__name__ for each in family(Refusal)}
    derived = [
        f"{path}: {each.name}"
        for path, each in nodes(ast.ClassDef)
        if refusals & {ast.unparse(base) for base in each.bases}
        and not any(ast.unparse(line).startswith("code = ") for line in each.body)
    ]
    assert derived == []


def test_a_scripts_own_refusal_is_given_a_code():
    class OutOfCake(Refusal):
        pass

    assert OutOfCake().code == "out_of_cake"


def test_every_model_and_column_that_undo_has_stored_is_still_there():
    for model, stored in KEPT_FOR_UNDO.items():
        fields = apps.get_model("campaigns", model)._meta.concrete_fields
        assert set(stored.split()) - {field.attname for field in fields} == set(), model
