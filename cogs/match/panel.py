"""The private panel: the board from my side, my hand, and my legal moves."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from discord import ButtonStyle, ui

from cogs.kit.controls import button, menu
from cogs.kit.layout import MOST_CHOICES, RULE, Layout, Picture
from cogs.kit.text import bold, clip, escape
from cogs.match.picks import pack
from cogs.match.pictures import seen_by
from cogs.match.status import Status
from cogs.match.story import MORE_IN_LOG, latest
from data.store.matches import Match
from engine.core.decks import SIDE
from engine.core.designs import Design
from engine.core.prompts import Prompt
from engine.core.state import HAND
from engine.core.views import View
from engine.match.record import Proposal
from engine.match.undo import is_free
from render.words import card_summary, card_text, text_board

_MOST_CONTROLS = 28  # buttons and their rows; a message holds 40 components in all
_MOST_MENUS = 10
_ALL_TEXT = 3950  # a message holds 4,000 characters
_HAND_ROOM = 2200
_WORDS_ROOM = 1500
_STYLES = {
    "attack": ButtonStyle.danger,
    "target": ButtonStyle.danger,
    "end": ButtonStyle.success,
    "pass": ButtonStyle.success,
    "done": ButtonStyle.success,
    "conceal": ButtonStyle.secondary,
    "keep": ButtonStyle.success,
    "move": ButtonStyle.secondary,
    "swap": ButtonStyle.secondary,
    "pass-turn": ButtonStyle.secondary,
    "no": ButtonStyle.secondary,
    "cancel": ButtonStyle.secondary,
    "ready": ButtonStyle.success,
    "side-out": ButtonStyle.secondary,
    "manual": ButtonStyle.secondary,
    "allow": ButtonStyle.success,
    "accept": ButtonStyle.success,
    "refuse": ButtonStyle.danger,
    "dispute": ButtonStyle.danger,
}


def panel_layout(
    match: Match,
    seat: int,
    picture: Picture | None,
    status: Status,
    picks: tuple[int, ...] = (),
    notice: str = "",
) -> Layout:
    """With no picture, the board is given in words."""
    series, game = match.series, match.game
    asked = seat in series.awaited and not series.record.clock.hold
    prompt = series.prompt(seat, picks) if asked else None
    view = seen_by(game, seat)
    board = picture or clip(text_board(view, match.names, escape), _WORDS_ROOM)
    story = latest(match, seat, 12, 900 if picture else 500)
    lines = [f"⚠️ {escape(clip(notice, 140))}"] * bool(notice)
    if seat in game.state.out and not game.outcome:
        lines.append("You are out, and your partner plays on.")
    lines += [status.text.strip()] * bool(status.text)
    lines += [bold(clip(prompt.title, 280))] if prompt else []
    question = "\n".join(lines)
    room = _ALL_TEXT - len(story) - len(question) - (0 if picture else len(board))
    hands = _held(match, view, seat, room)
    footer = _footer(match, seat, picks if prompt else None, behind=story.startswith(MORE_IN_LOG))
    return Layout(
        board,
        story,
        RULE,
        hands,
        hands and RULE,
        question,
        *(_controls(match, prompt, picks, len(status.buttons)) if prompt else ()),
        [*status.buttons, *footer],
    )


def _footer(
    match: Match, seat: int, picks: tuple[int, ...] | None, *, behind: bool
) -> list[ui.Item[Any]]:
    """`picks` is None when the player is not being asked."""
    log = button("Log", "log", match.id, "mine" if behind else "last")
    buttons, series = [log, button("More", "more", match.id)], match.series
    if picks:
        buttons.insert(0, button("◀ Back", "pick", match.id, match.position, pack(picks[:-1])))
    elif is_free(series, seat) and not series.record.clock.hold:
        buttons.insert(0, button("Undo", "propose", match.id, match.position, Proposal.UNDO.value))
    if picks is None and not match.result:
        buttons.insert(0, button("Refresh", "play", match.id))
    return buttons


def _controls(
    match: Match, prompt: Prompt, picks: tuple[int, ...], others: int
) -> list[list[ui.Item[Any]]]:
    """Buttons, in a row for each sort of move, or menus when there are too many."""
    options = [(option, pack((*picks, at))) for at, option in enumerate(prompt.options)]
    styled = groupby(options, key=lambda each: _STYLES.get(each[0].verb, ButtonStyle.primary))
    rows = [
        [button(o.label, "pick", match.id, match.position, path, style=style) for o, path in alike]
        for style, alike in styled
    ]
    if sum(len(row) + (len(row) + 4) // 5 for row in rows) <= _MOST_CONTROLS - others:
        return rows
    entries = [(option.label, path, "") for option, path in options]
    starts = range(0, len(entries), MOST_CHOICES)[:_MOST_MENUS]
    return [
        [menu(f"{entries[at][0]}, …", entries[at:], "pick-from", match.id, match.position, at)]
        for at in starts
    ]


def _held(match: Match, view: View, seat: int, room: int) -> str | None:
    """The hand, or between games the side deck."""
    game, room = match.game, min(room, _HAND_ROOM)
    if seat in match.series.record.preparing:
        side = [game.pool[card] for card in match.series.deck(seat).ids(SIDE)]
        return _cards(game.key, "Your side deck", side, room) if side else None
    if game.outcome or match.result:
        return None
    hand = [card.design for card in view.seats[seat].cards[HAND] if card.design]
    partners = "".join(
        f"\n{bold(match.names[other])} holds: {escape(clip(_names(view, other), 200))}"
        for other in game.team(seat)
        if other != seat and view.seats[other].counts[HAND]
    )
    return _cards(game.key, "Your hand", hand, room - len(partners)) + partners


def _cards(game: str, title: str, cards: Sequence[Design], room: int) -> str:
    copies = Counter(design.id for design in cards)
    designs = list({design.id: design for design in cards}.values())

    def entry(design: Design, *, with_text: bool) -> str:
        count = f" ×{copies[design.id]}" if copies[design.id] > 1 else ""
        lines = [f"{bold(design.name)}{count} · {escape(card_summary(game, design))}"]
        return "\n-# ".join(lines + card_text(design, escape) * with_text)

    heading = f"### {title} ({len(cards)})\n"
    room -= len(heading)
    # In a very large hand, the cards held longest give up their text first.
    for brief in range(len(designs) + 1):
        text = "\n".join(entry(each, with_text=at >= brief) for at, each in enumerate(designs))
        if len(text) <= room:
            break
    return heading + clip(text, room)


def _names(view: View, seat: int) -> str:
    return ", ".join(card.design.name for card in view.seats[seat].cards[HAND] if card.design)
