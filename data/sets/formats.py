"""What may be played at a table: a pool of cards, bans and table options."""

from dataclasses import dataclass, field

from engine.core.decks import Deck
from engine.core.designs import Pool
from engine.games import RULESETS

STARTER = "Starter"


@dataclass(frozen=True)
class Format:
    game: str
    name: str
    pool: Pool
    bans: frozenset[str] = frozenset()  # design ids
    options: dict[str, str] = field(default_factory=dict)
    best_of: int = 1

    def deck_problems(self, deck: Deck) -> list[str]:
        """Every reason why the deck cannot be played here."""
        used = dict.fromkeys(card for section in deck.sections.values() for card in section)
        known = {
            name: {card: count for card, count in section.items() if card in self.pool.index}
            for name, section in deck.sections.items()
        }
        ruleset = RULESETS[self.game]
        return [
            *(f"“{card}” is not in {self.name}." for card in used if card not in self.pool.index),
            *(
                f"{self.pool[card].name} is banned in {self.name}."
                for card in used
                if card in self.bans
            ),
            *ruleset.game.deck_problems(Deck(deck.name, known), self.pool, self.options),
            *(ruleset.series_problems(deck) if self.best_of > 1 else ()),
        ]
