"""Refusing an "it" that plays as one cadet, where a reader may take it for something else."""

import re

from engine.core.abilities import Ability, Effect
from engine.core.actions import ARMOUR, NO_DAMAGE, SHIELD
from engine.core.stored import Node, find_all
from engine.effects import on_cards
from engine.effects.amounts import AttachedTo
from engine.effects.filters import Laden
from engine.effects.modifiers import Modify
from engine.effects.on_cards import CardEffect, Damage
from engine.effects.targets import Chosen, It
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.mentions import side_of, zone_of
from engine.games.chroma_corps import effects, line, terms
from engine.games.chroma_corps.dialect import ATTACHMENT
from engine.games.chroma_corps.lingering import Cure

_EITHER_CADET = "“It” could be either cadet: say “this cadet” or “that cadet”."
_THIS_DEALS_THEN_IT = re.compile(
    r"(?i)this cadet (?:deals|does|hits) [^.]*\. (?:then,? )?its?\b(?![^.]*recoil)"
)
_MOVES = (on_cards.Send, on_cards.ShuffleIn, on_cards.Destroy, on_cards.Discard)
_BELONGINGS = (effects.Detach, AttachedTo, Laden, effects.EnergyOn)


def check_it(ability: Ability) -> None:
    _check_belongings(ability)
    _check_splash(ability)
    if ability.label == terms.ATTACK:
        _check_victim(ability)


def _check_belongings(ability: Ability) -> None:
    """In "if it has an attachment, destroy it", what goes is hardly the cadet."""
    in_doubt = ability.label == ATTACHMENT
    for part in find_all((ability.condition, ability.costs, ability.effects), Node):
        if isinstance(part, _MOVES) and part.target == It() and in_doubt:
            raise UnreadableError("“It” could be the cadet, or what is on the cadet: say which.")
        found = isinstance(part, Effect) and part.names_cards
        if found or (isinstance(part, on_cards.Look) and zone_of(part.target)):
            in_doubt = False
        in_doubt |= isinstance(part, _BELONGINGS)


def _check_splash(ability: Ability) -> None:
    """After a blow to one cadet and another to the cadet behind it, "it" could be either."""
    splashed = False
    for step in ability.effects:
        if splashed and any(find_all(step, It)):
            raise UnreadableError("“It” could be the cadet that was chosen, or its neighbour.")
        near = find_all(step, line.Near) if isinstance(step, Damage) else ()
        splashed |= any(each.centre == It() for each in near)


def _check_victim(attack: Ability) -> None:
    """In play "it" is the cadet that was hit, but a gift to "it" is likelier for the attacker."""
    ours = any(side_of(each) in ("mine", "team") for each in find_all(attack, Chosen))
    on_it = [each for each in find_all(attack, CardEffect) if each.target == It()]
    rests = any(e.whose == "mine" and e.later for e in on_it if isinstance(e, Modify))
    if (
        (any(map(_is_a_gift, on_it)) and not ours)
        or rests
        or _THIS_DEALS_THEN_IT.search(attack.text)
    ):
        raise UnreadableError(_EITHER_CADET)


def _is_a_gift(effect: Effect) -> bool:
    if isinstance(effect, Modify):
        good = (terms.EXTRA, terms.DOUBLE, terms.HP, terms.RANGE, ARMOUR, NO_DAMAGE, SHIELD)
        return any(each.name.startswith(good) and each.amount.number > 0 for each in effect.changes)
    gives_energy = isinstance(effect, effects.Energise) and effect.amount.number > 0
    return gives_energy or isinstance(effect, on_cards.Heal | Cure)
