"""M46: the words that cards are written in, tried on cards made for the purpose."""

import pytest

from .table import (
    GUARD,
    KNIGHT,
    SCOUT,
    cast,
    holding,
    pack_with,
    several,
    spell_card,
    start,
    trap_card,
    unit_card,
)


def idol(abilities, **keys):
    """Player 1 has a 2/2 with these abilities, as #1."""
    return start([unit_card("Idol", abilities)], **{"p1_units": "Idol", **keys})


def test_m46_start_resolves_after_your_own_roll_within_the_resources_phase():
    t = idol("START: damage 1 one(any)", phase="resources", next_rolls="6 6 1 1 1").play("roll")
    assert (t.asked, t.p1["gold"], t.view["phase"]) == ("p1 target", 2, "resources")
    assert (t.play("target #1").damage(1), t.view["phase"]) == ([1], "action")
    assert t.next_turn().asked == "p2 action"


def test_m46_roll_triggers_once_for_each_die_of_your_own_roll():
    t = idol("ROLL(1): gain 2 life", phase="resources", next_rolls="1 1 1 2 3  1 1 1 1 1")
    assert t.play("roll").life == (36, 30)
    assert t.next_turn().life == (36, 30)


def test_m46_extra_dice_pay_and_trigger_nothing():
    t = idol(
        "ROLL(2): gain 1 life & ACT: roll 3", p1_faces="- U - gold gold gold", next_rolls="2 2 6"
    )
    t.play("use #1")
    assert (t.p1["gold"], t.p1["mana"]["U"], t.life, t.p1["dice"]) == (1, 2, (30, 30), 5)


def test_m46_block_triggers_for_a_blocker_and_queues_with_fight():
    cards = [
        unit_card("Wall", "BLOCK: boost 0/3 self"),
        unit_card("Duelist", "FIGHT(any): tap self"),
    ]
    t = start(cards, p1_units="Wall #1, Duelist #4", p2_units="Wall #2, Wall #3").attack(1, 4)
    t.play("block #1 with #3", "block #4 with #2", "done")
    assert (t.told("triggered", "source"), t.stats(2, 3)) == ([4, 2, 3], "2/5 2/5")


def test_m46_a_gold_cost_takes_no_mana():
    idol("ACT(gold 2): gain 1 R", p1_gold=1, p1_mana="5R").refuses("use #1", "It costs 2 gold")
    t = idol("ACT(gold X, life X): gain X B", p1_gold=5, p1_life=4).play("use #1")
    assert t.legal == ["x 1", "x 2", "x 3"]
    assert (t.play("x 3").p1["gold"], t.p1["mana"]["B"], t.life) == (2, 3, (1, 30))


def test_m46_gain_adds_gold_life_and_each_colour():
    t = idol("ACT: gain 1 gold; gain 2 life; gain 3 B; gain 4 R; gain 5 U").play("use #1")
    assert (t.p1["gold"], t.life, t.p1["mana"]) == (1, (32, 30), {"B": 3, "R": 4, "U": 5})


@pytest.mark.parametrize(
    ("filters", "numbers"),
    [
        ("any", [1, 2, 3, 4, 5]),
        ("mine", [1, 2]),
        ("enemy", [3, 4, 5]),
        ("other,mine", [2]),
        ("Knight", [2, 5]),
        ("Dragon", [3]),
        ("FLYING", [3]),
        ("neutral", [1, 2]),
        ("necro/cryo", [4, 5]),
        ("!ARMOR/necro", [1, 3, 4, 5]),
        ("enemy,!FLYING/Knight,!cryo", [5]),
        ("!attacking,pyro", [3]),
    ],
)
def test_m46_filters(filters, numbers):
    t = idol(
        f"ACT: tap one({filters})",
        p1_units=f"Idol, {KNIGHT}",
        p2_units="Dragon, Archivist, Ebon Legion",
    )
    assert t.play("use #1").legal == [f"target #{number}" for number in numbers]


def test_m46_dead_selects_from_your_own_graveyard():
    t = idol(
        "ACT: gain count(dead) gold; revive all(dead,Archer); grant HASTE it",
        p1_graveyard=f"{SCOUT}, {GUARD}, {SCOUT}, {SCOUT}",
        p2_graveyard=SCOUT,
    ).play("use #1")
    assert (t.p1["gold"], sorted(t.p1["graveyard"])) == (4, [GUARD, SCOUT])
    assert t.attack(2, 3).life == (30, 26)


def test_m46_it_reaches_back_past_a_step_with_no_target():
    t = idol("ACT: damage 1 one(enemy); gain 1 gold; tap it", p2_units=GUARD)
    assert t.play("use #1", "target #2").unit(2)["tapped"]


def test_m46_plucking_both_players_begins_with_the_active_one():
    t = idol("ACT: pluck players", p1_hand="Duress", p2_hand="Archivist").play("use #1")
    assert t.legal == ["pluck Duress"]
    assert (t.play("pluck Duress").asked, t.legal) == ("p1 pluck", ["pluck Archivist"])


def test_m46_upto_nothing_has_no_target():
    idol("ACT: tap upto(count(enemy),any)").refuses("use #1", "nothing to aim at")
    assert idol("END: tap upto(hand,any)").play("end").asked == "p2 roll"


def test_m46_a_spell_is_not_part_of_the_hand_that_it_counts():
    scene = {
        "cards": [spell_card("Daze", "CAST: tap upto(hand,any)")],
        "p2_units": several(GUARD, 2),
    }
    holding("Daze", **scene).refuses("play Daze", "nothing to aim at")
    assert cast("Daze", "Duress", **scene).play("target #1").asked == "p1 action"


