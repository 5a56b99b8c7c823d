"""Card text as the grammar's words, so that case, plurals and synonyms do not matter."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import pairwise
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

# Words that carry a value, as (terminal, value, spellings).
Values: TypeAlias = tuple[tuple[str, object, str], ...]

_PIECE = re.compile(
    r'"[^"]+"|\[[^\]]+\]|->|(?<=\s)-(?=\s)'
    # A hyphen in a word is no minus, unless the word is a stat that is written so: "Power-2000".
    r"|(?:\+ ?|(?:(?<![^\W\d_]{2})|(?<=power)|(?<=aura)|(?<=limit))-)?\d+(?:,\d{3}\b)*"
    r"|(?<=\w)\'[st]\b|[^\W\d_]+|[^\s-]",
    re.IGNORECASE,
)
_PLAIN = str.maketrans("“”„‘’−【】", '"""\'\'-[]')
_DASH_AS_MINUS = re.compile(r"(?<!\d)–(?=\d)")
_PAYING = ("pay", "discard", "rest", "cast", "destroy", "put", "remove", "cost", "sacrifice")


def plain(text: str) -> str:
    """The text with one sort of quote and minus, each character still in its place."""
    return _DASH_AS_MINUS.sub("-", text.translate(_PLAIN))


def pieces(text: str, start: int = 0, end: int = sys.maxsize) -> Iterator[re.Match[str]]:
    found = _PIECE.finditer(text, start, end)
    return (piece for piece in found if piece.group().casefold() != "the")


def phrase(text: str) -> Phrase:
    return tuple(piece.group().casefold() for piece in pieces(plain(text)))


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
        self._idioms: list[tuple[re.Pattern[str], str]] = list(base._idioms) if base else []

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

    def add_idioms(self, idioms: Mapping[str, str]) -> None:
        self._idioms += [(re.compile(each, re.IGNORECASE), said) for each, said in idioms.items()]

    @cached_property
    def spellings(self) -> list[str]:
        """Every word that it knows, once it is complete."""
        return sorted({piece for known in (*self._exact, *self._inflected) for piece in known})

    def _single(self, piece: str) -> Word:
        if (piece,) in self._exact:
            return self._exact[piece,][0]
        digits = piece.replace(",", "").replace(" ", "")
        if digits.lstrip("+-").isdecimal() and abs(int(digits[:12])) <= LARGEST_NUMBER:
            return Word("NUMBER" if digits.isdecimal() else "SIGNED", int(digits[:12]))
        if len(piece) > 2 and piece[0] in '"[':
            return Word("QUOTE", piece[1:-1].strip())
        return Word("WORD" if piece.isalpha() else "MARK", piece)

    def read(self, text: str) -> list[Word]:
        text = plain(text)
        idioms: list[tuple[int, int, str]] = []
        taken = [found.span() for found in re.finditer(r'"[^"]+"', text)]
        for pattern, said in self._idioms:
            for found in pattern.finditer(text):
                if not any(found.start() < end and start < found.end() for start, end in taken):
                    taken.append(found.span())
                    idioms.append((*found.span(), found.expand(said)))
        words: list[Word] = []
        at = 0
        for start, end, said in sorted(idioms):
            words += self._words(text, at, start)
            words += [w._replace(start=start, end=end) for w in self._words(said, 0, len(said))]
            at = end
        return self._without_brackets(words + self._words(text, at, len(text)))

    def _words(self, text: str, start: int, end: int) -> list[Word]:
        found = list(pieces(text, start, end))
        keys = [piece.group().casefold() for piece in found]
        words: list[Word] = []
        at = 0
        while at < len(found):
            size, meaning, inflected = self._longest_match(keys, at)
            start, end = found[at].start(), found[at + size - 1].end()
            if meaning is None and len(keys[at]) > 2 and keys[at][0] == "[":
                inside = self._words(text, start + 1, end - 1)
                kinds = {word.kind for word in inside}
                if "WORD" not in kinds and not kinds <= set(OPEN_KINDS):  # or else it is a name
                    words += [Word("MARK", "("), *inside, Word("MARK", ")", end - 1, end)]
                    at += 1
                    continue
            if meaning is None:
                meaning = (self._single(found[at].group()),)
            words += [word._replace(start=start, end=end, inflected=inflected) for word in meaning]
            at += size
        return words

    def _without_brackets(self, words: list[Word]) -> list[Word]:
        """Brackets go, but those round an opening cost end it as a colon would."""
        kept: list[Word] = []
        paying = False
        for word, following in pairwise([*words, Word("MARK", ".")]):
            if word.kind == "MARK" and word.value in ("(", "["):
                paying = following.value in _PAYING and all(each.value != "." for each in kept)
            elif word.kind != "MARK" or word.value not in (")", "]"):
                if not (kept and word.value == kept[-1].value and word.value in (":", ".")):
                    kept.append(word)
            elif paying and following.value not in (".", ",", "("):
                kept.append(self._single(":")._replace(start=word.start, end=word.end))
        return kept

    def _longest_match(self, keys: list[str], at: int) -> tuple[int, tuple[Word, ...] | None, bool]:
        for size in range(min(self._longest, len(keys) - at), 0, -1):
            spelling = tuple(keys[at : at + size])
            if spelling in self._exact:
                return size, self._exact[spelling], False
            if spelling in self._inflected:
                return size, self._inflected[spelling], True
        return 1, None, False
