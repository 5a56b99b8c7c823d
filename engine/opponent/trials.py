"""Trying moves out, on a guess at the hidden cards."""

from collections.abc import Iterator, Sequence
from itertools import islice
from operator import attrgetter
from typing import NamedTuple, TypeAlias
from zlib import crc32

from engine.core.chance import Chance
from engine.core.game import Game
from engine.core.prompts import Chooser, Prompt
from engine.core.windows import Stance
from engine.tools.verbs import ALLOW, DISPUTE, MANUAL, TOOL, computer_answer

Picks: TypeAlias = tuple[int, ...]

WIN = 100.0
MOST_FOLLOW_UPS = 3
WORTH_DOING = 0.05
IDLE = ("end", "pass", "no", "cancel", "keep", "done")  # the verbs of doing no more
_BY_HAND = {MANUAL, TOOL, ALLOW, DISPUTE}
_VERB = attrgetter("verb")


class Trial(NamedTuple):
    score: float
    picks: Picks
    verb: str
    after: Game


def guess(game: Game, seat: int, chance: Chance) -> Game:
    """A game that looks the same from this seat. Nobody in it is asked to respond."""
    guessed = game.resample(seat, chance)
    guessed.stances = [Stance.NEVER for _ in game.seats]
    return guessed


def question(game: Game) -> Prompt:
    prompt = game.prompt(game.awaited[0])
    assert prompt
    return prompt


def allowed(prompt: Prompt) -> Sequence[int]:
    """The options that a computer may take, as it cannot carry out a manual ability."""
    if _BY_HAND.isdisjoint(map(_VERB, prompt.options)):
        return range(len(prompt.options))
    if (answer := computer_answer(prompt)) is not None:
        return [answer]
    return [index for index, option in enumerate(prompt.options) if option.verb != MANUAL]


def in_order(trials: Sequence[Trial]) -> list[Trial]:
    """The most promising first. An attack closes the door on other moves, so gains go before it."""
    bar = next((trial.score for trial in trials if trial.verb in IDLE), WIN)

    def promise(trial: Trial) -> tuple[bool, bool, float]:
        return trial.score >= WIN, trial.score > bar and trial.verb != "attack", trial.score

    return sorted(trials, key=promise, reverse=True)


class Judge:
    """Scores moves. One that is `far_sighted` also weighs the game's `prospects`."""

    def __init__(self, chance: Chance, *, far_sighted: bool = False) -> None:
        # Options are tried in an order that is arbitrary, but much the same in positions that are
        # alike, so that two lines of play can be compared fairly.
        self._whim = chance.below(2**32)
        self._far_sighted = far_sighted

    def score(self, game: Game, seat: int) -> float:
        if game.outcome:
            winners = game.outcome.winners
            return WIN if seat in winners else -WIN * bool(winners)
        return game.evaluate(seat) + (game.prospects(seat) if self._far_sighted else 0)

    def ranked(self, game: Game, *, ways: int, enough: int) -> list[Trial]:
        """Try each option in a few `ways` (targets, places, payments), and put them in order.

        It stops once it has tried `enough` moves and one is better than doing nothing.
        """
        prompt = question(game)
        verbs = {index: prompt.options[index].verb for index in self._worth_trying(prompt)}
        idle = [index for index, verb in verbs.items() if verb in IDLE][:1]
        tried = [next(self.trials(game, (index,), verbs[index])) for index in idle]
        bar, gained = tried[0].score if tried else WIN, False
        for index in sorted(verbs, key=lambda index: verbs[index] == "attack"):
            if index not in idle:
                found = list(islice(self.trials(game, (index,), verbs[index]), ways))
                tried += found
                gained = gained or any(trial.score > bar for trial in found)
                if gained and len(tried) > enough:
                    break
        return in_order(tried)

    def trials(self, game: Game, start: Picks, verb: str) -> Iterator[Trial]:
        """The whole moves that begin with these picks, each scored once its effect has run out.

        Ending the turn is not played but scored as things stand, or the rival's draw would put
        it off. Its `after` is `game` itself.
        """
        seat, restful = game.awaited[0], WORTH_DOING * (verb in IDLE)
        moves = [(start, game)] if verb == "end" else self._moves(game, start, MOST_FOLLOW_UPS)
        for picks, after in moves:
            yield Trial(self.score(after, seat) + restful, picks, verb, after)

    def _worth_trying(self, prompt: Prompt) -> list[int]:
        options = prompt.options
        indexes = [index for index in allowed(prompt) if options[index].verb != "pass-turn"]
        return sorted(indexes, key=lambda index: crc32(options[index].label.encode(), self._whim))

    def _moves(self, game: Game, start: Picks, follow_ups: int) -> Iterator[tuple[Picks, Game]]:
        queue = [start]
        for begun in queue:
            after, picks = game.copy(), list(begun)
            after.play(game.awaited[0], self._explorer(picks, queue), explain=False)
            yield tuple(picks), self._settled(after, follow_ups)

    def _explorer(self, picks: list[int], queue: list[Picks]) -> Chooser:
        """Follows the picks, then goes on by itself and queues the roads that it did not take."""
        given = iter(tuple(picks))

        def pick(prompt: Prompt) -> int:
            index = next(given, None)
            if index is None:
                indexes = self._worth_trying(prompt)
                index, *others = [at for at in indexes if prompt.options[at].usual] or indexes
                queue.extend((*picks, other) for other in others)
                picks.append(index)
            return index

        return pick

    def _settled(self, game: Game, tries: int) -> Game:
        """Answer the questions of an effect under way, the first as suits whoever is asked."""
        while not game.outcome and game.state.steps[-1].mid_effect:
            seat = game.awaited[0]
            if tries > 1:
                results = (after for _, after in islice(self._moves(game, (), 1), tries))
                return max(results, key=lambda after: self.score(after, seat))
            game.play(seat, self._explorer([], []), explain=False)
        return game