@pytest.mark.parametrize(
    ("steps", "keywords"),
    [
        ("grant FLYING self; strip FLYING self", []),
        ("strip FLYING self; grant FLYING self", ["FLYING"]),
    ],
)
def test_m46_of_grant_and_strip_the_latest_wins(steps, keywords):
    assert idol(f"ACT: {steps}").play("use #1").unit(1)["keywords"] == keywords


def test_m46_strip_beats_an_aura():
    t = idol("AURA: grant FLYING all(mine)", p1_units=f"Idol, {GUARD} (loses FLYING)")
    assert [t.unit(n)["keywords"] for n in (1, 2)] == [["FLYING"], []]


def test_m46_an_auras_filters_do_not_see_what_auras_grant():
    t = idol(
        "AURA: grant FLYING all(mine) & AURA: boost 1/1 all(FLYING)",
        p1_units=f"Idol, Dragon, {GUARD} (gains FLYING)",
    )
    assert t.stats(1, 2, 3) == "2/2 4/4 3/3"


def test_m46_an_aura_on_attackers_lasts_for_the_combat():
    t = idol("AURA: boost 3/0 all(attacking)").attack(1)
    assert (t.life, t.stats(1)) == ((30, 25), "2/2")


def test_m46_a_unit_with_no_def_left_dies():
    assert idol("AURA: boost 0/-2 all(enemy)", p2_units=f"{GUARD}, {SCOUT}").sides == ([1], [3])


def test_m46_kill_needs_damage_and_a_death_in_the_very_next_check():
    abilities = "ACT: damage 1 one(enemy) & ACT: destroy one(enemy) & KILL: gain 1 gold"
    t = idol(abilities, p2_units=GUARD).play("use #1 1", "target #2", "use #1 2", "target #2")
    assert (t.sides, t.p1["gold"]) == (([1], []), 0)
    t = idol(
        "ACT: damage 1 all(enemy); destroy it & KILL: gain 1 gold", p2_units=f"{KNIGHT}, {SCOUT}"
    )
    assert (t.play("use #1").sides, t.p1["gold"]) == (([1], []), 1)


def test_m46_kill_chooses_its_own_target():
    t = idol("ACT: damage 2 one(enemy) & KILL: damage 1 one(enemy)", p2_units=f"{GUARD}, {SCOUT}")
    assert t.play("use #1", "target #2").legal == ["target #3", "decline"]
    assert t.play("target #3").damage(3) == [1]


def test_m46_kill_belongs_to_whoever_controls_the_killer_by_then():
    cards = [
        unit_card("Charmer", "FIGHT(any): steal all(enemy)"),
        unit_card("Spiker", "BLOCK: destroy all(attacking); damage 1 it & KILL: gain 1 gold"),
    ]
    t = start(cards, p1_units="Charmer", p2_units="Spiker").attack(1)
    t.play("block #1 with #2", "done")
    assert (t.sides, t.p1["gold"], t.p2["gold"]) == (([2], []), 1, 0)


def test_m46_a_summon_trap_can_take_the_newcomer():
    cards = [trap_card("Press Gang", "TRAP(summon): steal it")]
    t = cast(GUARD, cards=cards, p2_traps="Press Gang").play("fire Press Gang")
    assert t.sides == ([], [1])


def test_m9_what_a_death_in_the_clean_up_causes_ends_with_the_turn():
    cards = [unit_card("Wisp", "DEATH: damage 1 all(any); boost 3/0 all(any); draw 6 cryo")]
    t = start(cards, p1_units="Wisp (counters 0/-2, boost 0/1)", p2_units=GUARD).play("end")
    assert t.asked == "p1 discard"
    t.play(t.legal[0])
    assert (t.asked, t.damage(2), t.stats(2)) == ("p2 roll", [0], "2/2")


def test_m31_an_endless_chain_of_triggers_is_a_draw():
    cards = [unit_card("Phoenix", "SUMMON: destroy self & DEATH: token Phoenix", deck="Tokens")]
    game = cast("Lightning Bolt", cards=cards, p2_units="Phoenix").play("target #1").game
    assert (game.outcome.winners, game.turns) == ((), 1)
    assert "200 triggers" in game.outcome.reason


@pytest.mark.parametrize(("last", "drawn"), [("Nine", False), ("Ten", True)])
def test_m31_the_draw_comes_at_the_200th_trigger_of_one_action(last, drawn):
    sizes = {"Nine": 9, "Ten": 10, "Nineteen": 19}
    cards = [
        unit_card(name, " & ".join(["END: gain 1 gold"] * size), copies="10")
        for name, size in sizes.items()
    ]
    pack = pack_with(cards, slots_per_sheet=4)
    t = start(pack=pack, p1_sheets=3, p1_units=f"{several('Nineteen', 10)}, {last}").play("end")
    assert (t.game.outcome is not None) == drawn
    if not drawn:
        assert t.play("roll").next_turn().play("end").game.outcome is None


def test_settings_change_the_game():
    pack = pack_with(life=12, upgrade_bonus=2, cards_drawn=1, school_price=1)
    t = start(pack=pack, p1_gold=1, p1_units=GUARD, p1_upgrades="Infantry atk").play("open pyro 2")
    assert (t.life, t.stats(1), t.p1["hand_size"]) == ((12, 12), "4/2", 1)
