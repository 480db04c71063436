"""M42j, M42k and M51 to M55: the words that only designers' cards use."""

import pytest

from .table import GUARD, KNIGHT, SCOUT, cast, holding, spell_card, start, trap_card, unit_card

ADDER = unit_card("Adder", stats="1/1", keywords="DEADLY")
STAG = unit_card("Stag", stats="1/9", keywords="LURE")
KITE = unit_card("Kite", stats="1/9", keywords="LURE FLYING")
ZEALOT = unit_card("Zealot", "AURA: boost 2/0 self if(life<=10)")


def spell(steps, *others, **keys):
    """Player 1 has just played a spell with these steps."""
    return cast("Hex", cards=[spell_card("Hex", f"CAST: {steps}"), *others], **keys)


def idol(abilities, *others, **keys):
    return start([unit_card("Idol", abilities), *others], **keys)


def test_m42j_one_point_from_a_deadly_blocker_kills():
    t = start([ADDER], p1_units="Ihsan's Shade", p2_units="Adder").attack(1)
    assert t.play("block #1 with #2").view["forecast"]["deaths"] == [1, 2]
    assert t.play("done").sides == ([], [])


def test_m42j_armor_that_stops_the_whole_hit_saves_the_unit():
    t = start([ADDER], p1_units=KNIGHT, p2_units="Adder").attack(1)
    assert t.play("block #1 with #2", "done").sides == ([1], [])


def test_m42j_a_player_takes_only_the_damage():
    assert start([ADDER], p1_units="Adder").attack(1).life == (30, 29)


def test_m42j_a_deadly_tramplers_lethal_share_is_1_and_2_against_armor():
    boar = unit_card("Boar", stats="6/9", keywords="DEADLY TRAMPLE")
    t = start([boar], p1_units="Boar", p2_units=f"{SCOUT}, {KNIGHT}").attack(1)
    t.play("block #1 with #2", "block #1 with #3", "done")
    assert t.game.view(0)["question"]["proposal"] == ["assign 1 to #2"]
    assert t.play("assign 1 to #2").legal == [f"assign {n} to #3" for n in (2, 3, 4, 5)]
    assert (t.play("assign 2 to #3").sides, t.life) == (([1], []), (30, 27))


def test_m42j_a_spell_may_be_deadly_and_a_deadly_hit_counts_as_a_kill():
    venom = spell_card("Venom", "CAST: damage 1 one(any)", keywords="DEADLY")
    assert cast("Venom", cards=[venom], p2_units=SCOUT).play("target #1").sides == ([], [])
    t = idol(
        "ACT: damage 1 one(any) & KILL: gain 5 gold", p1_units="Idol (gains DEADLY)", p2_units=SCOUT
    )
    assert t.play("use #1", "target #2").p1["gold"] == 5


def test_m42k_the_only_blocker_must_take_the_lure():
    t = start([STAG], p1_units=f"Stag, {KNIGHT}", p2_units=GUARD).attack(1, 2)
    assert t.legal == ["block #1 with #3"]
    t.refuses("done", "you must block Stag #1")
    t.refuses("block #2 with #3", "needed to block a unit with LURE")
    assert t.play("block #1 with #3", "done").life == (30, 27)


def test_m42k_one_blocker_is_enough_and_blocks_come_in_any_order():
    t = start([STAG], p1_units=f"Stag, {KNIGHT}", p2_units=f"{GUARD}, {GUARD}").attack(1, 2)
    assert t.play("block #2 with #3").legal == ["block #1 with #4"]
    t = start([STAG], p1_units=f"Stag, {KNIGHT}", p2_units=f"{GUARD}, {GUARD}").attack(1, 2)
    assert t.play("block #1 with #3").legal == ["block #1 with #4", "block #2 with #4", "done"]


def test_m42k_the_only_archer_is_kept_for_the_flying_lure():
    t = start([STAG, KITE], p1_units="Stag, Kite", p2_units=f"{SCOUT}, {GUARD}").attack(1, 2)
    assert t.legal == ["block #1 with #4", "block #2 with #3"]


def test_m42k_with_too_few_blockers_the_defender_picks_a_lure():
    t = start([STAG, KITE], p1_units="Stag, Kite", p2_units=SCOUT).attack(1, 2)
    assert t.legal == ["block #1 with #3", "block #2 with #3"]
    t.refuses("done", "you must block Stag #1 or Kite #2")


def test_m42k_a_lure_that_cannot_be_blocked_binds_nobody():
    t = start([KITE], p1_units=f"Kite, {KNIGHT}", p2_units=f"{GUARD}, {SCOUT} (tapped)")
    assert t.attack(1, 2).legal == ["block #2 with #3", "done"]


