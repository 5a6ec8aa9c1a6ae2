from datetime import timedelta
from functools import partial

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F

from campaigns.actions import uploads
from campaigns.files.writing import to_csv
from campaigns.models import Upload
from campaigns.queries import exports
from rules import packs
from tests.files.workbooks import workbook
from tests.importing import HISTORY, bring_in, held
from tests.table import Table

PP = "player-points"


class Previewing:
    """A GM on the preview page, who answers by label as a browser would post."""

    def __init__(self, table, source):
        self.client, self.posted = table.client(table.gm), {}
        upload = {"file": SimpleUploadedFile("old", source)} if isinstance(source, bytes) else {}
        self.url = self.client.post(table.url("import"), upload or {"pasted": source}).url
        self.page = self.client.get(self.url)

    @property
    def form(self):
        return self.page.context["form"]

    def choose(self, label, text):
        field = next(field for field in self.form if field.label.startswith(label))
        assert f'name="{field.name}"' in self.page.text
        values = {words: value for value, words in getattr(field.field, "choices", [])}
        self.posted[field.name] = values.get(text, text)
        self.page = self.client.post(self.url, self.posted)

    def agree(self):
        self.posted["agreed"] = self.form.doubts.agreement
        self.page = self.client.post(self.url, self.posted)

    def press_import(self, **more):
        return self.client.post(self.url, {**self.posted, "shown": self.form.result, **more})


def test_the_preview_saves_nothing_and_a_repeated_import_counts_once(table):
    gm = Previewing(table, HISTORY)
    assert [(str(o.holder), o.is_new, o.after) for o in gm.form.preview.outcomes] == [
        ("Inès", True, 4),
        ("Mara", False, 2),
    ]
    assert held(table.campaign) == {}

    assert gm.press_import(key="one", currency=PP).url == table.url("party")
    assert "already saved" in gm.press_import(key="one").text
    assert "already imported" in gm.client.get(gm.url).text
    assert held(table.campaign) == {("Mara", PP): 2, ("Inès", PP): 4}


def test_a_sheet_of_experience_and_gold_pieces_needs_no_answers(db):
    table = Table(packs.rules_with(["fifth-edition", "treasury"]))
    table.character(table.mara)
    home = partial(table.client(table.gm).get, table.url("home"))
    assert "Bring in what they have earned" in home().text
    gm = Previewing(table, "Character,Experience,GP\nYsolde,150 XP,12 gp")
    assert "no currency named" not in gm.page.text
    gm.press_import()
    assert held(table.campaign) == {("Ysolde", "xp"): 150, ("Ysolde", "gold"): 12}
    assert "Bring in what they have earned" not in home().text
    assert "no currency named" in Previewing(table, "Name,Points\nYsolde,1").page.text


def test_a_spelling_can_be_matched_to_someone_here_or_in_the_file(table):
    table.seat("Zoë")
    gm = Previewing(table, "Name,Points\nZoe,3\nZoë,1\nInes,2\nInès,5")
    assert "Is this Zoë?" in gm.page.text
    gm.choose("Zoe", "Zoë")
    gm.choose("Ines", "The same as Inès")
    gm.press_import()
    assert held(table.campaign) == {("Zoë", PP): 4, ("Inès", PP): 7}


def test_columns_can_be_reassigned(table):
    gm = Previewing(table, "Name,Glück,Alter\nMara,3,41\nJun,2,38")
    gm.choose("Glück", "Amount of Fortune")
    assert "Numbers under “Alter” are left out" in gm.page.text
    gm.agree()
    gm.press_import()
    assert held(table.campaign) == {("Mara", "fortune"): 3, ("Jun", "fortune"): 2}


def test_unknown_headers_are_proposed_and_nothing_is_imported_until_a_yes(table):
    gm = Previewing(table, "Raider,DKP,Raids\nAna,95,12\nBo,40,7")
    assert [(each.column.role, each.is_in_doubt) for each in gm.form.grid.columns] == [
        ("holder", True),
        ("amount", True),
        ("ignore", True),
    ]
    assert "<td >95</td>" in gm.page.text
    assert "Import 2 lines" not in gm.page.text
    gm.press_import()
    assert held(table.campaign) == {}

    gm.agree()
    assert "Import 2 lines" in gm.page.text
    gm.press_import()
    assert held(table.campaign) == {("Ana", PP): 95, ("Bo", PP): 40}


