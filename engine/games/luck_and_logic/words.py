"""Luck & Logic's own words for card text: Stock, gates, Trance and Logic Drive."""

from typing import Any

from engine.core.abilities import Ability, Condition, Frame, Target, Timing, Trigger
from engine.core.game import Game
from engine.core.state import DISCARD, HAND, Card, Until
from engine.core.stored import find_all
from engine.effects.amounts import Count, LifeOf
from engine.effects.filters import LOOKED_AT, Group, Kind, Status, Without
from engine.effects.modifiers import Change, Modify
from engine.effects.on_cards import CardEffect, Damage, Heal, MakeTokens, Send, Summon
from engine.effects.on_players import GainLife, LoseLife
from engine.effects.targets import This, TopOfDeck
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import Dialect, Noun, UnreadableError
from engine.effects.text.facts import compare, one_at_a_time
from engine.effects.text.meanings import Meanings, Parts, Tag
from engine.effects.text.nouns import Bound, zone_of
from engine.effects.text.parser import CardText
from engine.effects.text.words import Word
from engine.games.luck_and_logic import terms
from engine.games.luck_and_logic.terms import GATES, LEVEL, LOGIC_DRIVE, MEMBERS, PARADOX, STOCK

# An ability's label says what sort of card it is on.
ABILITY, EFFECT, GATE_ABILITY = "Ability", "Effect", "Gate"
_GATE = Noun(GATES, filters=(Without(Status("face-up")),))
_PARADOX = Noun(filters=(Kind((PARADOX,)),))

GRAMMAR = """
%extend head: "logic" "drive"                        -> logic_drive
            | "activate"                             -> main_phase
%extend deed: "pay" NUMBER ZONE                      -> pay_stock
            | ("gain" | "get") NUMBER ZONE           -> gain_stock
%extend fact: holder "have" bound ZONE               -> stock_is
            | owner STAT "is" bound                  -> level_is
%extend event: "is"? "tranced"                       -> tranced
             | "intercept"                           -> intercepts
             | "win" NUMBER? "battle"                -> wins_battle
             | "lose" NUMBER? "battle"               -> loses_battle
%extend deed_event: "trance"                         -> tranced
                  | "play" NUMBER NOUN               -> plays_paradox
"""

DIALECT = Dialect(
    GRAMMAR,
    values=(
        *(("STAT", stat, stat) for stat in (LEVEL, terms.COST, terms.TERRITORY)),
        *(("STAT", stat, stat) for stat in (terms.POWER, terms.AURA, terms.LIMIT)),
        ("STAT", terms.NUMBER, "gate number"),
        ("NOUN", Noun(filters=(Kind(MEMBERS),)), "member|member card"),
        *(("NOUN", Noun(filters=(Kind((kind,)),)), f"{kind}|{kind} card") for kind in MEMBERS),
        ("NOUN", Noun(filters=(Kind((terms.TRANCE_UNION,)),)), "trance union"),
        ("NOUN", Noun(filters=(Kind((terms.TACTICS,)),)), "tactics|tactics card"),
        ("NOUN", _PARADOX, "paradox|paradox card"),
        ("NOUN", _GATE, "gate"),
        ("NOUN", Noun(GATES, filters=(Status("face-up"),)), "destroyed gate|fallen gate"),
        ("ZONE", DISCARD, "drop|drop zone"),
        ("ZONE", STOCK, "stock|stock zone"),
        ("ZONE", LEVEL, "level zone|level area"),
    ),
    synonyms={
        "summon": "sortie",
        "summoned": "sortied|played",
        "destroy": "retire",
    },
    price=terms.COST,
    field_kinds=MEMBERS,
    lacks=(Damage, Heal, GainLife, LoseLife, LifeOf, MakeTokens),
    never_happens=("damaged", "healed", "gains-life", "loses-life"),
)


class NewestStock(Target, tag="luck.newest-stock"):
    count: int

    def cards(self, game: Game, frame: Frame) -> list[Card]:
        return game.pile(frame.doer, STOCK)[::-1][: self.count]


class PayStock(CardEffect, tag="luck.pay-stock"):
    def payable(self, game: Game, frame: Frame) -> bool:
        assert isinstance(self.target, NewestStock)
        # A card being played pays its own Cost out of the same Stock first.
        source = game.cards[frame.source[0]]
        cost = game.price(source, terms.COST) if source.zone == HAND else 0
        return len(game.pile(frame.doer, STOCK)) >= self.target.count + cost

    def affect(self, game: Any, frame: Frame, cards: list[Card]) -> None:
        game.pay_stock(frame.doer, len(cards))


