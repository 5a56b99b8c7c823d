import pytest
from msgspec.structs import replace

from data.starters import starter
from engine.core.chance import Chance
from engine.core.errors import RefusedError
from engine.core.windows import Stance
from engine.games.revion.game import Revion
from tests.engine.revion.table import BLANK, creature, revion

FOX = creature("Fox", drive=2, endurance=2)
WALL = creature("Wall", endurance=5)
HARE = creature("Hare", endurance=3, keys="Rush")
GUARD = creature("Guard", endurance=4, keys="Rush, Brave")
VIXEN = creature("Vixen", cost=4, keys="Evolve", evolves_from="Fox")
MAKER = creature("Maker", soul="Create 2 Tokens with 1 Drive, 1 Endurance and 1 Hit.")


class TestDecks:
    cards = starter("revion")
    deck = cards.decks["Street Pack"]

    def problems(self, **sections):
        changed = replace(self.deck, sections=self.deck.sections | sections)
        return " ".join(Revion.deck_problems(changed, self.cards.pool))

    def test_a_deck_has_fifty_cards(self):
        assert "this has 49" in self.problems(main=self.deck.sections["main"] | {"ash fox": 3})

    def test_a_sideboard_has_eighteen_or_none(self):
        assert self.problems(side={}) == ""
        assert "18 cards or none; this has 1" in self.problems(side={"page thief": 1})

    def test_four_copies_count_across_deck_and_sideboard(self):
        side = self.deck.sections["side"] | {"page thief": 3, "ash fox": 1}
        assert self.problems(side=side).startswith("Ash Fox: 5 copies")

    def test_an_illegal_deck_is_not_dealt(self):
        empty = replace(self.deck, sections={})
        with pytest.raises(RefusedError, match="not a legal deck"):
            Revion.start(self.cards.pool, [self.deck, empty], Chance.seeded(0))


class TestCalling:
    def test_a_creature_from_hand_rests_until_its_next_turn_and_still_defends(self):
        game = revion(hand=[WALL], theirs=[FOX]).play("Call Wall")
        assert "resting" in game.refusal("Attack with A2 Wall")
        game.skip_turns(1).play("Fox")
        assert game.stat("Wall", "endurance") == 3
        assert "Attack with A2 Wall" in game.skip_turns(1).labels()

    def test_too_few_pages_and_a_full_field_are_explained(self):
        assert "your Script has 0" in revion(hand=[FOX], pages=0).refusal("Call Fox")
        assert "full" in revion([WALL] * 3, hand=[FOX]).refusal("Call Fox")

    def test_face_down_pages_are_offered_first_and_the_payer_may_choose(self):
        game = revion(hand=[creature("Ox", cost=2)], script=[FOX], pages=2)
        assert game.labels("Call Ox") == ["Tear 2 face-down", "Choose the Pages"]
        game.play("Call Ox", "Choose", "Fox")
        assert sorted(game.names(0, "discard")) == ["Blank", "Fox"]

    def test_tribute_on_a_full_field_must_free_a_creature_zone(self):
        game = revion([MAKER, FOX, WALL], hand=[creature("Titan", cost=2, keys="Tribute")])
        game.play("Soul of")
        assert not any("Token" in label for label in game.labels("Call Titan"))
        game.play("Call Titan", "Fox", "A1 Token")
        assert game.names(0, "field") == ["Maker", "Titan", "Wall", "Token"]
        assert game.names(0, "discard") == ["Fox"]

    def test_evolve_is_free_once_a_turn_and_works_on_a_full_field(self):
        game = revion([FOX, FOX, WALL], hand=[VIXEN, VIXEN]).play("Evolve into", "A2")
        assert (game.names(0, "field"), game.count(0, "script")) == (["Vixen", "Fox", "Wall"], 4)
        assert game["Vixen"].rested
        assert "already Evolved" in game.refusal("Evolve into")

    def test_a_paid_call_does_not_use_up_evolve(self):
        game = revion([FOX], hand=[VIXEN, VIXEN]).play("Call Vixen").play("Evolve into")
        assert game.names(0, "field") == ["Vixen", "Vixen"]

    def test_evolve_needs_the_named_creature(self):
        assert "evolves from Fox" in revion([WALL], hand=[VIXEN]).refusal("Evolve into")


