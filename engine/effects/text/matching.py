"""Finding every meaning that a Lark grammar gives to a run of words.

Lark compiles the grammar, but its Earley parser takes a quarter of a second an ability on one this
loose. Matching from the top with a memo, and dropping a reading as soon as it means nothing, is
about a hundred times faster.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from lark import Lark
from lark.grammar import Rule

from engine.effects.text.dialect import Reading, UnreadableError
from engine.effects.text.words import OPEN_KINDS

MOST_READINGS = 100

# Where a match ends, and the values that it hands to the rule above.
Match: TypeAlias = tuple[int, tuple[Any, ...]]


class Symbol(NamedTuple):
    name: str  # empty for the place of an optional part that is left out
    is_word: bool = False
    kept: bool = True


class Alternative(NamedTuple):
    symbols: tuple[Symbol, ...]
    method: str  # empty if its values go straight to the rule above
    passes_one: bool  # a `?rule`: a lone value goes up unchanged


def _alternative(rule: Rule, literals: Mapping[str, str]) -> Alternative:
    written = iter(rule.expansion)
    symbols = []
    for left_out in rule.options.empty_indices or [False] * len(rule.expansion):
        if left_out:
            symbols.append(Symbol(""))
        else:
            symbol = next(written)
            kept = not getattr(symbol, "filter_out", False)
            name = str(symbol.name) if kept or not symbol.is_term else literals[symbol.name]
            symbols.append(Symbol(name, symbol.is_term, kept))
    name = str(rule.alias or rule.origin.name)
    method = "" if name.startswith("_") else name
    return Alternative(tuple(symbols), method, rule.options.expand1 and not rule.alias)


class Grammar:
    def __init__(self, source: str) -> None:
        lark = Lark(source, parser=None, lexer="basic")
        # Lark would call the word "zone" ZONE, like the terminal that carries a zone.
        quoted = {terminal.name: f'"{terminal.pattern.value}"' for terminal in lark.terminals}
        self.literals = {name[1:-1]: name for name in quoted.values()}
        self.openings: dict[str, list[Alternative]] = defaultdict(list)
        self.continuations: dict[str, list[Alternative]] = defaultdict(list)
        for rule in lark.rules:
            recursive = rule.expansion[:1] == [rule.origin]
            group = self.continuations if recursive else self.openings
            group[str(rule.origin.name)].append(_alternative(rule, quoted))
        self._firsts: dict[str, set[str]] = {}
        self._fitting: dict[tuple[str, str], list[Alternative]] = {}

    def fitting(self, rule: str, kind: str) -> list[Alternative]:
        """The rule's alternatives that can begin with this word, or can be empty."""
        if (rule, kind) not in self._fitting:
            self._fitting[rule, kind] = [
                each for each in self.openings[rule] if {kind, ""} & self._first(each.symbols)
            ]
        return self._fitting[rule, kind]

    def _first(self, symbols: tuple[Symbol, ...]) -> set[str]:
        """The words that these can begin with, and "" if they can be empty."""
        firsts: set[str] = set()
        for name, is_word, _ in (symbol for symbol in symbols if symbol.name):
            if is_word:
                return firsts | {name}
            if name not in self._firsts:
                starts = (self._first(each.symbols) for each in self.openings[name])
                self._firsts[name] = set().union(*starts)
            firsts |= self._firsts[name] - {""}
            if "" not in self._firsts[name]:
                return firsts
        return firsts | {""}


class Matcher:
    def __init__(self, grammar: Grammar, reading: Reading) -> None:
        self._grammar = grammar
        self._reading = reading
        self._words = reading.words
        self._memo: dict[tuple[str, int], list[Match]] = {}
        self.furthest = 0  # how many words the longest attempt read
        self.problems: list[tuple[int, int, str]] = []  # each with where its part starts and ends

    def meanings(self) -> list[Any]:
        return [values[0] for _, values in self._rule("start", 0)]

    def beginnings(self, rule: str) -> list[Match]:
        """Every way in which the text begins with this rule."""
        return self._rule(rule, 0)

    def _rule(self, name: str, start: int) -> list[Match]:
        if (name, start) in self._memo:
            return self._memo[name, start]
        found: list[Match] = []
        kind = self._words[start].kind if start < len(self._words) else ""
        for alternative in self._grammar.fitting(name, kind):
            matches = self._sequence(alternative.symbols, start, ())
            if name == "start":  # finishing an ability is slow, so only a whole one is finished
                matches = (match for match in matches if match[0] == len(self._words))
            self._add(found, alternative, start, matches)
        for end, values in found:  # grows as it goes, which is how a rule can begin with itself
            for alternative in self._grammar.continuations.get(name, ()):
                matches = self._sequence(alternative.symbols[1:], end, values)
                self._add(found, alternative, start, matches)
        self._memo[name, start] = found
        return found

    def _sequence(
        self, symbols: tuple[Symbol, ...], at: int, values: tuple[Any, ...]
    ) -> Iterator[Match]:
        for index, (name, is_word, kept) in enumerate(symbols):
            if not name:
                values += (None,)
            elif not is_word:
                for end, more in self._rule(name, at):
                    yield from self._sequence(symbols[index + 1 :], end, values + more)
                return
            elif at < len(self._words) and self._words[at].kind == name:
                word = self._words[at]
                values += (word if name in OPEN_KINDS else word.value,) * kept
                at += 1
                self.furthest = max(self.furthest, at)
            else:
                return
        yield at, values

    def _add(
        self, found: list[Match], alternative: Alternative, start: int, matches: Iterator[Match]
    ) -> None:
        for end, values in matches:
            if alternative.method and not (alternative.passes_one and len(values) == 1):
                if end > start:
                    self._reading.span = self._words[start].start, self._words[end - 1].end
                try:
                    values = (getattr(self._reading, alternative.method)(*values),)
                except UnreadableError as problem:
                    if problem.args:
                        self.problems.append((start, end, str(problem)))
                    continue
            if (end, values) not in found:
                found.append((end, values))
            if len(found) > MOST_READINGS:
                raise UnreadableError("It can be read in too many ways: try shorter sentences.")
