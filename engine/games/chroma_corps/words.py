"""Chroma Corps' own words for card text: energy, attachments, conditions and damage changes."""

from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Ability, Condition, Target, Timing, Trigger
from engine.core.actions import ARMOUR
from engine.core.state import ATTACHED, DISCARD, FIELD, HAND, Until
from engine.core.stored import find_all, rewrite
from engine.effects.amounts import Amount, LifeOf, Measure
from engine.effects.filters import Filter, Kind, Other, Status
from engine.effects.modifiers import Change, Discount, Modify, Ready, Rest
from engine.effects.on_cards import CardEffect, Damage, MakeTokens
from engine.effects.on_players import CancelAttack, GainLife, LoseLife
from engine.effects.targets import This
from engine.effects.text.changes import Changes, Duration, fielded, one_change
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import Dialect, Noun, UnreadableError
from engine.effects.text.facts import compare
from engine.effects.text.meanings import Meanings, Parts
from engine.effects.text.nouns import Bound, as_read, narrowed
from engine.effects.text.parser import CardText
from engine.effects.text.words import Word
from engine.games.chroma_corps import effects, terms
from engine.games.chroma_corps.terms import ATTACHABLE, ATTACK, CADET, CONSUMABLE, ITEM, SKILL

# A cadet's ability is labelled with its effect type, and an item's with one of these.
CONSUMED, ATTACHMENT = "Consumable", "Attachable"
_CADET = Noun(filters=(Kind((CADET,)),))
_BATTLE_ROLES = ("attacking", "defending", "battling")
_DAMAGE_CHANGES = (terms.EXTRA, terms.DOUBLE, terms.DOUBLE_TAKEN, ARMOUR)

GRAMMAR = """
%declare CONDITION
%extend cards: "attached" NOUN                                     -> host
%extend deed: ("put" | "give") NUMBER "energy" ("on" | "to") cards -> add_energy
            | "give" cards NUMBER "energy"                         -> give_energy
            | ("remove" | "discard") NUMBER "energy" "from" cards  -> remove_energy
            | "put" cards "to" _front _of_line?                   -> to_front
            | "put" cards "to" _back _of_line?                     -> to_back
            | ("remove" | "discard") NUMBER? "attachment" ("from" | "of" | "on") cards -> detach
            | "poison" cards                                       -> poison
            | "stun" cards                                         -> stun
            | "cure" cards                                         -> cure
_front: "front" | "frontline"
_back: "back" | "backline"
_of_line: "of" ("its" | "their" | "your")? "line"
%extend effect: cards ("gain" | "get") NUMBER "energy"             -> give_energy
              | cards "lose" NUMBER "energy"                       -> lose_energy
              | cards "take" NUMBER "damage" _each_turn ["for" NUMBER "turn"] -> afflict
_each_turn: "at" "start" "of" "each"? _its "turn"
_its: "its" ("controller" "'s")? | "their"
%extend predicate: "deal" NUMBER (MORE | "additional") "damage"    -> deals_more
                 | "deal" SIGNED "damage"                          -> deals_signed
                 | "deal" "double" "damage"                        -> deals_double
                 | "take" "double" "damage"                        -> takes_double
                 | "take" NUMBER "additional" "damage"             -> takes_more
%extend before: _front                                             -> in_front
              | "adjacent"                                         -> adjacent
%extend status: CONDITION                                          -> suffers
              | "in" _front                                        -> in_front
%extend after: ("in" | "within") "its"? STAT                       -> in_range
             | ("adjacent" | "next") "to" _this                    -> adjacent
%extend measure: "energy" "on" cards                               -> energy_on
%extend fact: cards "have" quantity "energy"                       -> has_energy
%extend moment: "at" "start" "of" _its "turn"                      -> its_turn_starts
%extend event: "is" "attached"                                     -> summoned
"""

DIALECT = Dialect(
    GRAMMAR,
    values=(
        ("STAT", terms.HP, "hp|hit point|health|max hp"),
        ("STAT", terms.RANGE, "range"),
        ("STAT", terms.ENERGY, "energy cost"),
        ("NOUN", _CADET, "cadet|cadet card"),
        ("NOUN", Noun(filters=(Kind((ATTACHABLE, CONSUMABLE)),)), "item|item card"),
        ("NOUN", Noun(filters=(Kind((CONSUMABLE,)),)), "consumable"),
        ("NOUN", Noun(filters=(Kind((ATTACHABLE,)),)), "attachable"),
        ("ZONE", DISCARD, "discard pile"),
        ("CONDITION", terms.LINGERING, "poisoned"),
        ("CONDITION", terms.STUNNED, "stunned"),
    ),
    synonyms={"summon": "play", "summoned": "played", "attached": "equipped"},
    health=terms.HP,
    field_kinds=(CADET,),
    lacks=(GainLife, LoseLife, LifeOf, MakeTokens, Rest, Ready, Discount, CancelAttack),
    never_happens=(
        "gains-life",
        "loses-life",
        "hits",
        "attacks-directly",
        "attacked",
        "slain",
        "slays",
        "destroys",
    ),
)


