"""Batches of model-written card text, each wording with its meaning and how the bot reads it.

To add a batch, save a file like the others, with no "reading" in its wordings, and run
`python -m tests.engine.wordings`. That fills in each reading that is missing or "manual" and
prints it beside the meaning: check that the two agree before you commit.
"""

import json
from pathlib import Path

import msgspec

from engine.core.abilities import Timing
from engine.effects.amounts import Amount
from engine.effects.filters import Group
from engine.games import RULESETS
from engine.games.chronicle.ruleset import script
from engine.games.chronicle.words import ChronicleText

FILES = sorted(Path(__file__).parent.glob("*.json"))
MANUAL = "manual"


def load(path):
    batch = json.loads(path.read_text(encoding="utf-8"))
    return batch, RULESETS[batch["game"]].text(batch["traits"], batch["names"])


def cell(reader, wording):
    """On a Chronicle sheet the Indicator has a column, and "[Limited]" is no part of a Skill."""
    if not isinstance(reader, ChronicleText):
        return wording["text"]
    return script(wording["text"], wording.get("indicator", ""))


def reading(reader, wording):
    name = wording.get("card", "Example")
    abilities = reader.abilities(name, wording["label"], cell(reader, wording))
    if any(ability.timing is Timing.MANUAL for ability in abilities):
        return MANUAL
    if not abilities:
        return "a Status alone"
    return " | ".join(
        " ".join([ability.timing, *_parts(ability, skip=("label", "text", "timing"))])
        for ability in abilities
    )


def _parts(node, skip=()):
    for field in msgspec.structs.fields(node):
        value = getattr(node, field.name)
        if field.name not in skip and value != field.default and value not in ({}, ()):
            if value is True:
                yield field.name
            else:
                yield f"{field.name}=" * (not field.required) + _render(value)


def _render(value):
    if isinstance(value, Amount):
        per = f" per {_render(value.per)}" if value.per else ""
        return f"{value.number}{per}" + f" max {value.most}" * bool(value.most)
    if isinstance(value, Group):
        return " ".join([value.side, value.zone, *map(_render, value.filters)]) + (
            f" best={_render(value.best)}" if value.best else ""
        )
    if isinstance(value, msgspec.Struct):
        tag, parts = value.__struct_config__.tag or "card", ", ".join(_parts(value))
        return tag.rpartition(".")[2] + (f"({parts})" if parts else "")
    if isinstance(value, dict):
        return " ".join(f"{name} {number}" for name, number in value.items())
    if isinstance(value, tuple):
        parts = "; ".join(map(_render, value))
        return parts if len(value) == 1 else f"[{parts}]"
    return str(value)
