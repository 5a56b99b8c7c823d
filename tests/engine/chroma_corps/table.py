"""Setting out a position of Chroma Corps. Each line is listed from the front."""

from engine.core.steps import EndPhase, PassTurn
from engine.games.chroma_corps.ruleset import CHROMA_CORPS
from engine.games.chroma_corps.turn import CloseTurn, MidTurn, StartTurn
from tests.support.scene import Scene


def cadet(name, effect="", sort="Attack", *, hp=10, reach=1, cost=0, energy=0, affinity="Cool"):
    stats = {"HP": str(hp), "Range": str(reach), "Energy Cost": str(cost), "energy": energy}
    return {
        "Name": name,
        "Type": "Cadet",
        "Affinity": affinity,
        "Effect Type": sort,
        "Effect": effect,
        **stats,
    }


def item(kind, name, effect, status=""):
    return {"Name": name, "Type": kind, "Effect": effect, "Status": status}


BLANK = item("Consumable", "Blank", "", "Unlimited")


def chroma(mine=(), theirs=(), hand=(), their_hand=(), *, points=(0, 0), **table):
    scene = Scene(CHROMA_CORPS, [BLANK, *mine, *theirs, *hand, *their_hand], **table)
    scene.game.state.life, scene.game.state.fallen = list(points), [0, 0]
    for seat, (line, held) in enumerate(((mine, hand), (theirs, their_hand))):
        for slot, row in enumerate(line):
            scene.put(row, seat, "field", slot=slot).counters = row["energy"]
        for zone, rows in (("hand", held), ("deck", [BLANK] * 10)):
            for row in rows:
                scene.put(row, seat, zone)
    return scene.begin(MidTurn(), EndPhase(), CloseTurn(), PassTurn(), StartTurn(1))
