"""Steps that the tests of several commands take."""

from data.sets.imports import Imports
from tests.support.hall import moves

HEADER = "Name,Cost,Drive,Endurance,Hit,Former Names,Soul\n"


async def one_move(hall):
    """Make a move that stays within the turn, and return the last answer."""
    who, _ = await hall.awaited()
    before = (await hall.match()).revision
    answer = await hall.tap(who, hall.boards()[0], "Play")
    while (await hall.match()).revision == before:
        answer = await hall.choose(who, answer, moves(answer)[0])
    return answer


def shown(hall):
    """The revision in the board's picture."""
    return int(hall.board.attachments[0].filename.removeprefix("board-").removesuffix(".jpg"))


async def paste(hall, who, cards, name="", **options):
    form = await who.slash(hall.channel, "deck import", game="revion", **options)
    return (await who.submit_modal(form, {"0": name, "1": cards})).response


async def import_set(hall, name, *rows, draft=False):
    imports = Imports(hall.env.bot.services.library)
    sheet = "cards.csv", (HEADER + "\n".join(rows)).encode()
    preview = await imports.preview(hall.guild.id, "revion", sheet, 0, name, draft)
    await imports.apply(hall.guild.id, preview.upload.edition)


async def attached(message):
    """The name and bytes of its last file."""
    file = message.attachments[-1]
    return file.filename, await file.read()
