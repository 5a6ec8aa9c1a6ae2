import io
import shlex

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
        ("Name;Points\nMara;1.200", ["--point", "thousands"], 1200),
        ("Name;Points\nMara;12.000", ["--point", "decimal"], 12),
        ("Name;Points\nMara;12.000 exp", ["--point", "decimal"], 12),
        ("Name;Points\nMara;12.000\nMara;1.000E+03", ["--point", "decimal"], 1012),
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
        ("--kind=double=Bonus", "not a kind"),
        ("--row=ignore=last", "not the number of a row"),
        ("--row=ignore=99", "nothing in row 99"),
    ],
)
def test_a_wrong_flag_is_refused_with_its_cause(run, flag, words):
    with pytest.raises(CommandError, match=words):
        run(HISTORY, flag)


def accepting(run, text, *flags):
    """The flags that the command's refusal offers."""
    with pytest.raises(CommandError, match="To accept that reading") as refused:
        run(text, *flags)
    return shlex.split(str(refused.value).partition("add: ")[2])


def points(table):
    return {name: total for (name, _), total in held(table.campaign).items()}


def rows(text):
    return text.replace(" / ", "\n")


@pytest.mark.parametrize(
    ("text", "balances"),
    [
        ("Name,Type,Points / Ana,Earned,9 / Ana,Spent,3 / Ana,Penalty,2", {"Ana": 4}),
        ("Date,Type,Mara / 2026-05-01,Earned,9 / 2026-05-02,Spent,3", {"Mara": 6}),
        ("Name,Earned,Spent,Total earned / Ana,7,5,7", {"Ana": 2}),
        ("Name,Total earned,Total spent / Ana,7,5", {"Ana": 2}),
        ("Name,Points,lifetimeGained / Ana,7,50", {"Ana": 7}),
        ("Name,Earned,Spent,Net / Ana,7,5,2", {"Ana": 2}),
        ("Name,Total XP,Current XP / Ana,70,5", {"Ana": 5}),
        ("Name,Starting balance,Earned,Spent / Ana,4,7,5", {"Ana": 6}),
        ("Name,2026-05-08,2026-05-01,Total / Ana,5,6,11 / Bo,4,,4", {"Ana": 11, "Bo": 4}),
        ("Player,Character,Points / Ana,Ash,3 / Ana,Wren,4", {"Ana": 7}),
        ("Night,Date,Mara,Jun / Balance,,10,4 / 1,2026-05-01,5,3", {"Mara": 15, "Jun": 7}),
        ("Night,Date,Mara,Jun / Balance,,5,3 / 1,2026-05-01,5,3", {"Mara": 5, "Jun": 3}),
        ("Date;Name;Points / 9 avril 2026;Ana;5 / 1780000000;Ana;2", {"Ana": 7}),
        ("Name,Earned,Weg,Balance / Ana,9,,9 / Ana,,2,7", {"Ana": 7}),
        ("Name,Type,Points / Ana,Earned,9 / Ana,Spent,3 / Total,,12", {"Ana": 6}),
        (
            "Date,Delve,Ana,Bo / 2026-05-01,Salt Mine,5,3 / 2026-05-08,Old Keep,2,",
            {"Ana": 7, "Bo": 3},
        ),
        ("Date,Name,Foe,XP / 2026-05-01,Ana,Orc,5 / 2026-05-08,Ana,Troll,2", {"Ana": 7}),
        ("Wer,Points / Mara,3 / Jun,1", {"Mara": 3, "Jun": 1}),
        ("Name,Points / Ana,5 / Bo,5 / Cy,10", {"Ana": 5, "Bo": 5, "Cy": 10}),
        ("Name,Points / Ana,5 / Bo,4 / Party total,9", {"Ana": 5, "Bo": 4}),
        ('Name,Points / "Zoë, Jr.",5', {"Zoë, Jr.": 5}),
        ("Name,Class,Points,Age / Ana,Mage,5,31", {"Ana": 5}),
        ("Name,Type,Points / Ana,Attendance,5 / Ana,Loot,-2", {"Ana": 3}),
        ("Name,Type,Points,Balance / Ana,Attendance,5,5 / Ana,Loot,2,3", {"Ana": 3}),
        ("Session,Ana,Bo / 1,5,3 / 2,1,", {"Ana": 6, "Bo": 3}),
        ("Date,Host,Ana,Bo / 2026-05-01,Ana,5,3 / 2026-05-08,Bo,2,1", {"Ana": 7, "Bo": 4}),
    ],
)
@pytest.mark.exhaustive
@pytest.mark.sample(first=4)
def test_what_the_file_or_the_campaign_settles_needs_no_flag(table, run, text, balances):
    run(rows(text))
    assert points(table) == balances


