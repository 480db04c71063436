"""M25 to M36: units, abilities, the check, triggers, destinations and control."""

from .table import GUARD, KNIGHT, SCOUT, cast, holding, several, spell_card, start, unit_card

BOLT = "Lightning Bolt"


def test_m25_a_recruit_enters_play_and_the_pool_refills():
    pool = "Griffin Rider, Horse Archer, Siege Lancer"
    t = start(p1_gold=5, p1_unlocked="Knight", pool=pool, mercenaries_top="Powder Sapper")
    t.play("recruit Horse Archer")
    assert (t.unit(1)["card"], t.p1["gold"]) == ("Horse Archer", 0)
    assert t.view["pool"] == ["Griffin Rider", "Powder Sapper", "Siege Lancer"]


def test_m25_stacks_and_the_pool_run_out_for_good():
    t = start(
        p1_gold=20,
        p1_unlocked="Infantry",
        stacks=f"{GUARD} 1",
        pool="Militia Runner",
        mercenaries_deck="",
        p1_graveyard=f"{GUARD}, Militia Runner",
    ).play(f"recruit {GUARD}", "recruit Militia Runner")
    assert (t.view["stacks"][GUARD], t.view["pool"]) == (0, [])
    t.refuses(f"recruit {GUARD}", "No such unit")


def test_m25_a_card_in_hand_needs_no_unlock():
    assert cast(KNIGHT).sides == ([1], [])


def test_m25_only_the_sheets_classes_let_a_unit_be_recruited():
    cards = [unit_card("Trapper", classes="Knight traps")]
    start(cards, pool="Trapper", p1_unlocked="traps").refuses("recruit Trapper", "Unlock Knight")


def test_m26_a_full_side_cannot_recruit_or_play_a_unit():
    t = holding(
        "Mist Caller", p1_units=f"{GUARD}, {GUARD}, Dragon", p1_gold=9, p1_unlocked="Archer"
    )
    t.refuses(f"recruit {SCOUT}", "no free slot")
    t.refuses("play Mist Caller", "no free slot")


def test_m26_revive_and_token_do_nothing_on_a_full_side():
    t = cast("Ebon Gravedigger", p1_units=several(GUARD, 2), p1_graveyard=SCOUT)
    assert (t.play(f"target {SCOUT}").sides, t.p1["graveyard"]) == (([1, 2, 3], []), [SCOUT])
    cards = [spell_card("Hatch", "CAST: token Dragon; token Dragon")]
    assert cast("Hatch", cards=cards, p1_units=several(GUARD, 2)).sides == ([1, 2, 3], [])


def test_m27_a_new_unit_blocks_at_once_but_attacks_and_taps_next_turn():
    t = cast("Longbow Sentry", p2_units="Shield Bearer")
    assert not t.unit(2)["tapped"]
    t.refuses("attack", "None of your units is ready")
    t.refuses("use #2", "summoning sickness")
    t.next_turn().attack(1).play("block #1 with #2", "done").next_turn()
    assert {"attack", "use #2"} <= set(t.legal)


def test_m27_a_change_of_control_brings_sickness_back():
    cast("Control Magic", p2_units=GUARD).play("target #1").refuses("attack", "None of your")


def test_m28_stats_add_up_from_every_source():
    units = f"{GUARD} (counters 1/0, boost 0/2, damage 3), Drill Sergeant"
    t = start(p1_units=units, p1_upgrades="Infantry atk")
    assert (t.stats(1), t.damage(1)) == ("5/5", [3])


def test_m28_atk_stops_at_zero_only_once_all_is_added():
    t = start(p1_units=f"{GUARD} (boost -5/0), {GUARD} (boost -3/0), Drill Sergeant")
    assert t.stats(1, 2) == "0/3 0/3"


def test_m29_each_ability_of_each_unit_works_once_a_turn():
    cards = [unit_card("Mint", "ACT: gain 1 gold & ACT: gain 1 life")]
    t = start(cards, p1_units="Mint (sick, tapped), Mint").play("use #1 1")
    t.refuses("use #1 1", "already worked this turn")
    assert (t.play("use #1 2", "use #2 1").p1["gold"], t.life) == (2, (31, 30))
    assert "use #1 1" not in t.next_turn().legal
    assert "use #1 1" in t.next_turn().legal


def test_m29_a_tap_cost_needs_an_untapped_unit():
    start(p1_units="Longbow Sentry").attack(1).refuses("use #1", "is tapped")


