"""Setting out a position of Revion."""

from engine.games.revion.ruleset import REVION
from engine.games.revion.turn import MainPhase
from tests.support.scene import Scene


def creature(name, cost=1, drive=1, endurance=1, hit=1, *, classes="Beast, Street", **cells):
    stats = {"Cost": cost, "Drive": drive, "Endurance": endurance, "Hit": hit}
    named = {column.replace("_", " ").title(): cell for column, cell in cells.items()}
    return {"Name": name, "Classes": classes, **{k: str(v) for k, v in stats.items()}, **named}


BLANK = creature("Blank", cost=9, classes="Machine, Ghost")


def revion(
    mine=(),
    theirs=(),
    hand=(),
    their_hand=(),
    script=(),
    deck=(),
    torn=(),
    *,
    pages=4,
    their_pages=4,
    deck_size=20,
    life=(10, 10),
    turn=3,
    stance=None,
    **table,
):
    """`pages` are face down and `script` face up. `deck` is listed from the top."""
    rows = [BLANK, *mine, *theirs, *hand, *their_hand, *script, *deck, *torn]
    scene = Scene(REVION, rows, **table)
    scene.game.state.life = list(life)
    for seat, (field, held, down) in enumerate(
        ((mine, hand, pages), (theirs, their_hand, their_pages))
    ):
        for slot, row in enumerate(field, start=1):
            scene.put(row, seat, "field", slot=slot)
        for row in held:
            scene.put(row, seat, "hand")
        for _ in range(down):
            scene.put(BLANK, seat, "script", face_down=True)
        for _ in range(20 if seat else deck_size):
            scene.put(BLANK, seat, "deck")
    for zone, cards in (("script", script), ("deck", deck[::-1]), ("discard", torn)):
        for row in cards:
            scene.put(row, 0, zone)
    if stance:
        scene.game.stances[1] = stance
    return scene.begin(MainPhase(), turn=turn)