@pytest.mark.parametrize(
    ("text", "balances"),
    [
        ("Member name,Tokens,Nights / Ana,95,12 / Bo,40,7", {"Ana": 95, "Bo": 40}),
        ("Date,Raider,DKP,Raids / 2026-05-01,Ana,9,2 / 2026-05-08,Bo,4,7", {"Ana": 9, "Bo": 4}),
        ("Player,Class,Favour / Ana,Mage,31", {"Ana": 31}),
        ("Joueur,Gagné,Dépensé,Solde / Ana,10,3,7 / Bo,5,1,4", {"Ana": 7, "Bo": 4}),
        ("Wer,Art,Punkte / Ana,Lohn,10 / Ana,Strafe,3 / Bo,Lohn,4", {"Ana": 7, "Bo": 4}),
        ("Name,Type,Points / Ana,Earned,9 / Ana,Fined,2 / Ana,fined,1", {"Ana": 6}),
        ("Name,Reason,Points / Ana,On time,9 / Ana,Penalty,2", {"Ana": 7}),
        ("Name,Earned,Paid / Ana,9,2", {"Ana": 7}),
        ("Name,Points,Change / Ana,5,5 / Ana,7,2", {"Ana": 7}),
        ("Name,Week 1,Week 2 / Ana,4,10 / Bo,1,2", {"Ana": 14, "Bo": 3}),
        ('Name,Points / "Ana, Bo",5 / Ana & Cy,2', {"Ana": 7, "Bo": 5, "Cy": 2}),
        ('Name,Points / "Roe, Ana",5 / "Doe, Bo",2', {"Roe, Ana": 5, "Doe, Bo": 2}),
        ("Date,Mara,GM / 2026-05-01,5,2", {"Mara": 5, "GM": 2}),
        ("Nr.,Tag,Ana,Bo,Summe / 1,2026-05-01,5,3,8 / 2,2026-05-08,2,,2", {"Ana": 7, "Bo": 3}),
        ("Wer,Punkte / Ana,5 / Bo,4 / Gesamt,9", {"Ana": 5, "Bo": 4}),
        ("Name,Points / Ana,5 / Bo,10 / Gesamt,15", {"Ana": 5, "Bo": 10}),
        ("Name,Points / Итого,5 / Ana,5", {"Ana": 5}),
        ("Player,Character,Balance / Ana,Ash,3 / Ana,Wren,4", {"Ana": 7}),
        ("Ana,1,50 / Bo,1,7 / Cy,1,8 / Di,1,2", {"Ana": 50, "Bo": 7, "Cy": 8, "Di": 2}),
        ("Name,46060,46067 / Ana,5,6", {"Ana": 11}),
        ("Name,Points / Ana & Bo,5 / Ana,2 / Total,7", {"Ana": 7, "Bo": 5}),
        ("Ana,50 / Bo,7", {"Ana": 50, "Bo": 7}),
        ("Name,Earned,Weg,Balance / Ana,9,,9 / Ana,,9,0 / Bo,1,,1", {"Bo": 1}),
        ("Name,,X,X / Ana,5,70,80", {"Ana": 5}),
    ],
)
@pytest.mark.exhaustive
@pytest.mark.sample(first=4)
def test_an_unsure_reading_is_refused_with_the_flags_that_accept_it(table, run, text, balances):
    flags = accepting(run, rows(text))
    assert held(table.campaign) == {}
    run(rows(text), *flags)
    assert points(table) == balances


@pytest.mark.parametrize("text", ["Date,Punkte / 2026-05-01,4", "Date,DKP / 2026-05-01,4"])
def test_a_word_for_points_is_not_taken_for_a_players_name(table, run, text):
    with pytest.raises(CommandError, match="Whose points are these"):
        run(rows(text))
    run(rows(text), "--holder=Mara", *accepting(run, rows(text)))
    assert points(table) == {"Mara": 4}


