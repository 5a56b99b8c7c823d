import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data.decks.cards import names_in
from data.decks.entries import Entry, check
from data.decks.lines import write_lines
from data.decks.rows import write_rows
from engine.core.errors import RefusedError
from tests.data.decks.pools import NAMES, ODD, read, sections
from tests.support.sheets import xlsx

QUICK = settings(derandomize=True, max_examples=150, deadline=None, database=None)
COCKATRICE = """<?xml version="1.0" encoding="UTF-8"?>
<cockatrice_deck version="1"><deckname>Moths</deckname>
<zone name="main"><card number="2" name="Café Moth"/><card number="1" name="Yes, Chef"/></zone>
<zone name="side"><card number="1" name="Ox"/></zone>
<zone name="tokens"><card number="1" name="Spark"/></zone></cockatrice_deck>"""
OCTGN = """<deck game="1"><section name="Deck" shared="False"><card qty="2" id="a">Café Moth</card>
<card qty="1">Yes, Chef</card></section><section name="Sideboard"><card qty="1">Ox</card></section>
<notes><![CDATA[]]></notes></deck>"""
LACKEY = """<deck version="0.8"><meta><game>revion</game></meta><superzone name="Deck">
<card><name id="1">Café Moth</name><set>A</set></card><card><name>Café Moth</name></card>
<card><name>Yes, Chef</name></card></superzone>
<superzone name="Side Deck"><card><name>Ox</name></card></superzone></deck>"""
TABLES = [
    'Count,Name,Section\n2,Café Moth,Main\n1,"Yes, Chef",\n1,Ox,Sideboard\n',
    "Moths\n\nCard Name;Price;QTY\nCafé Moth;3;2,0\nYes, Chef;;\nSideboard;;\nOx;1;1x\nTotal;;4\n",
    "Name\tMain\tSide\nCafé Moth\t2\t\nYes, Chef\t1\t0\nOx\t\t1\n",
    '```\nQty,Card,Zone\n2E+00,Café Moth\n1,"Yes, Chef"\n1,Ox,side\n```',
    '2,Café Moth\n1,"Yes, Chef"\n,\n1,Ox\n',
    '"2","Café Moth"\n"1","Yes, Chef"\n\n"1","Ox"\n',
]
EXPECTED = {"main": {"Café Moth": 2, "Yes, Chef": 1}, "side": {"Ox": 1}}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [COCKATRICE, OCTGN, LACKEY, *TABLES], ids=range(9))
def test_every_form_gives_the_same_deck(text, encoding):
    assert sections(text.encode(encoding)) == EXPECTED


@pytest.mark.parametrize("header", [[["Qty", "Card", "Board"]], []])
def test_a_workbook_gives_the_same_deck(header):
    rows = [[2, "Café Moth"], [1, "Yes, Chef"], [None, "Sideboard"], [1, "Ox"]]
    assert sections(xlsx(Deck=header + rows)) == EXPECTED


def test_cockatrice_names_its_deck_and_its_tokens_are_left_out_aloud():
    checked = read(COCKATRICE)
    assert (checked.deck.name, "Spark" in checked.notes[0]) == ("Moths", True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (COCKATRICE[:-30], "XML cannot be read"),
        ('<?xml version="1.0"?><!DOCTYPE d [<!ENTITY a "Ox">]><d>&a;</d>', "XML cannot be read"),
        ("<html><p>Hello</p></html>", "holds no Cockatrice"),
        (COCKATRICE.replace('"2"', '"-2"'), "count of “Café Moth” is wrong.*“-2”"),
        ("Count,Name\nmany,Ox", "count of “Ox” is wrong.*“many”"),
        ("Count,Name\n1,Yes, Chef", "Row 2 has a cell too many"),
        ("Count,Name,Section\n1,Ox,Attic", "“Attic” is no section"),
        ("Count,Name\n3,", "Row 2 names no card"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff\xfe\0", "kind of file"),
    ],
    ids=range(9),
)
def test_a_broken_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(RefusedError, match=cause):
        read(text)


def test_an_exported_name_is_no_formula():
    assert b",'=SUM(A1)," in write_rows(read("1 =SUM(A1)").entries)


@QUICK
@given(
    st.lists(
        st.builds(
            Entry,
            st.sampled_from(["main", "side"]),
            st.sampled_from([*NAMES, "No Such Card"]),
            st.integers(1, 12),
        ),
        min_size=1,
        max_size=8,
    )
)
def test_export_then_import_gives_the_same_deck(entries):
    entries = check("", entries, ODD).entries
    assert read(write_lines(entries, names_in(ODD.pool))).entries == entries
    assert read(write_rows(entries)).entries == entries


PIECES = [*NAMES, *'\n\n\n\n  \t,;:"x()[]|#-<>²٣', "4", "99", "Sideboard", "SB:", "Count,Name\n"]
PIECES += ["<deck>", '<zone name="side">', '<card name="Ox"/>', "</zone>", "</deck>", "PK\x03\x04"]


@QUICK
@given(st.binary() | st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join))
def test_any_input_is_a_deck_that_loses_no_name_or_is_refused(text):
    try:
        checked = read(text)
    except RefusedError:
        return
    known = sum(entry.count for entry in checked.entries if entry.id)
    assert known == sum(map(checked.deck.size, checked.deck.sections))
    for entry in checked.entries:
        assert entry.id or any(f"“{entry.name}”" in problem for problem in checked.problems)


@pytest.mark.parametrize("header", [[["Count", "Name"]], []])
def test_a_count_whose_formula_failed_is_not_taken_for_one_copy_or_a_comment(header):
    with pytest.raises(RefusedError, match="#N/A"):
        read(xlsx(Deck=[*header, [2, "Ox"], ["#N/A", "Ox"]]))


@pytest.mark.parametrize("header", [[["Count", "Name"]], []])
def test_a_tab_named_for_a_section_is_that_section(header):
    book = xlsx(Sideboard=[*header, [1, "Ox"]], Main=[*header, [2, "Ox"]])
    assert read(book).entries == read("2 Ox\nSB: 1 Ox").entries
