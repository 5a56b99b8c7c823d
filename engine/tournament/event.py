"""An event as plain data. Its parts are frozen, so a shallow copy can be changed or thrown away."""

from collections import Counter
from enum import StrEnum
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from engine.core.decks import Deck
from engine.core.errors import RefusedError
from engine.tournament.plan import Plan, Structure
from engine.tournament.schedules import knockout_rounds, knockout_title
from engine.tournament.standings import Result, Standing, standings
from engine.tournament.tables import Table

FORMER_PLAYER = "Former player"  # who has deleted their data


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    CHECK_IN = "check-in"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Status(StrEnum):
    IN = "in"
    DROPPED = "dropped"
    DISQUALIFIED = "disqualified"


class Player(msgspec.Struct, frozen=True):
    user_id: int
    name: str
    deck: Deck | None = None  # a paper event may do without


class Entry(msgspec.Struct, frozen=True, omit_defaults=True):
    """A player or a team."""

    number: int
    players: tuple[Player, ...]
    status: Status = Status.IN
    checked_in: bool = False
    invitation: int = 0  # the one that may still be accepted
    staying: int = 0  # the seat of the player who made it

    @property
    def name(self) -> str:
        return " & ".join(player.name for player in self.players) or FORMER_PLAYER

    @property
    def user_ids(self) -> list[int]:
        return [player.user_id for player in self.players]


class Note(msgspec.Struct, frozen=True):
    """A line of the log. `act` follows the user's name, with a `{}` for any entry."""

    at: int
    user_id: int | None
    act: str
    entry: int | None = None
    reason: str = ""


class News(StrEnum):
    CHECK_IN = "check-in"
    ROUND = "round"
    REPORT = "report"
    CALL = "call"
    RULING = "ruling"
    NOTICE = "notice"  # for the organiser
    CLOSING = "closing"


class Post(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something that has yet to be said in public."""

    id: int
    news: News
    about: tuple[int, ...] = ()  # the numbers of entries, tables or notes
    table: int | None = None  # said in this table's thread, if it has one
    text: str = ""


class Event(msgspec.Struct, omit_defaults=True):
    id: str
    guild_id: int
    channel_id: int
    plan: Plan
    lot: str
    organiser: int | None = None
    stage: Stage = Stage.SIGN_UP
    structure: Structure = Structure.SWISS  # settled at the start
    rounds: int = 0  # before any knockout
    round: int = 0
    seeds: tuple[int, ...] = ()  # of a round robin
    cut: tuple[int, ...] = ()  # the knockout's seeds
    round_ends: int | None = None  # on paper, until time has been called
    waiting: bool = False  # for the organiser's word, and they have been told so
    serial: int = 0
    entries: dict[int, Entry] = {}
    tables: dict[int, Table] = {}
    log: dict[int, Note] = {}
    posts: tuple[Post, ...] = ()
    sign_up_id: int | None = None
    sign_up_digest: str = ""  # of what that message says
    trouble: str = ""  # what is going wrong, and what to do about it
    failures: int = 0  # attempts in a row that met it
    told: bool = False  # whether the organiser has heard of it

    def copy(self) -> Self:
        return replace(self, entries={**self.entries}, tables={**self.tables}, log={**self.log})

    def next_id(self) -> int:
        self.serial += 1
        return self.serial

    def change_entry(self, entry_number: int, **changes: Any) -> None:
        self.entries[entry_number] = replace(self.entries[entry_number], **changes)

    def change_table(self, table_id: int, **changes: Any) -> None:
        self.tables[table_id] = replace(self.tables[table_id], **changes)

    def lose_place(self, channel_id: int | None) -> None:
        """Forget a thread that is gone, or the event's channel with all that was in it."""
        if channel_id == self.channel_id:
            self.sign_up_id, self.sign_up_digest = None, ""
        for table in self.round_tables():
            if table.is_open and channel_id in (table.thread_id, self.channel_id):
                self.change_table(table.id, thread_id=None, opened=None, show_by=None)

    def post(self, news: News, *about: int, table: int | None = None, text: str = "") -> None:
        self.posts += (Post(self.next_id(), news, about, table, text),)

    def note(self, note: Note) -> int:
        self.log[number := self.next_id()] = note
        return number

    @property
    def has_begun(self) -> bool:
        return self.stage not in (Stage.SIGN_UP, Stage.CHECK_IN)

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CANCELLED)

    @property
    def in_knockout(self) -> bool:
        return self.round > self.rounds

    def require_not_over(self) -> None:
        if self.is_over:
            raise RefusedError(f"{self.plan.name} is {self.stage}.")

    def require_running(self) -> None:
        self.require_not_over()
        if not self.round:
            raise RefusedError(f"{self.plan.name} has not begun.")

    def entry_of(self, user_id: int) -> Entry | None:
        return next((entry for entry in self.entries.values() if user_id in entry.user_ids), None)

    def is_in(self, number: int) -> bool:
        entry = self.entries[number]
        return entry.status is Status.IN and len(entry.players) == self.plan.team_size

    def active(self) -> list[int]:
        return [number for number in self.entries if self.is_in(number)]

    def names(self) -> dict[int, str]:
        """A different name for every entry, and none that a sheet would read as a bye."""
        uses = Counter(["bye", "-", *(entry.name.casefold() for entry in self.entries.values())])
        return {
            number: entry.name + f" #{number}" * (uses[entry.name.casefold()] > 1)
            for number, entry in self.entries.items()
        }

    def round_tables(self, number: int | None = None) -> list[Table]:
        """Of this round, or of the present one."""
        wanted = self.round if number is None else number
        found = [each for each in self.tables.values() if each.round == wanted and not each.void]
        return sorted(found, key=lambda table: table.number)

    def table_of(self, entry: int, round: int | None = None) -> Table | None:
        return next((table for table in self.round_tables(round) if entry in table.sides), None)

    def round_title(self, number: int) -> str:
        if number <= self.rounds:
            return f"Round {number} of {self.rounds}"
        return knockout_title(2 ** (self.rounds + knockout_rounds(len(self.cut)) - number))

    def results(self, *, knockout: bool = False) -> list[Result[int]]:
        tables = [t for t in self.tables.values() if t.knockout == knockout and not t.void]
        tables.sort(key=lambda table: (table.round, table.number))
        return [result for table in tables for result in table.results()]

    def standings(self) -> list[Standing[int]]:
        """The knockout is no part of them. Whoever is disqualified counts only as an opponent."""
        rows = standings(self.results(), self.entries, self.lot)
        return [row for row in rows if self.entries[row.player].status is not Status.DISQUALIFIED]

    def podium(self) -> list[int]:
        """The winner of a finished event first, or nobody if it had no winner."""
        if not self.in_knockout:
            top = self.standings()[:3]
            return [row.player for row in top if top[0].points]
        (final,) = self.round_tables()
        places = sorted(final.entries, key=lambda entry: entry != final.winner)
        fair = [each for each in places if self.entries[each].status is not Status.DISQUALIFIED]
        return fair if final.winner is not None else []
