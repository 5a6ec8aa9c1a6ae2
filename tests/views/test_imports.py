from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F

from campaigns.actions import uploads
from campaigns.models import Upload
from tests.files.workbooks import workbook
from tests.importing import HISTORY, bring_in, held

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
        values = {words: value for value, words in getattr(field.field, "choices", [])}
        self.posted[field.name] = values.get(text, text)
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
    gm.press_import()
    assert held(table.campaign) == {("Mara", "fortune"): 3, ("Jun", "fortune"): 2}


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
    [(b"", "is empty"), (b"\xd0\xcf\x11\xe0", "old Excel"), (b"a" * (10 * 2**20 + 1), "10 MB")],
    ids=["empty", "xls", "too big"],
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
