"""Chroma Corps' words for what a player does in a turn: using effects, attaching and swapping."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from msgspec.structs import replace

from engine.core.abilities import Condition, Effect, Frame, Target
from engine.core.prompts import Ask
from engine.core.resolution import by_card
from engine.core.state import DISCARD, FIELD, HAND, Card
from engine.core.stored import find_all
from engine.effects.amounts import Amount, Measure
from engine.effects.filters import Filter, Group, Kind, Laden
from engine.effects.flow import If
from engine.effects.on_cards import CardEffect, Send
from engine.effects.targets import Chosen, Each, Host, It, This
from engine.effects.text.changes import Changes, Duration, fielded, one_change
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.mentions import Pile, Players, as_read, narrowed, zone_of
from engine.effects.text.terse import bend
from engine.effects.text.words import Word
from engine.games.chroma_corps import effects, line, terms
from engine.games.chroma_corps.borrowing import Borrow, Lendable
from engine.games.chroma_corps.damage_words import DamageWords, ForEffect
from engine.games.chroma_corps.dialect import CONSUMED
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


class HasUsedSkill(Filter, tag="chroma.has-used-skill"):
    def passes(self, game: ChromaCorps, frame: Frame, card: Card) -> bool:
        return effects.HasEffect(SKILL).passes(game, frame, card) and game.uses(card.frame(0)) > 0


class EndTurn(Effect, tag="chroma.end-turn"):
    def apply(self, game: ChromaCorps, frame: Frame, ask: Ask) -> None:
        if frame.doer == game.state.active:
            game.count("turn over")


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

    def your_next_attack(self, before: Any, changes: Changes, after: Any) -> Effects:
        if self.label not in (SKILL, CONSUMED) or not (before or after):
            raise UnreadableError("Say “your next attack this turn”, on a Skill or a Consumable.")
        (bonus,) = self.your_attacks(changes, before or after)
        return (replace(bonus, name=terms.NEXT_BONUS),)

    def rationed(self, players: Players, *parts: Any) -> Effects:
        noun = next(each for each in parts if isinstance(each, Word))
        *more, most = parts[: parts.index(noun)]
        if more not in ([], [1]) or players.side not in ("mine", "rival") or self.says("when"):
            raise UnreadableError("Say “your rival can't play more than 1 Item each turn”.")
        spent = self.has_played(players.side, most, noun)
        return (If(spent, self.forbid(players, self.playing(noun), None)),)

    def has_room(self, count: int, *_: Word) -> Condition:
        if count != 1:
            raise UnreadableError("Say “if you have an empty slot”.")
        return effects.HasRoom()

    def skill_again(self, target: Target) -> Effects:
        if not self.spans("skill"):
            raise UnreadableError("Only a Skill can be used again.")
        if self.label == SKILL and not self.says("other", "ally"):
            raise UnreadableError("Say “another cadet”, or this Skill would never end.")
        return (SkillAgain(target=fielded(target)),)

    def has_used_skill(self) -> Filter:
        if not self.says("skill"):
            raise UnreadableError("Say “that used its Skill this turn”.")
        return HasUsedSkill()

    def that_skill_again(self) -> Effects:
        if not self.said_before("activated") or self.label != CONSUMED:
            raise UnreadableError("Say “it may use its Skill again this turn”.")
        return (SkillAgain(target=It()),)

    def no_weakness(self, *parts: Word) -> Changes:
        source = f" from {str(parts[0].value).title()}" if parts else ""
        return one_change(terms.NO_WEAKNESS + source)

    def no_edge(self) -> Changes:
        return one_change(terms.NO_EDGE) + self.no_weakness() * self.spans("take")

    def distance(self, *parts: Any) -> Measure:
        if self.label not in terms.EFFECT_TYPES:
            raise UnreadableError("An item has no place in the line.")
        return line.Distance(as_read(It()))

    def swapping(self, *_: Word) -> tuple[str, ...]:
        return (terms.NO_SWAPPING,)

    def using_skills(self) -> tuple[str, ...]:
        if "they" in self.clause_so_far():
            raise UnreadableError  # "they" are cadets, and another rule reads this
        return (terms.NO_SKILLS,)

    def borrow(self, *parts: Any) -> Effects:
        lender = next(each for each in parts if isinstance(each, Target))
        as_its_own = self.spans("copy", "as") and self.is_whole()
        if not (self.label == SKILL and self.spans("skill") and as_its_own):
            raise UnreadableError(
                "Say only “use another cadet's Skill as if it were this cadet's”."
            )
        if lender != Chosen(getattr(lender, "group", Group())):
            raise UnreadableError("One Skill is used at a time.")
        return (Borrow(target=narrowed(fielded(lender), Lendable())),)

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

    def your_turn(self) -> Duration:
        if self.label not in (SKILL, CONSUMED):
            raise UnreadableError("Say “this turn”, or “until the end of your next turn”.")
        return self.this_turn()

    def next_turn(self, whose: str | None) -> Duration:
        """With "during", or after an Attack, which ends the turn, the change waits for it."""
        waits = self.spans("during") or (self.label == ATTACK and whose == "rival")
        if whose and waits and not self.spans("their"):
            return self.through_next_turn(whose)._replace(later=True)
        return super().next_turn(whose)

    def take_back(self, *parts: Any) -> Effects:
        pile = parts[-1]
        host = next((part for part in parts if isinstance(part, Target)), It())
        if pile.zone != HAND or pile.side == "mine":
            raise UnreadableError("An attachment goes to its owner's hand.")
        return (effects.Detach(HAND, target=fielded(host)),)

    def take_any_back(self, count: int, pile: Pile) -> Effects:
        return self.take_back(Chosen(Group(FIELD, "", (Laden(),)), count), pile)

    def dealer(self, source: Target | None) -> None:
        """Affinity and bonuses go by the dealer, so no other cadet can stand in for this card."""
        another = self.said_before("choose", "ally", "other", "attached", "holder")
        if source == Host() or (isinstance(source, It) and another):
            raise UnreadableError("Only this card deals damage: say “deal …”.")
        super().dealer(source)

    def discard(self, target: Target) -> Effects:
        if target == This() and self.label in terms.EFFECT_TYPES:
            return (Send(DISCARD, target=target),)  # which is no Defeat
        if isinstance(target, It) and self.said_before("attachment"):
            raise UnreadableError("Say “discard its attachment”.")
        kinds = {kind for each in find_all(target, Kind) for kind in each.kinds}
        in_play = kinds in ({terms.CADET}, {terms.ATTACHABLE}) and zone_of(target) in ("", FIELD)
        was_chosen = isinstance(target, It) and not self.said_before("look", "reveal", "search")
        if in_play or target == Host() or was_chosen:
            raise UnreadableError("Say “from your hand”, or “defeat” for a cadet on the board.")
        return super().discard(target)
