"""From the options of /match challenge and /match practice to a challenge."""

from contextlib import suppress
from dataclasses import dataclass, replace

import discord
from discord.app_commands import Choice

from cogs.kit.authority import manages_cards
from cogs.kit.layout import choices
from cogs.kit.table_options import typed_options
from cogs.match.manager import new_id
from cogs.match.seating import Seating
from cogs.services import Services
from data.search import fold, has_words
from data.sets.formats import STARTER, Format
from data.store.challenges import Challenge
from data.store.settings import ServerSettings
from engine.core.errors import RefusedError
from engine.core.options import settle_options
from engine.games import RULESETS
from engine.match.terms import Terms, TimeControl


@dataclass(frozen=True)
class Wishes:
    """What the player asked for. None leaves it to the server."""

    game: str
    format: str | None
    deck: str | None
    options: str | None
    teams: bool
    best_of: int | None
    clock: str | None = "untimed"
    rated: bool = False
    level: str = "easy"
    own_deck: bool = True  # with no deck named, rather than a starter


def time_control(settings: ServerSettings, clock: str) -> TimeControl:
    if clock == "live":
        return TimeControl(bank=settings.live_minutes * 60, window=settings.live_window_seconds)
    if clock == "slow":
        hours = settings.slow_turn_hours, settings.slow_window_hours
        return TimeControl(turn=hours[0] * 3600, window=hours[1] * 3600)
    return TimeControl()


def require_match_channel(command: discord.Interaction, settings: ServerSettings) -> None:
    channel = command.channel
    here = channel.parent_id if isinstance(channel, discord.Thread) else command.channel_id
    allowed = [c for c in settings.match_channels if command.guild and command.guild.get_channel(c)]
    if command.guild and allowed and here not in allowed:
        names = ", ".join(f"#{command.guild.get_channel(each)}" for each in allowed)
        raise RefusedError(f"On this server, matches are played in {names}.")


class Starting:
    def __init__(self, services: Services, seating: Seating) -> None:
        self._services = services
        self._seating = seating

    async def challenge(self, command: discord.Interaction, wishes: Wishes) -> Challenge:
        """A challenge with its maker seated.

        Someone who names no format, and cannot play the server's default, gets the starter cards.
        """
        assert command.guild_id
        settings = await self._services.settings.server(command.guild_id)
        format = await self._format(command, wishes.game, wishes.format)
        try:
            return await self._seated(command, wishes, settings, format)
        except RefusedError:
            if wishes.format is None and format.name != STARTER:
                with suppress(RefusedError):
                    return await self.challenge(command, replace(wishes, format=STARTER))
            raise

    async def _seated(
        self, command: discord.Interaction, wishes: Wishes, settings: ServerSettings, format: Format
    ) -> Challenge:
        assert command.guild_id and command.channel_id
        count, rules = 4 if wishes.teams else 2, RULESETS[wishes.game].game
        if count not in rules.seat_counts:
            raise RefusedError(f"{rules.title} is for two players. Leave out teams and partner.")
        asked = format.options | typed_options(wishes.game, wishes.options)
        terms = Terms(
            options=settle_options(rules.table_options, asked),
            best_of=wishes.best_of or settings.best_of,
            time=time_control(settings, wishes.clock or settings.clock),
            rated=wishes.rated,
            format=format.name,
        )
        place = new_id(), command.guild_id, command.channel_id, wishes.game
        challenge = Challenge(*place, [None] * count, [None] * count, terms, wishes.level)
        user, own = command.user, wishes.own_deck
        deck = await self._seating.deck_for(challenge, 0, user.id, wishes.deck, own=own)
        challenge.seats[0] = await self._seating.seat_for(user, deck)
        return challenge

    async def _format(self, command: discord.Interaction, game: str, name: str | None) -> Format:
        drafts = await manages_cards(command, self._services.settings)
        return await self._services.library.format(command.guild_id or 0, game, name, drafts=drafts)

    async def suggest_format(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        if (game := command.namespace.game) not in RULESETS:
            return []
        drafts = await manages_cards(command, self._services.settings)
        names = await self._services.library.format_names(
            command.guild_id or 0, game, drafts=drafts
        )
        return choices((name, name) for name in names if has_words(fold(name), fold(typed)))

    async def suggest_deck(self, command: discord.Interaction, typed: str) -> list[Choice[str]]:
        game, named = command.namespace.game, command.namespace.format
        offers: dict[str, str] = {}
        for name in ([named] if named else [None, STARTER]) if game in RULESETS else ():
            with suppress(RefusedError):
                format = await self._format(command, game, name)
                box, guild_id = self._services.decks, command.guild_id or 0
                for deck, problems in await box.checked(guild_id, command.user.id, format):
                    about = f"not legal in {format.name}" if problems else deck.plan
                    if deck.name not in offers or not problems:
                        offers[deck.name] = f"{deck.name}: {about}" if about else deck.name
        return choices(
            (s, name) for name, s in offers.items() if has_words(fold(name), fold(typed))
        )