def test_a_word_for_totals_may_still_be_a_name_or_a_note(table, run):
    run(rows("Name,Points,Note / Ana,5,Somme / Gesamt,2,"), "--row=points=3")
    assert points(table) == {"Ana": 5, "Gesamt": 2}


def test_an_unknown_kind_is_asked_about_once_and_can_be_answered_otherwise(table, run):
    text = rows("Name,Type,Points / Ana,Earned,9 / Ana,Tithe,2 / Ana,TITHE,1 / Ana,Gift,30")
    assert accepting(run, text) == ["--kind", "subtract=Tithe", "--kind", "add=Gift"]
    run(text, "--kind=add=tithe", "--kind=ignore=Gift")
    assert points(table) == {"Ana": 12}


def test_an_empty_column_of_points_names_the_columns_that_have_numbers(run):
    with pytest.raises(CommandError, match=r"numbers under “Gold”\. Use --column amount="):
        run("Name,XP,Gold\nAna,,5")


def test_points_that_do_not_split_evenly_are_refused(run):
    with pytest.raises(CommandError, match="Row 2: 5 cannot be split evenly among 2"):
        run("Name,Points\nAna & Bo,5", "--several=split")


def test_a_name_that_the_campaign_knows_whole_is_not_split(table, run):
    table.seat("Salt & Pepper")
    run("Name,Points\nSalt & Pepper,5")
    assert points(table) == {"Salt & Pepper": 5}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Date,Ana,Bo / 2026-05-01,5,3", "“Ana” and “Bo” are read as the points of someone"),
        ("Name,Points,Note / Ana,,Late / Ana,4,", "Row 2 has no amount"),
        ("Our points / Name,Points / Ana,4", "Row 1 stands above the headers"),
        ("Name,Points / Ana,4 / Name,Points", "Row 3 repeats the headers"),
        ("Name,Points / Ana,4 / Average,4", "Row 3 is a subtotal or an average"),
        ("# Points /  / | Name | Points | / |---|---| / | Ana | 4 |", "Row 1 is outside the table"),
        ("Player,PC,Points / Ana,Ash,4", "“PC” is left out, as these points go to players"),
        ("Name,Points,Mood / Ana,4,glad", "The column “Mood” is left out"),
        ("Date,Name,Points / 2099-05-01,Ana,4", "Row 2 is dated 1 May 2099, over a year ahead"),
    ],
)
def test_it_says_how_it_read_the_file_and_what_it_left_out(run, text, words):
    assert words in "\n".join(run(rows(text)))


def test_characters_go_to_the_players_beside_them(table, run):
    table.character(table.mara, "Ash")
    run(rows("Player,Character,EXP / Mara,Ash,30 / Mara,Wren,5 / Jun,Ash,10 / Odile,Bix,1"))
    assert {
        (each.name, each.player.name): table.balance(each, "exp")
        for each in table.campaign.characters.all()
    } == {("Ash", "Mara"): 30, ("Wren", "Mara"): 5, ("Ash", "Jun"): 10, ("Bix", "Odile"): 1}


@pytest.mark.parametrize("name", ["Jun", "Odile"])
def test_a_spelling_is_matched_before_its_balance_is_checked(table, run, name):
    text = rows(f"Name,Points,Balance / {name},8,8 / {name}e,5,13 / {name},5,18")
    with pytest.raises(CommandError, match=f"--match {name}e={name}"):
        run(text)
    run(text, f"--match={name}e={name}", "--trust=stated")
    assert points(table) == {name: 18}


def test_the_balances_of_one_players_two_characters_are_added(table, run):
    table.character(table.mara, "Ash")
    table.character(table.mara, "Wren")
    run(rows("Name,Points,Balance / Ash,8,8 / Wren,5,5"))
    assert points(table) == {"Mara": 13}


@pytest.mark.parametrize("header", ["Bal", "Stand"])
def test_a_slip_is_found_in_a_running_balance_under_any_header(run, header):
    with pytest.raises(CommandError, match=f"Row 3: “{header}” says 16 where the rows give 6"):
        run(rows(f"Why,Gained,Spent,{header} / One,3,,3 / Two,3,,16"), "--holder=Ana")