def test_m30_nothing_dies_halfway_through_an_effect():
    cards = [spell_card("Temper", "CAST: damage 3 one(any); boost 0/2 it")]
    t = cast("Temper", cards=cards, p2_units=GUARD).play("target #1")
    assert (t.stats(1), t.damage(1)) == ("2/4", [3])


def test_m30_the_check_repeats_when_an_aura_goes():
    t = cast(BOLT, p2_units=f"{GUARD} (damage 2), Drill Sergeant, {GUARD} (damage 1)")
    assert t.play("target #2").sides == ([], [3])
    assert t.p2["graveyard"] == ["Drill Sergeant", GUARD]


def test_m30_a_finished_game_resolves_nothing_more():
    t = cast("Earthquake", p2_life=5, p2_units="Mist Caller")
    assert (t.game.outcome.winners, t.p2["hand"], t.told("died", "unit")) == ((0,), [], [])


def test_m31_the_active_players_triggers_go_first_then_the_oldest():
    t = cast(
        "Earthquake",
        p1_units="Mist Caller #4, Tidal Charger #2",
        p2_units="Wave Runner #3, Mist Caller #1",
    )
    assert t.told("triggered", "source") == [2, 4, 1, 3]


def test_m31_a_later_trigger_waits_behind_earlier_ones():
    t = start(p1_units="Ember Blitzkrieg, Fledgling Hellkite", p2_units="Mist Caller")
    assert t.attack(2, 1).play("target #3").told("triggered", "source") == [1, 2, 3]


def test_m31_a_trigger_belongs_to_the_controller_not_the_owner():
    t = cast(BOLT, p1_units="Mist Caller (stolen)").play("target #1")
    assert (t.p1["hand_size"], t.p2["hand_size"]) == (1, 0)


def test_m31_a_trigger_resolves_after_its_unit_has_gone():
    t = start(p1_units="Ember Blitzkrieg, Tempest Djinn (damage 2)", p2_units=SCOUT)
    t.attack(1, 2).play("target #2", "target #3")
    assert (t.sides, t.unit(3)["tapped"]) == (([1], [3]), True)


def test_m32_a_spell_aims_at_either_side_and_needs_a_target():
    assert cast(BOLT, p1_units=GUARD, p2_units=GUARD).legal == ["target #1", "target #2"]
    holding(BOLT).refuses(f"play {BOLT}", "nothing to aim at")


def test_m32_a_trigger_that_targets_may_be_declined():
    t = cast("Ember Pyromaniac")
    assert t.legal == ["target #1", "decline"]
    assert (t.play("decline").damage(1), t.asked) == ([0], "p1 action")


def test_m32_a_trigger_with_no_target_is_dropped():
    t = cast("Ember Fireslinger", p2_units=GUARD)
    assert (t.asked, t.told("triggered", "source")) == ("p1 action", [])


def test_m32_a_trigger_aims_all_its_steps_before_the_first_runs():
    cards = [unit_card("Juggler", "SUMMON: bounce one(enemy); damage 1 one(enemy)")]
    t = cast("Juggler", cards=cards, p2_units=several(GUARD, 2)).play("target #1")
    assert t.legal == ["target #1", "target #2"]
    assert (t.play("target #1").sides, t.damage(2)) == (([3], [2]), [0])


def test_m32_sets_and_amounts_are_fixed_as_the_step_resolves():
    cards = [spell_card("Muster", "CAST: boost 1/1 all(mine); token Dragon; gain count(mine) life")]
    t = cast("Muster", cards=cards, p1_units=GUARD)
    assert (t.stats(1, 2), t.life) == ("3/3 3/3", (32, 30))


def test_m33_a_unit_that_comes_back_is_new():
    cards = [spell_card("Recall", "CAST: bounce one(any)")]
    worn = f"{GUARD} (counters 2/2, boost 1/1, damage 1, tapped, gains FLYING)"
    t = cast("Recall", cards=cards, p1_units=worn, p1_gold=3).play("target #1", f"play {GUARD}")
    fresh = t.unit(2)
    assert (t.stats(2), fresh["damage"], fresh["keywords"]) == ("2/2", 0, [])
    assert (fresh["tapped"], fresh["sick"]) == (False, True)


def test_m33_a_stolen_unit_dies_to_its_owners_graveyard():
    t = cast(BOLT, p1_units=f"{GUARD} (stolen)").play("target #1")
    assert (t.p1["graveyard"], t.p2["graveyard"]) == ([], [GUARD])


