"""Challenges: posting one, taking seats with a deck, and starting the match."""

import logging

import discord
from msgspec.structs import replace

from cogs.kit.controls import whole_number
from cogs.kit.failures import UNREACHABLE
from cogs.kit.layout import Layout
from cogs.kit.permissions import require_permissions
from cogs.kit.replies import defer, reply
from cogs.kit.text import bold, clip, escape
from cogs.match.manager import CHANNEL_BUSY, seat_in
from cogs.match.notices import challenge_layout, deck_picker
from cogs.match.seating import Seating, deck_token, free_seat, open_seats, seat_of
from cogs.match.starting import require_match_channel
from cogs.match.status import sides
from cogs.services import Services
from data.locks import Locks
from data.store.challenges import Challenge, ChallengeStore, removal
from engine.core.errors import RefusedError
from engine.match.clock import DAY, MINUTE

log = logging.getLogger(__name__)

OPEN_FOR = DAY
LIVE_OPEN_FOR = 15 * MINUTE  # its maker must still be there when the clock starts


class Lobby:
    def __init__(self, services: Services) -> None:
        self.seating = Seating(services)
        self._client = services.client
        self._referee = services.referee
        self._uptime = services.referee.manager.uptime
        self._pace = services.pace
        self._settings = services.settings
        self._store = ChallengeStore(services.database)
        self._locks = Locks()
        services.controls.add(
            {
                "accept": self.accept,
                "sit": self.sit,
                "sit-from": self.sit_from,
                "fill": self.fill,
                "decline": self.decline,
                "rematch": self.rematch,
            }
        )

    async def open(self, interaction: discord.Interaction, challenge: Challenge) -> None:
        """Post a challenge, or start it at once if every seat is taken."""
        require_permissions(interaction, new_thread=challenge.in_thread)
        require_match_channel(interaction, await self._settings.server(challenge.guild_id))
        self._pace.take(interaction.user.id)
        if None not in challenge.seats:
            await self._start(interaction, challenge)
            return
        if await self._is_busy(challenge):
            raise RefusedError(CHANNEL_BUSY)
        open_for = LIVE_OPEN_FOR if challenge.terms.time.bank else OPEN_FOR
        challenge.expires = self._uptime.now() + open_for
        invited = filter(None, challenge.invited)
        guests = [discord.Object(u) for u in invited if (await self._settings.player(u)).pings]
        try:
            posted = await self._channel(challenge).send(
                view=challenge_layout(challenge).view(),
                allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=guests),
            )
        except discord.HTTPException as error:
            raise RefusedError(
                f"Discord would not post the challenge ({error.text}). /settings check names any "
                "missing permission; otherwise try again."
            ) from error
        challenge.message_id = posted.id
        await self._store.put(challenge)
        await self._show_seated(interaction, challenge)

    async def accept(self, tap: discord.Interaction, challenge_id: str, side: str) -> None:
        await defer(tap)
        challenge = await self._find(tap, challenge_id)
        if seat_of(challenge, tap.user.id) is not None:
            await self._show_seated(tap, challenge)
            return
        free_seat(challenge, tap.user.id, whole_number(side))
        decks = await self.seating.playable(challenge, tap.user.id)
        await reply(tap, deck_picker(challenge, int(side), decks, "Pick your deck."))

    async def sit(self, tap: discord.Interaction, challenge_id: str, side: str, deck: str) -> None:
        await defer(tap)
        async with self._locks[challenge_id]:
            challenge = await self._find(tap, challenge_id)
            await self._take_seat(tap, challenge, whole_number(side), deck)

    async def sit_from(
        self, tap: discord.Interaction, challenge_id: str, side: str, _menu: str, deck: str
    ) -> None:
        await self.sit(tap, challenge_id, side, deck)

    async def _take_seat(
        self, tap: discord.Interaction, challenge: Challenge, side: int, name: str
    ) -> None:
        at = seat_of(challenge, tap.user.id)
        if at is None:
            at = free_seat(challenge, tap.user.id, side)
        deck = await self.seating.deck_for(challenge, at, tap.user.id, name)
        challenge.seats[at] = await self.seating.seat_for(tap.user, deck)
        await self._seats_changed(tap, challenge)

    async def fill(self, tap: discord.Interaction, challenge_id: str) -> None:
        await defer(tap)
        async with self._locks[challenge_id]:
            challenge = await self._find(tap, challenge_id)
            if seat_of(challenge, tap.user.id) != 0:
                raise RefusedError("Only the player who made the challenge can seat the computer.")
            seats = [*open_seats(challenge, 0), *open_seats(challenge, 1)]
            await self.seating.seat_computers(challenge, seats, tap.user.id)
            challenge.terms = replace(challenge.terms, rated=challenge.terms.rated and not seats)
            await self._seats_changed(tap, challenge)

    async def _seats_changed(self, tap: discord.Interaction, challenge: Challenge) -> None:
        if None not in challenge.seats:
            await self._start(tap, challenge)
            return
        await self._store.put(challenge)
        await self._update(challenge, challenge_layout(challenge))
        await self._show_seated(tap, challenge)

    async def decline(self, tap: discord.Interaction, challenge_id: str) -> None:
        await defer(tap)
        async with self._locks[challenge_id]:
            challenge = await self._find(tap, challenge_id)
            at = seat_of(challenge, tap.user.id)
            if at is None and tap.user.id not in challenge.invited:
                raise RefusedError("Only the players of this challenge can call it off.")
            if at and not challenge.invited[at] and challenge.seats[0]:
                challenge.seats[at] = None  # someone who joined freely only leaves
                await self._store.put(challenge)
                await self._update(challenge, challenge_layout(challenge))
                await reply(tap, Layout("You have left the challenge."))
                return
            await self._store.remove(challenge)
        verb = "declined" if at is None else "withdrew"
        await self._update(
            challenge, Layout(f"{bold(tap.user.display_name)} {verb} the challenge.")
        )
        await reply(tap, Layout(f"You {verb} the challenge."))

    async def rematch(self, tap: discord.Interaction, match_id: str) -> None:
        await defer(tap)
        match = await self._referee.match_of(tap, match_id)
        at, terms = seat_in(match, tap.user.id), match.series.terms
        if not match.result or terms.event:
            raise RefusedError("Finish this match first, then use /match challenge.")
        deck = deck_token(match.seats[at].deck)  # by name, as it may have been edited since
        async with self._locks[challenge_id := f"again-{match.id}"]:
            if challenge := await self._store.get(match.guild_id, challenge_id):
                await self._take_seat(tap, challenge, at % 2, deck)
                return
            seats = [seat if seat.user_id is None else None for seat in match.seats]
            invited = [s.user_id if s.user_id != tap.user.id else None for s in match.seats]
            place = match.guild_id, match.channel_id
            challenge = Challenge(challenge_id, *place, match.game.key, seats, invited, terms)
            found = await self.seating.deck_for(challenge, at, tap.user.id, deck)
            seats[at] = replace(match.seats[at], deck=found)
            await self.open(tap, challenge)

    async def expire(self) -> None:
        for guild_id, challenge_id in await self._store.expired(self._uptime.now()):
            lock = self._locks[challenge_id]
            if self._uptime.serves(guild_id) and not lock.locked():
                async with lock:
                    if challenge := await self._store.get(guild_id, challenge_id):
                        await self._store.remove(challenge)
                        await self._update(challenge, Layout("-# A challenge expired here."))

    async def _find(self, tap: discord.Interaction, challenge_id: str) -> Challenge:
        challenge = await self._store.get(tap.guild_id or 0, challenge_id)
        if challenge is None:
            raise RefusedError("That challenge is closed. Make a new one with /match challenge.")
        return challenge

    async def _show_seated(self, interaction: discord.Interaction, challenge: Challenge) -> None:
        at = seat_of(challenge, interaction.user.id)
        assert at is not None
        seat = challenge.seats[at]
        assert seat is not None
        heading = (
            f"You are seated with {bold(seat.deck.name)}. You can change deck until it starts."
        )
        decks = await self.seating.playable(challenge, interaction.user.id)
        await reply(interaction, deck_picker(challenge, at % 2, decks, heading))

    async def _is_busy(self, challenge: Challenge) -> bool:
        match = await self._referee.manager.in_channel(challenge.guild_id, challenge.channel_id)
        return bool(match and not match.result and not challenge.in_thread)

    async def _start(self, interaction: discord.Interaction, challenge: Challenge) -> None:
        seats = [seat for seat in challenge.seats if seat]
        format = await self.seating.format_of(challenge)
        for each in seats:
            if format.deck_problems(each.deck):  # which would name cards that are theirs to know
                raise RefusedError(
                    f"{format.name} has changed, and {each.name}'s deck is no longer legal. They "
                    "can pick another from the challenge, or make a new one."
                )
        title = challenge.rules.title
        versus = " v ".join(sides([seat.name for seat in seats]))
        accepted_here = challenge.message_id and isinstance(
            interaction.channel, discord.TextChannel
        )
        if accepted_here and await self._is_busy(challenge):
            challenge.in_thread = True
        if challenge.in_thread:
            channel_id = await _open_thread(interaction, clip(f"{title}: {versus}", 100))
        else:
            channel_id = challenge.channel_id
        match = await self._referee.manager.start(
            challenge.guild_id,
            channel_id,
            challenge.game,
            format.pool,
            seats,
            challenge.terms,
            removal(challenge.guild_id, challenge.id),
        )
        seat = seat_in(match, interaction.user.id)
        match = await self._referee.manager.sit(match, seat)
        where = f" in <#{channel_id}>" if challenge.in_thread else ""
        begun = Layout(f"{bold(title)}: {escape(versus)} has begun{where}.")
        await self._update(challenge, begun)
        if challenge.in_thread:
            try:
                await reply(interaction, begun)
            finally:
                await self._referee.publish(match, interaction)
        else:
            await self._referee.moved(interaction, match, seat)

    def _channel(self, challenge: Challenge) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(
            challenge.channel_id, guild_id=challenge.guild_id
        )

    async def _update(self, challenge: Challenge, layout: Layout) -> None:
        if challenge.message_id:
            try:
                message = self._channel(challenge).get_partial_message(challenge.message_id)
                await message.edit(view=layout.view())
            except UNREACHABLE as error:
                log.warning("Challenge %s was not updated: %s", challenge.id, error)


async def _open_thread(interaction: discord.Interaction, name: str) -> int:
    channel = interaction.channel
    assert isinstance(channel, discord.TextChannel)
    try:
        thread = await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
    except discord.HTTPException as error:
        raise RefusedError(f"Discord would not open a thread here: {error.text}") from error
    return thread.id
