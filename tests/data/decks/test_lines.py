import re

import pytest

from data.decks.lists import deck_text
from data.starters import starter
from engine.core.errors import RefusedError
from engine.games import RULESETS
from tests.data.decks.pools import NAMES, card, format_with, read, sections, starter_format


@pytest.mark.parametrize(
    ("line", "name", "count"),
    [
        ("1 Warden’s Oath", "Warden's Oath", 1),
        ("2 CAFE  moth", "Café Moth", 2),
        ("Night Courier", "Night Courier", 1),
        *((form.format("Tick-o-Tock"), "Tick-o-Tock", 2) for form in (
            "{} x2", "{} x 2", "2 x {}", "2x {}", "2x{}", "2× {}", "x2 {}", "{} (x2)", "{} (2)",
            "{}: 2", "2\t{}", "2,{}", "{};2", '2,"{}"', "- 2 {}", "   2\u00a0{}", "2 - {}",
            "2 [SET] {}", "2 [] {}", "2 [SET:12] {}", "2 {}|SET|2", "2 {} (ELD) 187",
            "2 {} (eld) 18a *F*", "2 {} TEF 109", "2 {} PR-SV 66", "2 {} # the best",
        )),
        *((name, name, 1) for name in NAMES),
        *((f"3 {name}", name, 3) for name in NAMES),
        *((f"{name} x3", name, 3) for name in NAMES),
        ("9x Lives", "Lives", 9),
        ("2 Golem (Awake) (ELD) 3", "Golem (Awake)", 2),
    ],
)  # fmt: skip
def test_a_line_gives_its_card_and_count(line, name, count):
    checked = read(line)
    assert [(e.section, e.name, e.count, bool(e.id)) for e in checked.entries] == [
        ("main", name, count, True)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "4 Ash Fox\n\n2 Ox",
        "\n\n4 Ash Fox\r\n\r\n\r\n2 Ox\n\n",
        "// my deck\n\n4 Ash Fox\n// 3 Golem\n// Golem\n\n2 Ox",
        "4 Ash Fox\nSB: 2 Ox",
        "SB: 2 Ox\n\n4 Ash Fox",
        "4 Ash Fox\n// Sideboard\n2 Ox",
        "[Main]\n4 Ash Fox\n[Sideboard]\n2 Ox",
        "Side Deck (99)\nCreatures (1)\n2 Ox\nMain deck: 7\n4 Ash Fox",
        "Creatures (13)\n2 Ash Fox\n\nBig guys (1)\n2 Ash Fox\n\nSideboard:\n2 Ox\nTotal Cards: 6",
        "```\n**Deck**\n4 Ash Fox\n## Sideboard\n2 Ox\n```",
        "About\nName Foxes\n\nCompanion\n1 Ox\n\nDeck\n4 Ash Fox\n\nSideboard\n2 Ox",
        "Name: Foxes\nAuthor: Kit\n\n4 Ash Fox\n\n2 Ox",
        "4 Ash Fox\nSideboard\n2 Ox\nMaybeboard\n1 Golem",
    ],
)
def test_sections(text):
    assert sections(text) == {"main": {"Ash Fox": 4}, "side": {"Ox": 2}}


@pytest.mark.parametrize(
    "text", ["2 Ox\n\n1 Ox\n\n1 Ox", "Deck\n2 Ox\n\n2 Ox", "Beasts:\n2 Ox\n\nOthers:\n2 Ox"]
)
def test_a_blank_line_starts_no_sideboard_among_headings_or_three_blocks(text):
    assert sections(text) == {"main": {"Ox": 4}}


def test_a_game_with_no_sideboard_has_none_after_a_blank_line():
    found = sections("2 Riff Wolf\n\n2 Skate Knight", starter_format("chroma-corps"))
    assert found == {"main": {"Riff Wolf": 2, "Skate Knight": 2}}


@pytest.mark.parametrize(
    "text",
    [
        "3 Ambush\n1 Queen of Kilns\n\n2 Quicksand",
        "Queen of Kilns\n\n3 Ambush\n\n2 Quicksand",
        "Commander: Queen of Kilns\n3 Ambush\nSB: 2 Quicksand",
        "Commander\n1 Queen of Kilns\n\nImpulses\n3 Ambush\nSideboard\n2 Quicksand",
        "3 Ambush\nSideboard\n1 Queen of Kilns\n2 Quicksand",
    ],
)
def test_a_commander_finds_its_section(text):
    assert sections(text, starter_format("chronicle")) == {
        "commander": {"Queen of Kilns": 1},
        "main": {"Ambush": 3},
        "side": {"Quicksand": 2},
    }