def test_a_yes_does_not_cover_a_reading_that_changes_afterwards(table):
    gm = Previewing(table, "Raider,DKP,Raids\nAna,95,12\nBo,40,7")
    gm.agree()
    gm.choose("DKP", "Left out")
    assert [doubt.words for doubt in gm.form.doubts.proposals] == [
        "“Raids” is taken for the points."
    ]


@pytest.mark.parametrize(
    "text", ["Date,Ana,Bo\n2026-10-03,5,3", "Date,Player,Points\n2099-10-03,Ana,5"]
)
def test_the_page_asks_about_what_the_command_only_mentions(table, text):
    assert Previewing(table, text).form.doubts.are_open


def test_a_grid_of_the_campaigns_own_names_needs_no_question(table):
    assert not Previewing(table, "Date,Mara,Jun\n2026-10-03,5,3").form.doubts.are_open


def test_the_apps_own_history_needs_no_question(table):
    table.give(table.mara, 9)
    table.spend(table.mara, "reroll")
    gm = Previewing(Table(), to_csv(exports.HISTORY, exports.Export(table.gm).history()))
    assert (len(gm.form.preview.lines), gm.form.doubts.found) == (2, [])


def test_each_unknown_kind_and_several_names_need_their_own_answer(table):
    gm = Previewing(table, "Name,Type,Points\nMara & Jun,Earned,8\nMara,Zu spät,2\nJun,zu spät,1")
    gm.agree()
    assert [field.label for field in gm.form.questions] == [
        "Does “Zu spät” add or subtract?",
        "“Mara & Jun” may be several names. Who gets the points?",
    ]
    gm.choose("Does “Zu spät”", "Subtracts")
    assert gm.form.doubts.are_open
    gm.choose("“Mara & Jun”", "They are split evenly")
    gm.press_import()
    assert held(table.campaign) == {("Mara", PP): 2, ("Jun", PP): 3}


def test_a_row_that_cannot_be_read_can_be_left_out_and_brought_back(table):
    gm = Previewing(table, "Name,Points\nMara,3\nJun,absent")
    assert "Import it" not in dict(gm.form.fields["row-3"].choices).values()
    gm.choose("Row 3", "Leave it out")
    assert "Row 3 was set aside" in gm.page.text
    gm.choose("Row 3", "Import it")
    assert "is not a number" in gm.page.text


def test_a_grown_sheet_offers_only_its_new_rows(table):
    bring_in(table)
    gm = Previewing(table, HISTORY + "2025-03-15,Mara,6,Best line")
    gm.choose("Of its 4 lines, 3 came with “old.csv”", "Only what is new")
    assert "Import 1 line<" in gm.page.text
    gm.press_import()
    assert held(table.campaign) == {("Mara", PP): 8, ("Inès", PP): 4}


def test_an_assumed_encoding_stands_beside_its_names_and_can_be_changed(table):
    gm = Previewing(table, "Name,Points\nŁukasz,5".encode("cp1250"))
    assert "Western European (cp1252). That gives £ukasz." in gm.page.text
    gm.choose("Language", "Central European (Polish, Czech, Hungarian)")
    gm.press_import()
    assert held(table.campaign) == {("Łukasz", PP): 5}


def test_a_file_that_is_not_western_at_all_still_reaches_the_list_of_languages(table):
    gm = Previewing(table, "Name,Points\nŤapka,5".encode("cp1250"))
    gm.choose("Language", "Central European (Polish, Czech, Hungarian)")
    gm.press_import()
    assert held(table.campaign) == {("Ťapka", PP): 5}


@pytest.mark.parametrize(("header", "slug"), [("Points", PP), ("EXP", "exp")])
def test_two_new_spellings_that_are_each_said_to_be_the_other_make_one_holder(table, header, slug):
    gm = Previewing(table, f"Name,{header}\nOdile,2\nOdille,5")
    gm.choose("Odile", "The same as Odille")
    gm.choose("Odille", "The same as Odile")
    gm.press_import()
    assert held(table.campaign) == {("Odile", slug): 7}


