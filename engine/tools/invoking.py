"""Setting going a manual ability that the bot cannot prompt for."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from engine.core.abilities import Frame
from engine.core.events import Who
from engine.core.prompts import Ask, Menu, Option
from engine.core.resolution import why_not_trigger
from engine.core.state import DECK, EVERYONE, GONE, HAND, Card
from engine.core.windows import Move
from engine.tools import verbs

if TYPE_CHECKING:
    from engine.tools.game import GameWithTools

INVOKED = "invoked"  # a note on a frame: the rules' own timing and costs have no part in this use


def _held(game: GameWithTools, seat: int) -> Iterator[Card]:
    for zone, pile in game.state.zones[seat].items():
        if zone not in (DECK, GONE):
            yield from (card for card in pile if card.known_to(seat))


def _invocable(game: GameWithTools, card: Card) -> Iterator[tuple[Frame, str | None]]:
    """Each ability that might work from where this card is, with any reason why it cannot now."""
    design = game.design(card)
    for index, ability in enumerate(design.abilities):
        if game.is_invocable(design, ability, card.zone):
            frame = card.frame(index)
            frame.notes = {INVOKED: 1}
            off = ability.zone == card.zone and not game.works(card, ability)
            reason = f"{design.name}'s ability is not working now." if off else None
            yield frame, reason or why_not_trigger(game, frame)


def might_invoke(game: GameWithTools, seat: int) -> bool:
    """Whether, for all that the table can see, this seat has a manual ability to invoke."""
    if not game.manual_zones:
        return False
    return any(
        any(not reason for _, reason in _invocable(game, card))
        if card.face_up
        else game.manual_zones[card.zone]
        for card in _held(game, seat)
    )


def offer_manual(game: GameWithTools, ask: Ask, seat: int, menu: Menu[Move]) -> None:
    """An option for each such ability in play, and one that leads to all the others."""
    if not game.manual_zones:
        return
    elsewhere: Menu[Move] = Menu()
    for card in _held(game, seat):
        for frame, reason in _invocable(game, card):
            ability, name, place = (
                game.ability(frame),
                game.design(card).name,
                game.coordinate(card),
            )
            at_home = card.face_up and card.zone == ability.zone
            where = f"{place} {name}".strip()
            if not at_home:
                where += f" ({game.zones[card.zone].title}{', revealed' * (not card.face_up)})"
            option = Option(verbs.MANUAL, f"By hand, {where}: {ability.text}", name, place)
            (menu if at_home else elsewhere).add(
                option, partial(_invoke, game, card, frame), reason
            )

    def pick() -> None:
        ask.confirm()  # it may reveal a card
        ask.one(seat, "Whose text works from where it is?", elsewhere)()

    if elsewhere.options:
        menu.add(Option(verbs.MANUAL, "By hand, a card not in play…", "elsewhere"), pick)


def _invoke(game: GameWithTools, card: Card, frame: Frame) -> None:
    if not card.face_up or card.zone not in game.working_zones:
        card.known = EVERYONE
        verb = "reveals" if card.zone == HAND or not card.face_up else "uses"
        wording = f"{{}} {verb} {{}} in their {game.zones[card.zone].title}."
        game.log("reveal", wording, Who(card.seat), game.name(card), at=card)
    game.begin_ability(frame)
