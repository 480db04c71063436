"""A scene for each card of the three schools. Each test is named after its card."""

from .table import GUARD, KNIGHT, SCOUT, cast, holding, several, start

BOLT = "Lightning Bolt"
ONE_OF_EACH = {"p2_sheets": 2, "p2_units": f"Ihsan's Shade, Dragon, Archivist, {GUARD}"}


def test_yawgmoths_shade_bites_its_master_at_the_end_of_each_of_their_turns():
    t = cast("Yawgmoth's Shade", p2_units=GUARD).next_turn()
    assert t.life == (28, 30)
    assert t.next_turn().attack(2).life == (28, 24)


def test_ihsans_shade_is_a_plain_five_five():
    t = cast("Ihsan's Shade").next_turn().next_turn().attack(1)
    assert (t.stats(1), t.life) == ("5/5", (30, 25))


def test_sengir_general_flies_and_drains():
    assert start(p1_units="Sengir General", p2_units=GUARD).attack(1).life == (33, 27)


def test_sengir_vampire_is_an_armored_knight_that_drains():
    t = start(p1_units="Sengir Vampire", p1_upgrades="Knight atk", p2_units=f"{SCOUT}, {GUARD}")
    assert t.attack(1).legal == ["block #1 with #2", "done"]
    assert (t.play("block #1 with #2", "done").life, t.damage(1)) == ((35, 30), [1])


def test_demonic_tutor_fetches_a_card_unseen_and_shuffles():
    t = cast("Demonic Tutor")
    rest = [name for name in t.deck("necro") if name != "Blood Moon"]
    assert len(t.legal) == 11
    assert (t.play("take Blood Moon").p1["hand"], t.life) == (["Blood Moon"], (28, 30))
    assert "Blood Moon" not in str(t.game.events(1))
    assert t.deck("necro")[:-1] != rest
    assert t.deck("necro")[-1] == "Demonic Tutor"


def test_blood_moon_strengthens_your_side_for_good():
    t = cast("Blood Moon", p1_units=f"{GUARD}, {SCOUT}", p2_units=GUARD).next_turn()
    assert t.stats(1, 2, 3) == "3/3 3/4 2/2"


def test_ebon_legion_grows_with_each_kill():
    t = start(p1_units="Ebon Legion", p2_units="Militia Runner, Knight's Squire").attack(1)
    t.play("block #1 with #2", "block #1 with #3", "done", "assign 1 to #2")
    assert t.next_turn().stats(1) == "5/5"


def test_ebon_sureshot_counts_enemy_pyromancy_units():
    t = cast("Ebon Sureshot", p1_units="Dragon", p2_units=f"Dragon, Ember Pyromaniac, {GUARD}")
    assert t.next_turn().stats(5) == "4/3"


def test_ebon_gravedigger_raises_one_of_your_dead():
    t = cast("Ebon Gravedigger", p1_graveyard=several(KNIGHT, 2), p2_graveyard=SCOUT)
    assert t.legal == [f"target {KNIGHT}", "decline"]
    t.play(f"target {KNIGHT}")
    assert (t.unit(2)["card"], t.unit(2)["sick"], t.p1["graveyard"]) == (KNIGHT, True, [KNIGHT])


def test_duress_picks_what_the_opponent_discards():
    t = cast("Duress", p2_hand=f"{BOLT}, Archivist")
    assert (t.asked, t.legal) == ("p1 pluck", ["pluck Archivist", f"pluck {BOLT}"])
    assert (t.play(f"pluck {BOLT}").p2["hand"], t.deck("pyro")[-1]) == (["Archivist"], BOLT)


def test_necro_blast_destroys_pyromancy_or_neutral():
    t = cast("Necro Blast", **ONE_OF_EACH)
    assert (t.legal, t.play("target #2").sides[1]) == (["target #2", "target #4"], [1, 3, 4])


def test_soul_drain_gains_what_it_deals():
    t = cast("Soul Drain", p2_units=KNIGHT).play("target #1")
    assert (t.life, t.sides) == ((33, 30), ([], []))


def test_blaze_elemental_charges_through_at_once():
    t = cast("Blaze Elemental", p2_units=GUARD).attack(2).play("block #2 with #1", "done")
    assert (t.play("assign 2 to #1").life, t.sides) == ((30, 26), ([], []))


def test_crimson_hellkite_burns_for_red_mana_only():
    scene = {"p1_units": "Crimson Hellkite", "p2_units": "Ihsan's Shade", "p1_gold": 9}
    start(**scene).refuses("use #1", "1 red mana")
    t = start(**scene, p1_mana="3R 5B").play("use #1")
    assert t.legal == ["x 1", "x 2", "x 3"]
    t.play("x 2", "target #2")
    assert (t.damage(2), t.p1["mana"]["R"], t.unit(1)["tapped"]) == ([2], 1, True)


def test_fledgling_hellkite_hits_harder_on_the_attack():
    t = start(p1_units="Fledgling Hellkite", p2_units=GUARD).attack(1)
    assert (t.life, t.play("end").stats(1)) == ((30, 26), "2/2")


def test_dragon_rider_leaves_a_dragon_in_its_own_slot():
    t = cast("Necro Blast", p2_units=f"Dragon Rider, {GUARD}, {GUARD}").play("target #1")
    assert (t.sides, t.unit(4)["card"]) == (([], [2, 3, 4]), "Dragon")


def test_dragon_is_a_flying_three_three():
    t = start(p1_units="Dragon", p2_units=GUARD).attack(1)
    assert (t.stats(1), t.life) == ("3/3", (30, 27))