def _stock(zone: str) -> None:
    if zone != STOCK:
        raise UnreadableError("Only Stock can be meant here.")


class LuckMeanings(Meanings):
    def logic_drive(self) -> Tag:
        return Tag(LOGIC_DRIVE)

    def pay_stock(self, count: int, zone: str) -> Effects:
        _stock(zone)
        return (PayStock(target=NewestStock(count)),)

    def gain_stock(self, count: int, zone: str) -> Effects:
        _stock(zone)
        # One at a time, as the deck may refresh in between.
        return self.done_times((Send(STOCK, target=TopOfDeck(1, "own")),), count)

    def stock_is(self, side: str, bound: Bound, zone: str) -> Condition:
        _stock(zone)
        return compare(Count(Group(STOCK, side)), self.quantity(bound))

    def level_is(self, side: str, stat: str, bound: Bound) -> Condition:
        if stat != LEVEL:
            raise UnreadableError("A player has only a Level.")
        return compare(Count(Group(LEVEL, side)), bound)

    def tranced(self) -> Trigger:
        return Trigger("tranced")

    def intercepts(self) -> Trigger:
        return Trigger("intercepts")

    def wins_battle(self, *_: int) -> Trigger:
        return Trigger("wins-battle")

    def loses_battle(self, *_: int) -> Trigger:
        return Trigger("loses-battle")

    def plays_paradox(self, count: int, noun: Word) -> Trigger:
        if noun.value != _PARADOX:
            raise UnreadableError("Say “when you Sortie a …” or “when you play a Paradox”.")
        return one_at_a_time(count, Trigger("paradox"))

    def card_events(self, target: Target, events: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        names = {event.event for event in events}
        if self.label == GATE_ABILITY and target == This() and names == {"destroyed"}:
            return (Trigger("gate-falls", This()),)
        if zone_of(target) == GATES and names == {"destroyed"}:
            return (Trigger("gate-falls", side=next(find_all(target, Group)).side or "any"),)
        return super().card_events(target, events)

    def attacks(self, defender: Target | None) -> Trigger:
        at_gate = defender is not None and zone_of(defender) == GATES
        return self.attacks_directly() if at_gate else super().attacks(defender)

    def destroys(self, victim: Target) -> Trigger:
        return Trigger("hits") if zone_of(victim) == GATES else super().destroys(victim)

    def apply_game_rules(self, parts: Parts) -> None:
        if LOGIC_DRIVE in parts.tags:
            parts.keywords, parts.activated = (LOGIC_DRIVE,), True
        if self.label == EFFECT:
            parts.zone, parts.activated = HAND, True
        elif self.label == GATE_ABILITY:
            falls = (Trigger("gate-falls", This()),)
            parts.zone = GATES
            if parts.triggers not in ((), falls):
                raise UnreadableError("A gate's ability happens when it is destroyed.")
            parts.triggers = falls

    def vetted(self, ability: Ability) -> Ability:
        effects = list(find_all(ability, CardEffect))
        if any(zone_of(effect.target) == GATES for effect in effects):
            raise UnreadableError("Gates can be counted, but only an attack affects one.")
        if any(
            change.name in (terms.TERRITORY, terms.NUMBER) for change in find_all(ability, Change)
        ):
            raise UnreadableError("That stat cannot be changed.")
        off_field = self.label != ABILITY and ability.timing is not Timing.CONTINUOUS
        if off_field and any(
            e.target == This() and (e.field_only or ability.zone == GATES) for e in effects
        ):
            raise UnreadableError("This card is no member: say “your battling member”.")
        endless = any(each.until is Until.LEAVES for each in find_all(ability, Modify))
        if self.label == EFFECT and endless and not self.says("permanently"):
            raise UnreadableError("Say “for this battle”, “this turn” or “permanently”.")
        if any(
            g.side != "mine"
            for each in find_all(ability, Summon)
            for g in find_all(each, Group)
            if g.zone != LOOKED_AT
        ):
            raise UnreadableError("Only your own members can be Sortied.")
        for group in find_all(ability, Group):
            if group.zone in (STOCK, LEVEL) and any(find_all(group, Kind)):
                raise UnreadableError("A face-down card there has no type: say “card”.")
        return ability


class LuckText(CardText):
    dialect = DIALECT
    meanings = LuckMeanings
    single_effect_labels = (EFFECT, GATE_ABILITY)
