"""The cogs and buttons that play matches."""

from discord.ext import commands

from cogs.games import GAME_COGS
from cogs.match.browsing import Browsing
from cogs.match.commands import MatchCommands
from cogs.match.lobby import Lobby
from cogs.match.replay import Replays
from cogs.match.taps import Taps
from cogs.match.timekeeper import Timekeeper
from cogs.match.typed import TypedMoves
from cogs.services import Services


def cogs(services: Services) -> list[commands.Cog]:
    lobby, typed = Lobby(services), TypedMoves(services.referee)
    Taps(services.referee, services.controls)
    Browsing(services)
    Replays(services)
    games = [game_cog(typed) for game_cog in GAME_COGS]
    return [MatchCommands(services, lobby), Timekeeper(services, lobby), *games]
