"""A member that gains an ability in quotes. It is read as one that works only while granted."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from engine.core.abilities import Ability, Timing, made_manual
from engine.core.state import FIELD, Until
from engine.core.stored import find_all
from engine.effects.conditions import AllOf, Matches
from engine.effects.filters import Keyword
from engine.effects.modifiers import Modify
from engine.effects.targets import This
from engine.effects.text.parser import SUGGESTING
from engine.effects.text.words import plain
from engine.games.luck_and_logic.terms import GRANTED
from engine.games.luck_and_logic.vetting import OFF_FIELD

LABEL = "Gained"
_QUOTED = re.compile(r'"(\W*(?:\[\w[^"]*\] )?(?:when|while|the first time)[^"]*)"', re.IGNORECASE)


def is_an_ability(quoted: str) -> bool:
    return bool(_QUOTED.fullmatch(plain(quoted)))


def with_granted(abilities: list[Ability], read: Callable[[str], Ability]) -> list[Ability]:
    """Each of these, followed by any that it grants."""
    found: list[Ability] = []
    for ability in abilities:
        changes = find_all(ability, Modify)
        grants = [each for each in changes if any(c.name == GRANTED for c in each.changes)]
        if not grants:
            found.append(ability)
            continue
        quotes = _QUOTED.findall(plain(ability.text))
        gained = read(quotes[0])
        alone = len(grants) == len(quotes) == 1 and all(each.label != LABEL for each in found)
        if problem := _why_not(grants[0], gained, alone=alone):
            found.append(made_manual(ability, problem))
        else:
            has_it = Matches(This(), (Keyword(GRANTED),))
            condition = AllOf((has_it, gained.condition)) if gained.condition else has_it
            found += [ability, replace(gained, label=LABEL, condition=condition)]
    return found


def _why_not(grant: Modify, gained: Ability, *, alone: bool) -> str:
    if gained.problem:
        return f"In the quotes: {gained.problem.partition(SUGGESTING)[0].strip()}"
    if not alone or grant.target != This() or grant.until is Until.LEAVES:
        return "A member can give one ability, to itself and for a time."
    leaves = any(each.event in OFF_FIELD for each in gained.triggers)
    if gained.timing is Timing.ACTIVATED or gained.zone != FIELD or leaves:
        return "A member forgets what it has gained as it leaves the field."
    return ""