def test_gates_find_their_section():
    found = sections("2 Old Well\n4 Ilse, Hothead", starter_format("luck-and-logic"))
    assert found == {"gates": {"Old Well": 2}, "main": {"Ilse, Hothead": 4}}


def test_one_card_on_two_lines_is_summed_and_every_problem_comes_at_once():
    assert read("3 Ash Fox\n2 ash fox\n1 Nigth Courier\nZzz\nSB: 1 Ox").problems == [
        "“Nigth Courier” is not a card in Test. Did you mean Night Courier?",
        "“Zzz” is not a card in Test.",
        "Ash Fox: 5 copies in all. The limit is 4.",
        "A deck has 50 cards; this has 5.",
        "A sideboard has 18 cards or none; this has 1.",
    ]


@pytest.mark.parametrize(
    "line", ["Ash Fxo", "Ash Fxo (3)", "Ash Fxo: 3", "-1 Ash Fox", "1.5 Ash Fox", "Zzz", "Zz: Top"]
)
def test_a_line_that_is_not_understood_is_kept_and_reported(line):
    checked = read(f"{line}\n2 Ox")
    assert [entry.name for entry in checked.entries] == [line, "Ox"]
    assert f"“{line}” is not a card" in checked.problems[0]


@pytest.mark.parametrize("name", ["Golem (Awaek)", "Fire // Iec", "Ox 2"])
def test_a_name_that_is_cut_short_to_fit_a_card_is_pointed_out(name):
    assert f"I read “{name}” as" in read(f"1 {name}").notes[0]


def test_names_that_differ_only_in_punctuation_are_not_guessed_between():
    format = format_with("Fox!", "Fox?")
    assert sections("1 Fox?\n2 fox!", format) == {"main": {"Fox?": 1, "Fox!": 2}}
    assert "Did you mean Fox! or Fox?" in read("1 Fox", format).problems[0]


def test_an_old_name_finds_its_card():
    checked = read("2 Ash Fox", format_with(card("Cinder Fox", former_names=("Ash Fox",))))
    assert checked.deck.sections == {"main": {"cinder fox": 2}}
    assert checked.notes == ["I read “Ash Fox” as Cinder Fox."]


@pytest.mark.parametrize("game", RULESETS)
def test_every_starter_deck_comes_back_from_its_text(game):
    format = starter_format(game)
    for deck in starter(game).decks.values():
        checked = read(deck_text(deck, format.pool), format)
        assert (checked.deck.sections, checked.problems, checked.notes) == (deck.sections, [], [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no cards"),
        ("// nothing\nSideboard", "no cards"),
        ("999999999999 Ox", "at most 1,000 cards"),
        ("\n".join(f"1 Card{n}" for n in range(301)), "300 different"),
        ("4 Ox, " * 50, "own line"),
        ("1 Ox\n" * 50_000, "200 kB"),
        ("x\n" * 1201, "1,200 lines"),
    ],
    ids=range(7),
)
def test_what_is_past_a_limit_or_empty_is_refused(text, cause):
    with pytest.raises(RefusedError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("file", "sizes"),
    [
        ("arena_companion", {"main": 80, "side": 15}),
        ("mtgo_blankline_sideboard", {"main": 60, "side": 15}),
        ("ptcg_limitless", {"main": 60}),
        ("ptcgl_export", {"main": 60}),
    ],
)
def test_real_exports(outside_data, file, sizes):
    text = (outside_data / "decks" / f"{file}.txt").read_text(encoding="utf-8")
    names = re.findall(r"^\d+ (.+?)(?: \(?[A-Z][A-Z\d-]+\)? \d+.*| \d+)?$", text, re.M)
    checked = read(text, format_with(*dict.fromkeys(names)))
    assert all(entry.id for entry in checked.entries)
    assert {name: checked.deck.size(name) for name in checked.deck.sections} == sizes
