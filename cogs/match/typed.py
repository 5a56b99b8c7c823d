"""Moves made by typing: matching words to options, and offering them as autocomplete."""

import re
from collections.abc import Callable, Sequence

import discord
from discord.app_commands import Choice

from cogs.kit.layout import MOST_CHOICES, choices
from cogs.kit.replies import defer
from cogs.kit.text import clip
from cogs.match.manager import MOVED_ON, StaleError, require_turn, seat_in
from cogs.match.picks import pack, unpack
from cogs.match.referee import Referee
from data.search import NameIndex, fold, has_words
from data.store.matches import Match
from engine.core.errors import AmbiguousMoveError, IllegalMoveError, RefusedError
from engine.core.prompts import Option, Prompt

# An autocomplete value names its match and position, so that a stale one does nothing.
_OFFERED = re.compile(r"#(?P<match>[0-9a-f]+)\.(?P<position>[0-9]{1,9})\.(?P<picks>\w*)")
BACK = "back"


def _covers(place: str) -> list[str]:
    """The coordinates of a place, which for a wide card is written "B1-2"."""
    wide = re.fullmatch(r"([A-Z])(\d)-(\d)", place)
    return [f"{wide[1].lower()}{n}" for n in range(int(wide[2]), int(wide[3]) + 1)] if wide else []


# The ways in which a word can mean an option, the surest first.
_FITS: tuple[Callable[[Option, str], bool], ...] = (
    # Some clients send a choice's shown name rather than its value.
    lambda o, word: word in map(fold, (o.card, o.place, o.label, clip(o.label, 100))),
    lambda o, word: word in _covers(o.place)[:1],
    lambda o, word: word in _covers(o.place),
    lambda o, word: has_words(fold(o.label), word),
)


def find_option(prompt: Prompt, verbs: Sequence[str], typed: str) -> int:
    """The one option that the words mean. Raises with the reason if there is none, or several."""
    word = fold(typed)
    legal = [(at, o) for at, o in enumerate(prompt.options) if not verbs or o.verb in verbs]
    barred = [(o, reason) for o, reason in prompt.barred if not verbs or o.verb in verbs]
    if typed and not word:
        legal, barred = [], []
    for fits in _FITS if word else _FITS[-1:]:
        found = [(at, option) for at, option in legal if fits(option, word)]
        if len(found) == 1:
            return found[0][0]
        if found:
            labels = "; ".join(option.label for _, option in found[:5])
            raise AmbiguousMoveError(f"That could mean several moves: {labels}. Say which.")
        for option, reason in barred:
            if fits(option, word):
                raise IllegalMoveError(reason)
    if typed and (legal or not verbs):
        labels = "; ".join(option.label for _, option in legal[:8] or enumerate(prompt.options))
        raise IllegalMoveError(f"“{clip(typed, 60)}” is not one of your options: {labels}.")
    raise IllegalMoveError(f"You cannot do that now. {prompt.title}")


def _offered_picks(match: Match, typed: str) -> tuple[int, ...] | None:
    offered = _OFFERED.fullmatch(typed)
    if offered and (offered["match"], int(offered["position"])) != (match.id, match.position):
        raise StaleError(MOVED_ON)
    return unpack(offered["picks"]) if offered else None


def _follow(
    match: Match, seat: int, picks: tuple[int, ...], verbs: Sequence[str], words: Sequence[str]
) -> tuple[int, ...]:
    """The picks that the words lead to. A question that they skip takes its usual answer."""
    for position, typed in enumerate(words):
        if (offered := _offered_picks(match, typed)) is not None:
            if position and offered[: len(picks)] != picks:
                raise IllegalMoveError("That choice was offered for another move. Pick it again.")
            picks = offered
            continue
        prompt = match.series.prompt(seat, picks)
        if prompt and not position:
            picks += (find_option(prompt, verbs, typed),)
        elif typed:
            picks += _answer(prompt, match.series.forced_after(seat, picks), typed)
        elif usual := [at for at, o in enumerate(prompt.options if prompt else ()) if o.usual]:
            picks += (usual[0],)
        else:
            break
    return picks


def _answer(prompt: Prompt | None, forced: Sequence[Prompt], typed: str) -> tuple[int, ...]:
    """The pick that a later word makes: none if it names a choice that was forced.

    It must name something, or a move other than the one typed would be made.
    """
    refusal: RefusedError = IllegalMoveError(
        f"That move has nothing to choose yet, so leave out “{clip(typed, 60)}”."
    )
    for question in forced:
        try:
            find_option(question, (), typed)
        except IllegalMoveError as error:
            refusal = error
        else:
            return ()
    if prompt is None:
        raise refusal
    return (find_option(prompt, (), typed),)


class TypedMoves:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    async def play(
        self, command: discord.Interaction, game: str, verbs: Sequence[str], *words: str | None
    ) -> None:
        """A game's verb: the first word picks among options with these verbs, the rest follow."""
        await defer(command)
        match, seat = await self._my_turn(command)
        if match.game.key != game:
            raise RefusedError(f"This channel's match is {match.game.title}.")
        picks = _follow(
            match,
            seat,
            self._start(match, seat, verbs),
            verbs,
            [word or "" for word in words or [""]],
        )
        await self._referee.pick(command, match, seat, match.position, picks)

    async def move(self, command: discord.Interaction, typed: str) -> None:
        """One more pick of the move being made."""
        await defer(command)
        match, seat = await self._my_turn(command)
        draft = self._referee.presence.draft(match, seat)
        picks = draft[:-1] if fold(typed) == BACK else _follow(match, seat, draft, (), [typed])
        await self._referee.pick(command, match, seat, match.position, picks)

    def _start(self, match: Match, seat: int, verbs: Sequence[str]) -> tuple[int, ...]:
        """The move being made, if these verbs can go on with it; or else a fresh one."""
        draft = self._referee.presence.draft(match, seat)
        prompt = match.series.prompt(seat, draft) if draft and verbs else None
        goes_on = not verbs or (prompt and any(option.verb in verbs for option in prompt.options))
        return draft if goes_on else ()

    async def _my_turn(self, command: discord.Interaction) -> tuple[Match, int]:
        match = await self._referee.running_here(command)
        seat = seat_in(match, command.user.id)
        require_turn(match.series, seat, match.position)
        return match, seat

    async def suggest(
        self,
        command: discord.Interaction,
        typed: str,
        verbs: Sequence[str] = (),
        *earlier: str | None,
    ) -> list[Choice[str]]:
        """The caller's legal options: for a verb after its `earlier` words, or else for /move."""
        try:
            match, seat = await self._my_turn(command)
            draft = self._start(match, seat, verbs)
            picks = _follow(match, seat, draft, verbs, [word or "" for word in earlier])
            prompt = match.series.prompt(seat, picks)
        except RefusedError:
            return []
        if prompt is None:
            forced = match.series.forced_after(seat, picks)
            offers = [(each.options[0].label, picks) for each in forced[-1:]]
        else:
            offers = [
                (option.label, (*picks, at))
                for at, option in enumerate(prompt.options)
                if earlier or not verbs or option.verb in verbs
            ]
        if draft and typed and not verbs:
            offers.append(("Back", draft[:-1]))
        if typed:
            offers = [offers[at] for at in NameIndex([label for label, _ in offers]).find(typed)]
        elif len(offers) > MOST_CHOICES:
            offers[MOST_CHOICES - 1 : -1] = []  # keeps the last, which ends the turn or the picking
        return choices((label, f"#{match.id}.{match.position}.{pack(to)}") for label, to in offers)
