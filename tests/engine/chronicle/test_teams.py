"""Two against two."""

import pytest
from msgspec.structs import replace

from data.starters import starter
from engine.core.chance import Chance
from engine.core.errors import RefusedError
from engine.games.chronicle.game import Chronicle
from tests.engine.chronicle.table import (
    SAND,
    chronicle,
    spirit,
)

RAM = spirit("Ram", 3, 3)
WALL = spirit("Wall", 1, 5)
CARDS = starter("chronicle")


class TestTeams:
    def turns(self, game, count):
        return [game.skip_turns(1).game.state.active for _ in range(count)]

    def test_turn_order_follows_resilience_and_alternates(self):
        decks = list(CARDS.decks.values())
        game = Chronicle.start(CARDS.pool, decks, Chance.seeded(0))
        life = game.state.life
        first, second, third, last = game.state.order
        assert life[first] == min(life)
        assert (life[second] <= life[last], (second - first) % 2, abs(third - first)) == (
            True,
            1,
            2,
        )

    def test_teammates_commanders_differ(self):
        one, other, *_ = CARDS.decks.values()
        with pytest.raises(RefusedError, match="different Commanders"):
            Chronicle.start(
                CARDS.pool, [one, other, replace(one, name="Copy"), other], Chance.seeded(0)
            )

    def test_partners_share_zones_hands_and_essence_but_not_commanders(self):
        game = chronicle(hand=[RAM, SAND], partners={"A2": WALL})
        assert "A2 is taken" in game.refusal("Call Ram", "A2")
        assert game.labels("Gather") == ["Queen: has 0", "A2 Wall: has 0"]
        assert ["hand" in game.game.view(s).seats[0].cards for s in range(4)] == [
            True,
            False,
            True,
            False,
        ]
        assert not any("Wall" in label for label in game.labels())

    def test_the_attacker_names_the_commander_for_a_blitz_and_for_overkill(self):
        game = chronicle({"A2": RAM, "B2": spirit("Ox", 4), "B3": spirit("Gnat")}, partners={})
        assert game.play("Ram", "Blitz Earl").play("Ox").play("King").life == [20, 17, 20, 17]

    def test_after_an_elimination_the_partner_has_the_spirits_and_the_turns(self):
        game = chronicle({"A2": spirit("Giant", 20), "F3": WALL}, partners={}).play(
            "Giant", "Blitz King"
        )
        assert (game.game.outcome, game.names(3, "field")) == (None, ["Wall"])
        assert self.turns(game, 4) == [3, 2, 3, 0]
        assert game.play("Giant", "Blitz Earl").game.outcome.winners == (0, 2)

    def test_a_player_who_concedes_in_their_own_turn_leaves_the_partner_to_play_on(self):
        game = chronicle({"A2": RAM}, partners={})
        game.game.concede(0)
        assert (game.game.outcome, game.asked, game.names(2, "field")) == (None, 1, ["Ram"])
        assert self.turns(game, 3) == [2, 3, 2]
