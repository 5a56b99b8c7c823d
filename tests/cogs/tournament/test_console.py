import json

import pytest
from typer.testing import CliRunner

from cogs.console.app import app

HEADER = "round,player,opponent,wins,losses,draws\n"
TWO_ROUNDS = HEADER + "1,A,B,2,0,0\n1,C,D,2,1,0\n2,A,C,2,1,0\n2,B,D,1,1,1\n"


@pytest.fixture
def cardhall(tmp_path):
    def run(command, sheet, entrants=None, flags=("--json",)):
        (path := tmp_path / "results.csv").write_text(sheet)
        if entrants is not None:
            (listed := tmp_path / "entrants.txt").write_text(entrants)
            flags = (*flags, "--entrants", str(listed))
        done = CliRunner().invoke(app, [command, str(path), *flags], catch_exceptions=False)
        return done.exit_code, json.loads(done.stdout) if "--json" in flags else done.output

    return run


def test_standings(cardhall):
    status, found = cardhall("standings", TWO_ROUNDS)
    assert (status, [row["player"] for row in found["standings"]]) == (0, list("ACBD"))
    assert found["standings"][0] == pytest.approx(
        {"player": "A", "points": 6, "omw": 5 / 12, "gw": 0.8, "ogw": 5 / 12}
    )
    assert "1 A 6 2–0–0 41.7%" in " ".join(cardhall("standings", TWO_ROUNDS, flags=())[1].split())


def test_pairing_everyone_or_only_the_entrants(cardhall):
    assert cardhall("pair", TWO_ROUNDS)[1]["pairings"] == [["A", "D"], ["C", "B"]]
    status, found = cardhall("pair", TWO_ROUNDS, "a\nD\nEve\n")
    assert (status, found["pairings"]) == (0, [["A", "D"], ["Eve", None]])
    assert found["warnings"] == [
        "Eve is not in the results, and is paired as a newcomer on 0 points."
    ]


def test_a_first_round_is_paired_from_the_entrants_alone(cardhall):
    assert sorted(*cardhall("pair", HEADER, "A\nB")[1]["pairings"]) == ["A", "B"]
    assert "nobody to pair" in cardhall("pair", HEADER)[1]["errors"][0]


def test_nothing_is_paired_while_a_result_is_missing(cardhall):
    status, found = cardhall("pair", TWO_ROUNDS + "3,A,D,,,\n")
    assert (status, found["pairings"]) == (1, [])
    assert found["errors"] == ["Row 6: A against D lacks its wins or losses. Write 0 for none."]


@pytest.mark.parametrize("command", ["standings", "pair"])
def test_a_file_that_is_no_results_sheet_still_gives_an_object(cardhall, command):
    status, found = cardhall(command, "round,player\n1,A\n")
    assert status == 1
    assert "opponent, wins, losses" in found["errors"][0]


@pytest.mark.parametrize("command", ["standings", "pair"])
def test_a_name_that_may_be_misspelt_is_pointed_out(cardhall, command):
    status, found = cardhall(command, TWO_ROUNDS.replace("2,B,", "2,B.,"))
    assert (status, found["warnings"][0].split(". Is")[0]) == (0, "B. first appears in round 2")
