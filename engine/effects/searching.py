"""Effects that find cards in a deck."""

from typing import ClassVar

from engine.core.abilities import Effect, Frame
from engine.core.events import Who
from engine.core.game import Game
from engine.core.prompts import Ask
from engine.core.state import DECK, EVERYONE
from engine.core.stored import Open
from engine.effects.filters import LOOKED_AT, Filter, Group
from engine.effects.on_cards import Choose, show
from engine.effects.targets import Chosen


class Search(Effect, tag="search"):
    """Find cards in your deck. They become "it", and are shown if the text asked for a sort."""

    names_cards: ClassVar[bool] = True

    group: Group
    count: int = 1
    must_find: bool = False

    def apply(self, game: Game, frame: Frame, ask: Ask) -> list[Effect]:
        deck = game.pile(frame.doer, DECK)
        for card in deck:
            card.known |= game.team_mask(frame.doer)
        frame.looked_at = [card.ref for card in deck]
        game.log("search", "{} searches their deck.", Who(frame.doer))
        among = Group(LOOKED_AT, filters=self.group.filters, best=self.group.best)
        found = Choose(target=Chosen(among, self.count, up_to=not self.must_find))
        return [found, EndSearch(reveal=bool(among.filters or among.best))]

    def futile(self, game: Game, frame: Frame) -> bool:
        return not game.pile(frame.doer, DECK)


class EndSearch(Effect, tag="end-search"):
    reveal: bool

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        game.shuffle(frame.doer)
        frame.looked_at = []
        found = game.find_each(frame.it or ())
        # Out of the way at the bottom, so that none counts as coming from the top.
        game.pile(frame.doer, DECK).sort(key=lambda card: card not in found)
        for card in found:
            card.known = EVERYONE if self.reveal else game.team_mask(frame.doer)


class RevealUntil(Effect, tag="reveal-until"):
    """The card that is found becomes "it", and those above it are "the rest"."""

    names_cards: ClassVar[bool] = True

    filters: tuple[Open[Filter], ...]

    def apply(self, game: Game, frame: Frame, ask: Ask) -> None:
        seen, found = [], []
        for card in game.pile(frame.doer, DECK)[::-1]:
            seen.append(card)
            if all(each.passes(game, frame, card) for each in self.filters):
                found = [card.ref]
                break
        show(game, frame.doer, seen)
        frame.it, frame.latest, frame.notes["affected"] = found, list(found), len(found)
        frame.looked_at = [card.ref for card in seen if card.ref not in found]

    def futile(self, game: Game, frame: Frame) -> bool:
        return not game.pile(frame.doer, DECK)
