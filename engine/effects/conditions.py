"""What follows "if" and "while"."""

from engine.core.abilities import Condition, Frame, Target
from engine.core.game import Game
from engine.core.stored import Open
from engine.effects.amounts import Amount, Noted
from engine.effects.filters import COMPARISONS, Filter


class Compare(Condition, tag="compare"):
    left: Amount
    comparison: str
    right: Amount

    def holds(self, game: Game, frame: Frame) -> bool:
        compare = COMPARISONS[self.comparison]
        return compare(self.left.value(game, frame), self.right.value(game, frame))


class Matches(Condition, tag="matches"):
    target: Open[Target]
    filters: tuple[Open[Filter], ...]

    def holds(self, game: Game, frame: Frame) -> bool:
        return any(
            all(each.passes(game, frame, card) for each in self.filters)
            for card in self.target.cards(game, frame)
        )


class TurnOf(Condition, tag="turn-of"):
    side: str

    def holds(self, game: Game, frame: Frame) -> bool:
        return game.on_side(self.side, game.state.active, frame)


class DirectAttack(Condition, tag="direct-attack"):
    """The attack under way is on a player."""

    def holds(self, game: Game, frame: Frame) -> bool:
        return game.state.attack is not None and game.state.attack.defender is None


class LostACard(Condition, tag="lost-a-card"):
    """A card on the field of this side was destroyed this turn."""

    side: str

    def holds(self, game: Game, frame: Frame) -> bool:
        return any(game.times(f"lost {s}") for s in game.seats if game.on_side(self.side, s, frame))


class Not(Condition, tag="not"):
    condition: Open[Condition]

    def holds(self, game: Game, frame: Frame) -> bool:
        return not self.condition.holds(game, frame)


class AllOf(Condition, tag="all-of"):
    conditions: tuple[Open[Condition], ...]

    def holds(self, game: Game, frame: Frame) -> bool:
        return all(condition.holds(game, frame) for condition in self.conditions)


class AnyOf(Condition, tag="any-of"):
    conditions: tuple[Open[Condition], ...]

    def holds(self, game: Game, frame: Frame) -> bool:
        return any(condition.holds(game, frame) for condition in self.conditions)


def noted(note: str) -> Compare:
    return Compare(Amount(1, Noted(note)), ">=", Amount(1))


DID = noted("affected")
