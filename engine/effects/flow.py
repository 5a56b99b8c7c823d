"""Effects that decide what else happens: "if", "may", "or", coins and dice."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.core.abilities import Aim, Boost, Condition, Effect, Frame
from engine.core.events import Quote, Who
from engine.core.game import Game
from engine.core.prompts import Ask, Menu, Option
from engine.core.resolution import spare_use
from engine.core.state import FIELD, Card
from engine.core.stored import Node, Open, find_all
from engine.effects.amounts import Amount
from engine.effects.filters import Group
from engine.effects.on_cards import Destroy, Discard, Look
from engine.effects.targets import Chosen

MOST_REPEATS = 50


class If(Effect, tag="if"):
    condition: Open[Condition]
    then: tuple[Open[Effect], ...]
    otherwise: tuple[Open[Effect], ...] = ()

    def branch(self, game: Game, frame: Frame) -> Sequence[Effect]:
        return self.then if self.condition.holds(game, frame) else self.otherwise

    def apply(self, game: Game, frame: Frame, ask: Ask) -> Sequence[Effect]:
        return self.branch(game, frame)

    def boosts(self, game: Game, frame: Frame) -> list[Boost]:
        return [boost for each in self.branch(game, frame) for boost in each.boosts(game, frame)]

    def in_force(self, game: Game, frame: Frame) -> list[Effect]:
        return [part for each in self.branch(game, frame) for part in each.in_force(game, frame)]

    def discount(self, game: Game, frame: Frame, card: Card) -> list[tuple[int, int]]:
        return [
            cut for each in self.branch(game, frame) for cut in each.discount(game, frame, card)
        ]


class May(Effect, tag="may"):
    """An offer, perhaps at a cost."""

    effects: tuple[Open[Effect], ...]
    costs: tuple[Open[Effect], ...] = ()
    otherwise: tuple[Open[Effect], ...] = ()

    def futile(self, game: Game, frame: Frame) -> bool:
        return self._is_empty(game, frame) and all(e.futile(game, frame) for e in self.otherwise)

    def _is_empty(self, game: Game, frame: Frame) -> bool:
        """Whether everyone can see that there is nothing to accept."""

        def seen_unpayable(cost: Effect) -> bool:
            secret = any(group.is_secret(game) for group in find_all(cost, Group))
            return cost.futile(game, frame) if secret else not cost.payable(game, frame)

        if self.costs:
            return any(map(seen_unpayable, self.costs))
        asked = self.effects[0].target if isinstance(self.effects[0], Discard) else None
        if isinstance(asked, Chosen) and not asked.up_to and len(self.effects) == 1:
            return len(asked.group.unfiltered(game, frame)) < asked.count  # half of it is no deal
        return all(effect.futile(game, frame) for effect in self.effects)

    def accepted(self, game: Game, frame: Frame, ask: Ask) -> bool:
        if not self._is_empty(game, frame):
            ask.stop_for(frame.doer)
            payable = all(cost.payable(game, frame) for cost in self.costs)
            menu: Menu[bool] = Menu()
            menu.add(Option("yes", "Yes"), True, None if payable else "You cannot pay for it.")
            menu.add(Option("no", "No"), False)
            title = f"Use {game.designs[frame.design].name}? {game.ability(frame).text}"
            return ask.one(frame.doer, title, menu)
        return False

    def apply(self, game: Game, frame: Frame, ask: Ask) -> Sequence[Effect]:
        if self.accepted(game, frame, ask):
            frame.aims += aim_ahead(game, frame, ask, self.costs, self.effects)
            return [*self.costs, *self.effects]
        frame.notes["affected"] = 0
        ability = game.ability(frame)
        whole = ability.triggers and ability.effects == (self,) and not self.otherwise
        if whole and ability.per_turn and not ability.first_time:
            spare_use(game, frame)
        return self.otherwise


def aim_ahead(
    game: Game, frame: Frame, ask: Ask, costs: Sequence[Effect], effects: Sequence[Effect]
) -> list[Aim]:
    """Choose the costs and the first target in the same move, so that nothing is paid early.

    A first target that paying could add to, or take away, is left until the cost is paid.
    """
    aims = [aim for cost in costs for aim in cost.aim(game, frame, ask)]
    first = effects[:1]
    zones = {group.zone for group in find_all(first, Group)}
    paid_from = {group.zone for group in find_all(costs, Group)}
    if not costs or zones <= {FIELD} - paid_from:
        aims += [aim for effect in first for aim in effect.aim(game, frame, ask)]
    return aims


class Mode(Node, tag="mode"):
    wording: str
    effects: tuple[Open[Effect], ...]

    def is_idle(self, game: Game, frame: Frame, ask: Ask) -> bool:
        """Whether it would do nothing, or give up or show too few of the chooser's own cards."""
        first = self.effects[0]
        cards = first.target if isinstance(first, Destroy | Discard | Look) else None
        if isinstance(cards, Chosen) and cards.group.side in ("mine", "their") and not cards.up_to:
            if cards.group.is_secret(game):
                ask.stop_for(frame.doer)
            return not first.payable(game, frame)
        return all(effect.futile(game, frame) for effect in self.effects)


class OneOf(Effect, tag="one-of"):
    modes: tuple[Mode, ...]

    def pick(self, game: Game, frame: Frame, ask: Ask) -> Mode:
        """A mode that would do nothing is no way out of the other, as far as can be told yet."""
        ability, menu = game.ability(frame), Menu[Mode]()
        due = frame.todo[:1] == [self] or (ability.effects[:1] == (self,) and not ability.costs)
        idle = [due and mode.is_idle(game, frame, ask) for mode in self.modes]
        for mode, barred in zip(self.modes, idle, strict=True):
            reason = "It has nothing to affect." if barred and not all(idle) else None
            menu.add(Option("mode", mode.wording), mode, reason)
        return ask.one(frame.doer, f"{game.designs[frame.design].name}: choose one", menu)

    def apply(self, game: Game, frame: Frame, ask: Ask) -> Sequence[Effect]:
        mode = self.pick(game, frame, ask)
        frame.aims += aim_ahead(game, frame, ask, (), mode.effects)
        game.log("mode", "{} chooses: {}", Who(frame.doer), Quote(mode.wording))
        return mode.effects


class Repeat(Effect, tag="repeat"):
    times: Amount
    effects: tuple[Open[Effect], ...]

    def apply(self, game: Game, frame: Frame, ask: Ask) -> Sequence[Effect]:
        return self.effects * min(self.times.value(game, frame), MOST_REPEATS)


class AtTurnEnd(Effect, tag="at-turn-end"):
    effects: tuple[Open[Effect], ...]

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        game.state.at_turn_end.append(put_off(frame, self.effects))


def put_off(frame: Frame, effects: Sequence[Effect]) -> Frame:
    """A frame for later, whose pronouns mean what they mean now."""
    return replace(frame.copy(), todo=list(effects), aims=[], looked_at=[])


class FlipCoins(Effect, tag="flip-coins"):
    count: int = 1
    until_tails: bool = False

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        faces: list[str] = []
        while len(faces) < self.count and not (self.until_tails and "tails" in faces):
            faces.append(game.state.chance.choice(("heads", "tails")))
        frame.notes.update(heads=faces.count("heads"), tails=faces.count("tails"))
        game.log("coin", f"{{}} flips {', '.join(faces)}.", Who(frame.doer))


class RollDie(Effect, tag="roll-die"):
    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        roll = frame.notes["roll"] = 1 + game.state.chance.below(6)
        game.log("die", "{} rolls a {}.", Who(frame.doer), roll)
