"""Chronicle's own words for card text: Skill keywords, Essence, Indicators and Aftermath."""

import re
from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Ability, Condition, Effect, Target, Timing, Trigger
from engine.core.designs import TOKEN
from engine.core.state import DISCARD, FIELD, HAND
from engine.core.stored import find_all
from engine.effects.amounts import Amount, Measure
from engine.effects.filters import Filter, Kind
from engine.effects.modifiers import Discount, Ready, Rest
from engine.effects.on_cards import CardEffect, Send
from engine.effects.on_players import GainLife
from engine.effects.targets import It, This, TopOfDeck
from engine.effects.text.changes import fielded, for_players
from engine.effects.text.checks import checked
from engine.effects.text.deeds import Destination, Effects, act, owned_by
from engine.effects.text.dialect import Dialect, Noun, UnreadableError
from engine.effects.text.facts import compare
from engine.effects.text.meanings import Limit, Meanings, Parts, Tag, with_default_sides
from engine.effects.text.nouns import Bound, Players, narrowed, zone_of
from engine.effects.text.parser import CardText
from engine.effects.text.words import Word
from engine.games.chronicle import effects, terms
from engine.games.chronicle.battleground import COLUMNS, Square
from engine.games.chronicle.terms import ARCANA, COMMANDER, ESSENCE, IMPULSE, RESILIENCE, SPIRIT

# An ability's label says what sort of card it is on.
SKILL, COMMANDER_SKILL, EFFECT = "Skill", "Commander Skill", "Effect"
_ESSENCE = Noun(filters=(Kind((ESSENCE,)),))

GRAMMAR = """
%declare CHARGE SKILL_WORD DIRECTION LINE
%extend start: openers sentences ";" sentences [tail] "."?    -> with_aftermath
             | requirement "."?                               -> requirement_alone
%extend head: "/"? SKILL_WORD                                 -> skill_word
            | "/"? "charged" ":"? NUMBER NOUN?                -> charged
            | "/"? CHARGE                                     -> charged
            | "pay"? NUMBER NOUN (":" | ",")                  -> charged
            | "/"? requirement (_pause | ".")
requirement: "condition" ":"? _if? condition ("to" "summon" "this" NOUN?)?
%extend deed: "move" cards _to_a_zone?                        -> move_on_field
            | "move" cards _to "your"? LINE                   -> move_on_field
            | "move" cards destination                        -> send
            | "move" cards _to_field                          -> summon
            | "conceal" cards                                 -> conceal
            | "flip" cards STATUS?                            -> flip_up
            | "gather" cards [_to gatherer]                   -> gather
            | "create" NUMBER [NAME] NOUN [per]               -> token_cards
            | "create" NUMBER NAME [per]                      -> named_token_cards
            | "heal" healing ("to" | "from") players          -> heal_commander
            | "heal" players "by" healing                     -> heal_commander_by
%extend effect: "negate" (NUMBER | "that")? "rival"? link_sort ("or" link_sort)* -> negate
_to_a_zone: _to (NUMBER | "any") "empty"? LINE? "zone" ("on" "your" "side")?
link_sort: NOUN | "skill" -> any_skill | ("link" | "ability") -> any_link
gatherer: _this -> this | players
%extend life_amount: NUMBER STAT [per]                        -> resilience
%extend players: "your" "commander"                           -> you
               | (_rival | _rivals) "commander"               -> your_rival
               | "each" "rival" "commander"                   -> each_rival
               | "their" "commander"                          -> they
               | "each" "commander"                           -> each_player
%extend fact: players "have" bound STAT                       -> commander_has
            | _this "have" quantity NOUN                      -> has_essence
%extend measure: NOUN ("on" | "gathered" "to") (_this | "it") -> essence_on
%extend status: LINE                                          -> in_line
              | "in" owner? LINE                              -> in_line
%extend before: "adjacent"                                    -> adjacent
%extend after: "in" owner? LINE                               -> in_owned_line
             | _in_indicator square (_and_also square)*       -> indicator
             | "adjacent" "to" _this                          -> adjacent
             | "behind" _this                                 -> behind
             | "in" ("its" | "this") "column"                 -> in_column
_in_indicator: ("in" | "on" | "at") ("its" | _this "'s")? "indicator" ":"?
_and_also: "," "and"? | "and"
square: [NUMBER] DIRECTION ([NUMBER] DIRECTION)?
%extend event: "is"? "flipped" STATUS?                        -> flipped
             | ("is"? "moved" | "move")                       -> moved
             | "blitz"                                        -> attacks_directly
%extend deed_event: "gather" NUMBER? NOUN?                    -> gathers
                  | "conceal" NUMBER NOUN                     -> conceals
                  | ZONE                                      -> reloads
"""

