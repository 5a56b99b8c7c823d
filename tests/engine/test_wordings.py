"""A later grammar may read more of the kept wordings, but never one differently."""

import pytest

from engine.effects.text.parser import SUGGESTING
from engine.games import RULESETS
from tests.engine.wordings import FILES, load, reading


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_wording_is_read_as_recorded(path):
    """One that was manual and is now read fails too, until its reading is checked and recorded."""
    batch, reader = load(path)
    read = {(each["label"], each["text"]): reading(reader, each) for each in batch["wordings"]}
    assert read == {(each["label"], each["text"]): each["reading"] for each in batch["wordings"]}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_manual_ability_says_where_reading_stopped_and_suggests_what_works(path):
    batch, reader = load(path)
    for each in batch["wordings"][::4]:
        problem = reader.ability("Example", each["label"], f"Zzz, {each['text']}").problem
        stop, _, suggestion = problem.partition(SUGGESTING)
        assert stop.startswith("Reading stopped at “Zzz")
        assert reader.ability("Example", each["label"], suggestion[2:-1]).problem == ""


@pytest.mark.parametrize("key", RULESETS)
def test_every_reference_wording_is_automatic(key):
    reader = RULESETS[key].text([], [])
    examples = [(label, text) for label, texts in reader.dialect.examples.items() for text in texts]
    assert [
        text for label, text in examples if reader.ability("Example", label, text).problem
    ] == []


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [
        ("Deal 2 damge to an oposing creature.", "Deal 2 damage to an opposing creature."),
        ("Dael 2 damage to a creature.", "Deal 2 damage to a creature."),
        ("Draw a card. Sing a song. Gain 1 life.", "Draw a card. Gain 1 life."),
        ("Draw a card (and sing).", "Draw a card."),
        ("When this attacks, gain 1 life and sing.", "When this attacks, gain 1 life."),
        (
            "Rummage through your deck for a creature.",
            "Search your deck for a creature and add it to your hand.",
        ),
    ],
)
def test_the_suggestion_is_close_to_the_text(text, suggestion):
    problem = RULESETS["revion"].text([], []).ability("Example", "Soul", text).problem
    assert problem.endswith(f"{SUGGESTING} “{suggestion}”")
