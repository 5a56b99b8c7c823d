"""Wordings close to one that cannot be read, the closest first. The parser tries each."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from engine.effects.text.words import Lexicon, Word, phrase

MOST_MISSPELT = 3
MOST_SPELLINGS = 3


def near_wordings(
    text: str, words: list[Word], stop: int, lexicon: Lexicon, examples: Sequence[str]
) -> Iterator[str]:
    """`stop` is where in the text reading stopped."""
    respelt = [_respelt(text, words, lexicon, rank) for rank in range(MOST_SPELLINGS)]
    yield from (each for each in dict.fromkeys(respelt) if each != text)
    asides = re.finditer(r" ?\([^)]*\)", text)
    if aside := next((each for each in asides if each.start() <= stop < each.end()), None):
        yield text[: aside.start()] + text[aside.end() :]
    sentences = list(re.finditer(r"[^.]+\.?", text))
    if len(sentences) > 1:
        kept = (each.group() for each in sentences if not each.start() <= stop < each.end())
        yield "".join(kept).strip()
    joints = [each.start() for each in re.finditer(r",| and | then ", text[: stop + 1])]
    joints = [at for at in joints if text.count("(", 0, at) == text.count(")", 0, at)]
    if joints:
        yield text[: joints[-1]].rstrip(", ") + "."
    said = set(phrase(respelt[0]))
    if examples:
        yield max(examples, key=lambda example: _overlap(said, set(phrase(example))))


def _respelt(text: str, words: list[Word], lexicon: Lexicon, rank: int) -> str:
    """With each unknown word as the closest known one, or with a `rank` the next closest."""
    unknown = [word for word in words if word.kind == "WORD"][:MOST_MISSPELT]
    for word in reversed(unknown):
        wrong = text[word.start : word.end]
        alike = [each for each in lexicon.spellings if each[0] == wrong[0].casefold()]
        for right in get_close_matches(wrong.casefold(), alike, rank + 1, 0.74)[-1:]:
            spelt = right.title() if wrong[0].isupper() else right
            text = text[: word.start] + spelt + text[word.end :]
    return text


def _overlap(one: set[str], other: set[str]) -> float:
    return len(one & other) / len(one | other)