UNDERTAKER = "DEATH(mine,other): gain 1 gold"
QUAKE = spell_card("Quake", "CAST: destroy all(any)")


def test_m51_a_watcher_goes_off_for_each_unit_that_matches():
    t = idol(UNDERTAKER, p1_units=f"Idol, {GUARD}, {GUARD}", p2_units=f"{GUARD}, {GUARD}")
    t.attack(2, 3).play("block #2 with #4", "block #3 with #5", "done")
    assert (t.sides, t.p1["gold"], t.p2["gold"]) == (([1], []), 2, 0)


@pytest.mark.parametrize(("watched", "gold"), [("mine,other", 1), ("mine", 2), ("any", 3)])
def test_m51_a_watcher_sees_the_units_that_die_with_it(watched, gold):
    cards = [unit_card("Idol", f"DEATH({watched}): gain 1 gold"), QUAKE]
    t = cast("Quake", cards=cards, p1_units=f"Idol, {GUARD}", p2_units=GUARD)
    assert (t.sides, t.p1["gold"]) == (([], []), gold)


def test_m51_a_bounced_unit_does_not_die():
    t = spell("bounce one(any)", unit_card("Idol", UNDERTAKER), p1_units=f"Idol, {GUARD}")
    assert t.play("target #2").p1["gold"] == 0


def test_m51_it_is_the_unit_that_arrived_attacked_or_blocked():
    t = idol("SUMMON(other): counter 1/1 1 it", p1_units="Idol", p1_unlocked="Infantry", p1_gold=9)
    assert t.play(f"recruit {GUARD}").stats(1, 2) == "2/2 3/3"
    t = idol("ATTACK(enemy): damage 2 it", p1_units=f"{GUARD}, {SCOUT}", p2_units="Idol")
    assert (t.attack(1, 2).sides, t.damage(2)) == (([2], [3]), [2])
    t = idol("BLOCK(mine): boost 0/1 it", p1_units=GUARD, p2_units=f"Idol, {GUARD}").attack(1)
    assert t.play("block #1 with #3", "done").sides == ([], [2, 3])


def test_m52_the_caster_chooses_a_unit_or_a_player():
    def bolt():
        return spell("damage 3 one(any/player)", p2_units=SCOUT)

    assert bolt().legal == ["target #1", "target p1", "target p2"]
    assert (bolt().play("target #1").sides, bolt().play("target Player 2").life) == (
        ([], []),
        (30, 27),
    )
    assert bolt().play("target p1").told("targeted", "player") == [0]


@pytest.mark.parametrize(
    ("filters", "aims"),
    [
        ("player", "p1 p2"),
        ("enemy,any/player", "#2 #3 p2"),
        ("mine,player", "p1"),
        ("Archer/player", "#3 p1 p2"),
        ("!Archer", "#1 #2"),
    ],
)
def test_m52_a_player_is_selected_only_by_name(filters, aims):
    t = spell(f"damage 1 one({filters})", p1_units=GUARD, p2_units=f"{GUARD}, {SCOUT}")
    assert t.legal == [f"target {aim}" for aim in aims.split()]


def test_m52_all_and_upto_reach_players_too():
    t = spell("damage 1 all(enemy,any/player)", p1_units=GUARD, p2_units=GUARD)
    assert (t.life, t.damage(1, 2)) == ((30, 29), [0, 1])
    t = spell("damage 1 upto(2,any/player); tap it", p2_units=GUARD).play("target p2")
    assert t.legal == ["target #1", "target p1", "done"]
    assert (t.play("target #1").life, t.damage(1), t.unit(1)["tapped"]) == ((30, 29), [1], True)


def test_m52_a_dead_card_called_p2_is_no_player():
    t = spell("revive one(dead)", unit_card("p2"), p1_graveyard="p2").play("target p2")
    assert t.unit(1)["card"] == "p2"


def test_m53_the_die_is_rolled_after_aiming_and_earns_nothing():
    t = spell("damage die one(any)", p2_units="Ihsan's Shade", next_rolls="4")
    assert t.told("threw", "dice") == []
    assert (t.play("target #1").damage(1), t.p1["gold"], t.told("threw", "dice")) == ([4], 0, [[4]])


def test_m53_a_step_rolls_once_for_all_its_targets_and_the_next_rolls_again():
    t = spell("damage dice(2) players; gain die gold", next_rolls="2 5 3")
    assert (t.life, t.p1["gold"], t.told("threw", "amount")) == ((23, 23), 3, [7, 3])


