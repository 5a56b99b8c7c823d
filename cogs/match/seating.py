"""A challenge's format and decks: who may bring what."""

from collections.abc import Sequence
from dataclasses import replace
from random import choice

import discord

from cogs.kit.controls import UNKNOWN
from cogs.services import Services
from data.lookup import short_key
from data.search import fold
from data.sets.formats import Format
from data.starters import starter
from data.store.challenges import Challenge
from data.store.matches import Seat
from engine.core.decks import Deck
from engine.core.errors import RefusedError
from engine.games import RULESETS

ANY_DECK = "random"


def deck_token(deck: Deck) -> str:
    """A deck's name in a form that fits a button's id."""
    return short_key(deck.name)


def seat_of(challenge: Challenge, user_id: int) -> int | None:
    users = [seat and seat.user_id for seat in challenge.seats]
    return users.index(user_id) if user_id in users else None


def open_seats(challenge: Challenge, side: int) -> list[int]:
    """Those that are neither taken nor kept for anyone."""
    seats = range(side, len(challenge.seats), 2)
    return [at for at in seats if not challenge.seats[at] and not challenge.invited[at]]


def free_seat(challenge: Challenge, user_id: int, side: int) -> int:
    if side > 1:
        raise RefusedError(UNKNOWN)
    if user_id in challenge.invited:
        return challenge.invited.index(user_id)
    if seats := open_seats(challenge, side):
        return seats[0]
    raise RefusedError("That seat is for someone else. Make your own game with /match challenge.")


def _partners(challenge: Challenge, at: int) -> list[Deck]:
    team = range(at % 2, len(challenge.seats), 2)
    return [seat.deck for other in team if other != at and (seat := challenge.seats[other])]


class Seating:
    def __init__(self, services: Services) -> None:
        self._library = services.library
        self._decks = services.decks
        self._settings = services.settings

    async def format_of(self, challenge: Challenge) -> Format:
        """Whoever made the challenge was allowed its format, draft or not."""
        terms = challenge.terms
        found = await self._library.format(
            challenge.guild_id, challenge.game, terms.format, drafts=True
        )
        return replace(found, options=terms.options, best_of=terms.best_of)

    async def playable(self, challenge: Challenge, user_id: int) -> list[Deck]:
        format = await self.format_of(challenge)
        checked = await self._decks.checked(challenge.guild_id, user_id, format)
        if decks := [deck for deck, problems in checked if not problems]:
            return decks
        raise RefusedError(
            f"You have no deck that is legal in {format.name}. Bring one with /deck import."
        )

    async def deck_for(
        self, challenge: Challenge, at: int, user_id: int, name: str | None, *, own: bool = True
    ) -> Deck:
        """One of this user's decks, or a starter, by its name or token.

        With no name, any: their `own` if they have one, or else a starter if there is one.
        """
        if not name or fold(name) == ANY_DECK:
            decks = await self.playable(challenge, user_id)
            starters = starter(challenge.game).every_deck.values()
            taken = [seat.deck for seat in challenge.seats if seat]
            fitting = [deck for deck in decks if not self._clash(challenge, at, deck)] or decks
            preferred = [deck for deck in fitting if (deck not in starters) == own] or fitting
            deck = choice([deck for deck in preferred if own or deck not in taken] or preferred)
        else:
            deck = await self._named(challenge, user_id, name)
        if reason := self._clash(challenge, at, deck):
            raise RefusedError(f"You cannot play {deck.name} beside your partner. {reason}")
        return deck

    async def _named(self, challenge: Challenge, user_id: int, name: str) -> Deck:
        whose = challenge.guild_id, user_id, await self.format_of(challenge)
        for deck, problems in await self._decks.checked(*whose):
            if deck_token(deck) == name and not problems:
                return deck
        return await self._decks.find(*whose, name)

    @staticmethod
    def _clash(challenge: Challenge, at: int, deck: Deck) -> str | None:
        return RULESETS[challenge.game].team_problem([deck, *_partners(challenge, at)])

    async def seat_for(self, user: discord.User | discord.Member, deck: Deck) -> Seat:
        stance = (await self._settings.player(user.id)).stance
        return Seat(user.id, user.display_name, deck, stance)

    async def seat_computers(
        self, challenge: Challenge, seats: Sequence[int], host_id: int, deck: str | None = None
    ) -> None:
        """They play starter decks, or in a format without those the host's."""
        for at in seats:
            name = "Computer" if len(challenge.seats) == 2 else f"Computer {at}"
            found = await self.deck_for(
                challenge, at, host_id, deck if at == 1 else None, own=False
            )
            challenge.seats[at] = Seat(None, name, found, level=challenge.level)
