"""A finished match: stepping through its boards, and its log as a file."""

import discord
from discord import ButtonStyle

from cogs.kit.controls import UNKNOWN, button, whole_number
from cogs.kit.layout import Download, Layout
from cogs.kit.replies import defer, reply
from cogs.kit.text import bold, clip, escape, last_lines
from cogs.match.status import sides
from cogs.services import Services
from data.store.matches import Match, Move
from engine.core.errors import RefusedError
from engine.core.events import Event
from engine.core.game import Game
from engine.core.state import HAND


def _frames(moves: list[Move]) -> list[tuple[int, list[Event]]]:
    """Each board's revision, with what led to it. A pass shows nothing, so it has no frame."""
    frames: list[tuple[int, list[Event]]] = []
    for move in moves:
        if move.has_board and move.events:
            frames.append((move.revision, []))
        frames[-1][1].extend(move.events)
    return frames


def _told(event: Event, seat: int | None, *, open_hands: bool) -> Event:
    return (event.secret or event) if open_hands else event.seen_by(seat)


def _hand(match: Match, game: Game, seat: int) -> str:
    names = ", ".join(game.design(card).name for card in game.pile(seat, HAND))
    return f"{bold(match.names[seat])} holds: {clip(escape(names), 450) or 'nothing'}"


class Replays:
    def __init__(self, services: Services) -> None:
        self._referee = services.referee
        self._store = services.referee.manager.store
        self._pace = services.pace
        services.controls.add(
            {"replay": self.replay, "replay-of": self.replay_of, "download": self.download}
        )

    async def _open(self, tap: discord.Interaction, match_id: str) -> Match:
        await defer(tap)
        match = await self._referee.match_of(tap, match_id)
        if not match.result:
            raise RefusedError("The replay opens when the whole match is over.")
        return match

    async def replay_of(self, tap: discord.Interaction, match_id: str) -> None:
        await self.replay(tap, match_id, "first", "0")

    async def replay(
        self, tap: discord.Interaction, match_id: str, _button: str, frame: str
    ) -> None:
        match = await self._open(tap, match_id)
        seat, open_hands = match.seat_of(tap.user.id), await self._store.shows_hands(match)
        frames, at = _frames(await self._store.history(match)), whole_number(frame)
        if at >= len(frames):
            raise RefusedError(UNKNOWN)
        revision, events = frames[at]
        game = await self._store.game_at(match, revision)
        async with self._referee.pictures.easel:
            picture = await self._referee.pictures.at(match, revision, game, seat)
        told = (_told(event, seat, open_hands=open_hands) for event in events)
        lines = last_lines([event.text(match.names, bold, escape) for event in told], 20, 1600)
        hands = [_hand(match, game, each) for each in game.seats if open_hands or each == seat]
        last = len(frames) - 1
        turns = [n for n, (_, led) in enumerate(frames) if any(e.kind == "turn" for e in led)]
        steps = {
            "◀ Turn": ("earlier", max((n for n in turns if n < at), default=0)),
            "◀": ("back", max(0, at - 1)),
            "▶": ("on", min(last, at + 1)),
            "Turn ▶": ("later", min((n for n in turns if n > at), default=last)),
            "First": ("first", 0),
            "Last": ("last", last),
        }
        buttons = [
            button(label, "replay", match.id, name, to, disabled=to == at, style=_style(name))
            for label, (name, to) in steps.items()
        ]
        saving = button("Download the log", "download", match.id)
        footer = "\n".join([*hands, f"-# Board {at + 1} of {len(frames)}"])
        layout = Layout(picture, "\n".join(lines), footer, buttons[:4], [*buttons[4:], saving])
        await reply(tap, layout)

    async def download(self, tap: discord.Interaction, match_id: str) -> None:
        match = await self._open(tap, match_id)
        self._pace.take(tap.user.id)
        seat, open_hands = match.seat_of(tap.user.id), await self._store.shows_hands(match)
        lines = [f"{match.game.title}: {' v '.join(sides(match.names))}"]
        for move in await self._store.history(match):
            for event in move.events:
                gap = "\n" * (event.kind in ("turn", "game"))
                lines.append(gap + _told(event, seat, open_hands=open_hands).text(match.names))
        file = Download(f"match-{match.id}.txt", "\n".join([*lines, ""]).encode())
        about = "The log, with every hand." if open_hands else "The log, as you saw it."
        await reply(tap, Layout(about, file, [button("Replay", "replay", match.id, "first", 0)]))


def _style(name: str) -> ButtonStyle:
    return ButtonStyle.primary if name == "on" else ButtonStyle.secondary
