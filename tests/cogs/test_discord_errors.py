"""Each Discord call of a match fails in turn: play goes on, or a person is told what to do."""

import itertools

import pytest
from simcord.backend.errors import BackendError
from simcord.http import router

from cogs.kit import pace
from cogs.match import pictures
from tests.support.hall import labels, moves, text

OF_INTERACTIONS = [(404, 10062), (404, 10015), (401, 50027)]
OF_CHANNELS = [(429, 30046), (404, 10003), (403, 50013), (403, 50001), (400, 50083), (400, 160006)]
OF_EITHER = [(404, 10008), (429, 0), (500, 0)]
ADVICE = ("try again", "tap Play", "Ask a moderator", "/match resume", "would not")


class Fault:
    """Fails one call: the `nth` of those that can give this error."""

    def __init__(self, error, nth):
        self.error, self.left, self.path = error, nth, None

    def __call__(self, backend, method, path):
        in_channel = path.startswith("/channels")
        if self.error in (OF_INTERACTIONS if in_channel else OF_CHANNELS):
            return
        self.left -= 1
        if self.left == -1:
            self.path = path
            raise BackendError(*self.error, "injected")


class Players:
    """Two people who, when a step shows them nothing to go on with, do it again."""

    def __init__(self, hall, fault):
        self.hall, self.fault = hall, fault

    async def do(self, who, act, done):
        """`done` is whether the step has had its public effect."""
        fault, hall = self.fault, self.hall
        failed_before, seen = fault.path, self._private(who)
        await act()
        if await done():
            return
        assert fault.path
        assert not failed_before
        told = any(word in each for each in self._private(who) - seen for word in ADVICE)
        assert told or (not fault.path.startswith("/channels") and fault.error[1]), fault.path
        if not await self._recover(who, done):
            await act()
        assert await done()
        assert hall.errors == []

    def _private(self, who):
        return {
            f"{m.id} {text(m)}" for m in self.hall.channel.history(viewer=who) if m.flags.ephemeral
        }

    async def _recover(self, who, done):
        if match := await self.hall.match():
            await self.hall.say(
                who, "match resume" if match.series.record.clock.hold else "match board"
            )
        return await done()

    async def board_shows(self, made):
        """Whether the board is up to date, with this many moves made after the deal."""
        boards, match = self.hall.boards(), await self.hall.match()
        marks = match.series.record.trail[made:] if match else []
        shown = [board.attachments[0].filename for board in boards[-1:]]
        return bool(marks) and shown == [f"board-{mark.revision}.jpg" for mark in marks]

    async def private_message(self, who, message, label):
        """What a tap opens, which is never more than a second tap away."""
        for _ in range(2):
            await who.click(message, label=label)
            shown = self.hall.channel.history(viewer=who)[-1]
            if shown.flags.ephemeral and labels(shown):
                return shown
        raise AssertionError(f"{label} opened nothing")

    async def play(self):
        hall, alice, bob = self.hall, self.hall.alice, self.hall.bob

        async def challenged():
            return bool(hall.public())

        await self.do(
            alice, lambda: hall.say(alice, "match challenge", game="chroma-corps"), challenged
        )
        picker = await self.private_message(bob, hall.public()[-1], "Accept")
        await self.do(
            bob, lambda: bob.click(picker, label="Surprise me"), lambda: self.board_shows(0)
        )
        who, rival = await hall.awaited()
        panel = await self.private_message(who, hall.board, "Play")
        game = (await hall.match()).game
        whole = next(
            m for at, m in enumerate(moves(panel)) if not game.prompt(game.awaited[0], [at])
        )
        await self.do(
            who, lambda: who.click(panel, custom_id=whole[1]), lambda: self.board_shows(1)
        )

        async def over():
            return "Rematch" in labels(hall.board)

        await self.do(rival, lambda: hall.say(rival, "match concede"), over)
        assert (await hall.match()).names[(await hall.match()).result.winner] == who.name


@pytest.mark.parametrize("error", [*OF_INTERACTIONS, *OF_CHANNELS, *OF_EITHER], ids=str)
async def test_every_call_of_a_match_fails_in_turn(hall, monkeypatch, error):
    monkeypatch.setattr(pictures, "board_picture", lambda *_: b"picture")
    monkeypatch.setattr(pace, "IN_A_BURST", 1000)
    hall.allow_unanswered = True
    for nth in itertools.count():
        hall.channel, fault = hall.guild.create_text_channel(f"table-{nth}"), Fault(error, nth)
        await hall.env.settle()
        monkeypatch.setattr(router, "_check_faults", fault)
        await Players(hall, fault).play()
        if not fault.path:
            break
    assert nth >= 5
