"""What the buttons on boards and panels do."""

import discord
from discord import ButtonStyle

from cogs.cards.showing import card_layout
from cogs.kit.controls import UNKNOWN, Controls, button, menu, whole_number
from cogs.kit.layout import Layout
from cogs.kit.replies import defer, reply
from cogs.kit.text import clip, escape, pages
from cogs.match.manager import seat_in
from cogs.match.picks import unpack
from cogs.match.referee import Referee
from cogs.match.story import lines_for
from data.store.matches import Match
from engine.core.errors import RefusedError
from engine.core.state import DISCARD
from engine.core.windows import Stance
from render.words import card_summary, public_piles, text_board

STANCES = {
    Stance.KEY: ("Ask me at key moments", "Attacks, and effects aimed at you or your cards"),
    Stance.ALWAYS: ("Always ask me", "Every chance to respond"),
    Stance.NEVER: ("Never ask me", "Pass every chance to respond; the fastest"),
}


def _way_back(match: Match, seat: int | None) -> list[discord.ui.Item[discord.ui.LayoutView]]:
    return [] if seat is None else [button("◀ Back to the game", "play", match.id)]


def text_board_layout(match: Match, seat: int | None) -> Layout:
    text = text_board(match.game.view(seat), match.names, escape)
    return Layout(clip(text, 3900), _way_back(match, seat))


def _readable_cards(match: Match, seat: int | None) -> list[tuple[str, str, str]]:
    """The cards that this viewer can see, those in the discard piles last."""
    piles = [pile for side in match.game.view(seat).seats for pile in side.cards.items()]
    piles.sort(key=lambda pile: pile[0] == DISCARD)
    designs = {c.design.id: c.design for _, cards in piles for c in cards[::-1] if c.design}
    index = match.game.pool.index
    return [
        (design.name, str(index[design.id]), card_summary(match.game.key, design))
        for design in designs.values()
        if design.id in index
    ]


class Taps:
    def __init__(self, referee: Referee, controls: Controls) -> None:
        self._referee = referee
        controls.add(
            {
                "play": self.play,
                "pick": self.pick,
                "pick-from": self.pick_from,
                "log": self.log,
                "more": self.more,
                "read": self.read,
                "text": self.text,
                "piles": self.piles,
                "stance": self.stance,
                "concede": self.ask_to_concede,
                "concede-now": self.concede,
            }
        )

    async def _open(self, tap: discord.Interaction, match_id: str) -> tuple[Match, int | None]:
        await defer(tap)
        match = await self._referee.match_of(tap, match_id)
        return match, match.seat_of(tap.user.id)

    async def _open_own(self, tap: discord.Interaction, match_id: str) -> tuple[Match, int]:
        match, _ = await self._open(tap, match_id)
        return match, seat_in(match, tap.user.id)

    async def play(self, tap: discord.Interaction, match_id: str) -> None:
        await self._referee.open_panel(tap, *await self._open_own(tap, match_id))

    async def pick(self, tap: discord.Interaction, match_id: str, revision: str, path: str) -> None:
        match, seat = await self._open_own(tap, match_id)
        await self._referee.pick(tap, match, seat, whole_number(revision), unpack(path))

    async def pick_from(
        self, tap: discord.Interaction, match_id: str, revision: str, _menu: str, path: str
    ) -> None:
        await self.pick(tap, match_id, revision, path)

    async def log(self, tap: discord.Interaction, match_id: str, page: str) -> None:
        match, seat = await self._open(tap, match_id)
        events = await self._referee.manager.store.history(match)
        lines = lines_for(match, events, seat)
        headed = (f"### {s}" if e.kind == "turn" else s for e, s in zip(events, lines, strict=True))
        texts = pages(headed, 1800)
        at = len(texts) if page == "last" else max(1, min(whole_number(page), len(texts)))
        turning = [
            button("◀ Earlier", "log", match.id, at - 1, disabled=at == 1),
            button("Later ▶", "log", match.id, at + 1, disabled=at == len(texts)),
        ]
        footer = f"-# Page {at} of {len(texts)}"
        await reply(tap, Layout(texts[at - 1] + footer, turning + _way_back(match, seat)))

    async def more(self, tap: discord.Interaction, match_id: str) -> None:
        await self._show_more(tap, *await self._open(tap, match_id))

    async def _show_more(self, tap: discord.Interaction, match: Match, seat: int | None) -> None:
        cards = _readable_cards(match, seat)
        reading = [menu("Read a card", cards, "read", match.id)] if cards else None
        buttons = [
            *_way_back(match, seat),
            button("Piles", "piles", match.id),
            button("Board as text", "text", match.id),
            button("Rules", "rules", match.game.key, "0"),
        ]
        if seat is None or match.game.outcome:
            await reply(tap, Layout(f"### {escape(match.game.title)}", reading, buttons))
            return
        buttons.append(button("Concede", "concede", match.id, style=ButtonStyle.danger))
        title, meaning = STANCES[match.seats[seat].stance]
        about = f"Your stance, which only you can see: **{title}**.\n-# {meaning}."
        stances = [(label, stance.value, more) for stance, (label, more) in STANCES.items()]
        choosing = [menu("Change when I am asked to respond", stances, "stance", match.id)]
        await reply(tap, Layout(about, choosing, reading, buttons))

    async def read(self, tap: discord.Interaction, match_id: str, index: str) -> None:
        match, seat = await self._open(tap, match_id)
        designs = match.game.pool.designs
        if whole_number(index) >= len(designs):
            raise RefusedError(UNKNOWN)
        back = [*_way_back(match, seat), button("More", "more", match.id)]
        await reply(tap, await card_layout(match.game.key, designs[int(index)], back))

    async def text(self, tap: discord.Interaction, match_id: str) -> None:
        await reply(tap, text_board_layout(*await self._open(tap, match_id)))

    async def piles(self, tap: discord.Interaction, match_id: str) -> None:
        match, seat = await self._open(tap, match_id)
        lines = public_piles(match.game.view(seat), match.names, escape) or ["The piles are empty."]
        text = clip("\n".join(f"- {line}" for line in lines), 3900)
        await reply(tap, Layout(text, _way_back(match, seat)))

    async def stance(self, tap: discord.Interaction, match_id: str, value: str) -> None:
        match, seat = await self._open_own(tap, match_id)
        if value not in STANCES:
            raise RefusedError(UNKNOWN)
        match = await self._referee.manager.set_stance(match, seat, Stance(value))
        await self._show_more(tap, match, seat)

    async def ask_to_concede(self, tap: discord.Interaction, match_id: str) -> None:
        match, seat = await self._open_own(tap, match_id)
        sure = button("Yes, concede", "concede-now", match.id, style=ButtonStyle.danger)
        await reply(tap, Layout("Concede this match?", [*_way_back(match, seat), sure]))

    async def concede(self, tap: discord.Interaction, match_id: str) -> None:
        match, seat = await self._open_own(tap, match_id)
        await self._referee.moved(tap, await self._referee.manager.concede(match, seat), seat)
