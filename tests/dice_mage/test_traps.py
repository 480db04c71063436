"""M43 to M45: traps and their windows."""

from .table import GUARD, SCOUT, cast, several, start, trap_card

BOLT, SNIPE = "Lightning Bolt", "Sureshot Snipe"


def test_m43_a_trap_is_free_and_goes_under_its_deck_once_fired():
    t = start(p1_units=GUARD, p2_traps="Spider Web", p2_gold=4).play("attack", "fire Spider Web")
    t.play("target #1")
    assert (t.p2["gold"], t.p2["traps"], t.deck("traps")[-1]) == (4, [], "Spider Web")


def test_m43_your_own_traps_sleep_in_your_turn_and_stay_set():
    t = start(p1_units=GUARD, p1_traps="Savage Punch").attack(1)
    assert (t.life, t.next_turn().p1["traps"]) == ((30, 28), ["Savage Punch"])


def test_m43_a_trap_is_not_in_the_hand():
    t = cast("Duress", p2_traps="Unsummon").play("pass")
    assert (t.asked, t.told("looked", "cards", seat=0)) == ("p1 action", [[]])


def test_m43_a_trap_is_not_a_spell():
    t = start(p1_units=GUARD, p1_traps="Counterspell", p2_traps="Savage Punch")
    assert t.play("attack", "fire Savage Punch", "target #1").stats(1) == "4/4"


def test_m44_traps_fire_one_by_one_each_with_its_check_and_triggers():
    units = "Mist Caller (attacking), Ihsan's Shade (attacking)"
    t = start(phase="attackers", p1_units=units, p2_traps="Explosive Ambush, Counterattack")
    t.play("done", "fire Explosive Ambush")
    assert (t.asked, t.sides, t.p1["hand_size"]) == ("p2 window", ([2], []), 1)
    assert t.play("fire Counterattack").life == (29, 25)


def test_m44_a_window_opens_even_if_no_trap_fits():
    t = start(p1_units=GUARD, p2_traps="Counterspell").play("attack")
    assert (t.asked, t.legal) == ("p2 window", ["pass", "pass turn"])
    t.refuses("fire Counterspell", "fires in a spell window")


def test_m44_passing_for_the_turn_lasts_one_turn():
    t = start(p1_units=GUARD, p2_traps="Unsummon").play("attack", "pass turn", "send #1", "done")
    assert (t.asked, t.life) == ("p1 action", (30, 28))
    assert t.next_turn().next_turn().play("attack").asked == "p2 window"


def test_m44_a_window_inside_another_is_played_out_first():
    traps = f"Explosive Ambush, {SNIPE}, Counterattack"
    t = start(phase="attackers", p1_units="Dragon Rider (attacking, damage 3)", p2_traps=traps)
    t.play("done", "fire Explosive Ambush")
    assert t.legal == [f"fire {SNIPE}", "pass", "pass turn"]
    assert t.play(f"fire {SNIPE}").sides == ([], [])
    assert t.view["question"]["window"] == "combat"


def test_m45_combat_has_three_windows_and_attacking_needs_an_attacker():
    t = start(p1_units=GUARD, p2_traps="Counterattack").play("attack")
    t.refuses("fire Counterattack", "needs an attacker")
    t.play("pass", "send #1", "done")
    assert (t.view["phase"], t.legal[0]) == ("attackers", "fire Counterattack")
    assert (t.play("pass").view["phase"], t.legal[0]) == ("blockers", "fire Counterattack")
    assert t.play("pass").life == (30, 28)


def test_m45_a_spell_window_follows_aiming_and_paying_and_closes_on_a_counter():
    t = cast(BOLT, p2_units=GUARD, p2_traps=several("Counterspell", 2)).play("target #1")
    assert (t.asked, t.p1["mana"]["R"], t.view["effects"][0]["targets"]) == ("p2 window", 0, [1])
    t.play("fire Counterspell")
    assert (t.asked, t.p1["mana"]["R"], t.p2["traps"]) == ("p1 action", 0, ["Counterspell"])


def test_m45_units_and_abilities_cannot_be_countered():
    t = cast("Archivist", p1_units="Longbow Sentry", p2_traps="Counterspell")
    assert t.legal == ["pass", "pass turn"]
    assert t.play("pass", "use #1", "target #2").damage(2) == [1]


def test_m45_a_spell_whose_target_left_in_the_window_does_nothing():
    cards = [trap_card("Dodge", "TRAP(spell): bounce one(mine)")]
    t = cast("Soul Drain", cards=cards, p2_units=GUARD, p2_traps="Dodge")
    t.play("target #1", "fire Dodge", "target #1")
    assert (t.life, t.p2["hand"], t.deck("necro")[-1]) == ((30, 30), [GUARD], "Soul Drain")


def test_m45_summon_windows_follow_summon_triggers_oldest_unit_first():
    t = cast("Ebon Gravedigger", p1_graveyard=SCOUT, p2_traps=SNIPE).play(f"target {SCOUT}")
    assert (t.sides, t.view["question"]["unit"]) == (([1, 2], []), 1)
    assert t.play("pass").view["question"]["unit"] == 2
    assert t.play(f"fire {SNIPE}").sides == ([1], [])


def test_m45_no_summon_window_for_a_unit_that_has_left():
    assert cast("Ember Pyromaniac", p2_traps=SNIPE).play("target #1").asked == "p1 action"
    assert cast(GUARD, p2_traps=several(SNIPE, 2)).play(f"fire {SNIPE}").asked == "p1 action"


def test_m45_no_summon_window_for_the_trap_holders_own_unit():
    t = cast(BOLT, p1_traps=SNIPE, p2_units="Dragon Rider (damage 2)", p2_traps=SNIPE)
    t.play("target #1", "pass")
    assert (t.sides, t.asked) == (([], [2]), "p1 action")
