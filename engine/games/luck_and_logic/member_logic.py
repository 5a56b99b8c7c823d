"""A member's Logic written in its Text, which is read and played as a Tactics is."""

import re

from msgspec.structs import replace

from engine.core.abilities import Ability, Effect, Timing, made_manual
from engine.core.state import HAND
from engine.core.stored import find_all
from engine.effects.filters import Group, Status
from engine.effects.flow import If
from engine.effects.modifiers import Change, Modify
from engine.effects.targets import Chosen, This
from engine.effects.text.order import ROLES
from engine.games.luck_and_logic.terms import AURA, LIMIT, LOGIC, POWER

HEADING = re.compile(
    r"(?i)(?:\[(?:(power|aura|limit) )?logic\]:?|(?:(power|aura|limit) )?logic:) *"
)
_NO_SUBJECT = re.compile(r"(?i)(?:if [^,.]*, )?(?:(?:power|aura|limit) ?)?[-+−] ?\d")
_ONLY_AMOUNTS = re.compile(r"(?i)(?:power|aura|limit|and|[^\w.]|\d)+(?:\.|then\b|$)")
_A_FIGHTER = re.compile(r"(?i)\b(?:battling|opposing|your) member\b")
_DONE_ONCE = re.compile(r"(?i)\b(?:this|that|for the|end of(?: the)?) battle\b|\bdraw\b")
_OF_THE_FIELD = re.compile(
    r"(?i)\b(?:when(?:ever)?|while|during(?! this battle)|as long|turn|this(?! battle)|members"
    r"|(?:an)?other|row|soul|attack\w*(?! member)\b)\b|[:\[]"
)


def may_be_logic(ability: Ability) -> bool:
    """Whether what reads as a lasting effect could as well be the member's Logic."""
    changed = find_all([each.target for each in find_all(ability, Modify)], Status)
    terse = _NO_SUBJECT.match(ability.text) or any(each in ROLES for each in changed)
    return bool(terse) and not _OF_THE_FIELD.search(ability.text)


def can_only_be_logic(text: str) -> bool:
    """Whether a whole Text, with no heading, makes no sense for a member on the field."""
    once = _A_FIGHTER.search(text) and (_DONE_ONCE.search(text) or _NO_SUBJECT.match(text))
    return bool(once or _ONLY_AMOUNTS.match(text)) and not _OF_THE_FIELD.search(text)


def without_heading(line: str) -> str:
    """In "Power Logic: +3000", only the heading names the stat."""
    if not (heading := HEADING.match(line)):
        return line
    rest, stat = line[heading.end() :], heading[1] or heading[2]
    return f"{stat} {rest}" if stat and re.fullmatch(r"\+[\d,]+\.?", rest) else rest


def sort_of(ability: Ability) -> str:
    """Power, Aura or Limit: the first stat that it changes."""
    return next((change.name for change in find_all(ability.effects, Change)), "")


def as_logic(effect: Ability, line: str) -> Ability:
    """The `effect` that was read from this line, unless a member's Logic cannot be that."""
    ability, sort = replace(effect, label=LOGIC), sort_of(effect)
    heading = HEADING.match(line)
    said = (heading[1] or heading[2] or sort).casefold() if heading else sort
    if ability.timing is Timing.MANUAL:
        return ability
    changed = {change.name for change in find_all(ability, Change)}
    if not sort or sort != said or changed - {POWER, AURA, LIMIT} or ability.zone != HAND:
        problem = "A Logic first changes the Power, Aura or Limit that it is named for."
    elif ability.costs or ability.condition or ability.per_turn or any(find_all(ability, This)):
        problem = "Say “when this is used as logic, …”."
    elif sort == POWER and not _only_adds_power(ability):
        problem = "An intercept adds only Power. Put the rest in “when this is used as logic, …”."
    else:
        return ability
    return made_manual(ability, problem)


def _only_adds_power(ability: Ability) -> bool:
    fighters = [g for g in find_all(ability, Group) if Status("battling") in g.filters]
    return (
        all(isinstance(each, Modify | If) for each in find_all(ability.effects, Effect))
        and all(c.name == POWER and c.amount.number > 0 for c in find_all(ability, Change))
        and {group.side for group in fighters} == {"mine"}
        and not any(find_all(ability, Chosen))
    )


def beside_column(abilities: tuple[Ability, ...], column: str) -> tuple[Ability, ...]:
    """A member has one Logic. A second could repeat the first, or add to it."""
    written = [each for each in abilities if each.label == LOGIC]
    if len(written) + bool(column) < 2:
        return abilities
    problem = "Give its Logic once. For more, say “when this is used as logic, …”."
    return tuple(made_manual(each, problem) if each in written else each for each in abilities)
