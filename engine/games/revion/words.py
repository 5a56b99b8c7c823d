"""Revion's own words for card text: Pages, Casting, Resting, and what Soul and Page imply."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from engine.core.abilities import Effect, Frame, Target, Timing, Trigger
from engine.core.designs import TOKEN
from engine.core.events import Who
from engine.core.prompts import Ask
from engine.core.state import DECK, DISCARD, FIELD, Card
from engine.core.stored import find_all
from engine.effects.amounts import Amount, Measure
from engine.effects.filters import Group, Kind, Status
from engine.effects.modifiers import Modify
from engine.effects.on_cards import CardEffect, Damage, Heal
from engine.effects.targets import Chosen, This
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import CARD, Dialect, Noun, UnreadableError
from engine.effects.text.facts import one_at_a_time, watched
from engine.effects.text.meanings import Meanings, Parts, Tag
from engine.effects.text.nouns import Pile, Players, in_zone
from engine.effects.text.parser import CardText
from engine.effects.text.words import Word
from engine.games.revion import terms
from engine.games.revion.terms import COST, DRIVE, ENDURANCE, HIT, SCRIPT

if TYPE_CHECKING:
    from engine.games.revion.game import Revion

PAGE = Noun(SCRIPT)

GRAMMAR = """
%extend head: "cast"                                 -> cast_tag
%extend deed: "flip" NUMBER "additional"? NOUN [per] -> flip_pages
            | "flip" cards destination               -> send
            | "cast" NUMBER NOUN?                    -> cast_pages
%extend event: "is"? "flipped" (_to pile)?           -> flipped
             | "is"? "placed" _to pile               -> flipped
             | STAT players "directly"?              -> hits
             | "enter" pile                          -> flipped
%extend deed_event: "flip" NUMBER NOUN               -> flips
                  | "cast" (NUMBER NOUN)?            -> casts
                  | "destroy" cards                  -> tears
"""

DIALECT = Dialect(
    GRAMMAR,
    values=(
        ("STAT", COST, "cost|c|cost ( c )"),
        ("STAT", DRIVE, "drive|d|drive ( d )"),
        ("STAT", ENDURANCE, "endurance|e|endurance ( e )"),
        ("STAT", HIT, "hit|h|hit ( h )"),
        ("NOUN", Noun(), "creature|creature card|monster"),
        ("NOUN", Noun(FIELD, filters=(Kind((TOKEN,)),)), "token|creature token"),
        ("NOUN", PAGE, "page|script page"),
        ("ZONE", SCRIPT, "script"),
        ("ZONE", DISCARD, "torn pile|discard pile|graveyard|torn zone"),
        *(("KEYWORD", key, key) for key in terms.KEYS),
    ),
    synonyms={
        "destroy": "tear",
        "destroyed": "torn",
        "summon": "call|play",
        "summoned": "called|played|called to field",
        "placed": "added|sent",
    },
    token_stats=(DRIVE, ENDURANCE, HIT),
    pair_stats=(DRIVE, ENDURANCE),
    health=ENDURANCE,
    price=COST,
)


class FlipPages(Effect, tag="revion.flip-pages"):
    names_cards: ClassVar[bool] = True

    amount: Amount

    def apply(self, game: Revion, frame: Frame, ask: Ask) -> None:
        cards = game.pile(frame.doer, DECK)[::-1][: self.amount.value(game, frame)]
        for card in cards:
            game.flip_page(card, from_top=True)
        frame.it, frame.latest = [card.ref for card in cards], [card.ref for card in cards]
        frame.notes["affected"] = len(cards)

    def futile(self, game: Revion, frame: Frame) -> bool:
        return not game.pile(frame.doer, DECK)


class Cast(CardEffect, tag="revion.cast"):
    request: ClassVar[str] = "choose a Page to turn face down"

    def hint(self, game: Revion, frame: Frame, card: Card) -> str:
        return "loses its own Cast" if game.can_be_cast(card) else ""

    def affect(self, game: Revion, frame: Frame, cards: list[Card]) -> None:
        for card in cards:
            card.face_up = False
            game.log("cast", "{} Casts {}.", Who(card.seat), game.name(card))
            game.announce("casts", card.seat)


class RevionMeanings(Meanings):
    def cast_tag(self) -> Tag:
        return Tag("cast")

    def flip_pages(self, count: int, *rest: Any) -> Effects:
        if rest[-2].value not in (PAGE, CARD):
            raise UnreadableError("Say “Flip a Page”.")
        per: Measure | None = rest[-1]
        return (FlipPages(Amount(count, per)),)

    def cast_pages(self, count: int, *_: Word) -> Effects:
        return (Cast(target=Chosen(Group(SCRIPT, "own", (Status("face-up"),)), count)),)

    def flipped(self, pile: Pile | None = None) -> Trigger:
        if pile and pile.zone == DISCARD:
            return self.destroyed()
        if pile and pile.zone != SCRIPT:
            raise UnreadableError("Only the Script can be watched in this way.")
        return Trigger("flipped", side=(pile and pile.side) or "any")

    def card_events(self, target: Target, events: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        if all(event.event == "flipped" for event in events):
            target = in_zone(target, SCRIPT)
        return super().card_events(target, events)

    def hits(self, stat: str, players: Players) -> Trigger:
        if stat != HIT:
            raise UnreadableError("Say “when this hits your rival”.")
        return self.hits_player(players)

    def flips(self, count: int, _: Word) -> Trigger:
        return one_at_a_time(count, Trigger("flipped"))

    def casts(self, count: int = 1, *_: Word) -> Trigger:
        return one_at_a_time(count, Trigger("casts"))

    def tears(self, target: Target) -> Trigger:
        pages = watched(target)
        if not any(group.zone == SCRIPT for group in find_all(pages, Group)):
            raise UnreadableError("Say “when a creature is Torn”.")
        return Trigger("destroyed", pages)

    def apply_game_rules(self, parts: Parts) -> None:
        cast = "cast" in parts.tags
        own = [trigger.event for trigger in parts.triggers if trigger.subject == This()]
        if self.label != "Page":
            if "flipped" in own:
                raise UnreadableError("That belongs in the Page column.")
            if cast:
                parts.costs = self.price(self.cast_pages(1) + parts.costs).costs
            return
        parts.zone = SCRIPT
        if any(find_all(parts.costs, Cast)):
            raise UnreadableError("On a Page, write “Cast:”, which turns that Page down.")
        if any(isinstance(e, Damage | Heal | Modify) and e.target == This() for e in parts.effects):
            raise UnreadableError("A Page is not on the field, so it has no stats to change.")
        if cast and not parts.triggers:
            parts.costs = (Cast(target=This(), paid=True), *parts.costs)
        elif not parts.triggers or (own == ["flipped"] and len(parts.triggers) == 1):
            parts.triggers = (Trigger("turned", This()),)
        elif cast or own != ["destroyed"]:
            raise UnreadableError("A Page works when it is Flipped, Cast or Torn.")

    def default_limit(self, timing: Timing, parts: Parts) -> int:
        return int(timing is Timing.ACTIVATED and parts.zone == FIELD)


class RevionText(CardText):
    dialect = DIALECT
    meanings = RevionMeanings