_SKILL_WORDS = [word for word in terms.SKILL_WORDS if word not in (terms.CHARGED, terms.CONDITION)]

DIALECT = Dialect(
    GRAMMAR,
    values=(
        ("STAT", terms.STRENGTH, "strength|s"),
        ("STAT", RESILIENCE, "resilience|r"),
        ("NOUN", Noun(filters=(Kind((SPIRIT, TOKEN)),)), "spirit|spirit card"),
        ("NOUN", Noun(FIELD, filters=(Kind((TOKEN,)),)), "token|spirit token"),
        ("NOUN", _ESSENCE, "essence|essence card"),
        ("NOUN", Noun(filters=(Kind((ARCANA,)),)), "arcana|arcana card"),
        ("NOUN", Noun(filters=(Kind((IMPULSE,)),)), "impulse|impulse card|reflex|reflex card"),
        ("ZONE", DISCARD, "grave|graveyard"),
        ("ZONE", terms.RELOAD, "reload|reload pile"),
        ("STATUS", "not face-up", "concealed"),
        ("KEYWORD", terms.RENOWNED, "renowned"),
        *(("CHARGE", count, f"[{count}]") for count in range(1, 10)),
        ("LINE", "front", "frontline|front line"),
        ("LINE", "back", "backline|back line"),
        ("DIRECTION", (0, 1), "front|ahead|forward"),
        ("DIRECTION", (0, -1), "rear|backward"),
        ("DIRECTION", (-1, 0), "left"),
        ("DIRECTION", (1, 0), "right"),
        *(("SKILL_WORD", w, f"{w.replace('-', ' ')}|[{w}]") for w in _SKILL_WORDS),
    ),
    synonyms={
        "summon": "call|play",
        "summoned": "called|played",
        "field": "bg|battleground",
        "charged": "charge|[charged]",
        "condition": "[condition]",
        "negate": "counter",
        "battle": "combat",
        "turn": "calm phase",
        "until end of turn": "until end phase",
        "you control": "you must control",
    },
    token_stats=(terms.STRENGTH, RESILIENCE),
    pair_stats=(terms.STRENGTH, RESILIENCE),
    health=RESILIENCE,
    field_kinds=(SPIRIT, TOKEN),
    lacks=(Rest, Ready, Discount),
)


def _must_be(noun: Word, wanted: Noun) -> None:
    if noun.value != wanted:
        raise UnreadableError("Only Essence can be meant here.")


def _resilience(stat: str) -> None:
    if stat != RESILIENCE:
        raise UnreadableError("A Commander has only R.")


