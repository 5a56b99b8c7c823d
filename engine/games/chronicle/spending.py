"""What an Essence is worth when it is spent, and where it then goes."""

from typing import ClassVar

from engine.core.abilities import Effect, Frame, Target
from engine.core.game import Game
from engine.core.state import DISCARD, Card
from engine.core.stored import Open
from engine.games.chronicle.terms import RELOAD

PAYS, PAYS_ANOTHER_COST = "pays", "pays-another-cost"


class Worth(Effect, tag="chronicle.worth"):
    """This Essence pays `count`, for the Skills of `users` or of any card."""

    name: ClassVar[str] = "worth"
    only_lasts: ClassVar[bool] = True

    count: int = 1
    users: Open[Target] | None = None
    buried: bool = False  # it then goes to the Grave
    any_cost: bool = False  # and does so for a cost that is no Charge


def _worths(game: Game, essence: Card, user: Card) -> list[Worth]:
    return [
        each
        for each, frame in game.standing_rules([essence], Worth.name)
        if isinstance(each, Worth) and (not each.users or each.users.includes(game, frame, user))
    ]


def worth(game: Game, essence: Card, user: Card) -> int:
    return max((each.count for each in _worths(game, essence, user)), default=1)


def spend(game: Game, frame: Frame, essence: list[Card], *, charged: bool) -> None:
    user, event = game.cards[frame.source[0]], PAYS if charged else PAYS_ANOTHER_COST
    buried = [
        card
        for card in essence
        if any(each.buried and (charged or each.any_cost) for each in _worths(game, card, user))
    ]
    for card in essence:
        game.announce(event, card.seat, card, game.find(frame.source), leaving=card)
        if charged and card not in buried:
            game.move(card, RELOAD)
        else:
            game.send(card, DISCARD if card in buried else RELOAD)