def test_m34_the_magical_dead_go_under_their_deck_and_tokens_vanish():
    t = cast("Earthquake", p2_units="Ihsan's Shade, Siege Lancer, Dragon (loses FLYING)")
    assert (t.deck("necro")[-1], t.p2["graveyard"]) == ("Ihsan's Shade", ["Siege Lancer"])
    assert (t.told("died", "unit"), t.view["decks"]["pyro"]) == ([1, 2, 3], 18)


def test_m34_discards_go_where_the_dead_go():
    t = cast("Mind Over Matter", SCOUT, "Duress", p2_units=GUARD)
    t.play("x 2", "target #1", f"discard {SCOUT}", "discard Duress")
    assert (t.p1["graveyard"], t.deck("necro")[-1]) == ([SCOUT], "Duress")


def test_m34_bounced_units_go_to_their_owners_hand_and_tokens_vanish():
    cards = [spell_card("Tide", "CAST: bounce all(any)")]
    t = cast("Tide", cards=cards, p1_units=f"{KNIGHT}, Archivist (stolen), Dragon", p1_gold=4)
    assert (t.p1["hand"], t.p2["hand"], t.sides) == ([KNIGHT], ["Archivist"], ([], []))
    t.refuses(f"play {KNIGHT}", "It costs 5 gold")


def test_m35_a_spell_goes_under_only_after_resolving():
    t = cast("Brainstorm", cryo_deck="Archivist")
    assert t.legal == ["discard Archivist"]
    assert t.play("discard Archivist").deck("cryo") == ["Archivist", "Brainstorm"]
    assert t.life == (30, 30)


def test_m35_a_dead_unit_is_in_its_deck_before_its_trigger_draws():
    t = cast(BOLT, p2_units="Mist Caller", cryo_deck="").play("target #1")
    assert t.p2["hand"] == ["Mist Caller"]


def test_m35_units_dying_together_go_under_oldest_first():
    t = cast("Earthquake", p1_units="Ebon Legion #2", p2_units="Ihsan's Shade #1, Ebon Sureshot #3")
    assert t.deck("necro")[-3:] == ["Ihsan's Shade", "Ebon Legion", "Ebon Sureshot"]


def test_m36_taking_a_unit_needs_a_free_slot():
    t = cast("Control Magic", p1_units=several(GUARD, 3), p2_units=SCOUT)
    t.refuses("target #4", "needs a free slot")
    assert t.play("target #1").unit(1)["sick"] is False


def test_m36_a_taken_unit_keeps_its_marks_and_swaps_its_bonuses():
    t = cast(
        "Control Magic",
        p1_upgrades="Infantry def",
        p2_upgrades="Infantry atk",
        p2_units=f"{GUARD} (counters 1/1, boost 2/0, damage 2, tapped), Drill Sergeant",
    )
    assert t.stats(1) == "7/4"
    assert (t.play("target #1").stats(1), t.damage(1), t.unit(1)["tapped"]) == ("5/4", [2], True)


def test_m36_a_borrowed_unit_holds_a_slot_on_both_sides_until_it_returns():
    t = cast("Treasonous Bond", p2_units=GUARD).play("target #1")
    assert (t.p1["free_slots"], t.p2["free_slots"]) == (2, 2)
    assert (t.play("end").sides, t.p1["free_slots"], t.p2["free_slots"]) == (([], [1]), 3, 2)


def test_m36_a_reserved_slot_cannot_be_filled_by_a_token():
    cards = [unit_card("Nest", "DEATH: token Dragon; token Dragon")]
    units = f"Nest, {GUARD}"
    t = cast(BOLT, cards=cards, p1_units=f"{SCOUT} (borrowed)", p2_units=units)
    assert t.play("target #2", "end").sides == ([], [1, 3, 4])


def test_m36_stealing_what_you_borrowed_keeps_it():
    t = cast("Control Magic", p1_units=f"{GUARD} (borrowed), {GUARD}, {GUARD}").play("target #1")
    assert (t.p2["free_slots"], t.unit(1)["sick"]) == (3, False)
    assert t.play("end").sides == ([1, 2, 3], [])


def test_m36_taking_many_stops_when_the_slots_are_full():
    cards = [
        spell_card("Coup", "CAST: steal all(enemy)"),
        spell_card("Lure", "CAST: steal upto(3,enemy)"),
    ]
    scene = {"cards": cards, "p1_units": several(GUARD, 2), "p2_units": several(SCOUT, 2)}
    assert cast("Coup", **scene).sides == ([1, 2, 3], [4])
    assert cast("Lure", **scene).play("target #4").sides == ([1, 2, 4], [3])
