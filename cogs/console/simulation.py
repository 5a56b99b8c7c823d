"""Games between computer players, for `cardhall simulate`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path
from typing import TypeAlias

from data.sets.formats import Format
from engine.core.chance import Chance
from engine.core.decks import Deck
from engine.core.events import Fact
from engine.core.game import Game
from engine.core.prompts import Prompt
from engine.games import RULESETS
from engine.opponent import player
from engine.opponent.records import Record
from render.boards import board_picture

Side: TypeAlias = tuple[Deck, ...]  # the decks of one team

_PLAYS = {"call", "conceal", "play", "attach", "gather", "logic", "ability"}  # kinds of event


@dataclass
class Tally:
    """Each record is that of whoever its name puts first."""

    players: Record = field(default_factory=Record)
    first_player: Record = field(default_factory=Record)
    pairings: dict[tuple[str, str], Record] = field(default_factory=lambda: defaultdict(Record))
    decks: dict[str, Record] = field(default_factory=lambda: defaultdict(Record))
    decisions: int = 0
    played: set[Fact] = field(default_factory=set)  # has the name of each card that was


def pairings(decks: Sequence[Deck], *, teams: bool) -> list[tuple[Side, Side]]:
    """Each deck against each other. In teams, each has the next for its partner."""
    partners = [*decks[1:], decks[0]]
    sides = [pair[: 1 + teams] for pair in zip(decks, partners, strict=True)]
    pairs = list(combinations(sides, 2))
    apart = [(one, other) for one, other in pairs if not any(deck in other for deck in one)]
    return apart or pairs or [(sides[0], sides[0])]


@dataclass
class Simulation:
    format: Format
    pairings: Sequence[tuple[Side, Side]]
    players: Sequence[str]
    seed: int
    boards: Path | None = None
    tally: Tally = field(default_factory=Tally)

    def play(self, number: int) -> None:
        """The players change places every game, and the decks after each round of pairings."""
        lap, index = divmod(number // 2, len(self.pairings))
        sides = self.pairings[index]
        seated = sides[::-1] if lap % 2 else sides
        decks = [deck for row in zip(*seated, strict=True) for deck in row]
        chance = Chance.seeded(f"{self.seed} {number}")
        game = RULESETS[self.format.game].game.start(self.format.pool, decks, chance.fork())
        levels = [self.players[(seat + number) % 2] for seat in game.seats]
        for move in self._moves(game, levels, chance):
            if self.boards:
                names = [f"{level.title()} {seat + 1}" for seat, level in enumerate(levels)]
                picture = board_picture(game.view(None), names)
                (self.boards / f"game{number + 1:03}-move{move:04}.jpg").write_bytes(picture)
        tally = self.tally
        tally.players.add(game, number % 2)
        tally.first_player.add(game, game.state.first)
        one, other = (" + ".join(deck.name for deck in side) for side in sides)
        tally.pairings[one, other].add(game, lap % 2)
        for seat, deck in enumerate(decks):
            if deck not in decks[1 - seat % 2 :: 2]:  # a mirror says nothing about a deck
                tally.decks[deck.name].add(game, seat)

    def _moves(self, game: Game, levels: Sequence[str], chance: Chance) -> Iterator[int]:
        tally, state, moves = self.tally, game.state, 0
        players = [player(level, chance) for level in levels]

        def counted(prompt: Prompt) -> int:
            tally.decisions += len(prompt.options) > 1
            return pick(prompt)

        while not state.outcome:
            seat = state.awaited[0]
            pick = players[seat](game, seat)
            for event in game.play(seat, counted, explain=False):
                if event.kind in _PLAYS:
                    tally.played.update((event.secret or event).facts)
            moves += 1
            yield moves
