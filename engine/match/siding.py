"""Between games: changing cards with the side deck, and the loser's choice of who starts.

All of it is one move, so the rival learns nothing, not even how many cards were changed.
"""

from collections import Counter
from typing import NamedTuple

from engine.core.decks import MAIN, SIDE, Deck
from engine.core.game import Game
from engine.core.prompts import Ask, Menu, Option


class Ready(NamedTuple):
    deck: Deck
    goes_first: bool = False


class _Change(NamedTuple):
    brought_in: str = ""
    taken_out: str = ""


def prepare(game: Game, ask: Ask, seat: int, deck: Deck, *, chooses: bool) -> Ready:
    """Every change offered leaves a legal deck, and no card goes both in and out."""
    changes: list[_Change] = []

    def after(change: _Change) -> Deck:
        main, side = (Counter(deck.sections.get(section, {})) for section in (MAIN, SIDE))
        for card, to_main in zip(change, (1, -1), strict=True):
            main[card] += to_main * bool(card)
            side[card] -= to_main * bool(card)
        return Deck(deck.name, deck.sections | {MAIN: dict(+main), SIDE: dict(+side)}, deck.plan)

    def is_legal(change: _Change) -> bool:
        return not game.deck_problems(after(change), game.pool, game.state.options)

    def option(verb: str, words: str, section: str, card: str) -> Option:
        name = game.pool[card].name
        return Option(verb, f"{words}{name} (×{deck.sections[section][card]})", name)

    def in_order(section: str, but: set[str]) -> list[str]:
        cards = deck.sections.get(section, {}).keys() - but
        return sorted(cards, key=lambda card: game.pool[card].name)

    def swaps(card: str) -> list[_Change]:
        outs = in_order(MAIN, {card, *(change.brought_in for change in changes)})
        return [change for out in (*outs, "") if is_legal(change := _Change(card, out))]

    while True:
        menu: Menu[_Change | Ready] = Menu()
        for card in in_order(SIDE, {change.taken_out for change in changes}):
            if swaps(card):
                menu.add(option("side-in", "Bring in ", SIDE, card), _Change(card))
        for change in swaps("")[:-1]:
            menu.add(option("side-out", "Take out ", MAIN, change.taken_out), change)
        if chooses:
            menu.add(Option("ready", "Ready, and I go first", usual=True), Ready(deck, True))
        label = "Ready, and I go second" if chooses else "Ready"
        menu.add(Option("ready", label, usual=not chooses), Ready(deck))
        picked = ask.one(seat, _title(game, changes), menu)
        if isinstance(picked, Ready):
            return picked
        if picked.brought_in:
            outs: Menu[_Change] = Menu()
            for change in swaps(picked.brought_in):
                nothing = Option("done", "Nothing: just add it")
                out = change.taken_out
                outs.add(option("side-out", "", MAIN, out) if out else nothing, change)
            picked = ask.one(seat, f"What goes out for {game.pool[picked.brought_in].name}?", outs)
        deck = after(picked)
        changes.append(picked)


def _title(game: Game, changes: list[_Change]) -> str:
    parts = ["Get ready for the next game."]
    for heading, cards in zip(("In", "Out"), zip(*changes, strict=True), strict=False):
        copies = Counter(game.pool[card].name for card in cards if card)
        if copies:
            parts.append(f"{heading}: {', '.join(f'{n} {name}' for name, n in copies.items())}.")
    return " ".join(parts)
