import csv
import io
from contextlib import suppress
from random import Random

import pytest

from data import tables
from data.tables import read_table, write_csv
from engine.core.errors import RefusedError
from tests.support.sheets import edited, ods, xlsx, zipped

ROWS = [["My set"], [], ["Notes", "CARD NAME", "Qty"], ["", "Café Fox", 2], [], ["x", "A\nB", "-"]]
BOOK = xlsx(Cards=ROWS)


def read(data):
    return read_table(data, {"Qty": "Count"}, ["Name"])


@pytest.mark.parametrize(
    "saved",
    [write_csv([*ROWS[:-1], ["x", "A\nB", ""]]), BOOK, ods(ROWS), xlsx(Read=[["me"]], Cards=ROWS)],
    ids=["csv", "xlsx", "ods", "second tab"],
)
def test_every_kind_of_file_gives_the_same_rows_with_the_numbers_that_people_see(saved):
    table = read(saved)
    assert [(row.place, row.cells) for row in table.rows] == [
        ("Row 4", {"Name": "Café Fox", "Count": "2"}),
        ("Row 6", {"Name": "A\nB", "Count": ""}),
    ]
    assert table.ignored_columns == ["Notes"]


def test_every_tab_with_the_header_is_read_and_the_others_are_named():
    table = read(xlsx(A=[["Name"], ["Ox"]], Ideas=[["later"]], B=[["Qty", "Name"], [1, "Imp"]]))
    assert [(row.place, row.cells["Name"]) for row in table.rows] == [
        ("Row 2 of “A”", "Ox"),
        ("Row 2 of “B”", "Imp"),
    ]
    assert table.ignored_tabs == ["Ideas"]


@pytest.mark.parametrize(
    "text", ["=SUM(A1)", "+1", "-", "—", "@everyone", "'=x", "'Tis", "a;=1", 'say "hi", ok', "a\nb"]
)
def test_written_text_never_runs_and_is_read_back_unchanged(text):
    written = write_csv([["Name"], [text]])
    assert read(written).rows[0].cells["Name"] == text
    for separator in ",;":
        rows = csv.reader(io.StringIO(written.decode("utf-8-sig")), delimiter=separator)
        assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'Name,Qty\nOx,1\n"Imp,1\nElk,2\n', "Row 3: a cell opens"),
        (b"Name,Qty,Count\nOx,1,1", "Two columns mean Count: “Qty”, “Count”"),
        (b"Name\n" + b"Ox\n" * (tables.MOST_ROWS + 1), "at most 5,000 rows"),
        (bytes(range(256)) * 9, "Save it as"),
        (BOOK[:-200], "damaged"),
        (zipped({"word/document.xml": "<a/>"}), "not a spreadsheet"),
        (zipped({"big.xml": b" " * 41_000_000}), "unpacks to over 40 MB"),
        (edited(BOOK, b'r="C4"', b'r="XFD1048576"'), "reaches row 1,048,576"),
        (edited(BOOK, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'), "not a spread"),
        (
            edited(
                ods(ROWS),
                b"<table:table-row>",
                b'<table:table-row table:number-rows-repeated="900000">',
            ),
            "spans over",
        ),
        (edited(ods(ROWS), b"My set", b'<text:s text:c="2000000000"/>'), "unpacks to over"),
        (xlsx(**{f"Tab {n}": [["Name"]] for n in range(101)}), "at most 100 tabs"),
        (zipped({str(n): "" for n in range(5001)}), "over 5,000 files"),
    ],
    ids=range(13),
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(data, cause):
    with pytest.raises(RefusedError, match=cause):
        read(data)


def test_a_damaged_workbook_is_read_or_refused():
    dice, outcomes = Random(5), []
    for book in (BOOK, ods(ROWS)) * 60:
        damaged = bytearray(book)
        damaged[dice.randrange(len(book))] = dice.randrange(256)
        with suppress(RefusedError):
            outcomes.append(len(read(bytes(damaged)).rows))
    assert set(outcomes) == {2}


@pytest.mark.parametrize("text", ["Gusu 👩🔬 ✅", "堵壳脸届堵壳脸", "'—", "★→−", "É"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_never_taken_for_a_code_page(text, encoding):
    assert tables.read_text(f"Name\n{text}\n".encode(encoding)) == f"Name\n{text}\n"


@pytest.mark.parametrize(("text", "encoding"), [("Café Fox", "cp1252"), ("Лиса огня", "cp1251")])
def test_what_excel_saves_on_windows_is_read(text, encoding):
    assert read(f"Name,Qty\n{text},1\nOx,2\n".encode(encoding)).rows[0].cells["Name"] == text


def test_a_failed_formula_is_read_as_it_shows():
    rows = [["Name"], ["#N/A"]]
    cell = b'office:value-type="string"><text:p>#N/A'
    error = b'office:value-type="string" office:string-value="" calcext:value-type="error">'
    for book in (xlsx(Cards=rows), edited(ods(rows), cell, error + b"<text:p>#N/A")):
        assert [row.cells["Name"] for row in read(book).rows] == ["#N/A"]
