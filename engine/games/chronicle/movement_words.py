"""The meaning of Chronicle's words for where a Spirit goes."""

import re
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.core.abilities import Target
from engine.core.designs import TOKEN, Design
from engine.core.state import FIELD, HAND
from engine.core.stored import find_all
from engine.effects.amounts import Amount, Measure
from engine.effects.filters import Group, Kind
from engine.effects.flow import Mode, OneOf
from engine.effects.positions import PINNED, Swap
from engine.effects.targets import Chosen, Each, It, This, TopOfDeck
from engine.effects.text.changes import Changes, Duration, fielded, one_change
from engine.effects.text.deeds import Effects, act
from engine.effects.text.dialect import CARD, Noun, UnreadableError
from engine.effects.text.mentions import narrowed, on_side, zone_of
from engine.effects.text.terse import for_one_turn
from engine.effects.text.words import Word
from engine.games.chronicle import effects, moving
from engine.games.chronicle.battleground import COLUMNS, Square
from engine.games.chronicle.dialect import SKILL
from engine.games.chronicle.moving import Place
from engine.games.chronicle.places import AROUND, Places
from engine.games.chronicle.terms import SPIRIT


class Spot(NamedTuple):
    """A place, with whose side it is said to be on, and the word that it is counted from."""

    place: Place = Place()
    side: str = ""
    centre: str = ""


def _playable(target: Target, *, concealed: bool = False) -> Target:
    if any(SPIRIT not in kind.kinds for kind in find_all(target, Kind)):
        raise UnreadableError("Only a Spirit is Called or Concealed.")
    return narrowed(target, effects.Playable(concealed))


def _line(parts: tuple[Any, ...]) -> str:
    return str(next((part for part in parts if part in ("front", "back")), ""))


