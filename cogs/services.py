"""What a cog is built from."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

import discord

from cogs.kit.controls import Controls
from cogs.kit.pace import Pace
from cogs.kit.worker import Worker
from cogs.match.referee import Referee
from data.decks.box import DeckBox
from data.sets.library import Library
from data.store.database import Database
from data.store.settings import SettingsStore


@dataclass(frozen=True)
class Services:
    client: discord.Client
    database: Database
    clock: Callable[[], datetime]
    controls: Controls
    referee: Referee
    library: Library
    decks: DeckBox
    settings: SettingsStore
    worker: Worker  # for files and pairings; the computer opponent has its own
    pace: Pace
