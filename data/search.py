"""Finding a name from what someone typed on a phone."""

import heapq
import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence, Set
from itertools import accumulate, chain, islice

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from engine.core.designs import Design

LONGEST_QUERY = 100
_LEAST_LIKENESS = 65
_MOST_SLIPPED = 3  # words of a query
_MOST_TRIED = 100  # words that have a typed word inside them
_STEM = 4  # shorter words are too alike to forgive a slip in them
_APOSTROPHES = re.compile("['’‘`\u02bc\u00b4]")
_WORD = re.compile(r"[^\W_]+")
_PLAIN = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "\u0131": "i"})


def fold(text: str) -> str:
    """Lower case, with no accents or punctuation."""
    text = _APOSTROPHES.sub("", text)
    if not text.isascii():
        letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
        text = "".join(letters).casefold().translate(_PLAIN)
    return " ".join(_WORD.findall(text.lower()))


def has_words(name: str, query: str) -> bool:
    """Whether each word of the folded query begins a word of the folded name."""
    return all(f" {word}" in f" {name}" for word in query.split())


def _beginning_with(ordered: Sequence[str], start: str) -> slice:
    return slice(bisect_left(ordered, start), bisect_left(ordered, start + "\U0010ffff"))


class _Spellings:
    """Finds texts a few slips away. A slip is a letter added, dropped or changed, or a swap."""

    def __init__(self, texts: Sequence[str]) -> None:
        # Few slips change a text's length little, so only a few lengths need be searched.
        self._by_length: dict[int, tuple[list[str], list[int]]] = {}
        for at, text in enumerate(texts):
            alike, places = self._by_length.setdefault(len(text), ([], []))
            alike.append(text)
            places.append(at)

    def near(self, query: str, most: int) -> dict[int, int]:
        """The number of slips, by position."""
        found: dict[int, int] = {}
        for length in range(len(query) - most, len(query) + most + 1):
            texts, places = self._by_length.get(length, ([], []))
            near = process.extract(query, texts, scorer=OSA.distance, score_cutoff=most, limit=None)
            found |= {places[at]: int(slips) for _, slips, at in near}
        return found


class NameIndex:
    """Building one takes a moment for thousands of names: do that off the event loop."""

    def __init__(self, names: Iterable[str]) -> None:
        # A name of nothing but symbols is still a name.
        self._folded = [fold(name) or name for name in names]
        self._order = sorted(range(len(self._folded)), key=self._folded.__getitem__)
        self._ordered = [self._folded[at] for at in self._order]
        self._squeezed = _Spellings([name.replace(" ", "") for name in self._folded])
        self._brevity = [len(name) * len(self._folded) + at for at, name in enumerate(self._folded)]
        holders = defaultdict(list)
        for at, name in enumerate(self._folded):
            for word in name.split():
                holders[word].append(at)
        self._words = sorted(holders)
        self._holders = [holders[word] for word in self._words]
        self._spellings = _Spellings(self._words)
        self._vocabulary = " ".join(self._words)
        self._word_ends = list(accumulate(len(word) + 1 for word in self._words))

    def find(
        self,
        typed: str,
        limit: int = 25,
        *,
        among: Set[int] | None = None,
        favoured: Set[int] = frozenset(),
    ) -> list[int]:
        """Positions of the names, best first. Of equally good ones, the `favoured` come first."""
        if not typed.strip():
            every = chain((at for at in self._order if at in favoured), self._order)
            listed = (at for at in every if among is None or at in among)
            return list(dict.fromkeys(islice(listed, 2 * limit)))[:limit]
        query = fold(typed[:LONGEST_QUERY]) or typed.strip()[:LONGEST_QUERY]
        found: list[int] = []
        for tier in self._tiers(query):
            tier = (tier if among is None else tier.intersection(among)).difference(found)
            first = tier.intersection(favoured)
            for part in (first, tier - first):
                found += heapq.nsmallest(limit - len(found), part, self._brevity.__getitem__)
            if len(found) == limit:
                break
        return found or [at for at in self._alike(query) if among is None or at in among][:limit]

    def _tiers(self, query: str) -> Iterator[set[int]]:
        """Ever looser matches. Each is worked out only if those before it left room."""
        begun = self._order[_beginning_with(self._ordered, query)]
        yield {at for at in begun if self._folded[at] == query}
        words = list(dict.fromkeys(query.split()))
        with_word = [self._holding(_beginning_with(self._words, word)) for word in words]
        yield set(begun)
        yield set.intersection(*with_word)
        squeezed = query.replace(" ", "")
        slips = min(2, len(squeezed) // 3)
        near = self._squeezed.near(squeezed, slips)
        for count in range(min(1, slips) + 1):
            yield {at for at, distance in near.items() if distance == count}
        unknown = [pair for pair in zip(words, with_word, strict=True) if not pair[1]]
        for word, holders in unknown[:_MOST_SLIPPED]:
            holders.update(*(self._holders[at] for at in self._words_like(word)))
        yield set.intersection(*with_word)
        yield set(near)

    def _holding(self, words: slice) -> set[int]:
        return set(chain.from_iterable(self._holders[words]))

    def _words_like(self, word: str) -> list[int]:
        """The words that contain this one, or that are it or begin with it but for a slip."""
        inside = islice(re.finditer(re.escape(word), self._vocabulary), _MOST_TRIED)
        found = [bisect_right(self._word_ends, each.start()) for each in inside]
        if len(word) >= _STEM - 1:
            found += self._spellings.near(word, 1)
        if len(word) >= _STEM and not found:
            alike = _beginning_with(self._words, word[0])
            stems = [other[: len(word)] for other in self._words[alike]]
            near = process.extract(word, stems, scorer=OSA.distance, score_cutoff=1, limit=None)
            found = [alike.start + at for _, _, at in near]
        return found

    def _alike(self, query: str) -> list[int]:
        """The last resort: names that are much like the query, or like a part of it."""
        longest = sorted(query.split(), key=len, reverse=True)[:_MOST_SLIPPED]
        stems = (_beginning_with(self._words, word[:_STEM]) for word in longest)
        holders = (islice(chain.from_iterable(self._holders[stem]), 30) for stem in stems)
        begun = _beginning_with(self._ordered, query[0])
        whole = process.extract(query, self._ordered[begun], scorer=fuzz.ratio, score_cutoff=70)
        tried = chain((self._order[begun.start + at] for _, _, at in whole), *holders)
        names = {at: self._folded[at] for at in tried}
        near = process.extract(query, names, score_cutoff=_LEAST_LIKENESS, limit=None)
        near.sort(key=lambda each: -fuzz.ratio(query, each[0]))
        return [at for _, _, at in near]


class CardIndex:
    """Finds cards by their names, and by those that they used to have."""

    def __init__(self, designs: Sequence[Design]) -> None:
        # Today's names come first, and so win over another card's former name.
        named = [(at, design.name) for at, design in enumerate(designs)]
        named += [(at, name) for at, design in enumerate(designs) for name in design.former_names]
        self._cards = [at for at, _ in named]
        self._names = NameIndex(name for _, name in named)

    def subset(self, cards: Container[int]) -> frozenset[int]:
        """These cards, in the form that `find` takes as `among` and `favoured`."""
        return frozenset(name for name, card in enumerate(self._cards) if card in cards)

    def find(
        self,
        typed: str,
        limit: int = 25,
        *,
        among: Set[int] | None = None,
        favoured: Set[int] = frozenset(),
    ) -> list[int]:
        """Positions of the cards, best first."""
        found = self._names.find(typed, limit, among=among, favoured=favoured)
        return list(dict.fromkeys(self._cards[at] for at in found))
