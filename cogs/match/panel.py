"""The private panel: the board from my side, my hand, and my legal moves."""

from collections import Counter
from itertools import groupby
from typing import Any

from discord import ButtonStyle, ui

from cogs.kit.controls import button, menu
from cogs.kit.layout import MOST_CHOICES, RULE, Layout, Picture
from cogs.kit.text import bold, clip, escape
from cogs.match.picks import pack
from cogs.match.story import latest, mention
from data.store.matches import Match
from engine.core.designs import Design
from engine.core.prompts import Prompt
from engine.core.state import HAND
from engine.core.views import View
from render.words import card_summary, card_text

_MOST_CONTROLS = 28  # buttons and their rows; a message holds 40 components in all
_MOST_MENUS = 10
_HAND_ROOM = 2200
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
}


def panel_layout(
    match: Match, seat: int, picture: Picture, picks: tuple[int, ...] = (), notice: str = ""
) -> Layout:
    game = match.game
    prompt = game.prompt(seat, picks) if seat in game.awaited else None
    footer = [button("Log", "log", match.id, "last"), button("More", "more", match.id)]
    if picks:
        footer.insert(0, button("◀ Back", "pick", match.id, match.revision, pack(picks[:-1])))
    if prompt:
        question = bold(clip(prompt.title, 280))
    elif seat in game.state.out and not game.outcome:
        question = "You are out, and your partner plays on."
        footer.insert(0, button("Refresh", "play", match.id))
    elif game.outcome:
        question = "**The match is over.**"
        footer.insert(0, button("Rematch", "rematch", match.id, style=ButtonStyle.success))
    else:
        question = f"Waiting for {' and '.join(mention(match, each) for each in game.awaited)}."
        footer.insert(0, button("Refresh", "play", match.id))
    return Layout(
        picture,
        latest(match, seat, 12, 900),
        RULE,
        None if game.outcome else _hands(match, game.view(seat), seat),
        None if game.outcome else RULE,
        f"⚠️ {escape(clip(notice, 140))}\n{question}" if notice else question,
        *(_controls(match, prompt, picks) if prompt else ()),
        footer,
    )


def _controls(match: Match, prompt: Prompt, picks: tuple[int, ...]) -> list[list[ui.Item[Any]]]:
    """Buttons, in a row for each sort of move, or menus when there are too many."""
    options = [(option, pack((*picks, at))) for at, option in enumerate(prompt.options)]
    styled = groupby(options, key=lambda each: _STYLES.get(each[0].verb, ButtonStyle.primary))
    rows = [
        [button(o.label, "pick", match.id, match.revision, path, style=style) for o, path in alike]
        for style, alike in styled
    ]
    if sum(len(row) + (len(row) + 4) // 5 for row in rows) <= _MOST_CONTROLS:
        return rows
    entries = [(option.label, path, "") for option, path in options]
    starts = range(0, len(entries), MOST_CHOICES)[:_MOST_MENUS]
    return [
        [menu(f"{entries[at][0]}, …", entries[at:], "pick-from", match.id, match.revision, at)]
        for at in starts
    ]


def _hands(match: Match, view: View, seat: int) -> str:
    hand = [card.design for card in view.seats[seat].cards[HAND] if card.design]
    partners = "".join(
        f"\n{bold(match.names[other])} holds: {escape(clip(_names(view, other), 200))}"
        for other in match.game.team(seat)
        if other != seat and view.seats[other].counts[HAND]
    )
    copies = Counter(design.id for design in hand)
    designs = list({design.id: design for design in hand}.values())

    def entry(design: Design, *, with_text: bool) -> str:
        count = f" ×{copies[design.id]}" if copies[design.id] > 1 else ""
        lines = [f"{bold(design.name)}{count} · {escape(card_summary(view.game, design))}"]
        return "\n-# ".join(lines + card_text(design, escape) * with_text)

    heading = f"### Your hand ({len(hand)})\n"
    room = _HAND_ROOM - len(heading) - len(partners)
    # In a very large hand, the cards held longest give up their text first.
    for brief in range(len(designs) + 1):
        text = "\n".join(entry(each, with_text=at >= brief) for at, each in enumerate(designs))
        if len(text) <= room:
            break
    return heading + clip(text, room) + partners


def _names(view: View, seat: int) -> str:
    return ", ".join(card.design.name for card in view.seats[seat].cards[HAND] if card.design)
