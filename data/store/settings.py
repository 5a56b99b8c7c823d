"""A server's settings, and each player's own."""

import msgspec

from data.store.database import Database
from engine.core.stored import decode, encode
from engine.core.windows import Stance


class ServerSettings(msgspec.Struct, frozen=True, omit_defaults=True):
    card_role: int | None = None  # may manage sets and formats
    organiser_role: int | None = None
    judge_role: int | None = None
    match_channels: tuple[int, ...] = ()  # none means any
    new_board_each_move: bool = False
    clock: str = "untimed"
    best_of: int = 1
    live_minutes: int = 30
    live_window_seconds: int = 30
    slow_turn_hours: int = 24
    slow_window_hours: int = 4


class PlayerSettings(msgspec.Struct, frozen=True, omit_defaults=True):
    stance: Stance = Stance.KEY
    pings: bool = True
    text_board: bool = False


class SettingsStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def server(self, guild_id: int) -> ServerSettings:
        query = "SELECT settings FROM server_settings WHERE guild_id = ?"
        rows = await self._database.read(query, guild_id)
        return decode(rows[0][0], ServerSettings) if rows else ServerSettings()

    async def set_server(self, guild_id: int, settings: ServerSettings) -> None:
        query = (
            "INSERT INTO server_settings VALUES (?, ?) "
            "ON CONFLICT (guild_id) DO UPDATE SET settings = excluded.settings"
        )
        await self._database.write((query, (guild_id, encode(settings))))

    async def player(self, user_id: int) -> PlayerSettings:
        query = "SELECT settings FROM player_settings WHERE user_id = ?"
        rows = await self._database.read(query, user_id)
        return decode(rows[0][0], PlayerSettings) if rows else PlayerSettings()

    async def set_player(self, user_id: int, settings: PlayerSettings) -> None:
        query = (
            "INSERT INTO player_settings VALUES (?, ?) "
            "ON CONFLICT (user_id) DO UPDATE SET settings = excluded.settings"
        )
        await self._database.write((query, (user_id, encode(settings))))
