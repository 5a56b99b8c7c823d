"""What Revion's card text can watch: Flips, Casts, Hits and each way of Calling."""

from __future__ import annotations

import re
from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Target, Trigger
from engine.core.state import DISCARD, FIELD, HAND
from engine.core.stored import find_all
from engine.effects.filters import Trait
from engine.effects.targets import This
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.events import Provided, one_at_a_time, watched
from engine.effects.text.meanings import Meanings
from engine.effects.text.mentions import Pile, Players, in_zone, zone_of
from engine.effects.text.words import Word
from engine.games.revion import terms
from engine.games.revion.terms import HIT, SCRIPT


class RevionTriggers(Meanings):
    def flipped(self, pile: Pile | None = None) -> Trigger:
        # Other cards reach a pile by routes that no trigger sees; with a zone, only "this" fits.
        if pile and pile.zone == DISCARD:
            return Provided("destroyed", zone=SCRIPT if self.label == "Page" else FIELD)
        if pile and pile.zone != SCRIPT:
            raise UnreadableError("Only the Script can be watched in this way.")
        zone = "" if "flip" in self.spelled() else SCRIPT
        return Provided("flipped", side=(pile and pile.side) or "any", zone=zone)

    def destroyed(self, *_: str) -> Trigger:
        if self.label == "Page" and re.search("field|board|play", self.spelled()):
            raise UnreadableError("That belongs in the Soul column.")
        return super().destroyed()

    def card_events(self, target: Target, events: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        if all(event.event == "flipped" for event in events):
            target = in_zone(target, SCRIPT)
        return super().card_events(target, events)

    def hits(self, stat: str, players: Players) -> Trigger:
        if stat != HIT:
            raise UnreadableError("Say “when this hits your rival”.")
        return self.hits_player(players)

    def hits_at_all(self, stat: str) -> Trigger:
        return self.hits(stat, Players("rival"))

    def hits_past(self, stat: str, players: Players) -> Trigger:
        self.hits(stat, players)
        return self.hits_directly(players)

    def on_hit(self, stat: str) -> Trigger:
        return replace(self.hits_at_all(stat), subject=This())

    def on_flip(self) -> Trigger:
        return Trigger("flipped", This())

    def summoned(self, side: str | None = None) -> Trigger:
        return self._as_spelled(super().summoned(side))

    def summons(self, target: Target) -> Trigger:
        if zone_of(target) == HAND:
            raise UnreadableError  # `calls_from` reads this
        return self._as_spelled(super().summons(target))

    def on_summon(self) -> Trigger:
        return self._as_spelled(super().on_summon())

    def _as_spelled(self, call: Trigger) -> Trigger:
        """The rulebook "plays" cards only from hand, but "Calls" them from anywhere."""
        played = re.search(r"^play|\bplayed", self.spelled())
        return replace(call, event="played") if played else call

    def called_from(self, pile: Pile) -> Trigger:
        if pile.zone != HAND or pile.side not in ("", "mine", "own"):
            raise UnreadableError("Only a Call from your hand can be told from the others.")
        return Trigger("played", side="mine" if pile.side else "any")

    def summoned_from(self, *parts: Any) -> Trigger:
        by_hand = parts[-1].zone == HAND
        return self.called_from(parts[-1]) if by_hand else super().summoned_from(*parts)

    def calls_from(self, target: Target, pile: Pile) -> Trigger:
        return replace(self.called_from(pile), subject=watched(target))

    def normal_called(self) -> Trigger:
        return Trigger("normal-called")

    def normal_calls(self, target: Target) -> Trigger:
        return Trigger("normal-called", watched(target))

    def tributed(self) -> Trigger:
        return Trigger("tributed")

    def evolved(self) -> Trigger:
        return Trigger("evolved")

    def called_by(self, key: str) -> Trigger:
        return Trigger("tribute-called") if key == terms.TRIBUTE else self.evolves(key)

    def evolves(self, key: str) -> Trigger:
        if key != terms.EVOLVE:
            raise UnreadableError("Say “when this is Called”.")
        return self.evolved()

    def evolves_into(self, key: str, target: Target) -> Trigger:
        return replace(self.evolves(key), subject=watched(target))

    def on_evolve(self, key: str) -> Trigger:
        return self.evolves_into(key, This())

    def is_cast(self) -> Trigger:
        return Provided("is-cast", zone=SCRIPT)

    def torn_from(self, pile: Pile) -> Trigger:
        if pile.zone not in (HAND, SCRIPT):
            raise UnreadableError("Say “Torn from your Script” or “from your hand”.")
        return self.discarded() if pile.zone == HAND else Provided("destroyed", zone=SCRIPT)

    def flips(self, count: int, _: Word) -> Trigger:
        return one_at_a_time(count, Trigger("flipped"))

    def flips_card(self, target: Target) -> Trigger:
        if target != This() and not any(find_all(target, Trait)):
            raise UnreadableError("Say “when you Flip a Page”.")
        return Trigger("flipped", watched(in_zone(target, SCRIPT)))

    def casts(self, count: int = 1, noun: Word | None = None) -> Trigger:
        return one_at_a_time(count, Trigger("casts-page" if noun else "casts"))

    def tears(self, _: Target) -> Trigger:
        raise UnreadableError("Who Tears a card is not watched. Say “when your Page is Torn”.")
