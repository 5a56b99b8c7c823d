"""The /judge commands."""

from functools import partial
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands
from msgspec.structs import replace

from cogs.kit.controls import button, whole_number
from cogs.kit.layout import Layout
from cogs.kit.replies import reply
from cogs.kit.text import bold, clip, escape
from cogs.tournament import words
from cogs.tournament.base import about_an_event, paged
from cogs.tournament.calls import Calls, play_on
from cogs.tournament.floor import score_of
from cogs.tournament.sitting import entry_of, sitting
from engine.core.errors import RefusedError
from engine.core.events import plural
from engine.core.state import HAND
from engine.match import rulings
from engine.match.clock import MINUTE
from engine.tournament import entry as entries
from engine.tournament import rounds, scoring
from engine.tournament.event import Event, Status
from engine.tournament.tables import UNPLAYED

_PLAYING = "You are playing in this event, so you cannot look at a hand."
_WHY = "It is logged, and said in public"
_AT_TABLE = "Anyone at the table, if you are not in its thread"


@app_commands.guild_only()
class JudgeCommands(Calls, commands.GroupCog, group_name="judge"):
    """Rule on a tournament. Every act is logged."""

    @about_an_event
    async def log(self, interaction: discord.Interaction, event: str | None = None) -> None:
        """Read what judges have done, and this table's own log."""
        await self._log(interaction, (await self.named(interaction, event)).event, 0)

    async def log_tap(self, tap: discord.Interaction, event_id: str, page: str) -> None:
        await self._log(tap, (await self.tapped(tap, event_id)).event, whole_number(page))

    async def _log(self, interaction: discord.Interaction, event: Event, page: int) -> None:
        await self.desk.require_judge(interaction, event)
        notes = reversed(event.log.values())
        lines = [f"<t:{note.at // 1000}:f> {words.note_line(event, note)}" for note in notes]
        text, controls = paged(lines or ["Nothing yet."], page, "event-log", event.id)
        controls += [
            button("This match's log", "log", table.match_id, "last")
            for table in event.tables.values()
            if table.match_id and table.thread_id == interaction.channel_id
        ]
        await reply(interaction, Layout(words.heading(event, "the log"), text, controls))

    @about_an_event
    async def hand(
        self, interaction: discord.Interaction, player: discord.User, event: str | None = None
    ) -> None:
        """Look at a player's hand. The table is told, and you can no longer play in the event."""
        async with sitting(self, interaction, await self.named(interaction, event)) as held:
            if held.event.entry_of(held.judge.id):
                raise RefusedError(_PLAYING)
            table = held.table(player)
            match = await held.running_match(table)
            if match.seat_of(held.judge.id) is not None:  # they were replaced in mid-match
                raise RefusedError(_PLAYING)
            if (seat := match.seat_of(player.id)) is None:
                raise RefusedError(f"{player.display_name} plays from their team's next match.")
            by, wording = held.judge.display_name, "looks at the hand of {}"
            match = await held.rule(table, lambda series: rulings.note(series, by, wording, seat))
            held.note(entries.SAW_HAND, table, entry_of(held.event, player).number)
            cards = match.game.view(seat).seats[seat].cards[HAND]
            names = ", ".join(card.design.name for card in cards if card.design) or "nothing"
            held.answer += f"\n{bold(player.display_name)} holds: {clip(escape(names), 3000)}"

    @about_an_event
    @app_commands.describe(player=_AT_TABLE)
    async def pause(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        event: str | None = None,
    ) -> None:
        """Stop a table's clocks."""
        async with sitting(self, interaction, await self.named(interaction, event)) as held:
            table = held.table(player)
            await held.rule(table, partial(rulings.pause, by=held.judge.display_name))
            held.note("stopped the clocks", table)

    @about_an_event
    @app_commands.describe(player=_AT_TABLE)
    async def resume(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        event: str | None = None,
    ) -> None:
        """Start a table's clocks again."""
        async with sitting(self, interaction, await self.named(interaction, event)) as held:
            await play_on(held, held.table(player))

    @about_an_event
    @app_commands.describe(player=_AT_TABLE)
    async def rewind(
        self,
        interaction: discord.Interaction,
        moves: Range[int, 1, 200] = 1,
        player: discord.User | None = None,
        event: str | None = None,
    ) -> None:
        """Take back a table's last moves."""
        async with sitting(self, interaction, await self.named(interaction, event)) as held:
            table = held.table(player)
            await held.rule(table, partial(rulings.rewind, by=held.judge.display_name, moves=moves))
            held.note(f"took back {plural(moves, 'move')}", table)

    @about_an_event
    @app_commands.describe(player=_AT_TABLE)
    async def extend(
        self,
        interaction: discord.Interaction,
        minutes: Range[int, 1, 43_200],
        player: discord.User | None = None,
        event: str | None = None,
    ) -> None:
        """Give a table more time, also for its players to arrive."""
        async with sitting(self, interaction, await self.named(interaction, event)) as held:
            table, by = held.table(player), held.judge.display_name
            if not held.event.plan.paper:
                await held.rule(table, partial(rulings.extend, by=by, minutes=minutes))
            if table.show_by:
                held.event.change_table(table.id, show_by=table.show_by + minutes * MINUTE)
            held.note(f"added {plural(minutes, 'minute')}", table)

    @about_an_event
    @app_commands.describe(of="One game, or the whole match", reason=_WHY)
    async def loss(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        of: Literal["game", "match", "match, for both sides"],
        reason: str = "",
        event: str | None = None,
    ) -> None:
        """Give a game loss or a match loss."""
        async with sitting(self, interaction, await self.named(interaction, event)) as held:
            table, by = held.table(player), held.judge.display_name
            entry = entry_of(held.event, player).number
            sides = [table.sides.index(entry)] if of in ("game", "match") else [0, 1]
            if of == "game" and not held.event.plan.paper:
                await held.rule(table, partial(rulings.game_loss, by=by, seat=sides[0]))
            elif of != "game" and table.is_open and table.opened:
                match = await held.rule(table, partial(rulings.match_loss, by=by, seats=sides))
                scoring.record(held.event, table, score_of(match, "match loss"))
            elif of != "game":
                score = UNPLAYED.forfeited(sides, held.event.plan.wins_needed, "match loss")
                rounds.correct(held.event, table, score, self.desk.now())
            who = "{}" + " and their opponent" * (len(sides) - 1)
            held.note(f"gave {who} a {of.split(',')[0]} loss", table, entry, reason)

    @about_an_event
    @app_commands.describe(
        wins="Games that this player won", round="The round to correct", reason=_WHY
    )
    async def result(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        wins: Range[int, 0, 2],
        losses: Range[int, 0, 2],
        draws: Range[int, 0, 5] = 0,
        round: Range[int, 1] | None = None,
        reason: str = "",
        event: str | None = None,
    ) -> None:
        """Enter or correct a result. A match that is still running ends."""
        async with sitting(self, interaction, await self.named(interaction, event)) as held:
            table, entry = held.table(player, round), entry_of(held.event, player).number
            if round is None and table.round > 1 and table.is_open and not held.event.plan.paper:
                raise RefusedError(  # the round may have turned since the result that is meant
                    f"{player.display_name} is playing round {table.round} now. Give round "
                    f"{table.round} to end that match, or an earlier round to correct it."
                )
            side = table.sides.index(entry)
            score = scoring.checked_score(held.event, table, side, (wins, losses, draws))
            rounds.correct(held.event, table, replace(score, how="by a judge"), self.desk.now())
            was = f" from {table.score.text(side)}" if table.score else ""
            held.note(f"set the score of {{}}{was} to {score.text(side)}", table, entry, reason)
            if not (table.knockout or held.event.is_over) and table.round < held.event.round:
                held.answer += "\nThe present pairings stand, unless you use `/judge repair`."

    @about_an_event
    @app_commands.describe(player="With opponent: two who must meet", reason=_WHY)
    async def repair(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        opponent: discord.User | None = None,
        reason: str = "",
        event: str | None = None,
    ) -> None:
        """Pair the present round anew. Tables that come out the same play on."""
        async with sitting(self, interaction, await self.named(interaction, event)) as held:
            named = [entry_of(held.event, each).number for each in (player, opponent) if each]
            if len(named) == 1:
                raise RefusedError("Name both the player and the opponent, or neither.")
            for entry in named:
                held.require_impartial(held.event.table_of(entry))
            before = held.event.round_tables()
            fixed = rounds.fixed_pairs(held.event, (named[0], named[1]) if named else None)
            if not (count := await self.director.pair(held.event, fixed)):
                raise RefusedError("The round comes out just as it is, so nothing changed.")
            for table in before:
                if table.is_match and held.event.tables[table.id].void:
                    held.require_impartial(table)
            act = f"paired round {held.event.round} anew, with {plural(count, 'new table')}"
            held.note(act, reason=reason)

    @about_an_event
    @app_commands.describe(reason=_WHY)
    async def drop(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        reason: str = "",
        event: str | None = None,
    ) -> None:
        """Drop a player who has gone. They may come back."""
        async with sitting(self, interaction, await self.named(interaction, event)) as held:
            held.event.require_not_over()
            held.put_out(player, Status.DROPPED, reason)

    @about_an_event
    @app_commands.describe(reason=_WHY)
    async def disqualify(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        reason: str,
        event: str | None = None,
    ) -> None:
        """Put a player or their team out of the event and its standings, for good."""
        async with sitting(self, interaction, await self.named(interaction, event)) as held:
            with rounds.watching_the_winner(held.event):
                held.put_out(player, Status.DISQUALIFIED, reason)