def lines(table):
    events = table.campaign.events.filter(action="import.line").order_by("number")
    return [(str(day), note) for day, note in events.values_list("day", "note__text")]


def test_a_title_is_the_note(table, run):
    run("Date,Title,Points\n2026-05-01,The weir,5", "--holder=Ana")
    assert lines(table) == [("2026-05-01", "The weir")]


def test_dates_across_the_top_date_their_columns(table, run):
    run("Player,8/5/26,1/5/26\nMara,5,6", "--dates=day-first")
    assert lines(table) == [("2026-05-01", None), ("2026-05-08", None)]


def test_a_log_that_mixes_in_a_table_of_items_leaves_those_rows_out(table, run):
    said = run(
        rows(
            "name,race / Wren,Elf / type,adventure_title,date_played,xp_gained,notes"
            " / ITEM,name,rarity,notes / Game,The weir,2026-05-01 19:00:00 UTC,200,"
            " / ITEM,Rope,common,frayed / Game,The mire,2026-05-08 19:00:00 UTC,350,"
        ),
        "--holder=Ana",
    )
    assert held(table.campaign) == {("Ana", "exp"): 550}
    assert "Rows 4 and 6 belong to another table in the file, so they are left out." in said


def test_an_assumed_encoding_is_named_and_another_can_be_given(table, run):
    content = "Name,Points\nŁucja,5".encode("cp1250")
    assert "assumed to be Western European" in "\n".join(run(content, "--dry-run"))
    run(content, "--encoding=cp1250")
    assert points(table) == {"Łucja": 5}


@pytest.mark.parametrize(
    ("first", "more"),
    [
        (HISTORY, "2025-03-15,Mara,6,"),
        ("Name,Points\nMara,1\nInès,4\nMara,1\n", "Mara,1\nMara,5"),
        ("Name,Points,Balance\nMara,2,2\nInès,4,4\n", "Mara,6,8"),
    ],
)
def test_a_grown_sheet_brings_only_what_is_new_each_time(table, run, first, more):
    run(first)
    assert accepting(run, first + more) == ["--overlap", "skip"]
    run(first + more, "--overlap=skip")
    assert points(table) == {"Mara": 8, "Inès": 4}
    last = "\n2025-03-22,Jun,1," if first == HISTORY else "\nJun,1"
    assert run(first + more + last, "--overlap=skip")[-1] == "Imported 1 line."


def test_old_rows_can_be_imported_once_more_on_purpose(table, run):
    run(HISTORY)
    run(HISTORY + "2025-03-15,Jun,6,", "--overlap=repeat")
    assert points(table) == {"Mara": 4, "Inès": 8, "Jun": 6}


def test_an_old_row_that_was_corrected_is_pointed_out(run):
    run(HISTORY)
    said = run(HISTORY.replace("-5", "-4"), "--overlap=skip", "--dry-run")
    assert "The file no longer has 1 line that came before" in "\n".join(said)


def test_the_same_rows_with_longer_notes_are_still_a_repeat(run):
    run("Date,Name,Points\n2026-05-01,Mara,5")
    with pytest.raises(CommandError, match="already imported"):
        run("Date,Name,Points,Title\n2026-05-01,Mara,5,The weir")


@pytest.mark.parametrize(
    ("first", "second", "flags"),
    [
        ("2026-03-04,Mara,5,", "2026-04-03,Mara,5,", []),
        ("4/3/26,Mara,5,", "3/4/26,Mara,5,", ["--dates=day-first"]),
        ("2026-03-04,Mara,5,Recap", "2026-03-04,Mara,5,Snacks", []),
        (",Mara,5,\n,Jun,1,\n,Jun,2,", ",Mara,5,\n,Jun,7,", []),
    ],
)
def test_the_same_amount_on_another_occasion_is_no_repeat(table, run, first, second, flags):
    for text in (first, second):
        run(f"Date,Name,Points,Note\n{text}", *flags)
    assert table.balance(table.mara) == 10


def test_reading_the_same_dates_the_other_way_round_is_a_repeat(run):
    run("Date,Name,Points\n3/4/26,Mara,5", "--dates=day-first")
    with pytest.raises(CommandError, match="already imported"):
        run("Date,Name,Points\n3/4/26,Mara,5", "--dates=month-first")
