"""A link's choices are fixed before any of it resolves, so none may wait on what it does."""

from collections.abc import Iterator, Sequence

from engine.core.abilities import Ability, Effect, Target
from engine.core.stored import Node, find_all
from engine.effects.amounts import Latest, Noted, StatIs, StatOf
from engine.effects.conditions import Matches
from engine.effects.filters import Group, Laden, Status
from engine.effects.flow import AtTurnEnd, If, May, OneOf
from engine.effects.modifiers import Modify, SwapStats
from engine.effects.on_cards import Damage, Destroy, Discard, Heal, MakeTokens, Send, Summon
from engine.effects.on_players import ForPlayers
from engine.effects.positions import Swap
from engine.effects.sharing import SplitDamage
from engine.effects.targets import Chosen, It
from engine.effects.text.dialect import UnreadableError
from engine.games.chronicle import effects as own
from engine.games.chronicle.aiming import ON_THE_TABLE, PILES
from engine.games.chronicle.columns import ChooseColumn, InChosenColumn
from engine.games.chronicle.essence import Drain, DrainCommander, Gather, GatherTo
from engine.games.chronicle.moving import Around, Placed, Reposition, Seize
from engine.games.chronicle.negating import Negate

_ARRIVALS = (Summon, MakeTokens, Seize, own.Conceal, own.MakeTokenCards)
_FILL_PILES = (Send, Destroy, Discard, Drain, DrainCommander, own.FlipDown)
# Effects, and the descriptions whose fit they can change.
_UPSETS: tuple[tuple[tuple[type, ...], tuple[type, ...]], ...] = (
    ((Reposition, Swap), (own.InLine, own.InIndicator, Around, InChosenColumn)),
    ((Damage, Heal, Modify, SwapStats, own.FlipUp, own.FlipDown), (StatIs, Status)),
    ((Gather, GatherTo), (Laden,)),
)
_TOO_LATE = "Targets are chosen before any of this happens, so none can depend on it."


def check_targets(ability: Ability) -> None:
    effects = ability.effects
    if ability.triggers and len(effects) == 1 and isinstance(offer := effects[0], May):
        ways = [offer.effects, offer.otherwise]
    else:
        ways = [effects]
    for way in ways:
        for chosen in _with_each_mode(way):
            _check_way(ability, chosen)
    _check_after_defeats(ability)


def _with_each_mode(effects: Sequence[Effect]) -> Iterator[Sequence[Effect]]:
    for at, effect in enumerate(effects):
        if isinstance(effect, OneOf):
            for mode in effect.modes:
                for rest in _with_each_mode(effects[at + 1 :]):
                    yield (*effects[:at], *mode.effects, *rest)
            return
    yield effects


def _check_way(ability: Ability, effects: Sequence[Effect]) -> None:
    whole = (*effects, *ability.aftermath)
    for kind in (ChooseColumn, Negate):
        found = list(find_all(whole, kind))
        if found and (len(found) > 1 or found[0] not in effects):
            raise UnreadableError(_TOO_LATE)
    earlier: list[Effect] = []
    aimed: list[Target] = []
    for effect in _steps(whole):
        for target in _targets(effect):
            if _depends(target.group, earlier, ability):
                raise UnreadableError(_TOO_LATE)
        aimed += _targets(effect)[:1]
        earlier += find_all(effect, Effect)
    for branching in find_all(whole, If):
        if any(aimed.count(each) > 1 for each in find_all(branching, Chosen)):
            raise UnreadableError("Choose the Spirit first, and then say what happens to “it”.")


def _steps(effects: Sequence[Effect]) -> Iterator[Effect]:
    for effect in effects:
        if isinstance(effect, If):
            yield from _steps(effect.then + effect.otherwise)
        else:
            yield effect.effect if isinstance(effect, Placed) else effect


def _targets(effect: Effect) -> list[Chosen]:
    """What another player picks, or what is picked at the end of the turn, is no target."""
    if isinstance(effect, ForPlayers | AtTurnEnd):
        return []
    asked = effect.effects + effect.otherwise if isinstance(effect, May) else effect
    targets = [each for each in find_all(asked, Chosen) if each.group.zone in ON_THE_TABLE]
    if targets and (not hasattr(effect, "target") or isinstance(effect, SplitDamage)):
        raise UnreadableError(_TOO_LATE)
    return targets


def _depends(group: Group, earlier: Sequence[Effect], ability: Ability) -> bool:
    def did(kinds: tuple[type, ...]) -> bool:
        return any(isinstance(effect, kinds) for effect in earlier)

    parts = list(find_all(group, Node))
    looks_back = any(isinstance(part, It | Noted | Latest) for part in parts)
    if looks_back and (earlier or any(find_all(ability.costs, Chosen))):
        return True
    if group.zone in PILES:
        return did(_FILL_PILES)
    if (group.best and earlier) or (group.side != "rival" and did(_ARRIVALS)):
        return True
    return any(did(kinds) and any(isinstance(p, fit) for p in parts) for kinds, fit in _UPSETS)


def _check_after_defeats(ability: Ability) -> None:
    """By the Aftermath, a Spirit that took damage may be gone, with its place and its stats."""
    asked = [
        p for p in find_all(ability.aftermath, Node) if isinstance(p, Around | Matches | StatOf)
    ]
    if any(find_all(ability.effects, Damage)) and any(find_all(asked, It)):
        raise UnreadableError("By the Aftermath that Spirit may have gone: use a full stop.")