class MovementWords(Places):
    def spot(self, place: Place) -> Spot:
        said = self.spelled()
        theirs = re.search("oppo|enem|rival|foe", said)
        side = "rival" if theirs else "team" if re.search(r"\byour?\b", said) else ""
        named = "this" if self.spans("this", "itself", "self") else ""
        centre = "it" if self.spans("it") else named
        return Spot(place, side, centre)

    def zone_place(self, *parts: Any) -> Spot:
        if self.spelled() in ("1 zone", "one zone") or any(
            p != 1 for p in parts if isinstance(p, int)
        ):
            raise UnreadableError("Say “to an empty zone”.")
        return self.spot(Place(_line(parts)))

    line_place = zone_place

    def next_place(self, *_: object) -> Spot:
        return self.spot(Place(offsets=AROUND))

    def place_behind(self, *_: object) -> Spot:
        return self.spot(Place(offsets=((0, -1),)))

    def place_ahead(self, *parts: object) -> Spot:
        if (0, 1) not in parts:
            raise UnreadableError("Say “the zone in front of it”.")
        return self.spot(Place(_line(parts), ((0, 1),)))

    def place_in_line(self, *parts: object) -> Spot:
        across = [(right, 0) for right in range(1 - COLUMNS, COLUMNS) if right]
        return self.spot(Place("", tuple(across) if self.spans("row") else ((0, -1), (0, 1))))

    def indicated_place(self, *parts: Any) -> Spot:
        if any(part != 1 for part in parts if isinstance(part, int)):
            raise UnreadableError("Say “an empty Indicated zone”.")
        zones = self.indicator(*(part for part in parts if type(part) is tuple))
        return Spot(Place(offsets=zones.offsets), centre="this")

    def attacked_column(self, *parts: object) -> Spot:
        if not self.says("attack", "attacker", "blitz") or self.said_before("column"):
            raise UnreadableError("Say “in the attacker's column”.")
        return Spot(Place(_line(parts), blocking=True))

    def one_step(self, count: int, *ways: Square) -> Spot:
        if count != 1 or not re.search(r"\b(?:1|one)\b", self.spelled()):
            raise UnreadableError("A Spirit Moves one zone, or to any empty zone.")
        return Spot(Place(offsets=tuple(sorted(ways)) or AROUND))

    def _side_of(self, target: Target) -> str:
        """Whose Spirit it surely is: "team", "rival" or "any"."""
        if group := getattr(target, "group", None):
            return {"mine": "team", "own": "team", "": "any"}.get(group.side, str(group.side))
        before = self.text[: self.span[0]].casefold()
        if target == This() or not self.others_named() or "control of" in before:
            return "team"
        ours = re.search(r"\byour (?!oppo|rival)|you control|allied|friendly", before)
        theirs = self.said_before("rival")
        return "any" if bool(ours) == theirs else "rival" if theirs else "team"

    def move_to(self, target: Target, spot: Spot | None = None) -> Effects:
        place, side, centre = spot or Spot()
        target = on_side(fielded(target), side)
        if side and self._side_of(target) != side:
            raise UnreadableError("A Spirit stays on its own side, unless you take control of it.")
        could_be_another = self.others_named() or (target != This() and self.said_before("this"))
        if (centre == "this" and target != This()) or (
            centre == "it" and could_be_another and not isinstance(target, It)
        ):
            raise UnreadableError("A Spirit Moves to a zone next to its own.")
        if place.offsets in (((-1, 0),), ((1, 0),)) and self._side_of(target) != "team":
            raise UnreadableError("Your left is your rival's right: say “left or right”.")
        if self.spelled().startswith(("push", "pull")) and place in (Place(), Place("", AROUND)):
            raise UnreadableError("Say which way it goes.")
        outside = bool(place.line) and not self.spans("zone")
        where = place.line, place.offsets, place.blocking
        return (moving.Reposition(*where, from_outside=outside, target=target),)

    def _ends_a_trigger_on_an_ally(self) -> bool:
        ally = self.others_named() == 1 and self._side_of(It()) == "team"
        last = self.span[1] >= len(self.text) - 1 and not self.spans("them")
        return self.label == SKILL and ally and last and not self.said_before("choose")

    def swap(self, target: Target, partner: Target) -> Effects:
        if {type(target), type(partner)} == {This, It} and self._ends_a_trigger_on_an_ally():
            return (Swap(This(), target=It(that=True)),)
        one = isinstance(partner, Each) and self.means_one(partner.group)
        if getattr(target, "count", 1) != 1 or not (one or getattr(partner, "count", 0) == 1):
            raise UnreadableError("One Spirit swaps with one other, which you choose.")
        if isinstance(partner, Chosen) and not isinstance(target, Chosen | This):
            raise UnreadableError("Swap this, or a Spirit that you choose.")
        if {self._side_of(target), self._side_of(partner)} == {"team", "rival"}:
            raise UnreadableError("Swap two Spirits of one side.")
        return (Swap(fielded(partner), target=fielded(target)),)

    def swap_two(self, target: Target) -> Effects:
        if (
            not isinstance(target, Chosen)
            or target.count != 2
            or (target.group.side in ("", "any") and "same side" not in self.spelled())
            or any(find_all(target, effects.InIndicator))
        ):
            raise UnreadableError("Swap two Spirits of one side.")
        return self.swap(Chosen(target.group), Chosen(target.group))

    def same_side(self) -> tuple[()]:
        if "swap" not in self.clause_so_far() or 2 not in self.clause_so_far():
            raise UnreadableError("Say whose side is meant.")
        return ()

    def steps(self, *clauses: Effects) -> Effects:
        """A Spirit that changes sides is put in a zone there, which is all that "Move it" asks."""
        steps = super().steps(*clauses)
        for at, (one, other) in enumerate(pairwise(steps)):
            if (
                isinstance(one, moving.Seize)
                and isinstance(other, moving.Reposition)
                and (other.target, other.offsets, other.blocking) == (It(), (), False)
            ):
                return *steps[:at], replace(one, line=other.line), *steps[at + 2 :]
        return steps

    def require_any_move(self, sorts: tuple[Word, ...]) -> None:
        if not self.spelled().startswith("move") or any(each.value != CARD for each in sorts):
            raise UnreadableError("Say “can't be Moved”, perhaps “by rival effects”.")

    def pinned(self, *sorts: Word) -> Changes:
        self.require_any_move(sorts)
        return one_change(PINNED)

    def take_control(self, target: Target, duration: Duration | None) -> Effects:
        return (moving.Seize(for_one_turn(duration), target=fielded(target)),)

    def summon(self, target: Target, *side: object) -> Effects:
        return super().summon(_playable(target), *side)

    def conceal(self, target: Target, *_: str) -> Effects:
        if target == This() or (
            zone_of(target) in ("", FIELD) and getattr(target, "group", Group()).side
        ):
            said = self.spelled().startswith("conceal")
            return (effects.FlipDown(said, target=fielded(target)),)
        if zone_of(target) in ("", "?", FIELD) or isinstance(target, TopOfDeck):
            raise UnreadableError("Say where it comes from, such as “from your hand”.")
        spirits = _playable(target, concealed=True)
        return act(spirits, HAND, lambda cards: effects.Conceal(target=cards))

    def _placed(self, arrival: Effects, spot: Spot) -> Effects:
        if spot.side == "rival":
            raise UnreadableError("A card is put on your own side of the field.")
        if spot.place.offsets and spot.centre != "this" and self.others_named():
            raise UnreadableError("Only zones next to “this” are read.")
        if spot.place == Place():
            return arrival
        return *arrival[:-1], moving.Placed(spot.place, arrival[-1])

    def summon_face(self, target: Target, status: str, *side: object) -> Effects:
        if "face-up" not in status:
            raise UnreadableError("A Spirit arrives face up or Concealed.")
        return self.summon(target, *side) if status == "face-up" else self.conceal(target)

    def summon_face_last(self, target: Target, *parts: Any) -> Effects:
        return self.summon_face(target, parts[-1], *parts[:-1])

    def summon_to(self, target: Target, *parts: Any) -> Effects:
        if zone_of(target) is None and not self.spelled().startswith(("call", "play", "summon")):
            raise UnreadableError("Say “Call” or “Move”.")
        status = next((part for part in parts if isinstance(part, str)), "face-up")
        spot = next(part for part in parts if isinstance(part, Spot))
        return self._placed(self.summon_face(target, status), spot)

    def conceal_at(self, target: Target, spot: Spot) -> Effects:
        return self._placed(self.conceal(target), spot)

    def call_or_conceal(self, target: Target, spot: Spot | None) -> Effects:
        if zone_of(target) in (FIELD, "", None):
            raise UnreadableError("Say where it comes from, such as “from your hand”.")
        ways = {"Call": self.summon(target), "Conceal": self.conceal(target)}
        modes = (Mode(verb, self._placed(way, spot or Spot())) for verb, way in ways.items())
        return (OneOf(tuple(modes)),)

    def let_flip(self, *parts: str) -> Effects:
        if parts not in ((), ("face-up",)) or not self.said_before("conceal"):
            raise UnreadableError("Say that straight after Concealing a Spirit.")
        return (effects.LetFlip(target=It()),)

    # Tokens

    def token_card(self, *parts: Word | None) -> str:
        """The name of a Token card of the set, or none for any."""
        name, *noun = parts
        if noun and noun[0] and noun[0].value != Noun(FIELD, filters=(Kind((TOKEN,)),)):
            raise UnreadableError("Only Tokens are created.")
        if not name:
            return ""
        said = str(name.value).casefold()
        if not (known := self.names & {said, f"{said} token"}):
            raise UnreadableError("Give the Token's S and R, or put that Token in the set.")
        return max(known)

    def token_cards(self, count: int, token: Design | str, per: Measure | None) -> Effects:
        if isinstance(token, Design):
            return self.make_tokens(count, token, per)
        return (effects.MakeTokenCards(token, Amount(count, per)),)

    def tokens_at(self, count: int, token: Design | str, spot: Spot) -> Effects:
        return self._placed(self.token_cards(count, token, None), spot)

    def tokens_in_each(self, count: int, token: Design | str, spot: Spot) -> Effects:
        if count != 1 or self.spelled().count(" each ") != 1:
            raise UnreadableError("A zone holds one Token.")
        return self._placed(self.token_cards(1, token, moving.Room(spot.place)), spot)

    def tokens_up_to_at(self, count: int, token: Design | str, spot: Spot) -> Effects:
        return self.one_by_one(count, self.tokens_at(1, token, spot))
