"""The columns that every game has, each game's warnings, and sheets of nonsense."""

import csv
import io
from random import Random

import pytest

from data.sets import report
from data.sheets import read_sheet
from data.starters import starter_file
from data.tables import write_csv
from engine.games import RULESETS

REVION = "Name,Cost,Drive,Endurance,Hit,Keys,Soul,Manual,Evolves From\n"
CHROMA = "Name,Type,Affinity,HP,Range,Energy Cost,Effect Type,Effect\n"


def read(text, game="revion"):
    return read_sheet(text.encode(), RULESETS[game])


def test_every_problem_of_a_row_comes_at_once():
    sheet = read(REVION + ",two,1,0,1,Flying; Evolve,,maybe,")
    found = [error.column for error in sheet.errors]
    assert found == ["Name", "Manual", "Cost", "Endurance", "Keys", "Evolves From"]


def test_an_unquoted_comma_is_an_error_and_not_a_shorter_ability():
    sheet = read("Name,Cost,Drive,Endurance,Hit,Soul\nFox,1,1,1,1,Draw a card, then gain 1 life.")
    assert "more cells than the header" in str(sheet.errors[0])


def test_text_that_names_no_card_gets_a_warning():
    rows = [
        'Ash Fox,1,1,1,1,,Create a "Kit" Token (1/1/1).',
        *(
            f'Den {n},1,1,1,1,,This gets +1 Drive for each creature named "{name}".'
            for n, name in enumerate(("Ash Fox", "Kit", "Ash Fax"))
        ),
    ]
    assert list(map(str, read(REVION + "\n".join(rows)).warnings)) == [
        "Row 5: Its text speaks of “ash fax”, but no card has that name."
    ]


def test_the_manual_column_turns_automation_off_without_a_warning():
    rows = "Fox,1,1,1,1,,Draw a card.,TRUE\nOx,1,1,1,1,,Draw a card.,FALSE\n,,,,,,,FALSE"
    sheet = read(REVION + rows)
    assert [report.is_automatic(design.abilities[0]) for design in sheet.designs] == [False, True]
    assert (report.unread_abilities(sheet), sheet.errors) == ([], [])


def test_an_unknown_column_or_earlier_form_is_pointed_out():
    sheet = read(REVION.replace("Soul", "Sool") + "Vixen,1,1,1,1,Evolve,,,Fxo")
    assert report.left_unread(sheet) == [
        "Not read: column “Sool”. I would also read: Classes, Soul, Page."
    ]
    assert "Row 2, Evolves From: No card is named “Fxo”" in str(sheet.warnings[0])


@pytest.mark.parametrize(
    ("row", "warning"),
    [
        ("Cadet,Cool,8,2,1,Attack,Deal 2 damage to a cadet.", None),
        ("Cadet,Cool,7,3,5,Attack,Deal 9 damage to a cadet.", None),
        ("Cadet,Cool,10,4,1,Attack,Deal 2 damage to a cadet.", "gives 10 HP a Range of 1"),
        ("Cadet,Cool,10,G,1,Attack,Deal 2 damage to a cadet.", "gives 10 HP a Range of 1"),
        ("Cadet,Cool,30,1,1,Attack,Deal 2 damage to a cadet.", "stops at 10 HP"),
        ("Cadet,Cool,8,2,1,Attack,Deal 4 damage to a cadet.", "asks 2 or 3 energy for 4 damage"),
        ("Cadet,Cool,8,2,1,Attack,Draw a card.", "every Attack to deal damage"),
        ("Cadet,Cool,8,2,1,Skill,Deal 1 damage to a cadet.", "keeps damage for Attacks"),
        ("Cadet,Cool,8,2,1,Passive,Your other cadets get +1 HP.", "a Passive change HP"),
        ("Consumable,,,,,,Draw 3 cards.", "one extra card"),
        ("Consumable,,,,,,Deal 1 damage to a rival cadet.", "a rival's HP"),
    ],
)
def test_chroma_corps_design_guide_warns_and_never_refuses(row, warning):
    sheet = read(f"{CHROMA}Pip,{row}", "chroma-corps")
    assert (len(sheet.designs), sheet.errors) == (1, [])
    assert [warning in str(each) for each in sheet.warnings] == [True] * bool(warning)


@pytest.mark.parametrize("game", RULESETS)
def test_any_cell_in_any_column_gives_a_card_or_an_error_on_its_row(game):
    header, *rows = csv.reader(io.StringIO(starter_file(game, "cards.csv").decode()))
    odd = [
        "",
        "-",
        "9" * 5000,
        "1e999",
        "nan",
        "-1",
        "²",
        "٣",
        "\\1",
        "(",
        "[",
        "\n",
        "🔥",
        '"',
        "G",
    ]
    dice, cells = Random(game), [cell for row in rows for cell in row]
    for _ in range(25):
        chosen = [[*row, "", "", ""] for row in dice.sample(rows, 6)]
        for row in chosen:
            row[dice.randrange(1, len(row))] = dice.choice(dice.choice([odd, cells]))
        data = write_csv([[*header, "Id", "Former Names", "Manual"], *chosen])
        sheet = read_sheet(data, RULESETS[game])
        places = [*{error.place for error in sheet.errors}, *(row.place for row in sheet.rows)]
        assert sorted(places) == [f"Row {number}" for number in range(2, 8)]

        damaged = bytearray(data)
        damaged[dice.randrange(len(data))] = dice.choice(b'\0",\n\xff')
        sheet = read_sheet(bytes(damaged[: dice.randrange(len(data))]), RULESETS[game])
        assert sheet.designs or sheet.errors
