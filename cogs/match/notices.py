"""The messages of a challenge: the public one, and each player's choice of deck."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.kit.controls import button, menu
from cogs.kit.layout import MOST_CHOICES, Layout
from cogs.kit.text import bold, clip, escape, timestamp
from cogs.match.seating import ANY_DECK, deck_token, open_seats
from cogs.match.status import describe_terms
from data.store.challenges import Challenge
from engine.core.decks import Deck

_MOST_DECK_BUTTONS = 9


def challenge_layout(challenge: Challenge) -> Layout:
    def who(at: int) -> str:
        if seat := challenge.seats[at]:
            return bold(seat.name)
        return f"<@{challenge.invited[at]}>" if challenge.invited[at] else "anyone"

    game, seats = challenge.rules, range(len(challenge.seats))
    lines = [f"### {escape(game.title)}: a challenge"]
    lines.append(" against ".join(" and ".join(map(who, seats[side::2])) for side in (0, 1)))
    lines.append(f"-# {describe_terms(challenge.terms)}")
    lines += [
        f"-# {option.values[value]}."
        for option in game.table_options
        if (value := challenge.terms.options.get(option.name, option.default)) != option.default
    ]
    lines += ["-# It will be played in a new thread."] * challenge.in_thread
    lines.append(f"-# The challenge expires {timestamp(challenge.expires)}.")
    teams = len(seats) > 2
    labels = ("Join the first team", "Join the second team") if teams else ("Accept",) * 2
    buttons = [
        button(labels[side], "accept", challenge.id, side, style=ButtonStyle.success)
        for side in (0, 1)
        if None in challenge.seats[side::2]
    ]
    if teams and (open_seats(challenge, 0) or open_seats(challenge, 1)):
        buttons.append(button("Fill with computers", "fill", challenge.id))
    refusal = "Decline" if any(challenge.invited) else "Withdraw"
    return Layout("\n".join(lines), [*buttons, button(refusal, "decline", challenge.id)])


def deck_picker(challenge: Challenge, side: int, decks: Sequence[Deck], heading: str) -> Layout:
    surprise = button("Surprise me", "sit", challenge.id, side, ANY_DECK)
    if len(decks) > _MOST_DECK_BUTTONS:
        entries = [(deck.name, deck_token(deck), deck.plan) for deck in decks]
        menus = [
            [menu(f"{entries[at][0]}, …", entries[at:], "sit-from", challenge.id, side, at)]
            for at in range(0, len(entries), MOST_CHOICES)
        ]
        return Layout(heading, *menus, [surprise])
    plans = [f"{bold(deck.name)}: {escape(clip(deck.plan, 200))}" for deck in decks if deck.plan]
    buttons = [
        button(deck.name, "sit", challenge.id, side, deck_token(deck), style=ButtonStyle.primary)
        for deck in decks
    ]
    return Layout(heading, "\n".join(plans), [*buttons, surprise])
