"""From a cell of card text to abilities. Each parses whole and in one way, or is manual."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import ClassVar, NamedTuple

from msgspec.structs import replace

from engine.core.abilities import Ability, Timing, made_manual
from engine.core.stored import find_all
from engine.effects.filters import Group
from engine.effects.flow import If
from engine.effects.text.dialect import CARD, Dialect, UnreadableError
from engine.effects.text.lines import unwrapped
from engine.effects.text.matching import Grammar, Matcher
from engine.effects.text.meanings import Meanings
from engine.effects.text.nicknames import Nicknames
from engine.effects.text.openings import as_manual
from engine.effects.text.suggestions import near_wordings
from engine.effects.text.vocabulary import IDIOMS, SYNONYMS, VALUES
from engine.effects.text.words import OPEN_KINDS, Lexicon, Word, phrase

MOST_WORDS = 90
SUGGESTING = "The nearest wording that works:"

# A new line starts a new ability, and so does a sentence that opens like one. One that opens
# "At the end of …" may only be the last step of the sentence before.
_NEXT_ABILITY = re.compile(
    r"\s*\n\s*|(?<=\.)\s+(?=(?:when(?:ever)?(?! you do\b)|at the (?:start|beginning)|while"
    r"|as long as|once (?:per|a|each) turn[,:]|\[(?:auto|act|cont)\]"
    r"|(?!heads|tails|choose|otherwise|\d|odd|even)[\w-]+(?: \d+)?:)\s)",
    re.IGNORECASE,
)
_JOINT = re.compile(r"(?i), (?:and|but) |,? (?:and|but) (?=when|at the )")
_CHOOSES_LAST = re.compile(r"(?i)\b(?:choose|pick|select)\b[^.:]*\.$")
_OF_THE_CHOSEN = re.compile(r"(?i)(?:while|as long as|when|at the).*\b(?:its?|that|them|they)\b")


class Stop(NamedTuple):
    at: int
    why: str = ""


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


class CardText:
    """Reads the text of one set, whose traits and card names are words too."""

    dialect: ClassVar[Dialect]
    meanings: ClassVar[type[Meanings]]
    single_effect_labels: ClassVar[tuple[str, ...]] = ()  # one ability, however many lines

    def __init__(self, traits: Iterable[str], names: Iterable[str]) -> None:
        names = list(names)
        self._lexicon, self._nicknames = Lexicon(self._grammar()[1]), Nicknames(names)
        self._names = frozenset(map(str.casefold, names))
        for kind, spellings in (("TRAIT", traits), ("NAME", names)):
            for spelling in spellings:
                word = [Word(kind, spelling.casefold())]
                self._lexicon.add(phrase(spelling), word)
                if kind == "TRAIT":  # the way to name a trait that is also a word of the grammar
                    for marks in ("[]", '""', "<>", "《》"):
                        self._lexicon.add(phrase(spelling.join(marks)), word)

    @classmethod
    @cache
    def _grammar(cls) -> tuple[Grammar, Lexicon]:
        shared = files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
        grammar = Grammar(shared + cls.dialect.grammar.read_text(encoding="utf-8"))
        lexicon = Lexicon()
        lexicon.add_values((*cls.dialect.values, ("NOUN", CARD, "card")))
        for literal, terminal in grammar.literals.items():
            lexicon.add((literal,), [Word(terminal, literal)])
        lexicon.add_values(VALUES)
        for kind, keyword, _ in cls.dialect.values:
            if kind == "KEYWORD":
                lexicon.add(phrase(f'"{keyword}"'), [Word(kind, keyword)])
        lexicon.add_synonyms(cls.dialect.synonyms)
        lexicon.add_synonyms(SYNONYMS)
        lexicon.add_idioms(cls.dialect.idioms)
        lexicon.add_idioms(IDIOMS)
        return grammar, lexicon

    def abilities(self, card_name: str, label: str, cell: str) -> list[Ability]:
        single = label in self.single_effect_labels
        parts = [cell] if single else _NEXT_ABILITY.split(unwrapped(cell))
        texts: list[str] = []
        for text in (" ".join(part.split()) for part in parts):
            if texts and _CHOOSES_LAST.search(texts[-1]) and _OF_THE_CHOSEN.match(text):
                text = f"{texts.pop()} {text}"
            texts.append(text)
        found: list[Ability] = []
        for text in filter(None, texts):
            # A keyword on a line of its own, such as On-Call, is the heading of the next.
            if found and found[-1].timing is Timing.MANUAL and not found[-1].text.endswith("."):
                headed = self.ability(card_name, label, f"{found[-1].text}: {text}")
                if headed.timing is not Timing.MANUAL:
                    found[-1] = headed
                    continue
            ability = self.ability(card_name, label, text)
            if found and not ability.problem and self._leans_on(found[-1], text):
                ability = made_manual(ability, "Say which card “it” is in this sentence.")
            found += (ability.problem and self._in_two(card_name, label, text)) or [ability]
        return found

    def _in_two(self, card_name: str, label: str, text: str) -> list[Ability]:
        """One sentence may hold two abilities: "This gets +1, and when it attacks, …"."""
        joint = _JOINT.search(text)
        if not joint or label in self.single_effect_labels:
            return []
        opening, rest = text[: joint.start()], text[joint.end() :]
        lasting = self._understood(card_name, label, opening)
        if isinstance(lasting, Stop) or lasting.timing is not Timing.CONTINUOUS:
            return []
        if lasting.condition or any(find_all(lasting, If)) or self._leans_on(lasting, rest):
            return []
        timed = self._understood(card_name, label, rest)
        if isinstance(timed, Stop) or timed.timing is not Timing.TRIGGERED:
            return []
        return [replace(lasting, text=f"{opening}."), replace(timed, text=_capitalised(rest))]

    def _leans_on(self, earlier: Ability, text: str) -> bool:
        """Each ability is read alone, so its "it" cannot be a card of the one before."""
        described = any(find_all((earlier.triggers, earlier.effects), Group))
        if not (earlier.problem or described or any(e.names_cards for e in earlier.every_effect)):
            return False
        for word in self._lexicon.read(text):
            if word.kind in OPEN_KINDS or word.value in ("this", "ally", "rival", "it", "them"):
                return word.value in ("it", "them")
        return False

    def ability(self, card_name: str, label: str, text: str) -> Ability:
        read = self._understood(card_name, label, text)
        if isinstance(read, Ability):
            return read
        reading = self._reading(card_name, label, text)
        rest = text[read.at :]
        rest = rest if len(rest) <= 40 else rest[:40].rsplit(" ", 1)[0] + "…"
        problem = f"Reading stopped at “{rest}”. {read.why}".strip()
        examples = self.dialect.examples.get(label, ())
        for near in near_wordings(text, reading.words, read.at, self._lexicon, examples):
            if isinstance(self._only_meaning(self._reading(card_name, label, near)), Ability):
                problem += f" {SUGGESTING} “{near}”"
                break
        return made_manual(as_manual(self._grammar()[0], reading), problem)

    def saying_this(self, reading: Meanings, this: str = "this card") -> str:
        """The text with `this` wherever the card has another way to speak of itself."""
        return self._nicknames.replaced(reading.card_name, reading.text, reading.words, this)

    def _understood(self, card_name: str, label: str, text: str) -> Ability | Stop:
        reading = self._reading(card_name, label, text)
        read = self._only_meaning(reading)
        if isinstance(read, Stop):
            plainer = self.saying_this(reading)
            again = plainer != text and self._only_meaning(self._reading(card_name, label, plainer))
            if isinstance(again, Ability):
                return replace(again, text=text)
        return read

    def _reading(self, card_name: str, label: str, text: str) -> Meanings:
        words = self._lexicon.read(text)
        return self.meanings(self.dialect, card_name, label, text, words, self._names)

    def _only_meaning(self, reading: Meanings) -> Ability | Stop:
        words = reading.words
        if len(words) > MOST_WORDS:
            too_long = f"An automatic ability has at most {MOST_WORDS} words."
            return Stop(words[MOST_WORDS].start, too_long)
        matcher = Matcher(self._grammar()[0], reading)
        try:
            meanings: list[Ability] = matcher.meanings()
        except UnreadableError as error:
            return Stop(0, str(error))
        if len(meanings) == 1:
            return meanings[0]
        if meanings:
            return Stop(0, "It can be read in more than one way: try shorter sentences.")
        furthest = matcher.furthest
        reach = furthest - (furthest < len(words) or reading.text.endswith("."))
        near = [(start, why) for start, end, why in matcher.problems if end >= reach]
        if near and not any(word.kind == "WORD" for word in words[furthest:][:1]):
            start, why = near[-1]
            return Stop(words[start].start if start < len(words) else 0, why)
        if furthest == len(words):
            return Stop(words[-1].start if words else 0, "The text ends before its sentence does.")
        return Stop(words[furthest].start)