def test_treasonous_bond_borrows_a_tapped_enemy_for_one_attack():
    t = cast("Treasonous Bond", p2_units=f"{KNIGHT} (tapped)").play("target #1").attack(1)
    assert t.life == (30, 27)
    assert t.next_turn().attack(1).life == (27, 27)


def test_bloodlust_gives_your_side_two_atk_and_trample():
    t = cast("Bloodlust", p1_units=several(GUARD, 2), p2_units=GUARD)
    assert t.stats(1, 2, 3) == "4/2 4/2 2/2"
    assert t.attack(1, 2).play("block #1 with #3", "done", "assign 2 to #3").life == (30, 24)


def test_ember_blitzkrieg_clears_a_blocker_as_it_attacks():
    t = start(p1_units="Ember Blitzkrieg", p2_units=GUARD).attack(1).play("target #2")
    assert (t.sides, t.life) == (([1], []), (30, 27))


def test_ember_fireslinger_burns_only_cryomancy():
    t = cast("Ember Fireslinger", p2_units=f"Zanam Djinn, {GUARD}")
    assert (t.legal, t.play("target #1").damage(1)) == (["target #1", "decline"], [4])


def test_ember_pyromaniac_deals_two_on_arrival():
    assert cast("Ember Pyromaniac", p2_units=SCOUT).play("target #1").damage(1) == [2]


def test_lightning_bolt_deals_three():
    assert cast(BOLT, p2_units="Ihsan's Shade").play("target #1").damage(1) == [3]


def test_pyro_blast_destroys_cryomancy_or_neutral():
    t = cast("Pyro Blast", **ONE_OF_EACH)
    assert (t.legal, t.play("target #3").sides[1]) == (["target #3", "target #4"], [1, 2, 4])


def test_earthquake_spares_only_flyers():
    t = cast("Earthquake", p1_units="Ihsan's Shade", p2_units=f"Griffin Rider, {KNIGHT}")
    assert (t.sides, t.damage(2), t.life) == (([], [2]), [0], (25, 25))


def test_archivist_taps_to_draw_from_the_top():
    t = start(p1_units="Archivist", cryo_top="Brainstorm, Cryo Blast").play("use #1")
    assert (t.p1["hand"], t.deck("cryo")[0]) == (["Brainstorm"], "Cryo Blast")


def test_mahamoti_djinn_keeps_a_counter_for_each_card_left_in_hand():
    assert cast("Mahamoti Djinn", "Duress", BOLT).next_turn().stats(1) == "5/6"


def test_tempest_djinn_taps_the_only_unit_that_could_block_it():
    t = start(p1_units="Tempest Djinn", p2_units=f"{SCOUT}, {GUARD}").attack(1)
    assert t.play("target #2").life == (30, 26)


def test_zanam_djinn_taps_a_blocker_but_does_not_fly():
    t = start(p1_units="Zanam Djinn", p2_units=f"{SCOUT}, {GUARD}").attack(1)
    assert t.play("target #2").legal == ["block #1 with #3", "done"]


def test_mind_over_matter_taps_a_unit_for_each_card_discarded():
    holding("Mind Over Matter", p2_units=GUARD).refuses("play Mind Over Matter", "too few")
    t = cast("Mind Over Matter", "Duress", BOLT, p2_units=several(GUARD, 3))
    assert t.legal == ["x 1", "x 2"]
    assert t.play("x 2", "target #1").legal == ["target #2", "target #3", "done"]
    t.play("target #3", "discard Duress", f"discard {BOLT}")
    assert ([t.unit(n)["tapped"] for n in (1, 2, 3)], t.p1["hand"]) == ([True, False, True], [])


def test_control_magic_keeps_a_unit():
    t = cast("Control Magic", p2_units=KNIGHT).play("target #1").next_turn().next_turn()
    assert (t.attack(1).life, t.unit(1)["owner"]) == ((30, 27), 1)


def test_tidal_charger_draws_as_it_dies():
    t = cast("Soul Drain", p2_units="Tidal Charger", cryo_top="Archivist").play("target #1")
    assert (t.p2["hand"], t.life) == (["Archivist"], (33, 30))


def test_wave_runner_rises_once_against_necromancy_and_draws_as_it_dies():
    t = start(p1_units=GUARD, p2_units="Wave Runner").attack(1).play("block #1 with #2", "done")
    assert t.stats(2) == "2/3"
    t = start(p1_units="Wave Runner", p2_units=several("Ebon Gravedigger", 2)).attack(1)
    assert t.play("block #1 with #2", "block #1 with #3", "done").stats(1) == "3/4"
    assert t.play("assign 2 to #2").p1["hand_size"] == 1


def test_mist_caller_draws_as_it_dies():
    t = start(p1_units="Dragon", p2_units="Mist Caller", cryo_top="Archivist").attack(1)
    assert t.play("block #1 with #2", "done").p2["hand"] == ["Archivist"]


def test_brainstorm_draws_three_and_discards_two_in_the_order_chosen():
    t = cast("Brainstorm", "Duress", cryo_top="Archivist, Cryo Blast, Zanam Djinn")
    t.play("discard Zanam Djinn", "discard Archivist")
    assert t.p1["hand"] == ["Cryo Blast", "Duress"]
    assert t.deck("cryo")[-3:] == ["Zanam Djinn", "Archivist", "Brainstorm"]


def test_cryo_blast_destroys_necromancy_or_neutral():
    t = cast("Cryo Blast", **ONE_OF_EACH)
    assert (t.legal, t.play("target #1").sides[1]) == (["target #1", "target #4"], [2, 3, 4])


def test_needle_storm_hits_only_flyers():
    t = cast("Needle Storm", p1_units="Dragon", p2_units=f"Crimson Hellkite, {SCOUT}")
    assert (t.sides, t.damage(2, 3)) == (([], [2, 3]), [5, 0])
