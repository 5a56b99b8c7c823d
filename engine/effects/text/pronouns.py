"""Making "it" point, when the ability is played, at the card that a reader takes it for.

In play "it" is the card last affected, or else the trigger's, or else this card. A card that is
only asked about, or is changed by a lasting effect, is none of those, so it is written in here.
"""

import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict, replace

from engine.core.abilities import Ability, Condition, Effect, Target, Timing
from engine.core.state import FIELD
from engine.core.stored import Node, find_all, rewrite
from engine.effects.filters import Filter
from engine.effects.modifiers import AttackAgain, Modify, Ready
from engine.effects.on_cards import CardEffect, Damage, Destroy, Heal
from engine.effects.parties import OtherParty, Played
from engine.effects.targets import Chosen, Each, It, This, TopOfDeck
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.mentions import zone_of

EITHER = "“It” could be either card: say “this”, or describe the other card."
_PRONOUN = re.compile(r"(?i)\b(?:its?|they|them|their|that)\b")
_THIS_THEN_IT = r"(?i)\bthis (?!turn|battle).*\bit\b"
_IT_TAKES = re.compile(r"(?i)^[^.]*[,:] it takes \d+ damage")
_DONE_TO = ("attacked", "damaged", "slain")
_CARDLESS = ("turn-starts", "turn-ends", "draws", "gains-life", "loses-life", "takes-damage")


def with_clear_pronouns(ability: Ability, own: Target, is_one: Callable[[Target], bool]) -> Ability:
    """`own` is the card that the ability is about: this one, or the one that carries it."""
    if any(find_all(ability, OtherParty)) and not (
        ability.triggers and all(trigger.event in _DONE_TO for trigger in ability.triggers)
    ):
        raise UnreadableError("Only “when … is damaged” or “attacked” tells which card did it.")
    _check_one_card_in_view(ability, own)
    if not any(find_all(ability, It)):
        return ability
    ability = _between_two_cards(_after_a_play(ability, own), own)
    if not _PRONOUN.search(ability.text):
        return ability
    parts = ability.condition, ability.costs, ability.effects, ability.aftermath
    condition, costs, effects, aftermath = _Reader(ability, own, is_one).read(parts)
    return replace(ability, condition=condition, costs=costs, effects=effects, aftermath=aftermath)


def _check_one_card_in_view(ability: Ability, own: Target) -> None:
    """Until another card is named, "it" and "its controller" need a trigger about just one."""
    for part in find_all((ability.condition, ability.effects), Node):
        if isinstance(part, Chosen | TopOfDeck) or getattr(part, "names_cards", False):
            return
        if isinstance(part, It) or getattr(part, "side", "") == "controller":
            break
    else:
        return
    triggers = ability.triggers
    strangers = any(t.other and own not in (t.subject, t.other) for t in triggers)
    drawn = any(t.event == "draws" for t in triggers) and not re.search(_THIS_THEN_IT, ability.text)
    recoil = any(t.subject == own and t.other for t in triggers) and _IT_TAKES.search(ability.text)
    if strangers or drawn or recoil or any(t.subject != triggers[0].subject for t in triggers):
        raise UnreadableError(EITHER)


def _after_a_play(ability: Ability, own: Target) -> Ability:
    """A card that was played and has no place on the field is not the "it" that gets +1."""
    first = next((each for each in find_all(ability.effects, CardEffect) if not each.paid), None)
    if not (any(find_all(ability.triggers, Played)) and first and isinstance(first.target, It)):
        return ability
    spoken_of = re.search(_THIS_THEN_IT, ability.text)
    if not (first.field_only and spoken_of) or len(list(find_all(ability, It))) > 1:
        raise UnreadableError(EITHER)
    result: Ability = rewrite(ability, It, lambda _: own)
    return result


def _helps(effect: CardEffect) -> bool:
    if isinstance(effect, Modify):
        return all(each.amount.number > 0 and "cannot" not in each.name for each in effect.changes)
    gives = getattr(getattr(effect, "amount", None), "number", 0) > 0
    return isinstance(effect, Heal | AttackAgain | Ready) or (
        gives and not isinstance(effect, Damage)
    )


