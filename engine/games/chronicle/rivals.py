"""Which of two rivals is "your opponent". With one rival, none of this changes anything."""

import re
from collections import Counter

from msgspec.structs import replace

from engine.core.abilities import Ability, Effect, Frame, Target
from engine.core.game import Game
from engine.core.prompts import Ask
from engine.core.state import DECK, FIELD, HAND, Card
from engine.core.stored import Node, find_all, rewrite
from engine.effects.amounts import Count
from engine.effects.filters import LOOKED_AT, Filter, Group
from engine.effects.on_cards import CardEffect
from engine.effects.on_players import ActAs, ForPlayers
from engine.effects.targets import AtRandom, Chosen, Each, TopOfDeck
from engine.effects.text.dialect import UnreadableError
from engine.games.chronicle.terms import PASSIVE

THAT_RIVAL = "rival"  # a frame's note of the rival that it is about

_SAYS_THAT_RIVAL = re.compile(
    r"(?i)\b(?:they|that (?:player|opponent|rival)|(?:that|their|defending) commander)\b"
)
_SAYS_BOTH = re.compile(
    r"(?i)\b(?:each|every|all|both) (?:opponent|rival)s?'|\b(?:opponent|rival)s'"
)


def _is_that_rivals(frame: Frame, seat: int) -> bool:
    return seat == frame.notes.get(THAT_RIVAL, seat)


class ForThatRival(ForPlayers, tag="chronicle.for-that-rival"):
    """The one whom the trigger or an earlier sentence was about."""

    def seats(self, game: Game, frame: Frame) -> list[int]:
        return [seat for seat in super().seats(game, frame) if _is_that_rivals(frame, seat)]

    def apply(self, game: Game, frame: Frame, ask: Ask) -> list[Effect]:
        turns = super().apply(game, frame, ask)
        if isinstance(first := turns[0], ActAs) and first.seat is not None:
            frame.notes[THAT_RIVAL] = first.seat
        return turns


class ThatRivals(Filter, tag="chronicle.that-rivals"):
    def passes(self, game: Game, frame: Frame, card: Card) -> bool:
        return _is_that_rivals(frame, card.seat)


class TopOfThatRivals(TopOfDeck, tag="chronicle.top-of-that-rivals"):
    def cards(self, game: Game, frame: Frame) -> list[Card]:
        return [card for card in super().cards(game, frame) if _is_that_rivals(frame, card.seat)]


class CountOfOne(Count, tag="chronicle.count-of-one"):
    """With no rival named, it is the greater of their counts."""

    def value(self, game: Game, frame: Frame) -> int:
        seats = Counter(card.seat for card in self.group.cards(game, frame))
        return max((n for seat, n in seats.items() if _is_that_rivals(frame, seat)), default=0)


_OF_THAT_RIVAL = ThatRivals, TopOfThatRivals


def _needs_a_name(value: object) -> bool:
    return any(isinstance(part, _OF_THAT_RIVAL) for part in find_all(value, Node))


def name_the_rival(game: Game, frame: Frame, ask: Ask, effects: object) -> None:
    """As a link is added, ask whose hand or pile it takes."""
    might = not game.designs[frame.design].part_types.isdisjoint(_OF_THAT_RIVAL)
    if might and _needs_a_name(effects):
        ForThatRival("rival", ()).apply(game, frame, ask)


def _is_a_rivals_pile(group: Group) -> bool:
    return group.side == "rival" and group.zone not in (FIELD, LOOKED_AT)


def _one_count(count: Count) -> Count:
    return CountOfOne(count.group) if _is_a_rivals_pile(count.group) else count


def _one_pile(target: Target) -> Target:
    if isinstance(target, TopOfDeck) and target.side == "rival":
        return TopOfThatRivals(target.count, target.side)
    if isinstance(target, Chosen | Each | AtRandom) and _is_a_rivals_pile(group := target.group):
        if isinstance(target, Chosen) and target.count == 1 and group.zone not in (HAND, DECK):
            return target  # picking the card picks the rival
        return replace(target, group=replace(group, filters=(*group.filters, ThatRivals())))
    return target


def _one_player(effect: ForPlayers) -> ForPlayers:
    one_rival = effect.side == "rival" and not effect.each
    return ForThatRival(effect.side, effect.effects) if one_rival else effect


def about_one_rival(ability: Ability) -> Ability:
    if not _SAYS_BOTH.search(ability.text):
        ability = rewrite(ability, Count, _one_count)
        ability = rewrite(ability, CardEffect, lambda e: replace(e, target=_one_pile(e.target)))
    needs_a_name = _needs_a_name(ability)
    if needs_a_name and PASSIVE in ability.keywords:
        raise UnreadableError("A Passive cannot pick a rival: make it a Trigger.")
    if needs_a_name or _SAYS_THAT_RIVAL.search(ability.text):
        ability = rewrite(ability, ForPlayers, _one_player)
    return ability
