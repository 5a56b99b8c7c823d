"""A challenge's seats and decks, and the messages that show them."""

from collections.abc import Sequence
from random import choice

import discord
from discord import ButtonStyle

from cogs.kit.controls import UNKNOWN, button
from cogs.kit.layout import Layout
from cogs.kit.text import bold, clip, escape
from data.search import fold
from data.starters import starter
from data.store.challenges import Challenge
from data.store.matches import Seat
from engine.core.decks import Deck
from engine.core.errors import RefusedError
from engine.games import RULESETS

ANY_DECK = "random"


def find_deck(challenge: Challenge, name: str | None, partners: Sequence[Deck] = ()) -> Deck:
    """A starter deck by its name, or any. Partners do not play the same one."""
    legal = starter(challenge.game).legal_decks(challenge.options)
    decks = {key: deck for key, deck in legal.items() if deck not in partners}
    if not name or fold(name) == ANY_DECK:
        return choice(list(decks.values()))
    found = [deck for deck in decks.values() if fold(name) and fold(name) in fold(deck.name)]
    if len(found) != 1:
        raise RefusedError(f"You cannot play “{clip(name, 60)}”. Pick from: {', '.join(decks)}.")
    return found[0]


def seat_for(user: discord.User | discord.Member, deck: Deck) -> Seat:
    return Seat(user.id, user.display_name, deck)


def seat_of(challenge: Challenge, user_id: int) -> int | None:
    users = [seat and seat.user_id for seat in challenge.seats]
    return users.index(user_id) if user_id in users else None


def challenge_layout(challenge: Challenge) -> Layout:
    def who(at: int) -> str:
        if seat := challenge.seats[at]:
            return bold(seat.name)
        return f"<@{challenge.invited[at]}>" if challenge.invited[at] else "anyone"

    game, seats = RULESETS[challenge.game].game, range(len(challenge.seats))
    lines = [f"### {escape(game.title)}: a challenge"]
    lines.append(" against ".join(" and ".join(map(who, seats[side::2])) for side in (0, 1)))
    lines += [
        f"-# {option.values[value]}."
        for option in game.table_options
        if (value := challenge.options.get(option.name, option.default)) != option.default
    ]
    lines += ["-# It will be played in a new thread."] * challenge.in_thread
    labels = ("Join the first team", "Join the second team") if len(seats) > 2 else ("Accept",) * 2
    buttons = [
        button(labels[side], "accept", challenge.id, side, style=ButtonStyle.success)
        for side in (0, 1)
        if None in challenge.seats[side::2]
    ]
    refusal = "Decline" if any(challenge.invited) else "Withdraw"
    return Layout("\n".join(lines), [*buttons, button(refusal, "decline", challenge.id)])


def deck_picker(challenge: Challenge, side: int, heading: str) -> Layout:
    decks = starter(challenge.game).legal_decks(challenge.options).values()
    plans = "\n".join(f"{bold(deck.name)}: {escape(deck.plan)}" for deck in decks)
    buttons = [
        button(deck.name, "sit", challenge.id, side, fold(deck.name), style=ButtonStyle.primary)
        for deck in decks
    ]
    surprise = button("Surprise me", "sit", challenge.id, side, ANY_DECK)
    return Layout(heading, plans, [*buttons, surprise])


def free_seat(challenge: Challenge, user_id: int, side: int) -> int:
    if side > 1:
        raise RefusedError(UNKNOWN)
    if user_id in challenge.invited:
        return challenge.invited.index(user_id)
    for at in range(side, len(challenge.seats), 2):
        if not challenge.seats[at] and not challenge.invited[at]:
            return at
    raise RefusedError("That seat is for someone else. Make your own game with /match challenge.")
