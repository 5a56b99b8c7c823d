"""The buttons that only show: the log, the piles, a card and the board in words."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import discord
from discord import ui

from cogs.cards.showing import card_layout
from cogs.kit.controls import UNKNOWN, button, menu, page_turns, whole_number
from cogs.kit.layout import MOST_CHOICES, Layout
from cogs.kit.replies import defer, reply
from cogs.kit.text import clip, escape, pages
from cogs.match.story import lines_for
from cogs.services import Services
from data.store.matches import Match
from engine.core.errors import RefusedError
from engine.core.state import DISCARD
from render.words import card_summary, public_piles, text_board

_MOST_CARD_MENUS = 5
_PAGE = 1800
_MY_LAST_MOVE = "-# ── Since your last move ──"


def way_back(match: Match, seat: int | None) -> list[ui.Item[Any]]:
    return [] if seat is None else [button("◀ Back to the game", "play", match.id)]


def text_board_layout(match: Match, seat: int | None) -> Layout:
    text = text_board(match.game.view(seat), match.names, escape)
    return Layout(clip(text, 3900), way_back(match, seat))


def card_menus(match: Match, seat: int | None) -> list[list[ui.Item[Any]]]:
    """Every card that this viewer can see, those in the discard piles last."""
    game = match.game
    piles = [pile for side in game.view(seat).seats for pile in side.cards.items()]
    piles.sort(key=lambda pile: pile[0] == DISCARD)
    seen = (d for _, cards in piles for c in cards[::-1] for d in (c.design, *c.attached) if d)
    places = {
        game.pool.index[design.id]
        if design not in game.state.tokens
        else len(game.pool.designs) + game.state.tokens.index(design): design
        for design in seen
    }
    entries = [(d.name, str(at), card_summary(game.key, d)) for at, d in places.items()]
    starts = range(0, len(entries), MOST_CHOICES)[:_MOST_CARD_MENUS]
    return [
        [menu("More cards" if at else "Read a card", entries[at:], "read", match.id, at)]
        for at in starts
    ]


def _paged(match: Match, seat: int | None, action: str, texts: Sequence[str], at: int) -> Layout:
    at = max(1, min(at, len(texts)))
    pages = range(1, len(texts) + 1)
    turning = page_turns(("Earlier", "Later"), at, pages, lambda to: (action, match.id, to))
    footer = f"-# Page {at} of {len(texts)}" * (len(texts) > 1)
    saving = [button("Download", "download", match.id)] * (action == "log" and bool(match.result))
    return Layout(texts[at - 1] + footer, [*turning, *saving, *way_back(match, seat)])


class Browsing:
    def __init__(self, services: Services) -> None:
        self._referee = services.referee
        self._library = services.library
        services.controls.add(
            {"log": self.log, "piles": self.piles, "read": self.read, "text": self.text}
        )

    async def _open(self, tap: discord.Interaction, match_id: str) -> tuple[Match, int | None]:
        await defer(tap)
        match = await self._referee.match_of(tap, match_id)
        return match, match.seat_of(tap.user.id)

    async def log(self, tap: discord.Interaction, match_id: str, page: str) -> None:
        """`page` is a number, "last", or "mine" for the one with the viewer's last move."""
        match, seat = await self._open(tap, match_id)
        moves = await self._referee.manager.store.history(match)
        events = [event for move in moves for event in move.events]
        lines = [
            {"turn": "### ", "game": "## "}.get(event.kind, "") + line
            for event, line in zip(events, lines_for(match, events, seat), strict=True)
        ]
        ends = zip(moves, accumulate(len(move.events) for move in moves), strict=True)
        mine = [end for move, end in ends if seat is not None and move.seat == seat]
        if mine and mine[-1] < len(lines) and not match.result:
            lines.insert(mine[-1], _MY_LAST_MOVE)
        texts = pages(lines, _PAGE)
        marked = [at for at, text in enumerate(texts, start=1) if _MY_LAST_MOVE in text]
        named = {"last": len(texts), "mine": (marked or [len(texts) if mine else 1])[0]}
        await reply(tap, _paged(match, seat, "log", texts, named.get(page) or whole_number(page)))

    async def piles(self, tap: discord.Interaction, match_id: str, page: str) -> None:
        match, seat = await self._open(tap, match_id)
        lines = public_piles(match.game.view(seat), match.names, escape) or ["The piles are empty."]
        texts = pages((f"- {line}" for line in lines), 3900)
        await reply(tap, _paged(match, seat, "piles", texts, whole_number(page)))

    async def read(self, tap: discord.Interaction, match_id: str, _menu: str, index: str) -> None:
        match, seat = await self._open(tap, match_id)
        designs = match.game.designs
        if whole_number(index) >= len(designs):
            raise RefusedError(UNKNOWN)
        back = [*way_back(match, seat), button("More", "more", match.id)]
        design = designs[int(index)]
        art = await self._library.art(match.guild_id, [design.art])
        await reply(tap, await card_layout(match.game.key, design, back, art=art))

    async def text(self, tap: discord.Interaction, match_id: str) -> None:
        await reply(tap, text_board_layout(*await self._open(tap, match_id)))
