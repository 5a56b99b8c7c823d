"""Revion's own words for card text: Pages, Casting, Resting, and what Soul and Page imply."""

from __future__ import annotations

import re
from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Ability, Condition, Target, Timing, Trigger
from engine.core.designs import TOKEN, Design
from engine.core.state import FIELD, Until
from engine.core.stored import find_all, rewrite
from engine.effects.amounts import Amount, Count, Measure
from engine.effects.filters import Group, Keyword, Kind, Status, Without
from engine.effects.modifiers import Discount, Ready
from engine.effects.on_cards import CardEffect
from engine.effects.targets import Chosen, Each, This, TopOfDeck
from engine.effects.text.changes import Duration, fielded, one_change
from engine.effects.text.deeds import Destination, Effects
from engine.effects.text.dialect import CARD, UnreadableError
from engine.effects.text.facts import compare
from engine.effects.text.meanings import Parts, Tag
from engine.effects.text.mentions import Bound, Described, Pile, in_zone, narrowed, zone_of
from engine.effects.text.parser import CardText
from engine.effects.text.terse import for_one_turn
from engine.effects.text.words import Word
from engine.games.revion import terms
from engine.games.revion.checks import doubts
from engine.games.revion.dialect import DIALECT, PAGE
from engine.games.revion.effects import Cast, FlipPages, PrintedKey, Seize, TurnDown, TurnUp
from engine.games.revion.terms import SCRIPT
from engine.games.revion.triggers import RevionTriggers

_OF_PAGES = re.compile(r"(?i)normal call|pages? (?:less|more|fewer)|(?:less|more|fewer) page")


