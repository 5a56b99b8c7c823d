"""A card that calls itself by part of its name: "Bea" on Bulldozer Bea."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from engine.effects.text.words import OPEN_KINDS, Word, phrase


class Nicknames:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = {phrase(name) for name in names}
        self._bearers = Counter(piece for name in self._names for piece in set(name))

    def replaced(self, card_name: str, text: str, words: list[Word], this: str) -> str:
        """The text with `this` for each capitalised word that only this card's name has."""
        name = phrase(card_name)
        own = {piece for piece in name if self._bearers[piece] == (name in self._names)}
        # The "Jin" of "Reluctant Hero, Jin" is this card, though other cards are Jin too.
        own |= {part.casefold() for part in card_name.split(", ") if ", " in card_name}

        def is_own(word: Word) -> bool:
            spelled = text[word.start : word.end]
            return word.kind == "WORD" and spelled[0].isupper() and spelled.casefold() in own

        runs = [(mine, list(run)) for mine, run in groupby(words, is_own)]
        for at, (mine, run) in reversed(list(enumerate(runs))):
            before = text[: run[0].start].casefold().split()[-1:]
            describes = runs[at + 1 :] and runs[at + 1][1][0].kind in OPEN_KINDS
            if mine and not describes and before not in (["the"], ["named"], ["called"]):
                text = text[: run[0].start] + this + text[run[-1].end :]
        return text
