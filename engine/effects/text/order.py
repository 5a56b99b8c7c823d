"""Checking that nothing is asked of a card after the answer has been lost or changed."""

import re

from engine.core.abilities import Ability, Target, Timing
from engine.core.state import HAND, Until
from engine.core.stored import Node, find_all
from engine.effects.amounts import Amount, Measure, Noted, StatIs
from engine.effects.conditions import Matches, TurnOf
from engine.effects.filters import (
    Alike,
    Filter,
    InZone,
    Keyword,
    Kind,
    Named,
    Status,
    Trait,
    Without,
)
from engine.effects.flow import If, May
from engine.effects.modifiers import Rest
from engine.effects.on_cards import CardEffect, Damage, Destroy, Heal, Send
from engine.effects.on_players import HARMS, CancelAttack
from engine.effects.targets import Chosen, Each, It, This
from engine.effects.text.dialect import UnreadableError

ROLES = tuple(map(Status, ("attacking", "defending", "battling")))
_LEAVING = ("destroyed", "slain", "leaves", "buried", "tributed", "stocked")
WITH_AMOUNT = ("damaged", "healed", "hits", HARMS, "takes-damage", "loses-life", "gains-life")
_PRINTED = (Alike, InZone, Keyword, Kind, Named, StatIs, Trait, Without)
_MADE_SO = {Damage: Status("damaged"), Heal: Status("damaged"), Rest: Status("rested")}


def _read_on_the_field(part: Node) -> Target | None:
    """The card of which this part asks something that only the field can tell."""
    if isinstance(part, Matches):
        printed = all(isinstance(each, _PRINTED) for each in find_all(part.filters, Filter))
        return None if printed else part.target
    if (isinstance(part, Measure) and part.field_only) or getattr(part, "takes_from", False):
        return getattr(part, "target", This())
    centre = getattr(part, "centre", None)
    return None if centre == This() else centre


def check_order(ability: Ability) -> None:
    left = [each.subject for each in ability.triggers if each.event in _LEAVING]
    this_gone = This() in left
    it_gone = bool(left) or any(each.event in ("slays", "destroys") for each in ability.triggers)
    it_is_this = this_gone  # whose place is remembered
    last: CardEffect | None = None
    for part in find_all(
        (ability.condition, ability.costs, ability.effects, ability.aftermath), Node
    ):
        if last and isinstance(part, CardEffect | If):
            if isinstance(last, Destroy | Send):
                this_gone |= last.target == This()
                it_gone, it_is_this = True, last.target == This()
            elif isinstance(last.target, Chosen | Each):
                it_gone = False
        about_it = isinstance(part, Matches) and isinstance(part.target, It)
        if about_it and last and _MADE_SO.get(type(last)) in list(find_all(part, Status)):
            raise UnreadableError(
                "By then the effect has changed that: choose the card and ask first."
            )
        asked = _read_on_the_field(part)
        gone = this_gone if asked == This() else it_gone and not isinstance(asked, Chosen | Each)
        if asked and gone and not (hasattr(part, "centre") and it_is_this):
            raise UnreadableError("By then that card has left the field, and forgotten this.")
        if isinstance(part, CardEffect):
            last = part
    _check_that_much(ability)
    parts = list(find_all((ability.effects, ability.aftermath), Node))
    after_the_attack = parts[parts.index(CancelAttack()) :] if CancelAttack() in parts else ()
    if any(part in ROLES for part in after_the_attack):
        raise UnreadableError("Once the attack is negated, nothing is attacking: negate it last.")


def _check_that_much(ability: Ability) -> None:
    """A trigger's amount is known only to the first thing that is done."""
    if not (effects := ability.effects):
        return
    if isinstance(effects[0], May) and not effects[0].costs:
        effects = effects[0].effects + effects[1:]
    later = find_all(effects if isinstance(effects[0], May) else effects[1:], Amount)
    if (
        any(each.event in WITH_AMOUNT for each in ability.triggers)
        and re.search(r"(?i)\bthat (?:much|many)\b", ability.text)
        and any(each.per == Noted("affected") for each in later)
    ):
        raise UnreadableError("“That much” could be either amount: say it first.")


def check_needs_no_battle(ability: Ability) -> None:
    if ability.timing is not Timing.ACTIVATED or ability.zone == HAND:
        return
    for part in find_all(ability, Node):
        for_a_battle = getattr(part, "until", None) is Until.BATTLE_ENDS
        if for_a_battle or part in (*ROLES, CancelAttack(), TurnOf("rival")):
            raise UnreadableError("This is used in your Main Phase. Say “when this attacks, …”.")
