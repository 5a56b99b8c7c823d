"""The meaning of the grammar's rules for making Tokens."""

import re
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.core.designs import TOKEN, Design
from engine.effects.amounts import Amount, Measure
from engine.effects.flow import May, Repeat
from engine.effects.on_cards import (
    MakeTokens,
)
from engine.effects.text.deeds import Deeds, Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.words import Word


class TokenTraits(NamedTuple):
    stats: tuple[tuple[str, int], ...] = ()
    keywords: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()


class Tokens(Deeds):
    def make_tokens(self, count: int, design: Design, *rest: Any) -> Effects:
        if "rival" in rest:
            raise UnreadableError("Say “your rival creates …”.")
        per: Measure | None = rest[-1]
        return (MakeTokens(design, Amount(count, per)),)

    def tokens_up_to(self, count: int, design: Design, *side: str) -> Effects:
        return self.one_by_one(count, self.make_tokens(1, design, *side, None))

    def one_by_one(self, most: int, effects: Effects) -> Effects:
        they = re.search(r"(?i)\bthey\b(?! can)", self.text)
        if they or self.says("them", "that", "outcome", "do"):
            raise UnreadableError("Give an exact number, to speak of them afterwards.")
        return (Repeat(Amount(most), (May(effects),)),)

    def token(
        self,
        before: TokenTraits | None,
        name: tuple[Word, ...],
        noun: Word,
        after: TokenTraits | None,
    ) -> Design:
        if self.text[noun.start : noun.end].casefold().rstrip("s").split()[-1] != TOKEN:
            raise UnreadableError("Say where it comes from, such as “from your hand”.")
        traits = self.token_traits(*filter(None, (before, after)))
        needed = self.dialect.token_stats
        if sorted(stat for stat, _ in traits.stats) != sorted(needed):
            raise UnreadableError(
                f"Give the Token's {', '.join(map(str.title, needed))} once each."
            )
        spelled = [self.text[word.start : word.end].strip('"“”[] ').title() for word in name]
        title = " ".join([*spelled, "Token"] if spelled[-1:] != ["Token"] else spelled)
        classes = tuple(text for text, w in zip(spelled, name, strict=True) if w.kind == "TRAIT")
        stats = {stat: dict(traits.stats)[stat] for stat in needed}
        return Design(
            title.casefold(), title, TOKEN, stats, classes + traits.classes, traits.keywords
        )

    def listed_token(self, before: Any, name: Word, after: Any) -> Design:
        """A set may have "Rat Token" among its names, which makes that one word."""
        if not (before or after):
            raise UnreadableError("Give the Token's stats.")
        noun = name._replace(start=self.text.rfind(" ", name.start, name.end) + 1)
        sort = name._replace(end=max(name.start, noun.start - 1))
        return self.token(before, (sort,), noun, after)

    def named_token(self, before: Any, sort: Any, noun: Word, name: Any, after: Any) -> Design:
        classes = self.token(before, sort, noun, after).traits
        return replace(self.token(before, name, noun, after), traits=classes)

    def token_name(self, *words: Word) -> tuple[Word, ...]:
        for word in words:
            if word.kind == "WORD" and str(word.value).islower() and str(word.value)[-2:] == "ed":
                raise UnreadableError(f"If “{word.value}” is the Token's name, put it in quotes.")
        return words

    def token_traits(self, *parts: TokenTraits) -> TokenTraits:
        stats = tuple(stat for part in parts for stat in part.stats)
        keywords = tuple(key for part in parts for key in part.keywords)
        return TokenTraits(stats, keywords, tuple(each for part in parts for each in part.classes))

    spelled_stats = token_traits

    def token_keyword(self, keyword: str) -> TokenTraits:
        return TokenTraits(keywords=(keyword,))

    def token_class(self, trait: Word) -> TokenTraits:
        if "(" not in self.text[: trait.start].rpartition(")")[2]:
            raise UnreadableError("Put the Token's trait before its name.")
        return TokenTraits(classes=(str(trait.value).title(),))

    def stat_value(self, one: Any, other: Any) -> TokenTraits:
        return TokenTraits(((one, other) if isinstance(one, str) else (other, one),))

    def shorthand(self, *numbers: int) -> TokenTraits:
        stats = self.dialect.token_stats
        # Rulebooks list three stats in more than one order, so only a palindrome is certain.
        if len(numbers) != len(stats) or (len(stats) > 2 and numbers != numbers[::-1]):
            raise UnreadableError("Name each stat of the Token, with its number.")
        return TokenTraits(tuple(zip(stats, numbers, strict=True)))
