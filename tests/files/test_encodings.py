import pytest

from campaigns.files import encodings
from campaigns.files.errors import Unreadable
from campaigns.files.tables import read_table

POLISH = "Player,Points\nŁukasz,5\nPaweł,5"


def read(source, **more):
    table = read_table(source, max_rows=10, **more)
    return [row.cell(0) for row in table.rows[1:]], table.assumed_encoding


@pytest.mark.parametrize("encoding", encodings.UNICODE)
def test_unicode_is_read_with_or_without_a_mark_and_nothing_is_assumed(encoding):
    assert read(POLISH.encode(encoding)) == (["Łukasz", "Paweł"], "")


def test_plain_letters_need_no_assumption():
    assert read(b"Player,Points\nAna,5") == (["Ana"], "")


@pytest.mark.parametrize("name", ["Zoë", "Inès", "Søren", "O’Neil", "Ægir"])
def test_a_file_that_is_not_unicode_is_assumed_to_be_western(name):
    assert read(f"Player,Points\n{name},5".encode("cp1252")) == ([name], "cp1252")
    assert "Western European (cp1252)" in encodings.assumption("cp1252")


def test_one_accent_at_the_end_of_a_long_file_is_seen():
    text = "Ana,5\n" * 40_000 + "Zoë,1"
    assert [encodings.decode(text.encode(each)) for each in ("utf-8", "cp1252")] == [text, text]


def test_a_chosen_encoding_is_used_and_is_no_assumption():
    data = POLISH.encode("cp1250")
    assert read(data) == (["£ukasz", "Pawe³"], "cp1252")
    assert read(data, encoding="Windows-1250") == (["Łukasz", "Paweł"], "")


def test_pasted_text_has_no_encoding_to_choose():
    assert read(POLISH, encoding="cp1251") == (["Łukasz", "Paweł"], "")


def test_a_file_that_cannot_be_western_asks_for_its_encoding():
    data = "Player,Points\nŠťastný,5".encode("cp1250")
    with pytest.raises(encodings.WrongEncoding, match="not Western European"):
        read(data)
    assert read(data, encoding="cp1250") == (["Šťastný"], "")


def test_every_encoding_on_offer_is_under_its_standard_name():
    assert list(map(encodings.standard_name, encodings.LANGUAGES)) == list(encodings.LANGUAGES)


@pytest.mark.parametrize("name", ["klingon", "zip", "rot13", "a\0b", "undefined"])
def test_a_name_that_is_no_encoding_is_refused(name):
    with pytest.raises(Unreadable, match="is not an encoding"):
        read(b"Player,Points", encoding=name)


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(Unreadable, match="not text"):
        read(bytes(range(256)))


def test_a_small_file_may_end_with_the_mark_that_dos_wrote():
    assert read(b"Player,Points\r\nAna,5\r\n\x1a") == (["Ana"], "")
