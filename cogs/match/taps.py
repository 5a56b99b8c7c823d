"""The buttons that play: opening the panel, picks, stances, offers and conceding."""

from functools import partial

import discord
from discord import ButtonStyle

from cogs.kit.controls import UNKNOWN, Controls, button, menu, whole_number
from cogs.kit.layout import Layout
from cogs.kit.options import STANCES
from cogs.kit.replies import defer, reply
from cogs.kit.text import escape
from cogs.match.browsing import card_menus, way_back
from cogs.match.manager import MOVED_ON, StaleError, seat_in
from cogs.match.picks import unpack
from cogs.match.referee import Referee
from cogs.match.status import describe_terms
from data.store.matches import Match
from engine.core.errors import RefusedError
from engine.core.windows import Stance
from engine.match import offers, rulings
from engine.match.record import Proposal
from engine.match.series import Series

_PROPOSALS = {
    Proposal.UNDO: "Undo my last move",
    Proposal.PAUSE: "Ask for a pause",
    Proposal.DRAW: "Offer a draw",
    Proposal.DRAW_MATCH: "Offer to draw the match",
}


def more_layout(match: Match, seat: int | None) -> Layout:
    series = match.series
    heading = f"### {escape(match.game.title)}\n-# {describe_terms(series.terms)}"
    reading = [
        *way_back(match, seat),
        button("Piles", "piles", match.id, 1),
        button("Board as text", "text", match.id),
        button("Rules", "rules", match.game.key, "0"),
    ]
    if seat is None or match.result:
        return Layout(heading, *card_menus(match, seat), reading)
    title, meaning = STANCES[match.seats[seat].stance]
    about = f"{heading}\nYour stance, which only you can see: **{title}**.\n-# {meaning}."
    stances = [(label, stance.value, more) for stance, (label, more) in STANCES.items()]
    choosing = [menu("Change when I am asked to respond", stances, "stance", match.id)]
    acting = [
        button(label, "propose", match.id, match.position, proposal.value)
        for proposal, label in _PROPOSALS.items()
        if not offers.why_not(series, seat, proposal)
    ]
    acting += [button("Repair a card", "repair", match.id)] * (seat in match.game.awaited)
    acting.append(button("Concede", "concede", match.id, style=ButtonStyle.danger))
    return Layout(about, choosing, *card_menus(match, seat), reading, acting)


def concede_layout(match: Match, seat: int) -> Layout:
    record, danger = match.series.record, ButtonStyle.danger
    game = button("Yes, concede", "concede-game", match.id, record.number, style=danger)
    whole = button("Concede the whole match", "concede-match", match.id, style=danger)
    if record.preparing:
        return Layout("That game is over. Concede the match?", [*way_back(match, seat), whole])
    ways = [game, whole] if match.series.terms.best_of > 1 else [game]
    return Layout("Concede this game?", [*way_back(match, seat), *ways])


class Taps:
    def __init__(self, referee: Referee, controls: Controls) -> None:
        self._referee = referee
        controls.add(
            {
                "play": self.play,
                "pick": self.pick,
                "pick-from": self.pick_from,
                "more": self.more,
                "stance": self.stance,
                "propose": self.propose,
                "answer": self.answer,
                "resume": self.resume,
                "repair": self.repair,
                "concede": self.ask_to_concede,
                "concede-game": self.concede_game,
                "concede-match": self.concede_match,
            }
        )

    async def _open(self, tap: discord.Interaction, match_id: str) -> tuple[Match, int]:
        await defer(tap)
        match = await self._referee.match_of(tap, match_id)
        return match, seat_in(match, tap.user.id)

    async def play(self, tap: discord.Interaction, match_id: str) -> None:
        await self._referee.open_panel(tap, *await self._open(tap, match_id))

    async def pick(self, tap: discord.Interaction, match_id: str, position: str, path: str) -> None:
        match, seat = await self._open(tap, match_id)
        await self._referee.pick(tap, match, seat, whole_number(position), unpack(path))

    async def pick_from(
        self, tap: discord.Interaction, match_id: str, position: str, _menu: str, path: str
    ) -> None:
        await self.pick(tap, match_id, position, path)

    async def more(self, tap: discord.Interaction, match_id: str) -> None:
        await defer(tap)
        match = await self._referee.match_of(tap, match_id)
        await reply(tap, more_layout(match, match.seat_of(tap.user.id)))

    async def stance(self, tap: discord.Interaction, match_id: str, value: str) -> None:
        match, seat = await self._open(tap, match_id)
        if value not in STANCES:
            raise RefusedError(UNKNOWN)
        match = await self._referee.manager.sit(match, seat, Stance(value))
        await reply(tap, more_layout(match, seat))

    async def propose(
        self, tap: discord.Interaction, match_id: str, position: str, proposal: str
    ) -> None:
        match, seat = await self._open(tap, match_id)
        if proposal not in _PROPOSALS:
            raise RefusedError(UNKNOWN)

        def propose(series: Series) -> None:
            if whole_number(position) != series.record.position:  # or a doubled tap undoes two
                raise StaleError(MOVED_ON)
            offers.propose(series, seat, Proposal(proposal))

        await self._referee.act(tap, match, seat, proposal, propose)

    async def answer(self, tap: discord.Interaction, match_id: str, offer: str, word: str) -> None:
        match, seat = await self._open(tap, match_id)
        act = partial(offers.answer, seat=seat, revision=whole_number(offer), accepts=word == "yes")
        await self._referee.act(tap, match, seat, "answer", act)

    async def resume(self, tap: discord.Interaction, match_id: str) -> None:
        match, seat = await self._open(tap, match_id)
        await self._referee.act(tap, match, seat, "resume", partial(offers.resume, seat=seat))

    async def repair(self, tap: discord.Interaction, match_id: str) -> None:
        match, seat = await self._open(tap, match_id)
        await self._referee.act(tap, match, seat, "repair", lambda s: s.request_repair(seat))

    async def ask_to_concede(self, tap: discord.Interaction, match_id: str) -> None:
        await reply(tap, concede_layout(*await self._open(tap, match_id)))

    async def concede_game(self, tap: discord.Interaction, match_id: str, number: str) -> None:
        match, seat = await self._open(tap, match_id)

        def concede(series: Series) -> None:
            if whole_number(number) != series.record.number:
                raise StaleError(MOVED_ON)
            series.concede_game(seat)

        await self._referee.act(tap, match, seat, "concede", concede)

    async def concede_match(self, tap: discord.Interaction, match_id: str) -> None:
        match, seat = await self._open(tap, match_id)
        act = partial(rulings.concede_match, seat=seat)
        await self._referee.act(tap, match, seat, "concede", act)
