"""Refusing card text that reads well, but that the game would not play as it is written."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from engine.core.abilities import Ability, Effect, Target, Timing, made_manual
from engine.core.actions import NO_ATTACK, NO_DEFEND, NO_DESTROY, NO_DIRECT, NO_TARGET, NO_TARGET_BY
from engine.core.state import ATTACHED, FIELD, HAND, Until
from engine.core.stored import Node, find_all
from engine.effects.amounts import AttachedTo, Count, StatIs, StatOf
from engine.effects.conditions import Compare, Matches
from engine.effects.filters import LOOKED_AT, Filter, Group, Kind, Laden, Other, Status, Without
from engine.effects.flow import AtTurnEnd, If
from engine.effects.modifiers import Change, Modify, Ready, SwapStats
from engine.effects.on_cards import (
    NO_RIVAL_DESTROY,
    CardEffect,
    Destroy,
    Look,
    Send,
    ShuffleIn,
    Summon,
)
from engine.effects.on_players import BendRule, CancelAttack
from engine.effects.positions import PINNED, Bury
from engine.effects.targets import Each, It, This
from engine.effects.text.dialect import UnreadableError
from engine.effects.text.mentions import zone_of
from engine.effects.text.order import ROLES
from engine.games.luck_and_logic import effects as luck
from engine.games.luck_and_logic import terms
from engine.games.luck_and_logic.dialect import ABILITY, EFFECT
from engine.games.luck_and_logic.member_logic import may_be_logic
from engine.games.luck_and_logic.retracting import LOGIC_ZONES, Retract
from engine.games.luck_and_logic.soul import AddSoul, DropSoul, Soul, SoulOfSort
from engine.games.luck_and_logic.terms import GATES, LEVEL, PARADOX, STOCK

FACINGS = FACE_UP, FACE_DOWN = Status("face-up"), Without(Status("face-up"))
_ATTACKING = Status("attacking")
_AT_LEAST = re.compile(r"(?i)\b(?:or more|at least|as many)\b|\d\+")
_LASTS = re.compile(r"(?i)\b(?:while|during|as long|members)\b")
_IN_FRONT = "“In front” is on your own side: say “your member in front of this”."
_STATS = (terms.POWER, terms.AURA, terms.LIMIT)
_HEEDED = (
    *(*_STATS, NO_ATTACK, NO_DIRECT, NO_DEFEND, NO_TARGET, NO_DESTROY, NO_RIVAL_DESTROY, PINNED),
    *(terms.HELD, terms.UNSTOPPABLE, terms.NO_INTERCEPT, terms.PAST_GATES),
    *(terms.NO_ABILITIES, terms.GRANTED, NO_TARGET_BY + terms.TACTICS, NO_TARGET_BY + PARADOX),
)
_AS_LOGIC = {"intercepts", "defined"}
_DECLARED = {"attacks", "attacks-directly", "attacked"}
_BEFORE_RESULT = _DECLARED | _AS_LOGIC | {"boosts", "plays", "paradox"}
_WON, _LOST = {"wins-battle", "slays"}, {"loses-battle", "slain"}
_AT_A_GATE = {"hits", "gate-falls"}
_LEAVING = _LOST | {"destroyed", "leaves", "stocked"}
OFF_FIELD = _LEAVING | _AS_LOGIC | {"becomes-soul", "levelled", "discards"}


def is_endless(effect: Effect) -> bool:
    return isinstance(effect, Modify | SwapStats) and effect.until is Until.LEAVES


def vet(ability: Ability) -> None:
    parts = list(find_all((ability.condition, ability.costs, ability.effects), Node))
    events = {trigger.event for trigger in ability.triggers}
    for problems in (_groups, _effects, _absent_cards, _battles):
        for problem in problems(ability, parts, events):
            raise UnreadableError(problem)


def _groups(ability: Ability, parts: list[Node], events: set[str]) -> Iterator[str]:
    if any(group.zone == GATES for group in find_all(ability.triggers, Group)):
        yield "Say “when one of your gates is destroyed”."
    retracted = list(find_all(list(find_all(ability, Retract)), Group))
    counted = [e.group for e in find_all(ability, Count) if e.group.zone == terms.INTERCEPT]
    for group in find_all(ability, Group):
        facings = {each == FACE_UP for each in group.filters if each in FACINGS}
        others = [each for each in group.filters if each not in FACINGS]
        near = {each.how for each in find_all(group, luck.Near)}
        if group.zone == GATES and (
            len(facings) != 1 or not all(isinstance(each, luck.InRow) for each in others)
        ):
            yield "Count “your gates” or “your destroyed gates”."
        if group.zone == FIELD and facings:
            yield "Members have no face-down side. For gates, say “on a destroyed gate”."
        if group.zone in (STOCK, LEVEL) and any(find_all(group, Kind)):
            yield "A face-down card there has no type: say “card”."
        if group.zone in LOGIC_ZONES and group not in retracted + counted:
            yield "Once it is defined, logic can only be put into the Drop."
        if group in retracted and (group.side != "rival" or ability.label != EFFECT):
            yield "Only a logic card can drop logic, and only your rival's."
        if near and (group.side == "rival" or ability.label == EFFECT):
            yield "Circles are counted from a member or a gate, on its own side."
        if "row" in near and ability.label == ABILITY and Other() not in others:
            yield "Say “other members in this row”."
    for part in parts:
        groups = list(find_all(part, Group)) if isinstance(part, Compare | Matches) else []
        intact = any(group.zone == GATES and FACE_DOWN in group.filters for group in groups)
        unsaid = getattr(part, "comparison", ">=") == ">=" and not _AT_LEAST.search(ability.text)
        if intact and (unsaid or isinstance(part, Matches)):
            yield "Say “2 or fewer gates” or “2 or more gates”."
        if any(luck.Near("ahead") in group.filters and group.side != "mine" for group in groups):
            yield _IN_FRONT
    if "turn-starts" in events and Status("rested") in parts:
        yield "Your cards have stood by then."


def _effects(ability: Ability, parts: list[Node], events: set[str]) -> Iterator[str]:
    if ability.zone in (PARADOX, GATES) and ability.timing is Timing.ACTIVATED:
        yield "Only a lasting effect works while that card is face up."
    if ability.zone == GATES and ability.per_turn:
        yield "A gate works once, when it is destroyed."
    changed = {part.name for part in parts if isinstance(part, Change)}
    if not changed.issubset(_HEEDED):
        yield "That cannot be changed in this game."
    read = {part.stat for part in parts if isinstance(part, StatIs | StatOf)}
    if changed & read and ability.timing is Timing.CONTINUOUS:
        yield "A lasting effect cannot go by the stat that it changes."
    effects = [part for part in parts if isinstance(part, CardEffect)]
    on_itself = any(isinstance(each.target, It | This) for each in effects)
    if events & _LEAVING and on_itself and any(isinstance(e, luck.PayStock) for e in effects):
        yield "By then it is the newest Stock, and would pay for itself."
    picks_stock = any(group.zone == STOCK for group in find_all(ability.costs, Group))
    if picks_stock and any(find_all(ability.costs, luck.PayStock)):
        yield "One card of Stock could pay both costs."
    first, *rest = ability.effects
    if isinstance(first, DropSoul) and not all(isinstance(each, If) for each in rest):
        yield "If the soul is a cost, put a colon after it."
    lasts = ability.timing is Timing.CONTINUOUS and ability.label == ABILITY
    fighter = any(group.side == "mine" for group in _roles(parts))
    if lasts and (may_be_logic(ability) or (fighter and not _LASTS.search(ability.text))):
        yield "For its Logic, begin “Logic: …”. If it lasts, say “this gets …” or “while …”."
    for_good = any(word in ability.text.casefold() for word in ("permanent", "of the game"))
    for effect in effects:
        group = getattr(effect.target, "group", Group(LOOKED_AT))
        if zone_of(effect.target) == GATES:
            yield "Gates can be counted, but only an attack affects one."
        if effect.paid and isinstance(effect, Ready):
            yield "Standing a member is no cost."
        if is_endless(effect) and ability.timing is not Timing.CONTINUOUS and not for_good:
            yield "Say “for this battle”, “this turn” or “permanently”."
        if isinstance(effect, Summon) and group.side != "mine" and group.zone != LOOKED_AT:
            yield "Only your own members can be Sortied."
        helps = isinstance(effect, Modify) and all(
            each.name in _STATS and each.amount.number > 0 for each in effect.changes
        )
        if luck.Near("ahead") in group.filters and group.side != "mine" and not helps:
            yield _IN_FRONT


def _needs_the_field(part: Node) -> Target | None:
    """The card that this part changes, or asks about, as only a member on the field can be."""
    if isinstance(part, Soul | SoulOfSort | luck.AgainstThis):
        return This()
    if isinstance(part, luck.AfterBattle):
        return part.fighter
    if isinstance(part, Matches):
        placed = Status | Laden | luck.InRow | luck.Near | luck.OnFallenGate
        asks = any(isinstance(each, placed) for each in find_all(part, Filter))
        return part.target if asks and part.filters != (_ATTACKING,) else None
    changes = isinstance(part, CardEffect) and part.field_only
    return getattr(part, "target", None) if changes or isinstance(part, AttachedTo) else None


def _absent_cards(ability: Ability, parts: list[Node], events: set[str]) -> Iterator[str]:
    """Nothing is asked of, or done to, a card that is not where the text takes it to be."""
    is_member = ability.label == ABILITY
    watched = [each.subject for each in ability.triggers if each.event in OFF_FIELD]
    this_away = not is_member or This() in watched
    it_away = not is_member or any(watched)
    it_is_first = ability.timing is not Timing.CONTINUOUS  # "it" is still the trigger's card
    soul_gone = False
    for part in parts:
        target = _needs_the_field(part)
        if soul_gone and isinstance(part, Soul | SoulOfSort | AttachedTo):
            yield "By then its soul is in the Drop."
        the_union = events == {"becomes-soul"} and this_away and getattr(target, "that", False)
        if (target == This() and this_away) or (
            isinstance(target, It) and it_is_first and it_away and not the_union
        ):
            yield "That card is not on the field then: say which member is meant."
        about = getattr(part, "target", None)
        no_member = "gate-falls" in events or ("paradox" in events and not target)
        if events & {"hits", "attacks-directly"}:
            no_member |= isinstance(part, Matches | Destroy | Look)
        if isinstance(about, It) and it_is_first and no_member:
            yield "Say which card “it” is."
        if ability.zone == ATTACHED and (target == This() or isinstance(part, luck.Near)):
            yield "This card is soul then: say “that member”."
        if about == This() and ability.zone == GATES:
            yield "This card is no member: say “the member on this circle”."
        if isinstance(part, AtTurnEnd) and (ability.label == EFFECT or events & _AS_LOGIC):
            later = list(find_all(part, Target))
            if This() in later or (it_is_first and any(find_all(later, It))):
                yield "This is in the Drop by then: say “at the end of the battle”."
        if isinstance(part, Summon) and isinstance(about, It | This) and it_is_first:
            this_away, it_away = this_away and This() not in watched, False
        elif isinstance(part, CardEffect):
            itself = about == This() or (isinstance(about, It) and it_is_first)
            soul_gone |= itself and isinstance(part, Send | Bury | ShuffleIn | Destroy)
            it_is_first &= part.paid or isinstance(about, It | This)
        elif isinstance(part, Effect):
            it_is_first &= not part.names_cards


def _roles(parts: object) -> list[Group]:
    """The fighters spoken of, but for the attacker, who outlasts any result."""
    groups = find_all(parts, Group)
    return [g for g in groups if _ATTACKING not in g.filters and any(r in g.filters for r in ROLES)]


def _battles(ability: Ability, parts: list[Node], events: set[str]) -> Iterator[str]:
    if ability.timing is Timing.CONTINUOUS:
        return
    before = events <= _BEFORE_RESULT if events else ability.label == EFFECT
    under_way = before or (bool(events) and events <= _BEFORE_RESULT | _WON | _LOST | _AT_A_GATE)
    own = all(each.subject == This() for each in ability.triggers)
    if "loses-battle" in events and any(_ATTACKING in g.filters for g in find_all(parts, Group)):
        yield "It may have attacked: say “loses a battle while being attacked”."
    for at, part in enumerate(parts):
        for_a_battle = getattr(part, "until", None) is Until.BATTLE_ENDS
        if not under_way and (for_a_battle or part in ROLES or isinstance(part, luck.AtBattleEnd)):
            yield "There may be no battle then. Say “when this attacks, …”."
        blocks = isinstance(part, Summon) and not own and events & {"attacks", "attacks-directly"}
        if blocks or (before and isinstance(part, luck.ToCircle)):
            yield "The rules do not say what becomes of a battle when members move."
        if isinstance(part, If) and not all(e.one_battle for e in find_all(part, luck.Decide)):
            yield "The “if” is asked once: say “this battle”."
        if not before and isinstance(part, CancelAttack | luck.AfterBattle):
            yield "That needs a battle whose result is still to come."
        if isinstance(part, luck.AfterBattle | luck.AtBattleEnd):
            after = parts[at + len(list(find_all(part, Node))) :][:1]
            if any(each.until is Until.BATTLE_ENDS for each in find_all(part, Modify)):
                yield "By then the battle is over: say “this turn”."
            lifts_a_ban = isinstance(part.effects[0], BendRule)
            if not lifts_a_ban and not all(isinstance(each, luck.AfterBattle) for each in after):
                yield "Put what happens after the battle last."
        if isinstance(part, luck.AfterBattle):
            winner = part.fighter.group.side if isinstance(part.fighter, Each) else ""
            if any(not part.wins or group.side != winner for group in _roles(part.effects)):
                yield "By then the loser may be in the Stock."
    if events & (_WON | _LOST):
        stays = "mine" if events <= _WON else "rival" if events <= _LOST else ""
        if any(not own or group.side != stays for group in _roles(parts)):
            yield "By then the loser may be in the Stock."


def fitted(ability: Ability, kind: str) -> Ability:
    """The ability, made manual if it cannot work on a card of this type."""
    own = {each.event for each in ability.triggers if each.subject == This()}
    decides = any(not each.one_battle for each in find_all(ability, luck.Decide))
    for_longer = any(word in ability.text.casefold() for word in ("battles", "turn", "face"))
    if kind == terms.TACTICS and (ability.zone == PARADOX or (decides and for_longer)):
        problem = "A Tactics goes to the Drop after one battle: say “for this battle”."
    elif kind != terms.TRANCE_UNION and any(find_all(ability, AddSoul)):
        problem = "Only a TranceUnion has soul."
    elif kind == PARADOX and ability.costs:
        problem = "A Paradox is played for its Cost alone: say “you may …. If you do, …”."
    elif kind != terms.TRANCE_UNION and "tranced" in own:
        problem = "Only a TranceUnion is Tranced into: say “when this becomes soul”."
    else:
        return ability
    return made_manual(replace(ability, triggers=(), zone=FIELD if own else HAND), problem)
