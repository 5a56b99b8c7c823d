"""Every kept wording that is automatic is played at random, through a save at each move."""

from functools import partialmethod
from random import Random

import pytest

from engine.effects.text.parser import CardText
from tests.engine.chroma_corps.table import cadet, chroma, item
from tests.engine.chronicle import table as chronicle
from tests.engine.luck_and_logic import table as luck
from tests.engine.revion.table import creature, revion
from tests.engine.wordings import FILES, MANUAL, cell, load

MOVES = 25


def revion_scene(label, text):
    card, plain = (
        creature("Example", 1, 2, 3, **{label: text}),
        creature("Plain", 1, 2, 2, classes="Dragon, Machine"),
    )
    pages = [plain] * 3
    return revion([card, plain], [plain] * 2, [card], [plain], pages, [card] * 6, [plain])


def chronicle_scene(label, text):
    plain = chronicle.spirit("Plain", 2, 2)
    card = chronicle.spirit("Example", 3, 3, text * (label == "Skill"))
    held = [card, plain, *[chronicle.impulse("Trick", text)] * 2 * (label == "Effect")]
    leader = chronicle.commander("Boss", skills=text * (label == "Commander Skill"))
    board = {"B2": card, "C2": plain, "B3": plain, "B4": chronicle.concealed(plain), "D3": card}
    gem = chronicle.card("Essence", "Gem", text * (label == "Essence"))
    if label == "Essence":
        board["E2"], held = chronicle.spirit("Mage", 1, 3, "Charged 1: draw a card."), [gem] * 3
    return chronicle.chronicle(board, held, held, leader=leader, essence={"Boss": 3}, reload=2)


def luck_scene(label, text):
    plain = luck.member("Plain", kind="Foreigner", logic="Power")
    card = luck.member("Example", 5000, text * (label == "Ability"), logic="Aura")
    union = luck.member("Union", 6000, card["Text"], kind="TranceUnion")
    if "rive" in text or text.startswith("LD") or not luck.is_automatic(card):
        card["Text"] = ""
    logic = luck.card("Paradox", "Riddle", text * (label == "Effect"))
    held = [card, union, *[logic if luck.is_automatic(logic) else logic | {"Type": "Tactics"}] * 2]
    board = {"A1": card, "A2": plain, "B1": card, "B2": plain}
    gate = luck.card("Gate", "Gate", text * (label == "Gate"))
    return luck.luck(board, held, held, stock=[plain] * 4, gate=gate, their_levels=3, drop=2)


def chroma_scene(label, text):
    plain, is_item = (
        cadet("Plain", "Deal 2 damage.", hp=4, reach=3, affinity="Cute"),
        label in ("Consumable", "Attachable"),
    )
    card = plain if is_item else cadet("Example", text, label, hp=4, reach=3, energy=2)
    held = [item(label, "Example", text)] * 2 * is_item
    return chroma([card, plain], [plain, card, cadet("Cold")], held, held)


SCENES = {
    "revion": revion_scene,
    "chronicle": chronicle_scene,
    "luck-and-logic": luck_scene,
    "chroma-corps": chroma_scene,
}


def read_as(reader, name, _scene_name, label, text, read=CardText.abilities):
    return read(reader, name, label, text)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_wording_plays_on_through_saves(path, monkeypatch):
    (batch, reader), dice = load(path), Random(0)
    # The scenes' few cards lack the traits and names that the batch speaks of.
    monkeypatch.setattr(CardText, "__init__", lambda self, *_: vars(self).update(vars(reader)))
    for wording in (each for each in batch["wordings"] if each["reading"] != MANUAL):
        name = wording.get("card", "Example")
        monkeypatch.setattr(CardText, "abilities", partialmethod(read_as, name))
        game = SCENES[batch["game"]](wording["label"], cell(reader, wording)).game
        pool = type(game.pool).load(game.pool.save())
        for _ in range(MOVES):
            if not game.outcome:
                game.play(game.awaited[0], lambda prompt: _busy(prompt, dice))
                saved = game.save()
                game = type(game).load(saved, pool)
                assert game.save() == saved, wording["text"]


def _busy(prompt, dice):
    weights = [0.2 if each.verb in ("end", "pass", "no") else 1 for each in prompt.options]
    return dice.choices(range(len(weights)), weights)[0]
