"""Which bans and protections are meant for whichever Spirits come to fit them."""

from msgspec.structs import asdict, replace

from engine.core.actions import SHIELD
from engine.core.state import Until
from engine.core.stored import find_all
from engine.effects.filters import Filter, Group, Keyword, Kind, Named, Other, Trait, Without
from engine.effects.modifiers import AttackAgain, Modify
from engine.effects.targets import Each
from engine.effects.text.doubts import is_rule
from engine.effects.text.order import ROLES
from engine.games.chronicle.columns import InChosenColumn
from engine.games.chronicle.covering import AllAttackTwice, Blanket
from engine.games.chronicle.effects import InColumns, InLine
from engine.games.chronicle.terms import RESILIENCE, STRENGTH

_SORTS = Kind | Trait | Keyword | Named | Other | Without
_PLACES = InLine | InColumns | InChosenColumn
_WHOSE = {"rival": "rival", "mine": "mine", "team": "mine"}


def _can_be_followed(group: Group) -> bool:
    return not group.best and all(isinstance(f, _SORTS | _PLACES) for f in find_all(group, Filter))


def for_later_arrivals(grant: AttackAgain) -> AttackAgain:
    everyone = isinstance(grant.target, Each) and _can_be_followed(grant.target.group)
    return AllAttackTwice(**asdict(grant)) if grant.twice and everyone else grant


def as_a_blanket(change: Modify) -> Modify:
    timed = change.until not in (Until.LEAVES, Until.BATTLE_ENDS)
    of_rules = any(is_rule(each.name) for each in change.changes)
    if not (timed and of_rules and isinstance(change.target, Each)):
        return change
    group = change.target.group
    whose = _WHOSE.get(group.side) if change.whose == "its" else change.whose
    if not whose or any(each in ROLES for each in group.filters):
        return change
    rules = tuple(e for e in change.changes if e.name not in (STRENGTH, RESILIENCE, SHIELD))
    follows = _can_be_followed(group) and not any(each.amount.per for each in rules)
    return replace(Blanket(**asdict(change)), whose=whose, following=rules * follows)
