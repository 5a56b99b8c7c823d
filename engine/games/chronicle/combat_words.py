"""Chronicle's words for Combat, Overkill and sorts of Skill."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from engine.core.abilities import Condition, Effect, Frame, Target, Trigger
from engine.core.actions import NO_DIRECT
from engine.core.designs import TOKEN
from engine.core.prompts import Ask
from engine.core.state import DISCARD, FIELD, Card, Until
from engine.core.stored import find_all
from engine.effects.amounts import Amount, Count, Measure, Sum
from engine.effects.conditions import AllOf, DirectAttack, Matches, Not, TurnOf
from engine.effects.filters import Filter, Group, Kind, Status, readable
from engine.effects.positions import NO_RIVAL_MOVE
from engine.effects.targets import Chosen, Each
from engine.effects.text.changes import Changes, Duration, one_change
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.events import provided
from engine.effects.text.mentions import Pile, Players
from engine.effects.text.terse import bend
from engine.effects.text.words import Word
from engine.games.chronicle import terms
from engine.games.chronicle.combat import Strike
from engine.games.chronicle.commander_words import CommanderWords
from engine.games.chronicle.effects import LINES, FlippedByAttack, InLine
from engine.games.chronicle.movement_words import Spot
from engine.games.chronicle.moving import Place
from engine.games.chronicle.terms import SPIRIT

if TYPE_CHECKING:
    from engine.games.chronicle.game import Chronicle


class HasSkill(Filter, tag="chronicle.has-skill"):
    keyword: str

    def passes(self, game: Chronicle, frame: Frame, card: Card) -> bool:
        skills = game.design(card).abilities
        return readable(game, card) and any(self.keyword in each.keywords for each in skills)


class InCombat(Condition, tag="chronicle.in-combat"):
    def holds(self, game: Chronicle, frame: Frame) -> bool:
        return game.state.phase == "Combat"


class InPhase(Condition, tag="chronicle.in-phase"):
    phases: tuple[str, ...]

    def holds(self, game: Chronicle, frame: Frame) -> bool:
        return game.state.phase in self.phases


class HasCalmPhase(Condition, tag="chronicle.has-calm-phase"):
    def holds(self, game: Chronicle, frame: Frame) -> bool:
        return game.state.turn > 1


class BeforeDamage(Condition, tag="chronicle.before-damage"):
    """An attack has been declared, and has not yet struck."""

    def holds(self, game: Chronicle, frame: Frame) -> bool:
        return any(isinstance(step, Strike) for step in game.state.steps)


class OnYourCommander(Condition, tag="chronicle.on-your-commander"):
    """The Blitz is not on your partner's."""

    def holds(self, game: Chronicle, frame: Frame) -> bool:
        return game.state.attack is not None and game.state.attack.seat == frame.seat


class EndCombat(Effect, tag="chronicle.end-combat"):
    def apply(self, game: Chronicle, frame: Frame, ask: Ask) -> None:
        if not self.futile(game, frame):
            game.state.attack = None
            game.end_combat()
            game.log("cancel", "The Combat Phase ends.")

    def futile(self, game: Chronicle, frame: Frame) -> bool:
        return game.state.phase != "Combat"


