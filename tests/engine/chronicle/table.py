"""Setting out a position of Chronicle. My Frontline is row 2, and the rival's is row 3."""

from engine.core.steps import EndPhase
from engine.games.chronicle.battleground import ZONES, zone_name
from engine.games.chronicle.ruleset import CHRONICLE
from engine.games.chronicle.turn import CloseTurn, OpenPlay
from tests.support.scene import Scene


def card(kind, name, skills="", **cells):
    return {
        "Name": name,
        "Type": kind,
        "Skills": skills,
        **{k.title(): str(v) for k, v in cells.items()},
    }


def spirit(name, s=1, r=1, skills="", **cells):
    return card("Spirit", name, skills, strength=s, resilience=r, **cells)


def commander(name, r=20, skills="", affinity="Ember"):
    return card("Commander", name, skills, resilience=r, affinity=affinity)


def concealed(row):
    return row | {"concealed": True}


def arcana(name, text):
    return card("Arcana", name, text)


def impulse(name, text):
    return card("Impulse", name, text)


SAND = card("Essence", "Sand")
LEADERS = [commander(name) for name in ("Queen", "King", "Duke", "Earl")]


def chronicle(
    board=None,
    hand=(),
    their_hand=(),
    *,
    partners=None,
    essence=None,
    leader=LEADERS[0],
    reload=0,
    deck_size=10,
    also=(),
    stances=None,
    **table,
):
    """`board` maps zones to cards. `partners` is a second such map, for seats 2 and 3."""
    boards = [board or {}, *([] if partners is None else [partners])]
    rows = [
        SAND,
        *LEADERS,
        leader,
        *hand,
        *their_hand,
        *also,
        *(r for b in boards for r in b.values()),
    ]
    scene = Scene(CHRONICLE, rows, seats=2 * len(boards), **table)
    game = scene.game
    game.state.order, game.state.phase = list(game.seats), "Major"
    for seat in game.seats:
        row = LEADERS[seat] if seat else leader
        scene.put(row, seat, "commander")
        game.state.life.append(int(row["Resilience"]))
        for held in (hand, their_hand, (), ())[seat]:
            scene.put(held, seat, "hand")
        for _ in range(deck_size):
            scene.put(SAND, seat, "deck")
        for slot in ZONES:
            if row := boards[seat // 2].get(zone_name(seat, slot)):
                placed = scene.put(row, seat, "field", slot=slot, face_down="concealed" in row)
                placed.known |= game.team_mask(seat)
    for _ in range(reload):
        scene.put(SAND, 0, "reload")
    for name, count in (essence or {}).items():
        for _ in range(count):
            game.attach(scene.put(SAND, scene[name].seat, "deck"), scene[name])
    game.stances = list(stances or game.stances)
    return scene.begin(OpenPlay(), EndPhase(), CloseTurn(0))