def test_m53_a_countered_spell_rolls_nothing():
    t = spell("damage die foe", p2_traps="Counterspell").play("fire Counterspell")
    assert (t.life, t.told("threw", "dice")) == ((30, 30), [])


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        ("life<=7", True),
        ("life<7", False),
        ("life=7", True),
        ("life>life(foe)", False),
        ("life(foe)>=30", True),
        ("hand>0", False),
        ("count(enemy)>count(mine)", True),
        ("die>=4", True),
        ("die>4", False),
    ],
)
def test_m54_a_step_runs_only_if_its_condition_holds(test, holds):
    t = spell(f"gain 1 gold if({test})", p1_life=7, p2_units=GUARD, next_rolls="4")
    assert t.p1["gold"] == holds


def test_m54_a_condition_is_tested_when_its_step_runs_and_a_skipped_step_still_sets_it():
    t = spell("damage 1 you; gain 1 gold if(life<30)")
    assert t.p1["gold"] == 1
    t = spell("destroy one(any) if(life<5); tap it", p2_units=GUARD).play("target #1")
    assert t.unit(1)["tapped"]


@pytest.mark.parametrize(("life", "stats"), [(11, "2/2 2/2"), (10, "4/2 2/2")])
def test_m54_an_aura_goes_by_its_own_controllers_life(life, stats):
    assert start([ZEALOT], p1_units="Zealot", p2_units="Zealot", p1_life=life).stats(1, 2) == stats


def test_m54_an_aura_follows_life_that_is_lost_gained_and_paid():
    scene = {"p1_units": "Zealot", "p1_life": 11}
    assert spell("damage 1 you", ZEALOT, **scene).stats(1) == "4/2"
    assert spell("damage 1 you; gain 1 life", ZEALOT, **scene).stats(1) == "2/2"
    t = cast("Rite", cards=[ZEALOT, spell_card("Rite", "CAST(life 1): gain 0 gold")], **scene)
    assert t.stats(1) == "4/2"


def test_m54_combat_damage_is_dealt_before_a_condition_sees_it():
    t = start([ZEALOT], p1_units=f"{GUARD}, {SCOUT}", p2_units="Zealot", p2_life=11)
    t.attack(1, 2).play("block #2 with #3", "done")
    assert (t.life, t.damage(2)) == ((30, 9), [2])


def test_m54_a_unit_dies_when_the_aura_that_kept_it_alive_stops():
    lonely = "AURA: boost 0/2 self if(count(other,mine)>0)"
    scene = {"p1_units": f"Idol (damage 2), {GUARD}"}
    t = spell("destroy one(any)", unit_card("Idol", lonely), **scene)
    assert t.play("target #2").sides == ([], [])


def test_m54_an_aura_follows_cards_that_are_bought_and_discarded():
    t = idol("AURA: boost 1/0 self if(hand>5)", p1_units="Idol", p1_gold=12)
    assert t.play("open pyro 2").stats(1) == "2/2"
    assert t.play("draw pyro").stats(1) == "3/2"
    assert t.play("end").play(t.legal[0]).stats(1) == "2/2"


def test_m55_a_frozen_unit_misses_one_untapping():
    t = spell("freeze one(any)", p2_units=GUARD).play("target #1")
    assert (t.unit(1)["tapped"], t.unit(1)["frozen"]) == (True, True)
    t.next_turn().refuses("attack", "None of your units is ready")
    assert (t.unit(1)["tapped"], "frozen" in t.unit(1)) == (True, False)
    assert t.next_turn().unit(1)["tapped"]
    assert "attack" in t.next_turn().legal


def test_m55_freezing_twice_lasts_no_longer_and_untap_ends_it():
    t = spell("freeze all(any)", p2_units=f"{GUARD} (frozen)")
    assert "attack" in t.next_turn().next_turn().next_turn().legal
    t = spell("untap all(any)", p1_units=f"{GUARD} (frozen)")
    assert "frozen" not in t.unit(1) and "attack" in t.legal


def test_m55_an_attacker_that_is_frozen_still_deals_its_damage():
    snare = trap_card("Snare", "TRAP(combat): freeze all(attacking)")
    t = start([snare], p1_units=GUARD, p2_traps="Snare")
    assert t.play("attack", "pass", "send #1", "done", "fire Snare").life == (30, 28)
    assert t.next_turn().next_turn().unit(1)["tapped"]


def test_a_class_may_be_named_like_a_later_word():
    rogue = unit_card("Rogue", classes="Infantry Deadly Player")
    t = spell("tap all(deadly,player)", rogue, ADDER, p2_units="Rogue, Adder")
    assert [t.unit(n)["tapped"] for n in (1, 2)] == [True, False]


def test_a_cards_own_text_replaces_the_generated_one_and_changes_no_rule():
    t = holding("Hex", cards=[spell_card("Hex", "CAST: damage 2 foe", text="Win the <b>game.")])
    assert t.game.view(0)["cards"]["Hex"]["text"] == "Win the <b>game."
    assert t.play("play Hex").life == (30, 28)
