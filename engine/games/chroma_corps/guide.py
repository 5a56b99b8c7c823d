"""The rulebook's advice to designers. It is no rule of play, so it only ever warns."""

from collections.abc import Container, Iterator

from engine.core.abilities import Ability, Timing
from engine.core.designs import GLOBAL, Design
from engine.core.stored import find_all
from engine.effects.modifiers import Change
from engine.effects.on_cards import Damage, Heal
from engine.effects.on_players import Draw
from engine.effects.targets import Chosen
from engine.games.chroma_corps import terms
from engine.games.chroma_corps.lingering import Afflict

_GUIDE = "The design guide"
_RANGE_FOR_HP = {10: 1, 8: 2, 6: 3, 4: 4, 2: 5}
# The most damage of each band, and the least and most energy that it should cost.
_ENERGY_FOR_DAMAGE = ((2, 1, 1), (4, 2, 3), (7, 4, 4), (GLOBAL, 5, GLOBAL))


def advice(design: Design, _names: Container[str]) -> Iterator[tuple[str, str]]:
    if design.kind == terms.CADET:
        hp, reach = design.stats[terms.HP], design.stats[terms.RANGE]
        # An odd HP lies between two of the guide's, and may have the Range of either.
        usual = [r for h, r in _RANGE_FOR_HP.items() if abs(h - min(hp, 10)) <= 1]
        if hp > max(_RANGE_FOR_HP):
            yield "HP", f"{_GUIDE} stops at {max(_RANGE_FOR_HP)} HP."
        if reach not in usual and not (reach == GLOBAL and hp <= min(_RANGE_FOR_HP)):
            yield "Range", f"{_GUIDE} gives {hp} HP a Range of {' or '.join(map(str, usual))}."
    for ability in design.abilities:
        if ability.timing is not Timing.MANUAL:
            yield from (("Effect", each) for each in _on_effect(design, ability))
            if ability.label == terms.ATTACK:
                yield from _on_energy(ability, design.stats[terms.ENERGY])


def _on_effect(design: Design, ability: Ability) -> Iterator[str]:
    damages = list(find_all(ability, Damage))
    if ability.label == terms.ATTACK and not damages and not any(find_all(ability, Afflict)):
        yield f"{_GUIDE} wants every Attack to deal damage. This could be a Skill."
    if ability.label == terms.SKILL and damages:
        yield f"{_GUIDE} mostly keeps damage for Attacks."
    changes_hp = any(change.name == terms.HP for change in find_all(ability, Change))
    if ability.label == terms.PASSIVE and (changes_hp or damages or any(find_all(ability, Heal))):
        yield f"{_GUIDE} does not let a Passive change HP."
    if design.kind == terms.CONSUMABLE:
        if damages:
            yield f"{_GUIDE} does not let a Consumable change a rival's HP."
        if any(draw.amount.number > 1 for draw in find_all(ability, Draw)):
            yield f"{_GUIDE} lets a Consumable draw one extra card at most."


def _on_energy(attack: Ability, energy: int) -> Iterator[tuple[str, str]]:
    """Only for an Attack whose total damage is plain from its text."""
    total = 0
    for hit in find_all(attack, Damage):
        if hit not in attack.effects or hit.amount.per or not isinstance(hit.target, Chosen):
            return
        total += hit.amount.number * hit.target.count
    least, most = next(costs for top, *costs in _ENERGY_FOR_DAMAGE if total <= top)
    if total and not least <= energy <= most:
        span = {least: "", GLOBAL: " or more"}.get(most, f" or {most}")
        yield "Energy Cost", f"{_GUIDE} asks {least}{span} energy for {total} damage."
