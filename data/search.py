"""Finding a name from what someone typed on a phone."""

import re
import unicodedata
from collections.abc import Sequence

from rapidfuzz import fuzz, process

_LEAST_LIKENESS = 65


def fold(text: str) -> str:
    """Lower case, with no accents or punctuation."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’`]", "", "".join(letters).casefold())))


def has_words(name: str, query: str) -> bool:
    """Whether each word of the folded query begins a word of the folded name."""
    return all(f" {word}" in f" {name}" for word in query.split())


class NameIndex:
    def __init__(self, names: Sequence[str]) -> None:
        self._folded = [fold(name) for name in names]

    def find(self, typed: str, limit: int = 25) -> list[int]:
        """Positions of the names, best first: exact, then with every word, then near misses."""
        query, names = fold(typed), self._folded
        if not query:
            return sorted(range(len(names)), key=names.__getitem__)[:limit]
        found = [at for at, name in enumerate(names) if has_words(name, query)]
        found.sort(key=lambda at: (not names[at].startswith(query), len(names[at])))
        for scorer, least in ((fuzz.ratio, 75), (fuzz.WRatio, _LEAST_LIKENESS)):
            if len(found) < limit:
                near = process.extract(query, names, scorer=scorer, score_cutoff=least, limit=limit)
                found += [at for _, _, at in near if at not in found]
        return found[:limit]
