import csv

import pytest

from data.results import read_entrants, read_results, results_csv
from engine.tournament.standings import Result, standings
from tests.support.sheets import xlsx

HEADER = "round,player,opponent,wins,losses,draws\n"
RESULTS = [
    Result(1, "Zoë", "O'Neil", 2, 1, 0),
    Result(1, "Cy", None, 2, 0, 0),
    Result(2, "Cy", "Zoë", 1, 1, 1),
    Result(2, "O'Neil", None, 0, 0, 0),
]


def test_every_published_row_of_ten_real_events_is_reproduced(outside_data):
    checked = 0
    for path in (outside_data / "events").glob("*.results.csv"):
        sheet = read_results(path.read_bytes())
        assert sheet.errors == []
        with path.with_name(path.name.replace("results", "standings")).open() as file:
            _, *published = csv.reader(file)
        for ours, (player, *figures) in zip(standings(sheet.results), published, strict=True):
            assert ours.player == player
            assert ours.merit == pytest.approx(list(map(float, figures)), abs=1e-6)
            checked += 1
    assert checked == 1122


def test_a_sheet_as_people_keep_it_reads_like_a_clean_one():
    text = (
        "Winter Cup\r\n\r\nTable;Player 1;Player 2;Round;W;L;D\r\n"
        "1; Zoë ;O'Neil;Round 1;2,0;1;\r\n2;Cy;BYE;R1;;;\r\n;;;;;;\r\n"
        "1;CY;zoë;2;1;1;1\r\n2;O’Neil;-;2;;;\r\n"
    )
    sheet = read_results(text.encode("cp1252"))
    assert (sheet.results, sheet.errors) == (RESULTS, [])


def test_numbers_read_as_in_a_card_sheet():
    sheet = read_results(f"{HEADER}1E+00,Zoë,O'Neil,2.00E+00,1.000,0E+00\n".encode())
    assert (sheet.results, sheet.errors) == (RESULTS[:1], [])


def test_a_workbook_reads_like_a_csv():
    rows = [HEADER.strip().split(","), *map(list, RESULTS)]
    assert read_results(xlsx(Results=rows)).results == RESULTS


def test_an_export_reads_back_and_runs_no_formula():
    results = [*RESULTS, Result(3, "=1+1", 'Lee, "Ace"', 0, 2, 0)]
    assert b"'=1+1" in results_csv(results)
    assert read_results(results_csv(results)).results == results


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("one,C,D,2,0,0", "the round must be a number"),
        ("0,C,D,2,0,0", "the round must be a number"),
        ("1,,D,2,0,0", "names no player"),
        ("1,C,c,2,0,0", "their own opponent"),
        ("1,C,D,-1,2,0", "wins must be a number of games, not “-1”"),
        ("1,C,D,2,1.5,0", "losses must be a number of games"),
        ("1,C,D,nan,1e999,0", "wins must be a number of games"),
        ("1,C,D,,,", "C against D lacks its wins or losses"),
        ("1,C,D,,2,0", "C against D lacks its wins or losses"),
        ("1,C,,2,1,0", "needs an opponent"),
        ("1,C,a,2,0,0", "A already plays in round 1 (Row 2)"),
        ("1,B,A,0,2,0", "Give each match one row"),
        ("1,Lee, C,D,2,0,0", "more cells than the header"),
    ],
)
def test_a_row_that_makes_no_sense_is_named_and_left_out(row, cause):
    sheet = read_results(f"{HEADER}1,A,B,2,0,0\n{row}\n".encode())
    (error,) = sheet.errors
    assert error.startswith("Row 3: ")
    assert cause in error
    assert list(sheet.names.values()) == ["A", "B"]


def test_entrants_are_spelt_as_in_the_results_and_counted_once():
    sheet = read_results(results_csv(RESULTS))
    listed = " ZOË\r\n\r\ncy\r\nCy \r\nNew\r\n".encode("utf-16")
    assert read_entrants(listed, sheet) == ["Zoë", "Cy", "New"]
