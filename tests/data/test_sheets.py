import pytest

from data import tables
from data.sets.report import left_unread
from data.sheets import read_sheet
from engine.games.chronicle.ruleset import CHRONICLE
from engine.games.luck_and_logic.ruleset import LUCK_AND_LOGIC
from engine.games.revion.ruleset import REVION
from tests.support.sheets import xlsx

HEADER = "Name,Cost,Drive,Endurance,Hit,Classes,Keys,Soul,Evolves From\n"
CLEAN = HEADER + 'Café Fox,1,2,3,1,"Beast, Flame",Sneak,Draw a card.,\nOx,2,1,5,1,Beast,,,\n'


def read(text):
    return read_sheet(text if isinstance(text, bytes) else text.encode(), REVION)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t").replace("Beast\t", "Beast /", 1),
        "My set, v2\n\n" + CLEAN + ",,,\n\n",
        CLEAN.replace(HEADER, "CARD NAME,c,Drive (D),E,h,Class,key,soul,evolves_from,Notes,\n"),
        CLEAN.replace("Beast,,,", "Beast,None,N/A,(none)"),
        CLEAN.replace("Draw a card.", '"Draw a\ncard."'),
        CLEAN.replace("Beast,,,", " Beast ,-,-,-")
        .replace(",2,3,", ",2.0, 3E+00,")
        .replace("Sn", "sn"),
    ],
)
def test_a_sheet_as_people_save_it_gives_the_same_cards(saved):
    clean = read(CLEAN)
    assert [(d.name, d.stats["endurance"]) for d in clean.designs] == [("Café Fox", 3), ("Ox", 5)]
    assert read(saved) == clean


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("Imp,two,1,1,1,,,,", "Row 4, Cost: Write a whole number from 0 to 99, not “two”."),
        ("Imp,1,1,0,1,,,,", "Row 4, Endurance: Write a whole number from 1"),
        ("Imp,1,1,1,1,,Flying,,", "Row 4, Keys: “Flying” is not one of Sneak,"),
        ("Imp,1,1,1,1,,Evolve,,", "Row 4, Evolves From: Name the creature"),
        ("BEASTS,,,,,,,,", "Row 4: This row has only one cell."),
        ("Total,3,3,8,2,,,,", "Row 4, Name: This looks like a row of totals."),
        ("Imp,1,nan,1,1,,,,", "Row 4, Drive: Write a whole number"),
        ("Imp,1,1.5,1,1,,,,", "Row 4, Drive: Write a whole number"),
        (",1,1,1,1,,,,", "Row 4, Name: Give the card a name."),
        ("OX,1,1,1,1,,,,", "Row 4, Name: “OX” is on row 3 too."),
        ("Imp,1,1,1,1,,," + "a " * 301, "Row 4, Soul: Shorten this to 600"),
        ("I" * 61 + ",1,1,1,1,,,,", "Row 4, Name: Shorten this to 60"),
    ],
)
def test_a_bad_row_is_named_and_the_others_are_kept(row, problem):
    sheet = read(CLEAN + row)
    assert ([str(error)[: len(problem)] for error in sheet.errors], len(sheet.designs)) == (
        [problem],
        2,
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "needs these columns: Name, Cost"),
        (HEADER, "no cards under"),
        (CLEAN.replace("Hit", "Bite"), "needs these columns: Hit"),
        (CLEAN.replace("Soul", "Cost"), "Two columns"),
        (b"x" * (tables.MOST_BYTES + 1), "over 10 MB"),
        (HEADER + "a,1\n" * (tables.MOST_ROWS + 1), "at most 5,000 rows"),
        (HEADER + f"a,1,1,1,1,,,{'b' * 600}\n" * 3400, "at most 2,000,000 characters"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_used_says_why(data, cause):
    (error,) = read(data).errors
    assert cause in str(error)


def test_utf_8_stays_utf_8_however_odd_its_text():
    odd = "茬韩鞍拨" * 14
    assert read(CLEAN.replace("Ox", odd)).designs[1].name == odd


def test_a_full_stop_makes_no_new_class_or_key():
    assert read(CLEAN.replace("Flame", "Flame.").replace("Sneak", "Sneak.")) == read(CLEAN)
    assert read(CLEAN.replace("Flame", "S.W.A.T.")).designs[0].traits == ("Beast", "S.W.A.T.")


def test_a_colour_is_read_as_a_trait_is_and_two_get_a_warning():
    sheet = read_sheet(b"Name,Type,Colour\nA,Gate,Red.\nB,Gate,Red; Blue", LUCK_AND_LOGIC)
    assert sheet.designs[0].facts == {"Colour": "red"}
    assert [str(each) for each in sheet.warnings] == [
        "Row 3, Colour: For a Trance, “Red/Blue” counts as one Colour."
    ]


def test_a_failed_formula_is_one_problem_unless_its_column_is_not_read():
    header = ["Name", "Cost", "D", "E", "H", "Soul", "Ratio"]
    rows = [["Ox", "#REF!", 1, 1, 1, "#N/A"], ["Imp", 1, 1, 1, 1, "", "#DIV/0!"]]
    assert [str(each) for each in read(xlsx(Cards=[header, *rows])).errors] == [
        "Row 2, Cost: The formula here gives #REF!. Mend it.",
        "Row 2, Soul: The formula here gives #N/A. Mend it.",
    ]


def test_a_column_under_another_heading_is_one_problem_and_the_right_headings_are_named():
    rows = "Name,Type,Life,Strength\nOx,Spirit,3,1\nImp,Spirit,2,1"
    sheet = read_sheet(rows.encode(), CHRONICLE)
    assert [str(each) for each in sheet.errors] == [
        "Row 2 needs a column headed Resilience. Add it, or rename yours."
    ]
    assert "column “Life”. I would also read: Affinity, Resilience," in left_unread(sheet)[0]


def test_a_class_in_the_singular_and_the_plural_is_pointed_out():
    (warning,) = read(CLEAN.replace("Beast,,,", "Beasts,,,")).warnings
    assert str(warning).startswith("“Beast” and “Beasts” count as different.")


@pytest.mark.parametrize(
    "lines",
    [
        ("When this is Called,", "draw a card."),
        ("When this is Called", "Draw a card."),
        ("Discard a card:", "Draw 2 cards."),
        ("When this is Called, choose one:", "• Draw a card.", "• Gain 1 life."),
        ("When this is Called, draw a card.", "Then discard a card."),
        ("When this attacks, flip a coin.", "Heads: draw a card.", "Tails: gain 1 life."),
    ],
)
def test_an_ability_broken_over_lines_leaves_no_part_that_is_free_to_use(lines):
    def soul(joint):
        cell = f'"{joint.join(lines)}\nGain 2 life."'
        return read(CLEAN.replace("Draw a card.", cell)).designs[0].abilities

    assert soul("\n") == soul(" ")
    assert [ability.text for ability in soul("\n")] == [" ".join(lines), "Gain 2 life."]


def test_a_keyword_on_a_line_of_its_own_heads_the_next_line():
    def skills(cell):
        row = f'Name,Type,S,R,Ability\nOx,Spirit,1,1,"{cell}"'
        return read_sheet(row.encode(), CHRONICLE).designs[0].abilities

    assert len(skills("On-Call\nDraw a card.")) == 1
    assert skills("On-Call\nDraw a card.") == skills("On-Call: Draw a card.")