class TestBattle:
    def test_an_undefended_player_takes_the_hit_and_can_lose(self):
        game = revion([creature("Ox", hit=3)], life=(10, 3)).play("Ox")
        assert game.game.outcome.winners == (0,)

    def test_an_option_shows_its_result_and_there_is_no_damage_back(self):
        game = revion([FOX], [creature("Ox", drive=9, endurance=2), WALL])
        assert game.labels("Fox") == ["B2 Ox: Torn, −1 life", "B3 Wall: E5 to E3"]
        assert "only Sneak" in game.refusal("Fox", "Rival")
        assert game.play("Fox", "Wall").stat("Fox", "endurance") == 2

    def test_a_creature_attacks_once_and_attacking_ends_the_main_phase(self):
        game = revion([FOX], hand=[WALL]).play("Fox")
        assert "already attacked" in game.refusal("Fox")
        assert "only in your Main Phase" in game.refusal("Call Wall")

    def test_one_attack_on_the_first_turn(self):
        assert "first turn" in revion([FOX, WALL], turn=1).play("Fox").refusal("Wall")

    def test_the_attacker_picks_among_brave_creatures(self):
        game = revion([FOX], [GUARD, WALL, GUARD])
        assert [label[:2] for label in game.labels("Fox")] == ["B2", "B4"]
        assert "Brave" in game.refusal("Fox", "Wall")

    def test_duel_is_optional_happens_once_and_never_hits_a_player(self):
        blade = creature("Blade", keys="Duel")
        assert revion([blade], [WALL]).play("Blade").play("Stop").stat("Wall", "endurance") == 4
        assert revion([blade], [WALL]).play("Blade").play("again").labels() == ["End turn"]
        assert revion([blade]).play("Blade").labels() == ["End turn"]

    def test_a_token_attacks_at_once_defends_costs_life_and_vanishes(self):
        game = revion([MAKER], [creature("Ox", endurance=9, hit=2)]).play("Soul of")
        assert game.play("A1 Token").stat("Ox", "endurance") == 8
        game.skip_turns(1).play("Ox", "A5 Token")
        assert (game.life, game.names(0, "discard"), game.count(0, "field")) == ([8, 10], [], 2)

    def test_a_third_token_finds_no_room(self):
        game = revion([MAKER, MAKER]).play("Soul of A2")
        assert "nothing to affect" in game.refusal("Soul of A3")

    def test_a_kill_by_an_effect_costs_no_life(self):
        game = revion([creature("Mage", soul="Tear a rival creature.")], [FOX]).play("Soul of")
        assert (game["Fox"].zone, game.life) == ("discard", [10, 10])


class TestRush:
    def test_on_my_own_turn_it_can_be_called_in_battle(self):
        assert revion([FOX], hand=[HARE]).play("Fox").play("Call Hare")["Hare"].zone == "field"

    @pytest.mark.parametrize(
        ("stance", "windows"), [(Stance.NEVER, 0), (Stance.KEY, 1), (Stance.ALWAYS, 3)]
    )
    def test_a_stance_decides_which_of_three_windows_stop_and_the_log_is_the_same(
        self, stance, windows
    ):
        game, asked = revion([FOX], their_hand=[HARE], stance=stance).play("Fox"), 0
        while game.game.state.turn == 3:
            asked += game.asked
            game.play("Pass" if game.asked else "End turn")
        assert asked == windows
        assert game.log() == revion([FOX], their_hand=[HARE]).play("Fox").play("End turn").log()

    def test_a_rival_with_no_rush_in_hand_is_asked_all_the_same(self):
        game = revion([FOX], hand=[HARE], their_hand=[WALL], stance=Stance.KEY).play("Fox")
        assert (game.asked, game.labels()) == (1, ["Pass", "Pass for this turn"])

    @pytest.mark.parametrize("facts", [{"their_pages": 0, "their_hand": [HARE]}, {"hand": [HARE]}])
    def test_a_window_is_skipped_when_everyone_can_see_that_there_is_no_answer(self, facts):
        assert revion([FOX], stance=Stance.ALWAYS, **facts).play("Fox").asked == 0

    def test_pass_for_this_turn_lasts_for_this_turn_only(self):
        game = revion([FOX, WALL], their_hand=[HARE], stance=Stance.KEY)
        assert game.play("Fox").play("Pass for this turn").play("Wall").asked == 0
        assert game.skip_turns(2).play("Fox").asked == 1

    def rushed_in_front_of_a_direct_attack(self):
        game = revion([FOX], their_hand=[HARE], stance=Stance.KEY).play("Fox").play("Call Hare")
        assert (game.asked, game.count(1, "script")) == (0, 3)
        assert game.labels() == ["B2 Hare: E3 to E1", "Cancel the attack"]
        return game

    def test_a_blocked_attacker_picks_again(self):
        game = self.rushed_in_front_of_a_direct_attack().play("Hare")
        assert (game.stat("Hare", "endurance"), game.life) == (1, [10, 10])

    def test_or_cancels_which_spends_the_attack(self):
        assert self.rushed_in_front_of_a_direct_attack().play("Cancel").labels() == ["End turn"]

    def test_a_rushed_creature_can_attack_on_its_own_turn(self):
        game = self.rushed_in_front_of_a_direct_attack().play("Cancel").play("End turn")
        assert "Attack with B2 Hare" in game.labels()

    def test_a_rush_as_the_main_phase_ends_lets_the_attacker_decide_afresh(self):
        game = revion([FOX], their_hand=[GUARD], stance=Stance.ALWAYS).play("Fox")
        assert "attacks" not in " ".join(game.log())
        assert game.play("Call Guard").labels() == ["Attack with A2 Fox", "End turn"]

    def test_the_wide_option_adds_a_window_after_calls_and_abilities(self):
        mage = creature("Mage", soul="Your rival loses 1 life.")
        setting = {"mine": [mage], "hand": [FOX], "their_hand": [HARE], "stance": Stance.ALWAYS}
        assert revion(**setting).play("Call Fox").play("Soul of").asked == 0
        game = revion(**setting, options={"rush": "wide"})
        assert game.play("Call Fox").asked == 1
        assert game.play("Pass").play("Soul of").asked == 1


