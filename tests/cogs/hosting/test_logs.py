import asyncio
import gc
import logging

import aiohttp
import pytest

from cogs.console.logs import Discreet
from cogs.kit.worker import Worker
from engine.core.state import HAND
from engine.match.series import Series
from tests.cogs.steps import one_move
from tests.support.hall import moves, text
from tests.support.postgres import PASSWORD, on_both

TOKEN = "MTA.token.of-the-bot"


@pytest.fixture
def log(caplog):
    caplog.set_level(logging.INFO)
    formatter = Discreet(TOKEN)
    return lambda: "\n".join(map(formatter.format, caplog.records))


@on_both
async def test_a_match_with_faults_logs_no_card_token_or_password(hall, log, monkeypatch):
    await hall.restart()
    await hall.begin()
    for _ in range(3):
        await one_move(hall)
    hall.env.inject_error("PATCH", "/channels/*/messages/*", status=500, code=0)
    await one_move(hall)
    match, (who, _) = await hall.match(), await hall.awaited()

    def broken(series, seat, _picks):
        hand = [series.game.design(card) for card in series.game.pile(seat, HAND)]
        try:
            raise KeyError(hand[0].id)
        except KeyError as error:
            raise ValueError(hand) from error

    with monkeypatch.context() as patched:
        patched.setattr(Series, "play", broken)
        panel = await hall.tap(who, hall.board, "Play")
        answer = text(await hall.choose(who, panel, moves(panel)[0]))
    reference = hall.errors.pop().split()[1]
    database = hall.env.bot.services.database
    await database.write(("ALTER TABLE moves RENAME TO away", ()))
    assert "not be saved" in text(await hall.say(who, "match concede"))
    await database.write(("ALTER TABLE away RENAME TO moves", ()))
    await hall.say(who, "match concede")

    logged = log()
    assert reference in answer
    assert [w for w in (reference, "in broken", "KeyError", "refused") if w not in logged] == []
    secrets = [PASSWORD, hall.env.bot.http.token]
    secrets += [each.token for each in hall.env.backend.interactions.values()]
    secrets += [word for design in match.game.pool.designs for word in (design.name, design.id)]
    assert [secret for secret in secrets if secret in logged] == []


async def test_errors_from_requests_tasks_and_workers_are_logged_without_secrets(log):
    card = "Ash Fox"
    request = f"Bot {TOKEN} failed at /api/v10/webhooks/12/aW50ZXJhY3Rpb24/messages/@original"
    logging.getLogger("test").error("Lost", exc_info=aiohttp.ClientError(request))

    async def forgotten():
        raise KeyError(card)

    await asyncio.wait([asyncio.create_task(forgotten())])
    await asyncio.sleep(0)
    gc.collect()
    worker = Worker()
    try:
        await worker.run(int, card)
    except ValueError:
        logging.getLogger("test").exception("Failed")
    await worker.close()
    kept = ("ClientError: Bot [secret]", "never retrieved", "in _process_worker", "ValueError")
    assert [words for words in kept if words not in log()] == []
    assert [secret for secret in (TOKEN, "aW50", card) if secret in log()] == []
