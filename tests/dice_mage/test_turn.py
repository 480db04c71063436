"""M1 to M13: setting up, winning, the three phases and paying."""

import pytest

import dicehall

from .table import GUARD, KNIGHT, SCOUT, cast, dealt, holding, several, start

SIX_CARDS = "Duress, Duress, Soul Drain, Soul Drain, Necro Blast, Necro Blast"


def test_m1_each_player_starts_with_five_dice_three_slots_and_nothing_else():
    t = dealt(1)
    for side in (t.p1, t.p2):
        assert (side["life"], side["dice"], side["slots"]) == (30, 5, 3)
        assert side["mana"] == {"B": 0, "R": 0, "U": 0}
        assert side["hand"] == side["traps"] == side["units"] == side["unlocked"] == []
        assert side["faces"] == ["", "", "", "gold", "gold", "gold"]


def test_m1_life_may_rise_above_its_start():
    assert cast("Soul Drain", p2_units=GUARD).play("target #1").life == (34, 30)


def test_m2_three_stacks_five_decks_and_a_pool_of_four():
    view = dealt(1).view
    assert view["stacks"] == {GUARD: 15, SCOUT: 12, KNIGHT: 9}
    assert view["decks"] == {"mercenaries": 32, "traps": 18, "necro": 18, "pyro": 18, "cryo": 18}
    assert [view["cards"][name]["deck"] for name in view["pool"]] == ["mercenaries"] * 4


@pytest.mark.parametrize("deck", ["mercenaries", "traps", "necro", "pyro", "cryo"])
def test_m2_the_seed_shuffles_each_deck(deck):
    assert dealt(1).deck(deck) == dealt(1).deck(deck) != dealt(2).deck(deck)


def test_m3_either_player_may_start_and_the_other_gets_two_gold():
    openings = {(t.asked, t.p1["gold"], t.p2["gold"]) for t in map(dealt, range(20))}
    assert openings == {("p1 roll", 0, 2), ("p2 roll", 2, 0)}


@pytest.mark.parametrize(("life", "left"), [(2, 0), (1, -1)])
def test_m4_a_player_with_no_life_loses(life, left):
    game = start(p1_units=GUARD, p2_life=life).attack(1).game
    assert (game.outcome.winners, game.outcome.scores) == ((0,), (30, left))
    assert (game.to_move, game.turns) == ((), 1)


def test_m4_both_falling_in_one_check_is_a_draw():
    outcome = cast("Earthquake", p1_life=5, p2_life=1).game.outcome
    assert (outcome.winners, outcome.scores) == ((), (0, -4))


def test_m4_a_draw_once_both_have_finished_sixty_turns():
    t = start(p1_turns=59, p2_turns=59, p2_life=1).next_turn()
    assert t.game.outcome is None
    assert t.play("end").game.outcome.winners == ()
    assert t.game.turns == 120


def test_m5_hands_and_traps_are_private_but_their_sizes_are_not():
    game = start(p1_hand="Duress", p1_traps="Unsummon, Unsummon", p1_graveyard=SCOUT).game
    assert game.view(0)["players"][0]["traps"] == ["Unsummon", "Unsummon"]
    for viewer in (1, None):
        seen = game.view(viewer)["players"][0]
        assert (seen["hand"], seen["traps"]) == (None, None)
        assert (seen["hand_size"], seen["trap_count"], seen["graveyard"]) == (1, 2, [SCOUT])


def test_m5_everything_held_is_shown_when_the_game_is_over():
    t = start(p1_units=GUARD, p1_traps="Unsummon", p2_hand="Duress", p2_life=1).attack(1)
    first, second = t.view["players"]
    assert (first["traps"], second["hand"]) == (["Unsummon"], ["Duress"])


def test_m6_resources_then_action_then_discard():
    t = start(phase="resources", p1_hand=SIX_CARDS)
    assert (t.view["phase"], t.legal) == ("resources", ["roll"])
    assert t.play("roll").view["phase"] == "action"
    assert t.play("end").view["phase"] == "discard"
    assert t.play("discard Duress").asked == "p2 roll"


def test_m7_each_gold_face_pays_one():
    t = start(phase="resources", p1_dice=6, next_rolls="1 2 3 4 5 6").play("roll")
    assert (t.p1["gold"], t.p1["roll"], t.p2["gold"]) == (3, [1, 2, 3, 4, 5, 6], 0)
    t.refuses("roll", "is not a move now")


def test_m7_only_the_active_players_units_wake():
    t = start(p1_units=f"{GUARD} (tapped, sick)", p2_units=f"{GUARD} (tapped, sick)").play("end")
    assert [(t.unit(n)["tapped"], t.unit(n)["sick"]) for n in (1, 2)] == [(1, 1), (0, 0)]


