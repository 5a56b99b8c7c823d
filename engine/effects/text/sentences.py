"""The meaning of whole sentences: sequence, "if", "may", "or" and who does it."""

import re
from typing import Any

from msgspec.structs import replace

from engine.core.abilities import Condition, Effect, Target
from engine.core.state import FIELD, Until
from engine.core.stored import find_all, rewrite
from engine.effects.amounts import Amount, Measure
from engine.effects.conditions import DID, Compare, Not, TurnOf
from engine.effects.filters import Filter
from engine.effects.flow import AtTurnEnd, FlipCoins, If, May, Mode, OneOf, Repeat
from engine.effects.modifiers import Modify, Ready, Rest
from engine.effects.on_cards import CardEffect, Damage, Destroy, Discard, Heal, Send
from engine.effects.on_players import BendRule, Draw, ForPlayers, LoseLife
from engine.effects.targets import Chosen, Each, It, This
from engine.effects.text.amendments import Amendments, Instead
from engine.effects.text.changes import Changes, Duration, for_players
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import Placeholder, UnreadableError
from engine.effects.text.joining import Otherwise, as_costs, from_own_side, joined_up, stopping_last
from engine.effects.text.mentions import Players, Unnamed, narrowed
from engine.effects.text.shapes import is_standing

_IF_THEN = re.compile(r"(?i)(?:^|[.,:] )if (?!heads|tails)[^.]*,[^.]*\. Then(?!,? (?:if|shuffle))")
_PLURAL_SUBJECT = re.compile(
    r"(?i)(?:^|[.,:;] |then )(?:(?:both|all) players|you and your \w+|they|(?:make|force) your \w+"
    r"|(?:your|each|the) (?:opponent|rival|player) (?:must|may|can)) [^.:;]*$"
)
_MAY_THEN = re.compile(r"(?i)\b(?:may|can)\b[^.]*\. Then\b(?!,? (?:if|shuffle))")
_MAY_PAY = re.compile(
    r"(?i)[^.;]*\byou (?:may|can) (?:pay|discard|cast) [^.;,]*;(?! (?:if|then)\b)"
)
_MAY_BE_A_COST = re.compile(
    r"(?i)^[^.]*\b(?:may|can|discard|pay|sacrifice|this|your? (?!opp|rival))[^.;:,]*;"
)


class SameSubject(Effect, Placeholder):
    """The "loses 1 life" of "your rival discards a card and loses 1 life", until it is joined."""

    effects: Effects


