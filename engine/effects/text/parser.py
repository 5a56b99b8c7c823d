"""From a cell of card text to abilities. Each parses whole and in one way, or is manual."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import ClassVar

from engine.core.abilities import Ability, made_manual
from engine.effects.text.dialect import CARD, Dialect, UnreadableError
from engine.effects.text.matching import Grammar, Matcher
from engine.effects.text.meanings import Meanings
from engine.effects.text.openings import as_manual
from engine.effects.text.words import SYNONYMS, VALUES, Lexicon, Word, phrase

MOST_WORDS = 90

# A new line starts a new ability, and so does a sentence that opens like one.
_NEXT_ABILITY = re.compile(
    r"\s*\n\s*|(?<=\.)\s+(?=(?:when(?:ever)?(?! you do\b)|at the (?:start|beginning|end)|while"
    r"|as long as|once (?:per|a|each) turn[,:]"
    r"|(?!heads|tails|choose|otherwise)[\w-]+(?: \d+)?:)\s)",
    re.IGNORECASE,
)


class CardText:
    """Reads the text of one set, whose traits and card names are words too."""

    dialect: ClassVar[Dialect]
    meanings: ClassVar[type[Meanings]]
    single_effect_labels: ClassVar[tuple[str, ...]] = ()  # one ability, however many lines

    def __init__(self, traits: Iterable[str], names: Iterable[str]) -> None:
        self._lexicon = Lexicon(self._grammar()[1])
        for kind, spellings in (("TRAIT", traits), ("NAME", names)):
            for spelling in spellings:
                word = [Word(kind, spelling.casefold())]
                self._lexicon.add(phrase(spelling), word)
                if kind == "TRAIT":  # the way to name a trait that is also a word of the grammar
                    self._lexicon.add(phrase(f"[{spelling}]"), word)
                    self._lexicon.add(phrase(f'"{spelling}"'), word)

    @classmethod
    @cache
    def _grammar(cls) -> tuple[Grammar, Lexicon]:
        shared = files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
        grammar = Grammar(shared + cls.dialect.grammar)
        lexicon = Lexicon()
        lexicon.add_values((*cls.dialect.values, ("NOUN", CARD, "card")))
        for literal, terminal in grammar.literals.items():
            lexicon.add((literal,), [Word(terminal, literal)])
        lexicon.add_values(VALUES)
        lexicon.add_synonyms(cls.dialect.synonyms)
        lexicon.add_synonyms(SYNONYMS)
        return grammar, lexicon

    def abilities(self, card_name: str, label: str, cell: str) -> list[Ability]:
        parts = [cell] if label in self.single_effect_labels else _NEXT_ABILITY.split(cell)
        texts = (" ".join(text.split()) for text in parts)
        return [self.ability(card_name, label, text) for text in texts if text]

    def ability(self, card_name: str, label: str, text: str) -> Ability:
        reading = self.meanings(self.dialect, card_name, label, text, self._lexicon.read(text))
        try:
            return self._only_meaning(reading)
        except UnreadableError as error:
            return made_manual(as_manual(self._grammar()[0], reading), str(error))

    def _only_meaning(self, reading: Meanings) -> Ability:
        if len(reading.words) > MOST_WORDS:
            raise UnreadableError(f"An automatic ability has at most {MOST_WORDS} words.")
        matcher = Matcher(self._grammar()[0], reading)
        meanings: list[Ability] = matcher.meanings()
        if len(meanings) == 1:
            return meanings[0]
        if meanings:
            raise UnreadableError("It can be read in more than one way: try shorter sentences.")
        near = [problem for end, problem in matcher.problems if end >= matcher.furthest - 1]
        unknown = [word for word in reading.words[matcher.furthest :][:1] if word.kind == "WORD"]
        if near and not unknown:
            raise near[-1]
        if matcher.furthest == len(reading.words):
            raise UnreadableError("The text ends before its sentence does.")
        rest = reading.text[reading.words[matcher.furthest].start :]
        raise UnreadableError(f"Reading stopped at “{rest[:40]}”.")
