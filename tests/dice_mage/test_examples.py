"""The worked examples E1 to E10. Tom is Player 1 and Jean is Player 2."""

from .table import GUARD, KNIGHT, SCOUT, holding, several, start


def treetop_is_double_blocked():
    t = holding(
        "Ember Pyromaniac",
        p1_units="Treetop Archer",
        p2_units=f"{SCOUT}, Knight's Squire",
        next_rolls="1 " * 10,
    )
    return t.attack(1).play("block #1 with #2", "block #1 with #3", "done")


def test_e1_tom_kills_the_squire_and_wounds_the_scout():
    t = treetop_is_double_blocked().play("assign 2 to #2")
    assert (t.p1["graveyard"], t.p2["graveyard"]) == (["Treetop Archer"], ["Knight's Squire"])
    assert (t.damage(2), t.unit(2)["tapped"], t.life) == ([2], False, (30, 30))
    hits = zip(t.told("damaged", "unit"), t.told("damaged", "amount"), strict=True)
    assert sum(amount for unit, amount in hits if unit == 1) == 4


def test_e2_tom_kills_the_scout_instead():
    assert treetop_is_double_blocked().play("assign 3 to #2").sides == ([], [3])


def test_e3_the_pyromaniac_finishes_the_scout_in_the_same_turn():
    t = treetop_is_double_blocked().play("assign 2 to #2", "play Ember Pyromaniac", "target #2")
    assert t.sides == ([4], [])


def test_e4_a_turn_later_the_scout_has_healed():
    t = treetop_is_double_blocked().play("assign 2 to #2").next_turn().next_turn()
    assert t.play("play Ember Pyromaniac", "target #2").damage(2) == [2]


def test_e5_the_sixth_die_costs_four_and_the_seventh_five():
    t = start(p1_gold=9)
    assert t.play("buy die").p1["gold"] == 5
    assert (t.play("buy die").p1["gold"], t.p1["dice"]) == (0, 7)


def test_e6_a_mana_face_pays_mana_and_no_gold():
    t = start(p1_gold=6, next_rolls="1 1 1 1 1  1 3 4 4 6").play("open pyro 4")
    t.next_turn().next_turn()
    assert (t.p1["gold"], t.p1["mana"]) == (1, {"B": 0, "R": 2, "U": 0})


def test_e7_capacity_costs_three_then_six_and_stops():
    t = start(p1_gold=9)
    assert t.play("buy capacity").p1["gold"] == 6
    assert (t.play("buy capacity").p1["gold"], t.p1["slots"]) == (0, 9)
    start(p1_gold=999, p1_sheets=3).refuses("buy capacity", "as many capacity sheets")


def test_e8_a_horse_archer_takes_the_upgrades_of_both_classes():
    t = start(p1_upgrades="Archer atk, Knight atk, Knight def", p1_gold=5, pool="Horse Archer")
    assert t.play("recruit Horse Archer").stats(1) == "5/4"
    assert t.attack(1).life == (30, 25)


def test_e9_armor_softens_each_of_two_blockers():
    t = start(p1_units=KNIGHT, p2_units=several(GUARD, 2)).attack(1)
    t.play("block #1 with #2", "block #1 with #3", "done", "assign 2 to #2")
    assert t.damage(1) == [2]


def test_e10_up_to_three_tramples_over():
    t = start(p1_units="Siege Lancer", p2_units=GUARD).attack(1).play("block #1 with #2", "done")
    assert t.legal == [f"assign {n} to #2" for n in (2, 3, 4, 5)]
    assert t.play("assign 2 to #2").life == (30, 27)
