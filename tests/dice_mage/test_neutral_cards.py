"""A scene for each basic unit, mercenary and trap. Each test is named after its card."""

from .table import GUARD, KNIGHT, SCOUT, cast, several, start


def recruit(name, unlock, price, **keys):
    pool = "" if name in (GUARD, SCOUT, KNIGHT) else name
    t = start(p1_unlocked=unlock, p1_gold=price, pool=pool, **keys).play(f"recruit {name}")
    assert t.p1["gold"] == 0
    return t


def ambush(trap, *attackers, **keys):
    """The attackers have been sent, and the trap is fired before blocks."""
    units = ", ".join(f"{name} (attacking)" for name in attackers)
    t = start(**{"phase": "attackers", "p1_units": units, "p2_traps": trap, **keys})
    return t.play("done", f"fire {trap}")


def test_guard_infantry_hits_for_two():
    t = recruit(GUARD, "Infantry", 3).next_turn().next_turn()
    assert (t.stats(1), t.attack(1).life) == ("2/2", (30, 28))


def test_scout_archer_blocks_a_flyer():
    t = recruit(SCOUT, "Archer", 3, p2_units="Fledgling Hellkite").next_turn().attack(1)
    assert (t.stats(2), t.play("block #1 with #2", "done").sides) == ("2/3", ([], []))


def test_worthy_knight_survives_a_bolt():
    assert cast("Lightning Bolt", p2_units=KNIGHT).play("target #1").damage(1) == [2]


def test_militia_runner_attacks_at_once():
    assert recruit("Militia Runner", "Infantry", 2).attack(1).life == (30, 28)


def test_powder_sapper_takes_a_unit_with_it():
    t = start(p1_units=f"{KNIGHT}, {GUARD}", p2_units="Powder Sapper").attack(1)
    assert t.play("block #1 with #3", "done").asked == "p2 target"
    assert t.play("target #2").sides == ([1], [])


def test_shield_bearer_holds_off_a_djinn():
    t = start(p1_units="Tempest Djinn (loses FLYING)", p2_units="Shield Bearer").attack(1)
    assert t.play("decline", "block #1 with #2", "done").damage(1, 2) == [1, 3]


def test_drill_sergeant_lifts_your_other_infantry():
    t = recruit("Drill Sergeant", "Infantry", 4, p1_units=f"{GUARD}, {SCOUT}", p2_units=GUARD)
    assert t.stats(1, 2, 3, 4) == "3/3 2/3 2/2 2/3"


def test_treetop_archer_shoots_down_a_griffin():
    t = start(p1_units="Griffin Rider", p2_units="Treetop Archer").attack(1)
    assert t.play("block #1 with #2", "done").sides == ([], [2])


def test_longbow_sentry_taps_to_deal_one():
    t = start(p1_units="Longbow Sentry", p2_units="Militia Runner").play("use #1", "target #2")
    assert (t.sides, t.unit(1)["tapped"]) == (([1], []), True)


def test_archer_captain_lifts_another_captain():
    t = start(p1_units=f"Archer Captain, Archer Captain, {SCOUT}", p2_units=SCOUT)
    assert t.stats(1, 2, 3, 4) == "3/4 3/4 4/5 2/3"


def test_horse_archer_needs_only_one_of_its_classes():
    for unlock in ("Archer", "Knight"):
        assert recruit("Horse Archer", unlock, 5).attack(1).life == (30, 27)


def test_knights_squire_boosts_any_knight_for_a_turn():
    t = start(p1_units=f"Knight's Squire, {KNIGHT}, {GUARD}", p2_units="Griffin Rider")
    assert t.play("use #1").legal == ["target #1", "target #2", "target #4"]
    assert t.play("target #2").stats(2) == "4/4"
    assert t.play("end").stats(2) == "3/3"


def test_griffin_rider_flies_over_infantry():
    assert start(p1_units="Griffin Rider", p2_units=GUARD).attack(1).life == (30, 28)


def test_siege_lancer_tramples_a_runner():
    t = start(p1_units="Siege Lancer", p2_units="Militia Runner").attack(1)
    assert t.play("block #1 with #2", "done", "assign 1 to #2").life == (30, 26)


def test_knight_marshal_lifts_magical_knights_too():
    t = recruit("Knight Marshal", "Knight", 7, p1_units=f"Ebon Legion, {GUARD}")
    assert (t.stats(1, 2, 3), t.unit(3)["keywords"]) == ("4/4 2/2 3/3", ["ARMOR"])


def test_explosive_ambush_hits_only_attackers():
    units = f"{GUARD} (attacking), {KNIGHT} (attacking), {GUARD}"
    t = ambush("Explosive Ambush", p1_units=units)
    assert (t.sides, t.damage(2, 3)) == (([2, 3], []), [1, 0])


def test_sureshot_snipe_hits_the_newcomer_for_four():
    t = cast("Ihsan's Shade", p1_units=GUARD, p2_traps="Sureshot Snipe")
    assert t.play("fire Sureshot Snipe").damage(1, 2) == [0, 4]


def test_unsummon_sends_an_attacker_home():
    t = ambush("Unsummon", p1_units=f"{KNIGHT} (attacking), {GUARD}")
    assert t.legal == ["target #1"]
    assert (t.play("target #1").p1["hand"], t.life) == ([KNIGHT], (30, 30))


def test_counterspell_stops_an_earthquake():
    t = cast("Earthquake", p2_traps="Counterspell").play("fire Counterspell")
    assert (t.life, t.deck("pyro")[-1]) == ((30, 30), "Earthquake")


def test_vampiric_touch_feeds_on_a_block():
    t = ambush("Vampiric Touch", GUARD, p2_units=KNIGHT)
    assert t.play("target #2", "block #1 with #2", "done").life == (30, 33)


def test_sentinel_duo_wakes_two_blockers():
    t = ambush("Sentinel Duo", GUARD, p2_units=several(f"{SCOUT} (tapped)", 3))
    t.play("target #2", "target #4")
    assert t.legal == ["block #1 with #2", "block #1 with #4", "done"]


def test_spider_web_grounds_a_flyer_for_the_turn():
    t = ambush("Spider Web", "Griffin Rider", p2_units=GUARD)
    assert t.play("target #1", "block #1 with #2", "done").life == (30, 30)
    assert t.play("end").unit(1)["keywords"] == ["FLYING"]


def test_savage_punch_turns_a_block_around():
    t = ambush("Savage Punch", KNIGHT, p2_units=GUARD).play("target #2")
    assert (t.stats(2), t.play("block #1 with #2", "done").sides) == ("4/4", ([], [2]))


def test_counterattack_costs_a_life_for_each_attacker():
    assert ambush("Counterattack", GUARD, GUARD, GUARD).life == (27, 24)
