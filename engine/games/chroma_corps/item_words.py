"""Chroma Corps' words for attachments."""

from typing import Any

from engine.core.abilities import Condition, Target
from engine.core.state import FIELD
from engine.effects.amounts import AttachedTo
from engine.effects.filters import Filter, Group, Laden, Without
from engine.effects.targets import Chosen, Each, Host, It, This
from engine.effects.text.changes import fielded, one_change
from engine.effects.text.deeds import Effects
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.facts import compare
from engine.effects.text.mentions import Bound, as_read, narrowed
from engine.games.chroma_corps import effects, terms
from engine.games.chroma_corps.attaching import CanTake, HandOn
from engine.games.chroma_corps.dialect import ATTACHMENT
from engine.games.chroma_corps.energy_words import EnergyWords


class ItemWords(EnergyWords):
    def detach_its(self, target: Target | None = None) -> Effects:
        return self.detach(target or It())

    def detach_any(self, count: int = 1) -> Effects:
        return self.detach(Chosen(Group(FIELD, "", (Laden(),)), count))

    def detach_all(self) -> Effects:
        return self.detach(Each(Group(FIELD, "any", (Laden(),))))

    def detach_that(self) -> Effects:
        if not self.said_before("attachment"):
            raise UnreadableError("Say whose attachment.")
        return self.detach_its()

    def fits(self, *parts: Any) -> Effects:
        hosts = parts[-1]
        alone = self.is_whole()
        if (
            self.label != ATTACHMENT
            or not alone
            or hosts != Chosen(getattr(hosts, "group", Group()))
        ):
            raise UnreadableError("Say “attach to a … cadet” in a sentence of its own.")
        return self.modify(Each(hosts.group), one_change(terms.FITS), None)

    def saved(self, *parts: Any) -> Effects:
        if [each for each in parts if isinstance(each, Target)] != [Host(), This()]:
            raise UnreadableError("Only an attachment can be given up to save its cadet.")
        terms_said = {"damage": terms.ONLY_FROM_DAMAGE, "energy": terms.DRAINED_TO_SAVE}
        names = terms.SAVED, *(name for word, name in terms_said.items() if self.spans(word))
        return self.modify(Host(), self.predicates(*map(one_change, names)), None)

    def wrapped(self, cadet: Target, given_up: Target) -> Effects:
        if (cadet, given_up) != (Host(), This()):
            raise UnreadableError("Only an attachment can be given up to spare its cadet.")
        return self.modify(cadet, one_change(terms.WRAPPED), None)

    def laden(self, count: int = 1) -> Filter:
        if count != 1:
            raise UnreadableError("A cadet has one attachment at most.")
        return Laden()

    def unladen(self, *_: int) -> Filter:
        if not self.says("attachment"):
            raise UnreadableError("Say what it does not have.")
        return Without(Laden())

    def hand_on(self, count: int, giver: Target, taker: Target) -> Effects:
        giver, taker = fielded(giver), fielded(taker)
        if count != 1 or self._several(giver) or self._several(taker) or not self.is_whole():
            raise UnreadableError("Move one attachment, and do nothing else.")
        if not (isinstance(giver, Chosen) and isinstance(taker, Chosen)):
            raise UnreadableError("Choose the cadet that loses it, and the one that gets it.")
        return *self.choose(narrowed(giver, Laden())), HandOn(
            target=narrowed(self._perhaps_this(taker), CanTake())
        )

    def has_attachment(self, target: Target, bound: Bound) -> Condition:
        return compare(AttachedTo(as_read(target)), bound)

    def detach(self, *parts: Any) -> Effects:
        *count, target = parts
        unclear = isinstance(target, Each) and not (self.is_one(target) or self.says("each"))
        if count and (count != [1] or unclear):
            raise UnreadableError("Choose the cadets that lose their attachments.")
        if isinstance(target, Chosen) and not self.spans("'s"):  # it must be there to be chosen
            target = narrowed(target, Laden())
        return (effects.Detach(target=fielded(target)),)
