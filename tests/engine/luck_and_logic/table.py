"""Setting out a position of Luck & Logic. My circles are A1 to A6, and the rival's B1 to B6."""

from engine.core.steps import DiscardDown, PassTurn
from engine.core.windows import Stance
from engine.games.luck_and_logic.ruleset import LUCK_AND_LOGIC
from engine.games.luck_and_logic.turn import DropParadoxes, MainAndBattle, StartTurn
from tests.support.scene import Scene, designs_of


def card(kind, name, text="", **cells):
    cells = {"level": 1, "colour": "Red"} | cells
    named = {key.replace("_", " ").title(): str(value) for key, value in cells.items()}
    return {"Name": name, "Type": kind, "Text": text, **named}


def member(name, power=5000, text="", kind="Logicalist", **cells):
    return card(kind, name, text, power=power, **{"aura": 1, "limit": 2} | cells)


def is_automatic(row):
    (design,) = designs_of(LUCK_AND_LOGIC, [row])
    return not any(ability.problem for ability in design.abilities)


BLANK = member("Blank", level=9)
GATE = card("Gate", "Gate")
PARADOX = card("Paradox", "Riddle")


def luck(
    board=None,
    hand=(),
    their_hand=(),
    *,
    deck=(),
    deck_size=20,
    drop=0,
    stock=(),
    levels=(BLANK,) * 3,
    their_levels=0,
    gate=GATE,
    fallen=(),
    stance=Stance.KEY,
    **table,
):
    """`fallen` lists the rival's destroyed gates. The rival's Level cards allow a Level boost."""
    board = board or {}
    rows = [BLANK, gate, *board.values(), *hand, *their_hand, *deck, *stock, *levels]
    scene = Scene(LUCK_AND_LOGIC, rows, **table)
    game = scene.game
    game.stances, game.state.life, game.state.phase = [stance] * 2, [6, 6 - len(fallen)], "Main"
    for seat in (0, 1):
        for _ in range(20 if seat else deck_size):
            scene.put(BLANK, seat, "deck")
        for slot in range(6):
            standing = not (seat and f"B{slot + 1}" in fallen)
            scene.put(gate, seat, "gates", slot=slot, face_down=standing)
    for place, row in board.items():
        scene.put(row, "AB".index(place[0]), "field", slot=int(place[1]) - 1)
    mine = {"hand": hand, "deck": deck, "stock": stock, "level": levels, "discard": [BLANK] * drop}
    for seat, piles in enumerate((mine, {"hand": their_hand, "level": [BLANK] * their_levels})):
        for zone, cards in piles.items():
            for row in cards:
                scene.put(row, seat, zone)
    return scene.begin(MainAndBattle(), DiscardDown(8), DropParadoxes(), PassTurn(), StartTurn(1))