def _between_two_cards(ability: Ability, own: Target) -> Ability:
    """After "when this attacks a creature", harm to "it" is to the other card and help to this."""
    pairs = [(each.subject, each.other) for each in ability.triggers if each.other]
    if not any(own in pair for pair in pairs):
        return ability
    unpaid = (effect for effect in find_all(ability.effects, CardEffect) if not effect.paid)
    first = next(unpaid, None)
    parts = list(find_all((ability.condition, ability.effects), Node))
    before = parts[: parts.index(first)] if first else parts
    if It(reading=True) in (*before, *find_all(first, It)):
        raise UnreadableError(EITHER)
    if first and any(
        hasattr(each, "centre") and each.centre == It() for each in find_all(first, Filter)
    ):
        raise UnreadableError(EITHER)
    carried = own != This() and pairs[0][0] == own  # "that cadet" would be the item's carrier
    if first is None or first.target not in (It(), *[It(that=True)] * carried):
        return ability
    if not _helps(first) and not isinstance(first, Damage | Destroy):
        raise UnreadableError(EITHER)
    if _helps(first) and pairs[0][1] == own:  # any later "it" would be the trigger's first card
        if any(isinstance(each.target, Chosen | Each) for each in unpaid):
            raise UnreadableError(EITHER)
        all_own: Ability = rewrite(ability, It, lambda it: it if it.that else own)
        return all_own
    other = OtherParty() if carried else It(that=True)
    clear = replace(first, target=own if _helps(first) else other)
    result: Ability = rewrite(ability, CardEffect, lambda each: clear if each == first else each)
    return result


class _Reader:
    """Goes through an ability in order, with both the card last spoken of and the one in play."""

    def __init__(self, ability: Ability, own: Target, is_one: Callable[[Target], bool]) -> None:
        self._own, self._is_one = own, is_one
        self._lasting = ability.timing is Timing.CONTINUOUS
        watched = [t.subject or This() for t in ability.triggers if t.event not in _CARDLESS]
        self._in_play: object = watched[0] if watched else None
        # "When your rival attacks" names no card, though in play it is about one.
        self._unnamed = bool(watched) and not any(t.subject for t in ability.triggers)
        self._affected = False
        self._spoken: Target | None = None  # unless it is the one in play
        self._asked = False  # `_spoken` comes from a question, not from a lasting change

    def read(self, part: Any, *, asking: bool = False) -> Any:
        if type(part) is tuple:
            return tuple(self.read(each, asking=asking) for each in part)
        if isinstance(part, It):
            return self._meant(part, asking=asking)
        if not isinstance(part, Node):
            return part
        fields = asdict(part)
        unread = dict(sorted(fields.items(), key=lambda each: each[0] != "costs"))
        spoken = self._spoken, self._asked
        if isinstance(part, CardEffect) and self._lasting:  # its amounts speak of its target
            fields["target"] = self.read(unread.pop("target"))
            self._spoken, self._asked = fields["target"], False
        asking |= isinstance(part, Condition)
        for name, each in unread.items():
            fields[name] = self.read(each, asking=asking)
            if isinstance(each, Target) and not isinstance(part, CardEffect | Filter):
                self._note_question(each, asking=asking)
        read = type(part)(**fields)
        if isinstance(read, Filter):  # a card that another is only compared with is not "it"
            self._spoken, self._asked = spoken
        elif isinstance(read, CardEffect):
            self._note_effect(read)
        elif isinstance(read, Effect) and read.names_cards:
            self._in_play, self._spoken, self._affected = read, None, True
        return read

    def _note_effect(self, effect: CardEffect) -> None:
        if self._lasting or (effect.field_only and effect.target == self._spoken):
            return  # it still holds, whichever branch is taken
        elsewhere = self._in_play not in (None, This()) or self._unnamed
        if effect.field_only and effect.target == This() and elsewhere:
            self._spoken, self._asked = This(), False
        elif effect.paid:
            chosen = isinstance(effect.target, Chosen) and zone_of(effect.target) == FIELD
            if not self._in_play and (chosen or effect.target == self._own):
                self._spoken, self._asked = effect.target, False
        elif not isinstance(effect.target, This):
            self._in_play, self._spoken, self._affected = effect.target, None, True

    def _note_question(self, target: Target, *, asking: bool) -> None:
        about_this = target == This() and asking and not self._affected
        if about_this or isinstance(target, Each) or target == self._own != This():
            self._spoken = None if target == self._in_play else target
            self._asked = True

    def _meant(self, it: It, *, asking: bool) -> Target:
        spoken = self._spoken
        if spoken is None and not self._in_play and self._own != This() and self._lasting:
            return self._own
        if spoken == This() and self._unnamed and not (it.that or self._affected or self._asked):
            return spoken
        if spoken is None or (spoken == This() and (it.that or not self._in_play)):
            return it
        if isinstance(spoken, Chosen) and it.reading:  # it has just paid a cost
            return it
        if it.that and self._asked and self._in_play == This() and self._is_one(spoken):
            return spoken  # "that" one is never this card
        all_changed = self._lasting and not (self._asked or asking or it.reading)
        if self._in_play or not (self._is_one(spoken) or all_changed):
            raise UnreadableError(EITHER)
        return spoken
