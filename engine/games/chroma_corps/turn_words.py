"""Chroma Corps' words for what a player does in a turn: using effects, attaching and swapping."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from engine.core.abilities import Effect, Frame, Target, Trigger
from engine.core.prompts import Ask
from engine.core.resolution import by_card
from engine.core.state import FIELD, HAND, Card
from engine.core.stored import Open, find_all
from engine.effects.amounts import Amount, Measure
from engine.effects.filters import Filter, Group, Kind
from engine.effects.on_cards import CardEffect
from engine.effects.targets import Each, It
from engine.effects.text.changes import Changes, Duration, fielded, one_change
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.events import watched
from engine.effects.text.mentions import as_read
from engine.effects.text.terse import bend
from engine.effects.text.words import Word
from engine.games.chroma_corps import effects, terms
from engine.games.chroma_corps.damage_words import DamageWords, ForEffect
from engine.games.chroma_corps.terms import ATTACK, PASSIVE, SKILL

if TYPE_CHECKING:
    from engine.games.chroma_corps.game import ChromaCorps


class SkillAgain(CardEffect, tag="chroma.skill-again"):
    field_only: ClassVar[bool] = True

    def affect(self, game: ChromaCorps, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            key = by_card(card.frame(0))
            game.state.used[key] = game.times(key) - 1
            game.log("ready", "{} may use its Skill once more.", game.name(card), at=card)


class EndTurn(Effect, tag="chroma.end-turn"):
    def apply(self, game: ChromaCorps, frame: Frame, ask: Ask) -> None:
        if frame.doer == game.state.active:
            game.count("turn over")


class Distance(Measure, tag="chroma.distance"):
    target: Open[Target]

    def value(self, game: ChromaCorps, frame: Frame) -> int:
        cards = self.target.cards(game, frame)
        return sum(game.distance(frame.seat, frame.slot, card) for card in cards)


class TurnWords(DamageWords):
    def of_sort(self) -> Filter:
        return effects.HasEffect(
            next(s for s in (ATTACK, SKILL, PASSIVE) if s.casefold() in self.spelled())
        )

    def your_attacks(self, changes: Changes, duration: Duration | None) -> Effects:
        if self.label == PASSIVE and not duration:  # its range limits it
            yours = Each(Group(FIELD, "mine"))
            return self.modify(yours, self.by_effect(changes, ATTACK), None)
        (first, *others), amount = changes, changes[0].amount
        if others or first.name != terms.EXTRA or amount.per or self.label == ATTACK:
            raise UnreadableError("Say “your cadets deal …”.")
        return bend(terms.ATTACK_BONUS, self.you(), duration, amount.number)

    def skill_again(self, target: Target) -> Effects:
        if self.label == SKILL and not self.says("other", "ally"):
            raise UnreadableError("Say “another cadet”, or this Skill would never end.")
        return (SkillAgain(target=fielded(target)),)

    def no_weakness(self, *parts: Word) -> Changes:
        source = f" from {str(parts[0].value).title()}" if parts else ""
        return one_change(terms.NO_WEAKNESS + source)

    def distance(self, *parts: Any) -> Measure:
        if self.label not in terms.EFFECT_TYPES:
            raise UnreadableError("An item has no place in the line.")
        return Distance(as_read(It()))

    def uses(self, sort: str) -> tuple[Trigger, ...]:
        if sort == ATTACK:
            return (self.attacks(None),)
        return tuple(Trigger(f"uses {each}") for each in ([sort] if sort else [ATTACK, SKILL]))

    def uses_one(self, *parts: Any) -> tuple[Trigger, ...]:
        return self.uses(self.last(*parts))

    def you_use(self, count: int, sort: str) -> Trigger:
        if sort != SKILL or count != 1:
            raise UnreadableError("Say “when a cadet attacks” or “uses its Skill”.")
        return self.uses(sort)[0]

    def equips(self, item: Target, host: Target | None) -> Trigger:
        kinds = list(find_all(item, Filter))
        if len(kinds) != 1 or terms.ATTACHABLE not in getattr(kinds[0], "kinds", ()):
            raise UnreadableError("Say “when you attach an item”.")
        return Trigger("equipped", watched(host or Each(Group(filters=(Kind((terms.CADET,)),)))))

    def equipped(self, item: Target, host: Target) -> tuple[Trigger, ...]:
        return (self.equips(item, host),)

    def swapping(self, *_: Word) -> tuple[str, ...]:
        return (terms.NO_SWAPPING,)

    def _extra(self, name: str, count: int) -> Effects:
        return bend(
            name, self.you(), self.this_turn() if "this turn" in self.spelled() else None, count
        )

    def extra_swap(self) -> Effects:
        return self._extra(terms.EXTRA_SWAP, 1)

    def extra_energy(self, count: int) -> Effects:
        return self._extra(terms.EXTRA_ENERGY, count)

    def end_turn(self) -> Effects:
        return (EndTurn(),)

    def no_energy(self) -> Changes:
        return one_change(terms.NO_ENERGY)

    def no_passives(self) -> Changes:
        return (ForEffect(terms.SILENCED, Amount(1), sort=PASSIVE),)

    def attack_fails(self) -> Effects:
        if self.label != ATTACK or self.said_before("deal"):
            raise UnreadableError("Say what happens in the other case.")
        return self.nothing()

    def next_turn(self, whose: str | None) -> Duration:
        if self.label == ATTACK and whose == "rival":  # an Attack ends the turn, so that is now
            return self.through_next_turn(whose)
        return super().next_turn(whose)

    def deals_damage(self, dealer: Target) -> tuple[Trigger, ...]:
        return self.damages(dealer, Each(Group()))

    def take_back(self, *parts: Any) -> Effects:
        pile = parts[-1]
        host = next((part for part in parts if isinstance(part, Target)), It())
        if pile.zone != HAND or pile.side == "mine":
            raise UnreadableError("An attachment goes to its owner's hand.")
        return (effects.Detach(HAND, target=fielded(host)),)

    def dealer(self, source: Target | None) -> None:
        """Affinity and bonuses go by the dealer, so no other cadet can stand in for this card."""
        another = self.said_before("choose", "ally", "other", "attached", "holder")
        if source == effects.Host() or (isinstance(source, It) and another):
            raise UnreadableError("Only this card deals damage: say “deal …”.")
        super().dealer(source)

    def discard(self, target: Target) -> Effects:
        if isinstance(target, It) and self.said_before("attachment"):
            raise UnreadableError("Say “discard its attachment”.")
        return super().discard(target)
