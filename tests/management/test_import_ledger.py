import io

import pytest
from django.core.management import CommandError, call_command

from tests.files.workbooks import workbook
from tests.importing import HISTORY, held

PP = "player-points"


@pytest.fixture
def run(table, tmp_path):
    def run(content, *flags):
        path = tmp_path / "old.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        call_command(
            "import_ledger", "the salt road", str(path), *flags, stdout=(out := io.StringIO())
        )
        return out.getvalue().splitlines()

    return run


def test_it_prints_each_balance_and_a_dry_run_saves_nothing(table, run):
    balances = ["Inès (new): 0 → 4 Player Points.", "Mara: 0 → 2 Player Points."]
    assert run(HISTORY, "--dry-run") == [*balances, "Would import 3 lines."]
    assert held(table.campaign) == {}
    assert run(HISTORY) == [*balances, "Imported 3 lines."]
    assert held(table.campaign) == {("Mara", PP): 2, ("Inès", PP): 4}


@pytest.mark.parametrize(
    ("text", "flags", "balance"),
    [
        ("Date,Name,Points\n3/4/26,Mara,5", ["--dates", "day-first"], 5),
        ("Date,Name,Points\n3 Apr,Mara,5", ["--year", "2026"], 5),
        ("Name,Gained,Balance\nMara,5,5\nMara,1,7", ["--trust", "rows"], 6),
        ("Name,Points\nMara,-5", ["--allow-debt"], -5),
    ],
)
def test_a_question_names_the_flag_that_answers_it(table, run, text, flags, balance):
    with pytest.raises(CommandError, match=flags[0]):
        run(text)
    run(text, *flags)
    assert table.balance(table.mara) == balance


def test_columns_currency_holder_and_spellings_can_be_given(table, run):
    run("Wer,Glück\nMaja,5", "--column=holder=Wer", "--column=amount=Glück", "--match=maja=Mara")
    run("Gained\n3", "--holder=jun", "--currency=Fortune")
    assert held(table.campaign) == {("Mara", PP): 5, ("Jun", "fortune"): 3}


def test_a_name_typed_in_an_ascii_locale_keeps_its_accent(table, run):
    run("Gained\n3", "--holder", "Inès".encode().decode("ascii", "surrogateescape"))
    assert held(table.campaign) == {("Inès", PP): 3}


def test_it_mentions_a_lookalike_and_the_sheets_that_it_did_not_read(run):
    said = "\n".join(run(workbook(Now=[["Name", "Points"], ["Mará", 1]], Before=[])))
    assert "someone other than Mara" in said
    assert "For “Before”, use --sheet" in said


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--column=amount", "two parts"),
        ("--column=sum=Points", "not a role"),
        ("--column=amount=Punkte", "No column is called"),
        ("--currency=Gold", "no currency called"),
        ("--match=Inès=Nobody", "one holder"),
    ],
)
def test_a_wrong_flag_is_refused_with_its_cause(run, flag, words):
    with pytest.raises(CommandError, match=words):
        run(HISTORY, flag)