class ChromaMeanings(Meanings):
    def this(self, *noun: Word) -> Target:
        """On an item, "this cadet" is the one that carries it."""
        means_cadet = any(word.value == _CADET for word in noun)
        return self.host() if means_cadet and self.label == ATTACHMENT else This()

    def host(self, *_: Word) -> Target:
        if self.label != ATTACHMENT:
            raise UnreadableError("Only an Attachable has an attached cadet.")
        return effects.Host()

    def add_energy(self, count: int, target: Target) -> Effects:
        return (effects.Energise(Amount(count), target=fielded(target)),)

    def give_energy(self, target: Target, count: int) -> Effects:
        return self.add_energy(count, target)

    def remove_energy(self, count: int, target: Target) -> Effects:
        return self.add_energy(-count, target)

    def lose_energy(self, target: Target, count: int) -> Effects:
        return self.add_energy(-count, target)

    def to_front(self, target: Target) -> Effects:
        return (effects.Shove(to_front=True, target=fielded(target)),)

    def to_back(self, target: Target) -> Effects:
        return (effects.Shove(to_front=False, target=fielded(target)),)

    def detach(self, *parts: Any) -> Effects:
        return (effects.Detach(target=fielded(parts[-1])),)

    def poison(self, target: Target) -> Effects:
        return self.afflict(target, 1, None)

    def afflict(self, target: Target, damage: int, turns: int | None) -> Effects:
        return (effects.Afflict(damage, turns or 0, target=fielded(target)),)

    def stun(self, target: Target) -> Effects:
        return self.modify(target, one_change(terms.STUNNED), Duration(Until.NEXT_TURN_ENDS, "its"))

    def cure(self, target: Target) -> Effects:
        return (effects.Cure(target=fielded(target)),)

    def deals_more(self, number: int, more: int = 1) -> Changes:
        return one_change(terms.EXTRA, number * more)

    def deals_signed(self, number: int) -> Changes:
        return self.deals_more(number)

    def deals_double(self) -> Changes:
        return one_change(terms.DOUBLE)

    def takes_double(self) -> Changes:
        return one_change(terms.DOUBLE_TAKEN)

    def takes_more(self, number: int) -> Changes:
        return self.armour(number, 1)

    def in_front(self) -> Filter:
        return effects.InFront()

    def adjacent(self, *_: Word) -> Filter:
        if self.label in (CONSUMED, ATTACHMENT):
            raise UnreadableError("An item has no place in the line.")
        self.require_this_as_centre()
        return effects.Adjacent()

    def suffers(self, condition: str) -> Filter:
        return effects.Suffers(condition)

    def in_range(self, stat: str) -> tuple[()]:
        if stat != terms.RANGE or self.label in (CONSUMED, ATTACHMENT) or self.says("for"):
            raise UnreadableError("Range limits a cadet's targets, and nothing else.")
        return ()  # it always does

    def energy_on(self, target: Target) -> Measure:
        return effects.EnergyOn(as_read(target))

    def has_energy(self, target: Target, bound: Bound) -> Condition:
        return compare(self.energy_on(target), bound)

    def its_turn_starts(self) -> Trigger:
        return Trigger("its-turn-starts", self.host() if self.label == ATTACHMENT else This())

    def apply_game_rules(self, parts: Parts) -> None:
        parts.zone = {CONSUMED: HAND, ATTACHMENT: ATTACHED}.get(self.label, FIELD)
        parts.activated |= self.label in (ATTACK, SKILL, CONSUMED)
        parts.keywords = (self.label,) * (self.label in terms.EFFECT_TYPES)
        parts.per_turn = parts.per_turn or int(self.label == SKILL)

    def vetted(self, ability: Ability) -> Ability:
        if ability.timing is Timing.ACTIVATED and self.label in (terms.PASSIVE, ATTACHMENT):
            raise UnreadableError(
                "Nobody activates this card: give it a lasting effect or a trigger."
            )
        if any(trigger.other for trigger in ability.triggers if trigger.event == "attacks"):
            raise UnreadableError("An Attack has no single defender: say “when this attacks”.")
        if {each.status for each in find_all(ability, Status)} & set(_BATTLE_ROLES):
            raise UnreadableError("An Attack has no attacker or defender to point at afterwards.")
        for change in find_all(ability, Modify) if ability.timing is not Timing.CONTINUOUS else ():
            deals = any(each.name in (terms.EXTRA, terms.DOUBLE) for each in change.changes)
            lasts = change.until is Until.LEAVES and not self.says("permanently")
            if change.until is Until.BATTLE_ENDS or (deals and (lasts or self.label == ATTACK)):
                raise UnreadableError("Say “deal 2 damage to it”, or give a turn as the duration.")
        for cost in find_all(ability, effects.Energise):
            if cost.paid and (cost.target != This() or cost.amount.number > 0):
                raise UnreadableError("As a cost, energy is removed from this cadet.")
        if self.label not in (CONSUMED, ATTACHMENT):
            spared: Ability = rewrite(ability, Damage, _sparing_itself)
            return spared
        if any(e.target == This() and e.field_only for e in find_all(ability, CardEffect)):
            raise UnreadableError("This card is no cadet: say “the attached cadet” or “a cadet”.")
        marked: Ability = rewrite(ability, Change, _from_an_item)
        return marked


def _sparing_itself(damage: Damage) -> Damage:
    """Friendly fire hits allies, but a cadet hits itself only if its text says "this"."""
    return replace(damage, target=narrowed(damage.target, Other()))


def _from_an_item(change: Change) -> Change:
    return replace(change, name=ITEM + change.name) if change.name in _DAMAGE_CHANGES else change


class ChromaText(CardText):
    dialect = DIALECT
    meanings = ChromaMeanings
    single_effect_labels = (ATTACK, SKILL, CONSUMED)
