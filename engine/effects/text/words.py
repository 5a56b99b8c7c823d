"""Card text as the grammar's words, so that case, plurals and synonyms do not matter."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

LARGEST_NUMBER = 99_999
OPEN_KINDS = ("NOUN", "TRAIT", "NAME", "QUOTE", "WORD")  # the words that a set brings, and nouns


class Word(NamedTuple):
    """`kind` is a terminal of the grammar. `inflected` marks "Beasts" and "draws"."""

    kind: str
    value: object = None
    start: int = 0
    end: int = 0
    inflected: bool = False


Phrase: TypeAlias = tuple[str, ...]

# What each canonical wording may also be written as. An empty one is dropped.
SYNONYMS = {
    "": "(|)|immediately",
    "1": "a|an|one|a single|exactly one",
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "10": "ten",
    "1 other": "another",
    "1 your other": "another of your",
    ".": ";",
    ":": "—|–|->|→",
    "'s": "'",
    "ability": "effect",
    "additional": "extra",
    "and": "&",
    "cannot": "can 't|can not",
    "choose": "select|pick",
    "create": "make|spawn|generate",
    "deal": "inflict",
    "destroy": "kill|defeat",
    "destroyed": "killed|defeated",
    "damage": "dmg|point of damage|points of damage|damage point",
    "die": "dice|d 6|six sided die",
    "do": "does|did|do so",
    "do not": "don 't|doesn 't|didn 't",
    "each": "all|every|all of|each of|both",
    "enter field": "enter play|enters play|come into play|comes into play",
    "field": "battlefield|board",
    "flip 1 coin": "toss a coin",
    "for each": "per",
    "gain": "receive",
    "give": "grant",
    "have": "has",
    "heal": "restore|recover|regain|repair",
    "increase": "raise|boost",
    "is": "are|was|were",
    "is not": "isn 't",
    "it is": "it 's",
    "keyword": "key",
    "leave field": "leave play|leaves play",
    "life": "life point|lp|life total|point of life|points of life",
    "may": "can",
    "negate": "cancel|stop",
    "on field": "in play",
    "once each turn": "once during your turn|once during each of your turns",
    "otherwise": "else|if not",
    "put": "place|return|send|add|move",
    "ready": "unrest|stand",
    "reduce": "lower|decrease",
    "rival": "opponent|enemy|opposing|foe|opposing player|enemy player|rival player",
    "start": "beginning",
    "that": "those|which",
    "when": "whenever|each time|every time|after",
    "while": "as long as",
    "your": "your own",
}

# Words that carry a value, as (terminal, value, spellings).
Values: TypeAlias = tuple[tuple[str, object, str], ...]
VALUES: Values = (
    ("BOUND", "<=", "or less|or fewer|or lower|or below|or under"),
    ("BOUND", ">=", "or more|or greater|or higher|or above"),
    ("PREBOUND", "<=", "at most|no more than|less than or equal to"),
    ("PREBOUND", ">=", "at least|greater than or equal to"),
    ("PREBOUND", "=", "exactly"),
    ("MORE", 1, "more|greater|higher"),
    ("MORE", -1, "less|fewer"),
    ("BEST", 1, "highest|most|greatest"),
    ("BEST", -1, "lowest|least"),
    ("SIDE", "team", "friendly|allied"),
    ("STATUS", "attacking", "attacking"),
    ("STATUS", "defending", "defending"),
    ("STATUS", "battling", "battling"),
    ("STATUS", "rested", "resting|rested"),
    ("STATUS", "not rested", "standing"),
    ("STATUS", "face-up", "face up|faceup"),
    ("STATUS", "not face-up", "face down|facedown"),
    ("STATUS", "not damaged", "undamaged"),
    ("ZONE", "deck", "deck|main deck"),
    ("ZONE", "hand", "hand"),
)

_PIECE = re.compile(
    r'"[^"]+"|\[[^\]]+\]|->|\+\d+|(?<![^\W\d_]{2})-\d+|\d+'  # a hyphen in a word is no minus
    r"|(?<=\w)\'[st]\b|[^\W\d_]+|[^\s-]"
)
_PLAIN = str.maketrans("“”„‘’−", '"""\'\'-')


def pieces(text: str) -> Iterator[re.Match[str]]:
    found = _PIECE.finditer(text.translate(_PLAIN))
    return (piece for piece in found if piece.group().casefold() != "the")


def phrase(text: str) -> Phrase:
    return tuple(piece.group().casefold() for piece in pieces(text))


def _inflections(words: Phrase) -> Iterator[Phrase]:
    *head, last = words
    if len(last) < 3 or not last.isalpha():
        return
    yield *head, last + ("es" if last.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")
    for ending, plural in (("y", "ies"), ("f", "ves"), ("man", "men"), ("o", "os")):
        if last.endswith(ending):
            yield *head, last.removesuffix(ending) + plural


class Lexicon:
    """Phrases and the words they stand for. The longest match wins, then the first added."""

    def __init__(self, base: "Lexicon | None" = None) -> None:
        self._exact: dict[Phrase, tuple[Word, ...]] = dict(base._exact) if base else {}
        self._inflected: dict[Phrase, tuple[Word, ...]] = dict(base._inflected) if base else {}
        self._longest: int = base._longest if base else 1

    def add(self, spelling: Phrase, words: Iterable[Word]) -> None:
        if not spelling:
            return
        meaning = self._exact.setdefault(spelling, tuple(words))
        self._longest = max(self._longest, len(spelling))
        for inflected in _inflections(spelling):
            self._inflected.setdefault(inflected, meaning)

    def add_values(self, values: Values) -> None:
        for kind, value, spellings in values:
            for spelling in spellings.split("|"):
                self.add(tuple(spelling.casefold().split()), [Word(kind, value)])

    def add_synonyms(self, synonyms: Mapping[str, str]) -> None:
        for canonical, spellings in synonyms.items():
            words = [self._single(part) for part in canonical.split()]
            for spelling in spellings.split("|"):
                self.add(tuple(spelling.split()), words)

    def _single(self, piece: str) -> Word:
        if (piece,) in self._exact:
            return self._exact[piece,][0]
        if piece.lstrip("+-").isdecimal() and abs(int(piece[:12])) <= LARGEST_NUMBER:
            return Word("NUMBER" if piece.isdecimal() else "SIGNED", int(piece))
        if len(piece) > 2 and piece[0] in '"[':
            return Word("QUOTE", piece[1:-1].strip())
        return Word("WORD" if piece.isalpha() else "MARK", piece)

    def read(self, text: str) -> list[Word]:
        found = list(pieces(text))
        keys = [piece.group().casefold() for piece in found]
        words: list[Word] = []
        at = 0
        while at < len(found):
            size, meaning, inflected = self._longest_match(keys, at)
            if meaning is None:
                meaning = (self._single(found[at].group()),)
            start, end = found[at].start(), found[at + size - 1].end()
            words += [word._replace(start=start, end=end, inflected=inflected) for word in meaning]
            at += size
        return words

    def _longest_match(self, keys: list[str], at: int) -> tuple[int, tuple[Word, ...] | None, bool]:
        for size in range(min(self._longest, len(keys) - at), 0, -1):
            spelling = tuple(keys[at : at + size])
            if spelling in self._exact:
                return size, self._exact[spelling], False
            if spelling in self._inflected:
                return size, self._inflected[spelling], True
        return 1, None, False