def test_m8_actions_come_before_and_after_the_one_attack():
    t = start(p1_units=f"{GUARD}, {GUARD}", p1_gold=5)
    t.play("unlock Infantry").attack(1).play(f"recruit {GUARD}")
    assert t.sides == ([1, 2, 3], [])
    t.refuses("attack", "already attacked")
    assert t.next_turn().next_turn().attack(2).life == (30, 26)


def test_m8_no_actions_during_combat():
    t = holding("Lightning Bolt", p1_units="Longbow Sentry", p1_gold=9).play("attack")
    assert t.legal == ["send #1", "done"]


def test_m9_end_abilities_then_both_discard_the_active_player_first():
    seven = "Brainstorm, Brainstorm, Archivist, Cryo Blast, Cryo Blast, Mist Caller, Mist Caller"
    t = start(active="p2", p2_units="Yawgmoth's Shade", p2_hand=seven, p1_hand=SIX_CARDS)
    assert t.play("end").life == (30, 28)
    assert t.asked == "p2 discard"
    assert t.play("discard Archivist", "discard Brainstorm").asked == "p1 discard"
    t.play("discard Duress")
    assert (t.p1["hand_size"], t.p2["hand_size"], t.asked) == (5, 5, "p1 roll")


def test_m9_damage_and_boosts_end_together():
    t = start(p2_units=f"{GUARD} (boost 2/2, damage 3, gains FLYING), {SCOUT} (loses RANGED)")
    t.play("end")
    assert (t.stats(1), t.damage(1)) == ("2/2", [0])
    assert [t.unit(n)["keywords"] for n in (1, 2)] == [[], ["RANGED"]]


def test_m10_gold_and_mana_keep_without_limit():
    t = start(p1_gold=999, p1_mana="999R", p1_faces="- R - gold gold gold", next_rolls="2 4 " * 5)
    t.next_turn().next_turn()
    assert (t.p1["gold"], t.p1["mana"]["R"]) == (1002, 1001)


@pytest.mark.parametrize(("school", "colour"), [("necro", "B"), ("pyro", "R"), ("cryo", "U")])
def test_m11_each_school_has_its_colour(school, colour):
    assert start(p1_gold=6).play(f"open {school} 2").p1["faces"][1] == colour


def test_m11_a_unit_without_mana_in_its_cost_is_neutral():
    t = cast("Necro Blast", p2_units=f"Ihsan's Shade, {GUARD}, Griffin Rider")
    assert t.legal == ["target #2", "target #3"]


def test_m12_a_letter_takes_its_own_colour():
    t = start(p1_hand="Ember Pyromaniac", p1_gold=9, p1_mana="9B 9U")
    t.refuses("play Ember Pyromaniac", "It costs 1 red mana, and you have 0.")


def test_m12_the_payer_mixes_gold_and_mana_for_the_numeral():
    t = start(p1_hand="Ihsan's Shade", p1_gold=2, p1_mana="3B 2U").play("play Ihsan's Shade")
    assert t.legal == ["pay gold", "pay B", "pay U"]
    t.play("pay U", "pay B", "pay gold")
    assert (t.p1["gold"], t.p1["mana"], t.sides) == (1, {"B": 0, "R": 0, "U": 1}, ([1], []))


def test_m12_a_payment_with_no_choice_asks_nothing():
    t = start(p1_hand="Ihsan's Shade", p1_mana="6B").play("play Ihsan's Shade")
    assert (t.asked, t.p1["mana"]["B"]) == ("p1 action", 1)


def test_m12_mana_for_a_letter_cannot_also_pay_the_numeral():
    start(p1_hand="Ember Pyromaniac", p1_mana="R").refuses("play Ember Pyromaniac", "costs 2 in")


@pytest.mark.parametrize("move", ["buy die", f"recruit {GUARD}", f"play {SCOUT}"])
def test_m12_the_sheet_and_neutral_units_take_gold_only(move):
    t = start(p1_gold=2, p1_mana="9R", p1_unlocked="Infantry", p1_hand=SCOUT)
    t.refuses(move, "gold, and you have 2.")


def test_m13_paying_life_must_leave_one():
    holding("Demonic Tutor", p1_life=2).refuses("play Demonic Tutor", "at least 1")
    t = cast("Demonic Tutor", p1_life=3)
    assert (t.life, t.told("damaged", "amount")) == ((1, 30), [])


def test_m13_a_move_out_of_turn_changes_nothing():
    game = start(p2_gold=9, p2_units=several(GUARD, 2)).game
    before = game.view(1)
    with pytest.raises(dicehall.IllegalMove, match="not Player 2's move"):
        game.play(1, "buy die")
    assert game.view(1) == before