def test_a_spelling_is_matched_before_its_balance_is_checked(table):
    gm = Previewing(table, "Name,Points,Balance\nJun,10,10\nJunn,5,15\nJun,5,20")
    assert "a difference of +10" in gm.page.text
    gm.choose("Junn", "Jun")
    gm.press_import()
    assert held(table.campaign) == {("Jun", PP): 20}


@pytest.mark.parametrize("posted", [{"row-99": "ignore"}, {"row-x": "totals"}, {"kind-": "add"}])
def test_an_answer_about_nothing_in_the_file_changes_nothing(table, posted):
    gm = Previewing(table, HISTORY)
    assert len(gm.client.post(gm.url, posted).context["form"].preview.lines) == 3


def test_questions_come_as_they_are_needed(table):
    gm = Previewing(table, "Date,Gained,Spent,Balance\n3/4,5,,5\n4/4,,2,4")
    gm.choose("Player or character", "Mara")
    gm.choose("In which year", "2025")
    assert "3 April 2025 or 4 March 2025" in gm.page.text
    gm.choose("Which comes first", "Day first")
    assert "a difference of +1" in gm.page.text
    gm.choose("Where they disagree", "The stated balances")
    gm.press_import()
    assert table.balance(table.mara) == 4


def test_a_point_that_may_group_thousands_is_asked_about_once(table):
    gm = Previewing(table, "Name;Gained;Balance\nMara;1.200;1.200\nMara;950;2.150")
    assert "“1.200” under “Gained” could be thousands or a fraction" in gm.page.text
    gm.choose("How much is 1.000", "One")
    assert "“1.200” under “Gained” is not a whole number" in gm.page.text
    gm.choose("How much is 1.000", "A thousand")
    gm.press_import()
    assert table.balance(table.mara) == 2150


def test_another_sheet_of_a_workbook_can_be_chosen(table):
    gm = Previewing(table, workbook(Notes=[], Points=[["Name", "Points"], ["Mara", 3]]))
    gm.choose("Sheet", "Points")
    gm.press_import()
    assert table.balance(table.mara) == 3


def test_a_result_that_was_never_shown_is_shown_first(table):
    gm = Previewing(table, HISTORY)
    assert "That has changed" in gm.press_import(currency="fortune").text
    assert held(table.campaign) == {}


def test_a_debt_is_shown_and_shown_again_if_it_deepens(table):
    table.give(table.mara, 5)
    gm = Previewing(table, "Name,Points\nMara,-6")
    assert "and allow the debt" in gm.page.text
    table.spend(table.mara, "reroll")
    gm.page = gm.press_import(confirm="would_owe")
    assert table.balance(table.mara) == 0
    gm.press_import(confirm="would_owe")
    assert table.balance(table.mara) == -6


@pytest.mark.parametrize(
    ("content", "words"),
    [(b"", "is empty"), (b"%PDF-1.7", "a PDF"), (b"a" * (10 * 2**20 + 1), "10 MB")],
    ids=["empty", "pdf", "too big"],
)
def test_a_file_that_cannot_be_read_is_not_kept(table, content, words):
    posted = {"file": SimpleUploadedFile("old", content)}
    assert words in table.client(table.gm).post(table.url("import"), posted).text
    assert not Upload.objects.exists()


def test_uploads_are_few_and_do_not_last(table):
    *_, gm = [Previewing(table, HISTORY) for _ in range(uploads.MOST_EACH + 1)]
    assert Upload.objects.count() == uploads.MOST_EACH
    Upload.objects.update(created_at=F("created_at") - timedelta(hours=3))
    assert "no longer kept" in gm.client.get(gm.url, follow=True).text
    uploads.discard_expired()
    assert not Upload.objects.exists()


def test_a_past_import_is_undone_from_the_page(table):
    undo, client = table.url("undo-import", bring_in(table)), table.client(table.gm)
    assert undo in client.get(table.url("import")).text
    assert "4 → 0" in client.get(undo).text
    client.post(undo)
    assert held(table.campaign) == {}
    assert undo not in client.get(table.url("import")).text


def test_history_has_one_line_for_an_import_until_it_is_narrowed(table):
    heading, client = bring_in(table), table.client(table.gm)
    whole = client.get(table.url("history")).text
    assert table.url("undo-import", heading) in whole
    assert "Opening night" not in whole
    assert "Opening night" in client.get(table.url("history"), {"player": table.mara.pk}).text
