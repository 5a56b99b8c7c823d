"""Games between computer players, for `cardhall simulate`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from data.starters import starter
from engine.core.chance import Chance
from engine.core.game import Game
from engine.core.prompts import Prompt
from engine.games import RULESETS
from engine.opponent import PLAYERS
from render.boards import board_picture


@dataclass
class Tally:
    games: int = 0
    wins: list[int] = field(default_factory=lambda: [0, 0])
    draws: int = 0
    decisions: int = 0
    turns: int = 0


def simulate(
    game: str, games: int, seed: int, players: Sequence[str], *, teams: bool, boards: Path | None
) -> Tally:
    tally = Tally()
    cards = starter(game)
    for number in range(games):
        chance = Chance.seeded(f"{seed} {number}")
        decks = list(cards.decks.values())
        chance.shuffle(decks)
        played = RULESETS[game].game.start(cards.pool, decks[: 4 if teams else 2], chance.fork())
        entries = [(seat + number) % 2 for seat in played.seats]  # sides alternate between games
        names = [f"{players[entry].title()} {seat + 1}" for seat, entry in enumerate(entries)]
        moves = 0
        while not played.outcome:
            _move(played, players[entries[played.awaited[0]]], chance, tally)
            moves += 1
            if boards:
                picture = board_picture(played.view(None), names)
                (boards / f"game{number + 1:03}-move{moves:04}.webp").write_bytes(picture)
        tally.games += 1
        tally.turns += played.state.turn
        if winners := played.outcome.winners:
            tally.wins[entries[winners[0]]] += 1
        else:
            tally.draws += 1
    return tally


def _move(game: Game, player: str, chance: Chance, tally: Tally) -> None:
    seat = game.awaited[0]
    choose = PLAYERS[player](game, seat, chance)

    def counted(prompt: Prompt) -> int:
        tally.decisions += len(prompt.options) > 1
        return choose(prompt)

    game.play(seat, counted)