class CombatWords(CommanderWords):
    def stops_overkill(self, *_: object) -> Effects:
        return self.modify(self.own(), one_change(terms.STOPS_OVERKILL), None)

    def overkill_stops_at(self, target: Target, duration: Duration | None) -> Effects:
        stop = terms.STOPS_OVERKILL_AS_TARGET if self.spans("aimed") else terms.STOPS_OVERKILL
        return self.modify(target, one_change(stop), duration)

    def deals_no_overkill(self) -> Changes:
        return one_change(terms.DEALS_NO_OVERKILL)

    def deals_double_overkill(self) -> Changes:
        return one_change(terms.DOUBLE_OVERKILL)

    def overkill_doubled(self, target: Target, duration: Duration | None) -> Effects:
        return self.modify(target, self.deals_double_overkill(), duration)

    def blitzes_harder(self, number: int, more: int = 1) -> Changes:
        if number * more < 0:
            raise UnreadableError("Only extra Blitz damage is read.")
        return one_change(terms.BLITZ_DAMAGE, number)

    def takes_no_combat_damage(self) -> Changes:
        return one_change(terms.NO_COMBAT_DAMAGE)

    def reaches(self, line: str) -> Changes:
        if line != "back":
            raise UnreadableError("Any Spirit attacks from the Frontline.")
        return one_change(terms.REACH)

    def through_combat(self) -> Duration:
        return Duration(Until.PHASE_ENDS)

    def flipped_by_attack(self, *_: object) -> Condition:
        if not self.said_before(terms.SNARE):
            raise UnreadableError("Only a Snare can ask that.")
        return FlippedByAttack()

    def rival_blitzes(self, who: object, *_: int) -> Condition:
        anyone = isinstance(who, Chosen) and who.count == 1 and who.group.side == "rival"
        if not (anyone or who == "rival"):
            raise UnreadableError("Say “if a rival Spirit is Blitzing”.")
        filters = (*getattr(who, "group", Group()).filters, Status("attacking"))
        attacker = Each(Group(FIELD, "rival", filters))
        return AllOf((Matches(attacker, ()), BeforeDamage(), DirectAttack()))

    def end_combat(self) -> Effects:
        return (EndCombat(),)

    def held_against_rivals(self, *parts: Any) -> Changes:
        self.require_any_move(tuple(part for part in parts if isinstance(part, Word)))
        return one_change(NO_RIVAL_MOVE)

    def loses_skills(self) -> Changes:
        return one_change(terms.NO_SKILLS)

    def cannot_activate(self, *_: object) -> Changes:
        return one_change(terms.NO_CHARGING if self.spans("charged") else terms.NO_ACTIVATING)

    def skill_sort(self, word: str = terms.CHARGED) -> tuple[str, ...]:
        if word in (terms.TRIGGER, terms.INITIATE):  # Snares and plain Skills are these too
            raise UnreadableError("Name Charged, Exhaust, On-Call or Snare Skills.")
        return (word,)

    def with_skill(self, *parts: Any) -> Filter:
        return HasSkill(self.last(*parts)[0])

    def sent_to(self, pile: Pile) -> tuple[Trigger, ...]:
        if pile.zone != DISCARD:
            raise UnreadableError("Say “when this leaves the Battleground”.")
        return self.destroyed(), Trigger("buried")

    def blitzing_ban(self, *_: int) -> tuple[str, ...]:
        return (NO_DIRECT,)

    def hits_backline(self, *parts: Any) -> Changes:
        words = (part for part in parts if isinstance(part, Word))
        if "back" not in parts or any(SPIRIT not in str(each.value) for each in words):
            raise UnreadableError("Say “can attack Backline Spirits”.")
        return one_change(terms.HITS_BACKLINE)

    def unblocked(self) -> Changes:
        return one_change(terms.UNBLOCKED)

    def takes_no_overkill(self) -> Changes:
        return one_change(terms.NO_OVERKILL)

    def spared_overkill(self, players: Players, duration: Duration | None) -> Effects:
        return bend(terms.NO_OVERKILL, players, duration)

    def blitz_armour(self, players: Players, number: int, more: int, duration: Any) -> Effects:
        return bend(terms.BLITZ_ARMOUR, players, duration, -more * number)

    def overkills(self) -> Trigger:
        return Trigger("overkills")

    def overkills_player(self, players: Players) -> Trigger:
        return provided(self.hits_player(players), Not(DirectAttack()))

    def in_combat(self, side: str | None) -> Condition:
        return AllOf((TurnOf(side or "any"), InCombat()))

    def gains_resilience(self, stat: str) -> Trigger:
        self.resilience(0, stat, None)
        return self.gains_life()

    def creates(self, target: Target) -> Trigger:
        if Kind((TOKEN,)) not in find_all(target, Kind):
            raise UnreadableError("Only Tokens are created.")
        return self.summons(target)

    def empty_zones(self, side: str, line: str | None = None) -> Measure:
        group = Group(FIELD, "team" if side == "mine" else side, (InLine(line),) if line else ())
        if side not in ("mine", "rival"):
            raise UnreadableError("Say whose zones are counted.")
        return Sum((Amount(len(LINES[line or ""])), Amount(-1, Count(group))))

    def own_zone(self, *_: Word) -> Spot:
        left = r"(?i)\bthis(?: \w+)? is (?:defeated|destroyed)|\b(?:return|send) this\b[^.]*[:;,]"
        if not re.search(left, self.text[: self.span[0]]):
            raise UnreadableError("Only this card's own zone is remembered.")
        return Spot(Place(offsets=((0, 0),)), centre="this")
