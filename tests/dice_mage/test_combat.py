"""M37 to M42: combat and the keywords."""

import pytest

from .table import GUARD, KNIGHT, SCOUT, cast, several, spell_card, start, trap_card, unit_card

LANCER = "Siege Lancer"


def test_m37_a_window_opens_before_attackers_are_chosen():
    t = start(p1_units=GUARD, p2_traps="Savage Punch").play("attack")
    assert (t.view["phase"], t.asked) == ("combat", "p2 window")
    assert t.play("pass").asked == "p1 attackers"


def test_m38_ready_units_attack_and_tap():
    t = start(p1_units=f"{GUARD}, {GUARD} (tapped), {GUARD} (sick)", p2_units=f"{GUARD} (tapped)")
    assert t.play("attack").legal == ["send #1", "done"]
    t.play("send #1", "done")
    assert (t.life, t.unit(1)["tapped"], t.unit(1)["attacking"]) == ((30, 28), True, False)


def test_m38_sending_nobody_spends_the_attack():
    t = start(p1_units=GUARD, p2_traps="Savage Punch").play("attack", "pass", "done")
    t.refuses("attack", "already attacked")


def test_m38_attack_triggers_come_before_the_window():
    t = start(p1_units="Fledgling Hellkite", p2_traps="Savage Punch")
    t.play("attack", "pass", "send #1", "done")
    assert (t.asked, t.view["phase"], t.stats(1)) == ("p2 window", "attackers", "4/2")


def test_m39_each_untapped_unit_blocks_one_attacker_without_tapping():
    t = start(p1_units=several(GUARD, 2), p2_units=f"{SCOUT}, {SCOUT} (sick), {SCOUT} (tapped)")
    t.attack(1, 2).play("block #1 with #3")
    assert t.legal == ["block #1 with #4", "block #2 with #4", "done"]
    assert (t.play("done").unit(3)["tapped"], t.life) == (False, (30, 28))


def test_m39_fight_triggers_come_before_the_window():
    t = start(
        phase="blockers",
        p1_units="Ebon Legion (attacking)",
        p2_units="Wave Runner",
        p2_traps="Unsummon",
    ).play("block #1 with #2", "done")
    assert (t.asked, t.stats(2)) == ("p2 window", "3/4")


def blocked(attacker, blocker, trap, cards=()):
    """The last window of a combat in which #2 blocks #1."""
    t = start(
        cards, phase="blockers", p1_units=f"{attacker} (attacking)", p2_units=blocker, p2_traps=trap
    )
    return t.play("block #1 with #2", "done", f"fire {trap}")


def test_m40_untapping_an_attacker_leaves_it_attacking():
    t = blocked(GUARD, SCOUT, "Sentinel Duo").play("target #1", "done")
    assert (t.sides, t.damage(2)) == (([], [2]), [2])


@pytest.mark.parametrize("step", ["tap one(mine)", "strip RANGED one(mine)"])
def test_m40_a_block_stands_once_declared(step):
    cards = [trap_card("Slip", f"TRAP(combat): {step}")]
    t = blocked("Griffin Rider", SCOUT, "Slip", cards).play("target #2")
    assert (t.life, t.damage(1, 2)) == ((30, 30), [2, 2])


@pytest.mark.parametrize(("attacker", "life"), [(KNIGHT, 30), (LANCER, 25)])
def test_m40_when_its_blocker_leaves_only_a_trampler_gets_through(attacker, life):
    cards = [trap_card("Flee", "TRAP(combat): bounce one(mine)")]
    assert blocked(attacker, GUARD, "Flee", cards).play("target #2").life == (30, life)


def test_m40_a_unit_that_changes_sides_leaves_combat():
    cards = [trap_card("Bribe", "TRAP(combat): steal one(attacking)")]
    t = blocked(KNIGHT, SCOUT, "Bribe", cards).play("target #1")
    assert (t.sides, t.damage(1, 2), t.life) == (([], [1, 2]), [0, 0], (30, 30))


def test_m40_combat_ends_when_no_attacker_is_left():
    t = start(p1_units=GUARD, p2_units=SCOUT, p2_traps="Unsummon, Spider Web")
    t.play("attack", "pass", "send #1", "done", "fire Unsummon", "target #1", "pass")
    assert t.asked == "p1 action"


def test_m41_both_sides_strike_at_once():
    t = start(p1_units=several(GUARD, 2), p2_units=GUARD).attack(1, 2)
    assert (t.play("block #1 with #3", "done").sides, t.life) == (([2], []), (30, 28))


def test_m41_damage_is_split_freely_oldest_blocker_first_and_all_of_it_is_dealt():
    t = start(p1_units="Ihsan's Shade", p2_units=several(SCOUT, 3)).attack(1)
    t.play("block #1 with #4", "block #1 with #2", "block #1 with #3", "done")
    assert (t.asked, t.legal) == ("p1 assign", [f"assign {n} to #2" for n in range(6)])
    assert t.play("assign 1 to #2").legal == [f"assign {n} to #3" for n in range(5)]
    assert (t.play("assign 2 to #3").damage(2, 3, 4), t.sides[0]) == ([1, 2, 2], [])


