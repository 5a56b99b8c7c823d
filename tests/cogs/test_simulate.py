import json
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from cogs.console.app import app
from data.decks.lists import deck_text
from data.starters import starter, starter_file
from engine.games import RULESETS

SHEET = "Name,Cost,Drive,Endurance,Hit,Soul\n" + "".join(
    [
        *(f"Fox {letter},1,3,3,2,\nMouse {letter},1,0,1,0,\n" for letter in "ABCDEFGHIJKL"),
        "Whale,99,9,9,9,\nBard,1,1,1,1,Sing.\n",
    ]
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cards.csv").write_text(SHEET)
    for name, card, last in (("foxes", "Fox", "Whale"), ("[bold]mice", "Mouse", "Bard")):
        lines = "".join(f"4 {card} {letter}\n" for letter in "ABCDEFGHIJKL")
        Path(f"{name}.txt").write_text(f"{lines}2 {last}\n")


def simulate(arguments):
    return CliRunner().invoke(app, ["simulate", *arguments.split()])


def report(arguments, status=0):
    result = simulate(f"{arguments} --json")
    assert result.exit_code == status
    return json.loads(result.stdout)


@pytest.mark.parametrize("key", RULESETS)
def test_the_same_seed_gives_the_same_games(key):
    one, again, other = (report(f"--game {key} --games 4 --seed {seed}") for seed in (1, 1, 2))
    assert one == again != other
    assert sum(one["wins"]) + one["draws"] == one["games"] == 4
    assert one["decisions"] > 40


def test_wins_go_to_players_not_seats_and_every_pairing_is_played_alike():
    found = report("--game revion --games 12 --players random,easy")
    assert found["wins"][1] >= 11
    assert [pairing["games"] for pairing in found["pairings"]] == [4, 4, 4]
    assert [deck["games"] for deck in found["decks"]] == [8, 8, 8]
    assert found["first_player"]["games"] == 12


def test_a_designers_sheet_and_decks_show_what_is_strong_unplayed_and_skipped():
    arguments = "[bold]mice.txt foxes.txt --cards cards.csv --game revion --players easy,easy"
    found = report(f"{arguments} --games 8")
    (pairing,) = found["pairings"]
    assert (pairing["decks"], pairing["wins"], pairing["losses"]) == (["[bold]mice", "foxes"], 0, 8)
    assert pairing["interval"] == [0, pytest.approx(0.324, abs=0.001)]
    assert ("Whale" in found["never_played"], "Fox A" in found["never_played"]) == (True, False)
    assert found["manual_skipped"] == ["Bard"]
    shown = simulate(f"{arguments} --games 8 --chart out/balance.png")
    for part in ("[bold]mice v foxes", "0–8–0", "0–32%", "Whale", "manual abilities of: Bard"):
        assert part in shown.stdout
    assert ("100%" in shown.stderr, "Playing" in shown.stdout) == (True, False)
    with Image.open("out/balance.png") as chart:
        assert (chart.format, chart.width) == ("PNG", 1100)


def test_an_edited_starter_sheet_needs_no_deck_files():
    Path("mine.csv").write_bytes(starter_file("revion", "cards.csv"))
    arguments = "--game revion --games 2"
    assert report(f"{arguments} --cards mine.csv") == report(arguments)


def test_a_lone_deck_plays_itself():
    found = report("foxes.txt --cards cards.csv --game revion --games 2")
    assert (found["pairings"][0]["decks"], found["decks"]) == (["foxes", "foxes"], [])


def test_teams_share_no_deck_and_a_lone_commander_is_refused():
    (pairing,) = report("--game chronicle --teams --games 1 --players easy,random")["pairings"]
    assert pairing["decks"] == ["Kiln Legion + Ebb Fleet", "Clockwork Host + Masked Court"]
    cards = starter("chronicle")
    Path("kiln.txt").write_text(deck_text(cards.decks["Kiln Legion"], cards.pool))
    problems = report("kiln.txt --game chronicle --teams", status=1)["problems"]
    assert problems == ["Teammates need different Commanders."]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("foxes.txt", "foxes.txt: “Fox A” is not"),
        ("--cards cards.csv", "Give deck files"),
        ("empty.txt", "empty.txt: That list has no cards"),
        ("foxes.txt --cards broken.csv", "broken.csv: Row 28, Cost"),
    ],
)
def test_bad_input_is_named_and_nothing_is_played(arguments, cause):
    Path("empty.txt").write_text("\n")
    Path("broken.csv").write_text(f"{SHEET}Ox,x,1,1,1,\n")
    found = report(f"{arguments} --game revion", status=1)
    assert (found["games"], cause in found["problems"][0]) == (0, True)


@pytest.mark.parametrize(
    "wrong", ["--game chess", "--players easy", "--games 0", "--teams", "--chart a.doc", "none.txt"]
)
def test_wrong_usage_exits_with_2(wrong):
    assert simulate(f"--game revion {wrong}").exit_code == 2


def test_boards_are_written_after_each_move():
    assert simulate("--game revion --players random,easy --games 1 --boards boards").exit_code == 0
    pictures = sorted(Path("boards").iterdir())
    assert len(pictures) > 10
    with Image.open(pictures[-1]) as last:
        assert last.width == 1100
        assert last.format == Image.registered_extensions()[pictures[-1].suffix]