class ChronicleMeanings(Meanings):
    # Keywords

    def skill_word(self, word: str) -> Tag:
        return Tag(word)

    def charged(self, count: int, *noun: Word) -> Tag:
        for word in noun:
            _must_be(word, _ESSENCE)
        return Tag(terms.CHARGED, count)

    def requirement(self, condition: Condition, *_: Word) -> Tag:
        return Tag(terms.CONDITION, condition)

    def requirement_alone(self, tag: Any) -> Ability:
        if self.label == COMMANDER_SKILL:
            raise UnreadableError("A Commander is never played: put the Condition on a Skill.")
        ability = Ability(self.label, self.text, Timing.CONTINUOUS, HAND, (), tag.value)
        return checked(with_default_sides(replace(ability, keywords=(terms.CONDITION,))))

    def with_aftermath(
        self, heads: Any, main: Effects, after: Effects, tail: Limit | None
    ) -> Ability:
        return self.ability(Parts(main, aftermath=after), heads, tail)

    def apply_game_rules(self, parts: Parts) -> None:
        tags = parts.tags
        parts.keywords = tuple(word for word in terms.SKILL_WORDS if word in tags)
        parts.zone = {SKILL: FIELD, COMMANDER_SKILL: COMMANDER}.get(self.label, HAND)
        for word, event in ((terms.ON_CALL, "summoned"), (terms.SNARE, "flipped")):
            if word in tags and Trigger(event, This()) not in parts.triggers:
                parts.triggers += (Trigger(event, This()),)
        if terms.TRIGGER in tags and not parts.triggers:
            raise UnreadableError("Say when the Trigger happens, as in “when this attacks”.")
        if isinstance(condition := tags.get(terms.CONDITION), Condition):
            parts.condition = condition
        if terms.EXHAUST in tags:
            parts.per_turn = 1
        if isinstance(count := tags.get(terms.CHARGED), int):
            charge = effects.Charge(target=effects.UsableEssence(count), paid=True)
            parts.costs = (charge, *parts.costs)
        parts.activated |= terms.INITIATE in tags or self.label == EFFECT

    def vetted(self, ability: Ability) -> Ability:
        if terms.PASSIVE in ability.keywords and ability.timing is Timing.ACTIVATED:
            raise UnreadableError("A Passive is lasting or triggered; nobody activates it.")
        if ability.aftermath and (
            ability.timing is Timing.CONTINUOUS or terms.PASSIVE in ability.keywords
        ):
            raise UnreadableError("Only what joins a Sequence has an Aftermath.")
        if self.label == SKILL:
            return ability
        on_itself = (e for e in find_all(ability, CardEffect) if e.target == This())
        if any(find_all(ability, effects.InIndicator)) or any(
            effect.field_only or self.label == COMMANDER_SKILL for effect in on_itself
        ):
            raise UnreadableError("This card is not on the Battleground.")
        if self.label == EFFECT and terms.CHARGED in ability.keywords:
            raise UnreadableError("Only Spirits and Commanders hold Essence.")
        return ability

    # Doing

    def summon(self, target: Target, *side: object) -> Effects:
        return super().summon(narrowed(target, effects.Playable()), *side)

    def send(self, target: Target, to: Destination) -> Effects:
        if to.pile.zone == DISCARD and not to.end:  # being sent to the Grave is no Defeat
            sent = owned_by(target, to.pile.side)
            return act(sent, FIELD, lambda cards: Send(DISCARD, target=cards))
        return super().send(target, to)

    def move_on_field(self, target: Target, *where: Any) -> Effects:
        line = next((word for word in where if isinstance(word, str)), "")
        return (effects.Reposition(line, target=fielded(target)),)

    def conceal(self, target: Target) -> Effects:
        if zone_of(target) in ("", "?", FIELD, None) or isinstance(target, TopOfDeck):
            raise UnreadableError("Say where it comes from, such as “from your hand”.")
        return act(
            narrowed(target, effects.Playable()), HAND, lambda cards: effects.Conceal(target=cards)
        )

    def flip_up(self, target: Target, status: str = "face-up") -> Effects:
        if status != "face-up":
            raise UnreadableError("A Spirit can only be flipped face up.")
        return (effects.FlipUp(target=fielded(target)),)

    def gatherer(self, players: Players) -> Players:
        if players.side != "mine":
            raise UnreadableError("Essence is Gathered to this card or to your Commander.")
        return players

    def gather(self, target: Target, to: object) -> Effects:
        if not (isinstance(target, It) or Kind((ESSENCE,)) in find_all(target, Kind)) or (
            to is None and self.label == SKILL
        ):
            raise UnreadableError("Say “Gather an Essence from … to this”, or “to your Commander”.")
        to_commander = to != This()
        return act(target, HAND, lambda cards: effects.Gather(to_commander, target=cards))

    def token_cards(
        self, count: int, name: Word | None, noun: Word, per: Measure | None
    ) -> Effects:
        if noun.value != Noun(FIELD, filters=(Kind((TOKEN,)),)):
            raise UnreadableError("Only Tokens are created.")
        return (effects.MakeTokenCards(str(name.value) if name else "", Amount(count, per)),)

    def named_token_cards(self, count: int, name: Word, per: Measure | None) -> Effects:
        return (effects.MakeTokenCards(str(name.value), Amount(count, per)),)

    def heal_commander(self, amount: Amount, players: Players) -> Effects:
        if amount.number < 0:
            raise UnreadableError("Say how much R the Commander gains.")
        return for_players(players, (GainLife(amount),))

    def heal_commander_by(self, players: Players, amount: Amount) -> Effects:
        return self.heal_commander(amount, players)

    def resilience(self, number: int, stat: str, per: Measure | None) -> Amount:
        _resilience(stat)
        return Amount(number, per)

    def negate(self, *parts: Any) -> Effects:
        kinds = sorted({kind for part in parts if isinstance(part, tuple) for kind in part})
        effect: Effect = effects.Negate(tuple(kinds))
        return (effect,)

    def link_sort(self, noun: Any) -> tuple[str, ...]:
        kinds = [kind for each in find_all(noun.value.filters, Kind) for kind in each.kinds]
        return tuple(kinds) or (ARCANA, IMPULSE)

    def any_skill(self) -> tuple[str, ...]:
        return COMMANDER, SPIRIT, TOKEN

    def any_link(self) -> tuple[str, ...]:
        return ARCANA, IMPULSE, *self.any_skill()

    # Asking

    def commander_has(self, players: Players, bound: Bound, stat: str) -> Condition:
        _resilience(stat)
        if players.side not in ("mine", "rival") or players.each:
            raise UnreadableError("Say “your Commander” or “the rival Commander”.")
        return self.life_is(players.side, bound)

    def has_essence(self, *parts: Any) -> Condition:
        return compare(self.essence_on(parts[-1]), parts[-2])

    def essence_on(self, noun: Word, *_: Word) -> Measure:
        _must_be(noun, _ESSENCE)
        return effects.EssenceOn()

    # Where

    def in_line(self, *words: str) -> Filter:
        return effects.InLine(words[-1])

    def in_owned_line(self, *words: str) -> tuple[object, ...]:
        sides = [self.side("team" if side == "mine" else side) for side in words[:-1]]
        return self.in_line(*words), *sides

    def square(self, *parts: Any) -> Square:
        steps = [(far or 1, way) for far, way in zip(parts[::2], parts[1::2], strict=True)]
        return sum(far * way[0] for far, way in steps), sum(far * way[1] for far, way in steps)

    def indicator(self, *parts: Any) -> Filter:
        offsets = {part for part in parts if not isinstance(part, Word)}
        if any(abs(right) >= COLUMNS or abs(ahead) > 3 for right, ahead in offsets):
            raise UnreadableError("Part of that Indicator is always off the Battleground.")
        return effects.InIndicator(tuple(sorted(offsets)))

    def adjacent(self, *_: Word) -> Filter:
        self.require_this_as_centre()
        return self.indicator((-1, 0), (1, 0), (0, 1), (0, -1))

    def behind(self, *_: Word) -> Filter:
        return self.indicator((0, -1))

    def in_column(self) -> Filter:
        return self.indicator(*((0, ahead) for ahead in range(-3, 4)))

    # When

    def flipped(self, *_: str) -> Trigger:
        return Trigger("flipped")

    def moved(self) -> Trigger:
        return Trigger("moved")

    def gathers(self, *_: object) -> Trigger:
        return Trigger("gathers")

    def conceals(self, *_: object) -> Trigger:
        return Trigger("conceals")

    def reloads(self, zone: str) -> Trigger:
        if zone != terms.RELOAD:
            raise UnreadableError("Say “when you Reload”.")
        return Trigger("reloads")


class ChronicleText(CardText):
    dialect = DIALECT
    meanings = ChronicleMeanings

    def abilities(self, card_name: str, label: str, cell: str) -> list[Ability]:
        if label != EFFECT:
            return super().abilities(card_name, label, cell)
        # An Arcana or Impulse is one effect, however many lines it takes, after any Condition.
        parts = re.split(r"(?is)^(\W*condition\b.*?(?:\.|\n))", cell, maxsplit=1)
        return [self.ability(card_name, label, " ".join(p.split())) for p in parts if p.strip()]
