import json

import pytest
from typer.testing import CliRunner

from cogs.console.app import app
from data.decks.lists import deck_text
from data.starters import starter

SHEET = "Name,Cost,Drive,Endurance,Hit,Former Names\nMoth,1,1,1,1,Grub\nKeeper of the Moth,1,1,1,1,"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cards.csv").write_text(SHEET)

    def run(command, deck=""):
        (tmp_path / "deck.txt").write_text(deck)
        result = CliRunner().invoke(app, [*command.split(), "--json"], catch_exceptions=False)
        return result.exit_code, json.loads(result.stdout)

    return run


def test_a_legal_deck(run):
    cards = starter("chronicle")
    text = deck_text(cards.decks["Kiln Legion"], cards.pool)
    status, report = run("deck check deck.txt --game chronicle", text)
    assert (status, report["legal"], report["problems"]) == (0, True, [])
    assert report["sections"]["commander"] == {"Queen of Kilns": 1}


def test_sections_are_filled_when_the_deck_is_not_legal(run):
    status, report = run("deck check deck.txt --game revion --cards cards.csv", "5 moth\nAsh Fox")
    assert (status, report["legal"], len(report["problems"])) == (1, False, 3)
    assert report["sections"] == {"main": {"Moth": 5, "Ash Fox": 1}, "side": {}}


def test_a_file_that_is_no_deck_still_prints_the_object(run):
    status, report = run("deck check deck.txt --game revion")
    assert (status, "no cards" in report["problems"][0]) == (1, True)


def test_cards_find(run):
    status, report = run("cards find moth keper grub qqq --game revion --cards cards.csv")
    keeper = "Keeper of the Moth"
    assert (status, report["results"]) == (0, [["Moth", keeper], [keeper], ["Moth"], []])