def test_m42_a_keyword_twice_is_a_keyword_once():
    t = cast("Lightning Bolt", p2_units=f"{KNIGHT} (gains ARMOR)").play("target #1")
    assert (t.damage(1), t.unit(1)["keywords"]) == ([2], ["ARMOR"])


def test_m42a_flying_is_blocked_only_by_flying_or_ranged_and_blocks_anything():
    t = start(p1_units=f"Griffin Rider, {GUARD}", p2_units=f"{GUARD}, {SCOUT}, Dragon")
    pairs = [(1, 4), (1, 5), (2, 3), (2, 4), (2, 5)]
    assert t.attack(1, 2).legal == [*(f"block #{a} with #{b}" for a, b in pairs), "done"]


def test_m42b_ranged_gives_no_evasion_or_first_strike():
    t = start(p1_units=SCOUT, p2_units=GUARD).attack(1).play("block #1 with #2", "done")
    assert (t.sides, t.damage(1)) == (([1], []), [2])


def test_m42c_armor_takes_one_off_each_hit_but_does_not_stop_destroy():
    t = cast("Pyro Blast", p1_units=several("Longbow Sentry", 2), p2_units=several(KNIGHT, 2))
    t.play("target #3", "use #1", "target #4", "use #2", "target #4")
    assert (t.sides[1], t.damage(4)) == ([4], [0])


def test_m42d_lifelink_counts_overkill_but_not_what_armor_stops():
    t = start(p1_units="Sengir General", p2_units="Shield Bearer (gains RANGED, damage 3)")
    assert t.attack(1).play("block #1 with #2", "done").life == (32, 30)


def test_m42d_lifelink_saves_a_player_before_the_check():
    t = start(p1_units=f"{KNIGHT}, {GUARD}", p2_units="Sengir General", p2_life=1).attack(1, 2)
    assert (t.play("block #2 with #3", "done").life, t.game.outcome) == ((30, 1), None)


def test_m42d_lifelink_works_on_abilities_and_after_death():
    t = start(p1_units="Longbow Sentry (gains LIFELINK)", p2_units="Ihsan's Shade")
    assert t.play("use #1", "target #2").life == (31, 30)
    t = cast("Lightning Bolt", p2_units=f"Powder Sapper (gains LIFELINK), {SCOUT}")
    assert t.play("target #1", "target #2").life == (30, 32)


def test_m42e_haste_attacks_and_taps_at_once():
    t = start(p1_units="Longbow Sentry (sick, gains HASTE)")
    assert {"attack", "use #1"} <= set(t.legal)


def trampling(*blockers):
    units = ", ".join(blockers)
    t = start(p1_units="Blaze Elemental", p2_units=units).attack(1)
    return t.play(*(f"block #1 with #{n + 2}" for n in range(len(blockers))), "done")


def test_m42f_lethal_counts_earlier_damage_and_armor():
    t = trampling(f"{KNIGHT} (damage 1)")
    assert t.legal == [f"assign {n} to #2" for n in (3, 4, 5, 6)]
    assert (t.play("assign 3 to #2").life, t.sides[1]) == ((30, 27), [])


def test_m42f_nothing_tramples_over_unless_every_blocker_gets_lethal():
    assert trampling(GUARD, GUARD).play("assign 1 to #2").life == (30, 30)
    assert trampling(GUARD, GUARD).play("assign 2 to #2", "assign 2 to #3").life == (30, 28)
    assert trampling("Ihsan's Shade (counters 0/2)").damage(2) == [6]


def test_m42f_a_blocker_does_not_trample():
    t = start(p1_units=GUARD, p2_units=LANCER).attack(1).play("block #1 with #2", "done")
    assert (t.life, t.sides) == ((30, 30), ([], [2]))


def test_m42g_summon_triggers_by_any_route_but_not_on_changing_sides():
    cards = [
        unit_card("Herald", "SUMMON: gain 1 life"),
        unit_card("Echo", "SUMMON: gain 1 life", deck="Tokens"),
        spell_card("Call", "CAST: token Echo; revive one(dead)"),
    ]
    recruited = start(cards, pool="Herald", p1_unlocked="Infantry").play("recruit Herald")
    assert recruited.life == cast("Herald", cards=cards).life == (31, 30)
    assert cast("Call", cards=cards, p1_graveyard="Herald").play("target Herald").life == (32, 30)
    assert cast("Control Magic", cards=cards, p2_units="Herald").play("target #1").life == (30, 30)


def test_m42h_attack_triggers_only_for_units_that_are_sent():
    t = start(p1_units=f"Ember Blitzkrieg, {GUARD}", p2_units="Fledgling Hellkite").attack(2)
    assert t.play("block #2 with #3", "done").told("triggered", "source") == []


def test_m42i_death_does_not_trigger_on_a_bounce_or_a_discard():
    assert blocked("Mist Caller", GUARD, "Unsummon").play("target #1").p1["hand"] == ["Mist Caller"]
    assert cast("Duress", p2_hand="Mist Caller").play("pluck Mist Caller").p2["hand"] == []