class Sentences(Amendments):
    def steps(self, *clauses: Effects) -> Effects:
        effects: list[Effect] = []
        for effect in (effect for clause in clauses for effect in clause):
            last = effects[-1] if effects else None
            unnamed = getattr(effect, "target", None) == Unnamed(subject=True)
            if unnamed and isinstance(last, Modify | Damage | ForPlayers):
                raise UnreadableError("Say which card this is about.")
            hurts_you = isinstance(effect, LoseLife) and not effect.loss and not self.says("you")
            if hurts_you and isinstance(last, Modify | Heal | Rest | Ready):
                raise UnreadableError("Say who takes the damage.")
            if not isinstance(effect, SameSubject):
                effects.append(effect)
            elif isinstance(last, ForPlayers):
                (more,) = self.owned_deed(Players(last.side), effect.effects)
                assert isinstance(more, ForPlayers)
                effects[-1] = replace(last, effects=last.effects + more.effects)
            else:
                raise UnreadableError("Say who does this.")
        lasts = [each.until is Until.LEAVES for each in effects if isinstance(each, Modify)]
        if len(set(lasts)) > 1 and not self.says("permanently"):
            raise UnreadableError("Say how long each lasts: give it its own duration.")
        return tuple(effects)

    def unowned_deed(self, effects: Effects) -> Effects:
        follows = self.starts_inflected() and self.said_before("rival", "player", "they", "its")
        if not follows and _PLURAL_SUBJECT.search(self.text[: self.span[0]]):
            # After "both players", the verb does not show whether it is theirs or an order to you.
            if not all(isinstance(each, Draw) for each in effects) or self.said_before("may"):
                raise UnreadableError("Say who does this, as in “each player draws and discards”.")
            follows = True
        return (SameSubject(effects),) if follows else effects

    def owned_deed(self, players: Players, effects: Effects) -> Effects:
        return for_players(players, effects if players.side == "mine" else from_own_side(effects))

    def done_times(self, effects: Effects, times: int) -> Effects:
        if effects == (FlipCoins(),):
            return self.flip_coins(times)
        if any(each.group.zone == FIELD for each in find_all(effects, Chosen)):
            raise UnreadableError("It could be one card or several: choose it first, and say “it”.")
        return (Repeat(Amount(times), effects),)

    def done_twice(self, effects: Effects) -> Effects:
        return self.done_times(effects, 2)

    def may(self, effects: Effects) -> Effects:
        offered_already = len(effects) == 1 and isinstance(effects[0], May)
        if len(effects) > 1 and isinstance(effects[-1], May):
            raise UnreadableError("Give each “may” a sentence of its own.")
        return effects if offered_already else (May(effects),)

    def they_may(self, players: Players, effects: Effects) -> Effects:
        if players.side == "mine":
            raise UnreadableError  # the other rule reads this
        return for_players(players, self.may(from_own_side(effects)))

    def pay_to(self, costs: Effects, effects: Effects) -> Effects:
        return (May(effects, as_costs(costs)),)

    def mode(self, effects: Effects) -> Mode:
        wording = self.text[self.span[0] : self.span[1]]
        several = len(effects) > 1 and self.says("or")
        listed = re.search(r",(?! (?:and|then)\b)(?!.*\b(?:and|then)\b)", wording)
        if (
            several
            and (listed or not self.said_before("choose"))
            and self.spans(",", "and", "then")
        ):
            raise UnreadableError("Say “choose one: A, or B, or C”, with “or” between each.")
        return Mode(wording[0].upper() + wording[1:], effects)

    def one_of(self, *parts: Any) -> Effects:
        if isinstance(parts[0], int) and parts[0] != 1:
            raise UnreadableError("Only “choose one” is supported.")
        if any(find_all(parts, May)):
            raise UnreadableError("Say “you may A or B”.")
        shared = not self.says("•")  # a duration at the end of a sentence may be for each
        if shared and len({each.until is Until.LEAVES for each in find_all(parts, Modify)}) > 1:
            raise UnreadableError("Give each change its own duration.")
        return (OneOf(tuple(part for part in parts if isinstance(part, Mode))),)

    def bulleted(self, *parts: Any) -> Effects:
        if self.text[self.span[1] :].strip(". "):
            raise UnreadableError("That could be part of the last choice: end with the list.")
        return self.one_of(*parts)

    def may_one_of(self, *modes: Mode) -> Effects:
        return self.may(self.one_of(*modes))

    def if_then(self, condition: Condition, then: Effects, otherwise: Effects = ()) -> Effects:
        if isinstance(then[0], Instead) and len(then) > 1:
            then = (Instead(then[0].effects + then[1:]),)
        return (If(condition, stopping_last(then), otherwise),)

    def while_both(self, outer: Condition, effects: Effects, inner: Condition) -> Effects:
        if not self.spelled().startswith(("while", "as long")) or not all(
            map(is_standing, effects)
        ):
            raise UnreadableError("Join the two conditions with “and”.")
        return self.if_then(outer, self.then_if(effects, inner))

    def then_if(self, effects: Effects, condition: Condition) -> Effects:
        endless = any(each.until is Until.LEAVES for each in find_all(effects, Modify))
        if (
            isinstance(condition, TurnOf)
            and endless
            and not self.spans("if")
            and self.said_before("when")
        ):
            raise UnreadableError("Put a lasting effect on a line of its own, or give a duration.")
        if any(find_all(condition, It)) and any(find_all(effects, Chosen)):
            raise UnreadableError("Describe the card instead, as in “a damaged creature”.")
        if any(find_all(condition, It)):
            condition = self._asked_of_their_target(effects, condition)
        if len(self.steps(effects)) > 1 and not all(isinstance(e, Modify) for e in effects):
            raise UnreadableError("Put the “if” first, so that it is clear how much it covers.")
        if self.spelled().endswith("instead"):
            effects = self.instead(effects)
        return self.if_then(condition, self.steps(effects))

    def _asked_of_their_target(self, effects: Effects, condition: Condition) -> Condition:
        """In "Tear the attacker if it is damaged", "it" comes after its card."""
        target = next((each.target for each in find_all(effects, CardEffect)), It())
        if isinstance(target, This | It | Unnamed):
            return condition
        if not self.is_one(target):
            raise UnreadableError("Describe the cards instead, as in “each damaged creature”.")
        asked: Condition = rewrite(condition, It, lambda _: target)
        return asked

    def while_they_are(self, target: Target, changes: Changes, status: Filter) -> Effects:
        if not isinstance(target, Each) or self.is_one(target) or self.said_before("when", "at"):
            raise UnreadableError("Say which card is meant, as in “while this is attacking”.")
        return self.modify(narrowed(target, status), changes, None)

    def unless(self, effects: Effects, condition: Condition) -> Effects:
        return self.then_if(effects, Not(condition))

    def unless_paid(self, effects: Effects, costs: Effects) -> Effects:
        if len(effects) > 1:
            raise UnreadableError("Say “you may …. If you don't, …”.")
        return (May((), as_costs(costs), effects),)

    def unless_they_pay(self, effects: Effects, *parts: Any) -> Effects:
        theirs = effects[0]
        if len(effects) > 1 or not isinstance(theirs, ForPlayers) or theirs.side != "rival":
            raise UnreadableError("Say “your rival … unless they …”.")
        return for_players(Players("rival"), self.unless_paid(theirs.effects, parts[-1]))

    def rescued(self, effects: Effects) -> Effects:
        """It goes there "instead of the Grave", which is where the trigger finds it."""
        if not (self.said_before("when") and self.said_before("destroyed")):
            raise UnreadableError("Say “when this is destroyed, …”.")
        return effects

    def nothing(self) -> Effects:
        return (Repeat(Amount(0), ()),)

    def at_turn_end(self, effects: Effects) -> Effects:
        first = all(
            word.value not in (".", ",", ":", ";")
            for word in self.words
            if word.start < self.span[0]
        )
        if first or any(find_all(effects, AtTurnEnd)):
            raise UnreadableError("Say whose turn, as in “at the end of your turn”.")
        return (AtTurnEnd(effects),)

    def otherwise(self, effects: Effects) -> Effects:
        return (Otherwise(effects),)

    def for_duration(self, duration: Duration, effects: Effects) -> Effects:
        if duration.until is Until.TURN_ENDS and all(isinstance(e, BendRule) for e in effects):
            return tuple(replace(each, lasting=False) for each in effects)
        if not all(isinstance(each, Modify) and each.until is Until.LEAVES for each in effects):
            raise UnreadableError("Only changes to stats and keywords have a duration.")
        return tuple(replace(each, **duration._asdict()) for each in effects)

    def for_each(self, measure: Measure, effects: Effects) -> Effects:
        if any(find_all(effects, It)):
            raise UnreadableError("“It” cannot mean each card in turn: say “each …”.")
        first = effects[0]
        if len(effects) == 1 and isinstance(first, Modify) and isinstance(first.target, This):
            return (replace(first, changes=self.gains(first.changes, measure)),)
        return (Repeat(Amount(1, measure), effects),)

    def sentences(self, *sentences: Effects) -> Effects:
        first, priced = sentences[0], _MAY_PAY.match(self.text)
        if (
            priced
            and sentences[1:]
            and self.span[0] < priced.end() < self.span[1]
            and isinstance(first[-1], May)
        ):
            sentences = first, (If(DID, sentences[1]),), *sentences[2:]
        said = (effect for sentence in sentences for effect in sentence)
        effects = joined_up(said, also=self.says("also", "too", "additional"))
        open_ended = any(isinstance(each, If) and not each.otherwise for each in effects[:-1])
        if open_ended and _IF_THEN.search(self.text):
            raise UnreadableError("“Then” could be inside the “if” or after it: reorder the text.")
        for offer in (
            each for each in effects[:-1] if isinstance(each, May) and not each.otherwise
        ):
            if offer.costs or DID in find_all(offer, Compare) or _MAY_THEN.search(self.text):
                raise UnreadableError(
                    "Is the last sentence part of the “may”? Use “and”, or put it first."
                )
        paying = isinstance(effects[0], May | Discard | LoseLife | Destroy | Send)
        if (
            paying
            and effects[1:]
            and not isinstance(effects[1], If)
            and _MAY_BE_A_COST.search(self.text)
        ):
            raise UnreadableError("End a cost with a colon, or say “if you do”.")
        return effects
