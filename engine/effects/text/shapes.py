"""What the shape of its effects tells about how an ability works."""

from engine.core.abilities import Effect
from engine.core.state import FIELD, Until
from engine.core.stored import find_all
from engine.effects.amounts import Count, Measure
from engine.effects.flow import If
from engine.effects.modifiers import Modify, Rest
from engine.effects.on_cards import Damage, Destroy, Send
from engine.effects.on_players import BendRule
from engine.effects.targets import AtRandom, Chosen
from engine.effects.text.deeds import Effects


def is_guard(effects: Effects) -> bool:
    return len(effects) == 1 and isinstance(effects[0], If) and not effects[0].otherwise


def paying_may_change(guard: Effect, costs: Effects) -> bool:
    measures = list(find_all(getattr(guard, "condition", ()), Measure))
    of_the_field = all(isinstance(each, Count) and each.group.zone == FIELD for each in measures)
    from_the_field = any(isinstance(cost, Damage | Destroy | Rest | Send) for cost in costs)
    return bool(measures) and (from_the_field or not of_the_field)


def is_standing(effect: Effect) -> bool:
    if isinstance(effect, If):
        return all(map(is_standing, effect.then + effect.otherwise))
    if isinstance(effect, BendRule):
        return effect.lasting
    return effect.only_lasts or (
        isinstance(effect, Modify)
        and effect.until is Until.LEAVES
        and not isinstance(effect.target, Chosen | AtRandom)
    )