class TestScript:
    GIFT = creature("Gift", page="Gain 2 life.")
    SPARK = creature("Spark", page="Cast: your rival loses 1 life.")

    def test_a_page_ability_fires_from_the_top_of_the_deck_only(self):
        assert revion(deck=[BLANK, self.GIFT]).skip_turns(2).life == [12, 10]
        placer = creature("Placer", soul="Put a card from your hand into your Script.")
        game = revion([placer], hand=[self.GIFT]).play("Soul of")
        assert (game["Gift"].zone, game.life) == ("script", [10, 10])

    def test_a_cast_page_stays_down_but_still_pays(self):
        game = revion(hand=[FOX], script=[self.SPARK], pages=0).play("Cast Spark")
        assert game.life == [10, 9]
        assert not any("Cast" in label for label in game.labels())
        assert game.play("Call Fox").names(0, "discard") == ["Spark"]

    def test_a_face_down_page_cannot_be_cast(self):
        mage = creature("Mage", soul="Cast: draw a card.")
        assert "cannot pay" in revion([mage]).refusal("Soul of")
        game = revion([mage], script=[FOX, WALL]).play("Soul of", "Wall")
        assert (game["Wall"].face_up, game["Fox"].face_up, game.count(0, "hand")) == (
            False,
            True,
            1,
        )

    def test_a_soul_works_once_a_turn_for_each_card(self):
        game = revion([creature("Sage", soul="Gain 1 life.")] * 2).play("Soul of A2")
        assert "this turn" in game.refusal("Soul of A2")
        assert game.play("Soul of A3").skip_turns(2).play("Soul of A2").life == [13, 10]

    def test_an_empty_deck_skips_the_flip(self):
        game = revion(deck_size=1).skip_turns(2)
        assert (game.count(0, "script"), game.life) == (4, [10, 10])

    def test_decking_out_in_mid_effect_finishes_the_draw_and_then_the_effect(self):
        sage = creature("Sage", soul="Draw 2 cards, then gain 3 life.")
        game = revion([sage], deck_size=1, torn=[FOX] * 3, pages=0).play("Soul of")
        assert (game.names(0, "hand"), game.life) == (["Blank", "Fox"], [12, 10])


class TestEndings:
    ECHO = (
        "\nWhen you gain life, your rival gains 1 life.\nWhen your rival gains life, gain 1 life."
    )

    def test_both_at_zero_is_a_draw(self):
        game = revion([creature("Doom", soul="Each player loses 3 life.")], life=(2, 3))
        assert game.play("Soul of").game.outcome.winners == ()

    def test_wins_are_checked_after_the_whole_effect(self):
        game = revion([creature("Gambler", soul="Lose 1 life, then gain 2 life.")], life=(1, 5))
        assert game.play("Soul of").game.outcome is None

    def test_one_ability_works_twenty_times_a_turn(self):
        echo = creature("Echo", soul="Gain 1 life." + self.ECHO)
        assert revion([echo]).play("Soul of").life == [31, 30]

    def test_two_hundred_triggers_with_no_choice_is_a_draw(self):
        text = "Gain 1 life." + self.ECHO * 6
        assert (
            "triggering"
            in revion([creature("Echo", soul=text)]).play("Soul of").game.outcome.reason
        )

    def test_ten_rounds_without_progress_is_a_draw_after_a_warning(self):
        game = revion()
        game.game.state.lows = [0, 0, 0, 0]
        game.game.state.life = [99, 99]
        game.skip_turns(40)
        assert (game.game.state.round, game.game.outcome.winners) == (13, ())
        assert sum("No progress for 7 rounds" in line for line in game.log()) == 1

    def test_round_one_hundred_is_a_draw(self):
        assert "round 100" in revion(turn=197).skip_turns(2).game.outcome.reason