class RevionMeanings(RevionTriggers):
    def cast_tag(self) -> Tag:
        return Tag("cast")

    def cast_this(self, *noun: Word) -> Tag:
        if self.label != "Page":
            raise UnreadableError("That belongs in the Page column.")
        return self.cast_tag()

    def column_name(self, *noun: Word) -> Tag:
        if (self.label == "Page") != bool(noun) or any(word.value != PAGE for word in noun):
            raise UnreadableError("That belongs in the other column.")
        return Tag("column")

    # Keys

    def key(self, key: str) -> Effects:
        if key == terms.EVOLVE:
            raise UnreadableError("Say “Evolve” and the creature that it evolves from.")
        return (PrintedKey(key),)

    def name_of_form(self, *words: Word) -> str:
        if all(word.kind == "TRAIT" for word in words):
            raise UnreadableError("Evolve names one creature, not a Class.")
        return self.text[self.span[0] : self.span[1]].strip('"“”[] ')

    def evolves_from(self, key: str, name: str) -> Effects:
        if key != terms.EVOLVE or not name[0].isupper():
            raise UnreadableError("Only Evolve names a creature.")
        return (PrintedKey(key, name),)

    def keys(self, *keys: Effects) -> Effects:
        return tuple(key for each in keys for key in each)

    def printed_keys(self, keys: Effects) -> Ability:
        if self.label == "Page":
            raise UnreadableError("A Key belongs in the Keys column.")
        return Ability(self.label, self.text, Timing.CONTINUOUS, effects=keys)

    # Creatures

    def hasty(self, target: Target | None = None) -> Effects:
        return (Ready(target=fielded(target or This())),)

    def sneaks(self, target: Target, *rest: Any) -> Effects:
        return self.modify(target, one_change(terms.SNEAK), rest[-1])

    def stays_resting(self, target: Target, duration: Duration) -> Effects:
        if duration.until is not Until.NEXT_TURN_ENDS:
            raise UnreadableError("Say “during its next turn”.")
        # Creatures stand up before the next turn's changes begin, so this one begins now.
        return self.modify(target, one_change(terms.HELD), duration._replace(later=False))

    def take_control(self, target: Target, duration: Duration | None) -> Effects:
        return (Seize(for_one_turn(duration), target=fielded(target)),)

    def tokens_in_zone(self, count: int, design: Design, *_: int) -> Effects:
        return self.make_tokens(count, design, None)

    def has_room(self, side: str, count: int) -> Condition:
        creatures = Count(Group(FIELD, side, (Without(Kind((TOKEN,))),)))
        return compare(creatures, Bound("<=", len(terms.CREATURE_ZONES) - count))

    # Pages

    def turn_over(self, target: Target, status: str) -> Effects:
        target = in_zone(target, SCRIPT)
        if zone_of(target) != SCRIPT or "face-up" not in status:
            raise UnreadableError("Only Pages are turned face up or face down.")
        if status == "face-up":
            return (TurnUp(target=narrowed(target, Without(Status("face-up")))),)
        return (TurnDown(target=narrowed(target, Status("face-up"))),)

    def turn_over_first(self, status: str, target: Target) -> Effects:
        return self.turn_over(target, status)

    def flip_top(self, target: Target) -> Effects:
        if not isinstance(target, TopOfDeck):
            raise UnreadableError("Say “Flip a Page”.")
        return self.send(target, Destination(Pile("", SCRIPT)))

    def cast_described(self, count: int, described: Described) -> Effects:
        if not described.group.filters and not described.group.side:
            raise UnreadableError("Say “Cast 1”.")
        pages = in_zone(Chosen(described.group, count), SCRIPT)
        if zone_of(pages) != SCRIPT:
            raise UnreadableError("Only Pages are Cast.")
        return (Cast(target=narrowed(pages, Status("face-up"))),)

    def flip_pages(self, count: int, *rest: Any) -> Effects:
        if rest[-2].value not in (PAGE, CARD) or rest[0] == -1:
            raise UnreadableError("Say “Flip a Page”.")
        per: Measure | None = rest[-1]
        return (FlipPages(Amount(count, per)),)

    def cast_pages(self, count: int, *_: Word) -> Effects:
        return (Cast(target=Chosen(Group(SCRIPT, "own", (Status("face-up"),)), count)),)

    def apply_game_rules(self, parts: Parts) -> None:
        for each in find_all(parts.effects, CardEffect):
            anyones = isinstance(each.target, Each) or self.says("target", "any")
            if anyones and any(g.zone == SCRIPT and not g.side for g in find_all(each, Group)):
                raise UnreadableError("Say whose Pages are meant.")
        cast = "cast" in parts.tags
        own = [trigger.event for trigger in parts.triggers if trigger.subject == This()]
        if self.label != "Page":
            if self.says("hasty") and not parts.triggers and not parts.costs:
                self._as_a_trigger(parts)
            if "flipped" in own:
                raise UnreadableError("That belongs in the Page column.")
            if cast:
                parts.costs = self.price(self.cast_pages(1) + parts.costs).costs
            return
        parts.zone = SCRIPT
        if any(isinstance(cost, Cast | TurnDown) for cost in parts.costs):
            raise UnreadableError("On a Page, write “Cast:”, which turns that Page down.")
        if cast and not parts.triggers:
            parts.costs = (Cast(target=This(), paid=True), *parts.costs)
        elif not parts.triggers or (own == ["flipped"] and len(parts.triggers) == 1):
            parts.triggers = (Trigger("turned", This()),)
        elif cast or len(parts.triggers) > 1 or own not in (["destroyed"], ["is-cast"]):
            raise UnreadableError("A Page works when it is Flipped, Cast or Torn.")

    def _as_a_trigger(self, parts: Parts) -> None:
        """What a creature "can" do is done for it when it is Called."""
        if parts.effects != (Ready(target=This()),):
            raise UnreadableError("Say “when this is Called, ready it”.")
        parts.triggers = (Trigger("summoned", This()),)

    def vetted(self, ability: Ability) -> Ability:
        unbidden = ability.timing is Timing.ACTIVATED and not ability.costs
        if unbidden and self.says("may") and any(find_all(ability, Ready)) and self.says("attack"):
            raise UnreadableError("Say “when this is Called, ready it”.")
        read: Ability = rewrite(ability, TurnDown, _cast_if_paid)
        if _OF_PAGES.search(self.text):
            read = rewrite(read, Discount, _not_on_tribute)
        if doubt := next(doubts(read), None):
            raise UnreadableError(doubt)
        return read

    def default_limit(self, timing: Timing, parts: Parts) -> int:
        return int(timing is Timing.ACTIVATED and parts.zone == FIELD)


def _cast_if_paid(turn: TurnDown) -> Cast | TurnDown:
    return Cast(target=turn.target, paid=True) if turn.paid else turn


def _not_on_tribute(discount: Discount) -> Discount:
    """A Tribute is no Normal Call, and is not paid in Pages."""
    return replace(discount, target=narrowed(discount.target, Without(Keyword(terms.TRIBUTE))))


_KEY = rf"\[?(?:{'|'.join(terms.KEYS)})\]?"
# Keys that open a line, perhaps with reminder text.
_OPENING_KEYS = re.compile(
    rf"(?im)^((?:{_KEY}, )*{_KEY})(?:\.? ?\((?:This|It|Can|May"
    rf"|(?:Opposing|Enemy) creatures (?:must|can only) attack)\b(?![^)]*\bonly\b)[^)]+\)\.? *|\. +)"
)


def _keys_apart(keys: re.Match[str]) -> str:
    return keys[1] + "\n"


class RevionText(CardText):
    dialect = DIALECT
    meanings = RevionMeanings

    def abilities(self, card_name: str, label: str, cell: str) -> list[Ability]:
        return super().abilities(card_name, label, _OPENING_KEYS.sub(_keys_apart, cell))
