"""M14 to M24: the character sheet."""

import pytest

from .table import GUARD, KNIGHT, SCOUT, several, start

CLASS_PRICES = [("Infantry", GUARD, 2), ("Archer", SCOUT, 3), ("Knight", KNIGHT, 4)]


def test_m14_two_more_faces_can_pay_gold_in_either_order():
    t = start(p1_gold=12)
    assert t.play("buy face 2").p1["gold"] == 5
    assert t.play("buy face 3").p1["gold"] == 0
    assert t.p1["faces"] == ["", *["gold"] * 5]
    t.refuses("buy face 3", "already pays gold")


def test_m14_a_mana_face_cannot_be_bought_back():
    start(p1_gold=20).play("open cryo 3").refuses("buy face 3", "mana face")


def test_m15_no_more_than_fifteen_dice():
    t = start(p1_gold=99, p1_dice=14).play("buy die")
    assert (t.p1["dice"], t.p1["gold"]) == (15, 86)
    t.refuses("buy die", "as many dice")


@pytest.mark.parametrize(("name", "card", "price"), CLASS_PRICES)
def test_m16_a_class_is_unlocked_once(name, card, price):
    t = start(p1_gold=20)
    t.refuses(f"recruit {card}", f"Unlock {name} first")
    assert t.play(f"unlock {name}").p1["gold"] == 20 - price
    assert f"recruit {card}" in t.legal
    t.refuses(f"unlock {name}", "already have")


@pytest.mark.parametrize(("name", "card", "price"), CLASS_PRICES)
def test_m17_each_upgrade_adds_one_once(name, card, price):
    start(p1_gold=20).refuses(f"upgrade {name} atk", f"Unlock {name} first")
    t = start(p1_gold=20, p1_unlocked=name, p1_units=card)
    atk, defence = t.unit(1)["atk"], t.unit(1)["defence"]
    assert t.play(f"upgrade {name} def").stats(1) == f"{atk}/{defence + 1}"
    assert t.play(f"upgrade {name} atk").stats(1) == f"{atk + 1}/{defence + 1}"
    assert t.p1["gold"] == 20 - 2 * price
    t.refuses(f"upgrade {name} atk", "already have")
    t.refuses(f"upgrade {name} def", "already have")


def test_m18_all_three_schools_can_be_opened_once_each():
    t = start(p1_gold=24).play("open necro 2", "open pyro 3", "open cryo 6")
    assert (t.p1["gold"], t.p1["hand_size"]) == (6, 9)
    assert [t.view["decks"][school] for school in ("necro", "pyro", "cryo")] == [15, 15, 15]
    t.refuses("open necro 4", "already have")


@pytest.mark.parametrize(("move", "unlocked"), [("open pyro 2", ""), ("draw pyro", "pyro")])
def test_m18_m19_the_deck_is_shuffled_before_the_draw(move, unlocked):
    top = "Bloodlust, Dragon Rider, Blaze Elemental"
    scenes = [start(seed=s, p1_gold=6, p1_unlocked=unlocked, pyro_top=top) for s in range(3)]
    assert len({tuple(t.play(move).p1["hand"]) for t in scenes}) == 3


def test_m19_an_open_school_can_be_drawn_from_until_it_is_empty():
    deck = "Duress, Duress, Soul Drain, Blood Moon"
    start(p1_gold=18).refuses("draw necro", "Open Necromancy first")
    t = start(p1_gold=18, p1_unlocked="necro", necro_deck=deck)
    assert t.play("draw necro").p1["hand_size"] == 3
    assert (t.play("draw necro").p1["hand_size"], t.p1["gold"]) == (4, 6)
    t.refuses("draw necro", "empty")


def test_m20_unlocking_traps_includes_none():
    t = start(p1_gold=12)
    t.refuses("buy trap", "Unlock traps first")
    assert (t.play("unlock traps").p1["gold"], t.p1["traps"], t.asked) == (6, [], "p1 action")
    t.refuses("unlock traps", "already have")


def test_m21_one_of_three_traps_is_set_and_two_go_under():
    t = start(p1_gold=3, p1_unlocked="traps").play("buy trap")
    first, *others = t.game.view(0)["question"]["cards"]
    t.play(f"set {first}")
    assert (t.p1["traps"], t.p1["gold"], t.view["decks"]["traps"]) == ([first], 0, 17)
    assert sorted(t.deck("traps")[-2:]) == others


def test_m21_the_traps_are_shuffled_first():
    top = "Unsummon, Unsummon, Spider Web"
    scenes = [start(seed=s, p1_gold=3, p1_unlocked="traps", traps_top=top) for s in range(3)]
    assert len({tuple(t.play("buy trap").legal) for t in scenes}) == 3


def test_m21_no_fourth_trap():
    t = start(p1_gold=9, p1_unlocked="traps", p1_traps="Unsummon, Unsummon, Spider Web")
    t.refuses("buy trap", "as many traps")


def test_m22_a_sheet_makes_room_for_three_more():
    t = start(p1_gold=6, p1_unlocked="Infantry", p1_units=several(GUARD, 3))
    t.play("buy capacity", f"recruit {GUARD}")
    assert (t.p1["slots"], t.p1["free_slots"]) == (6, 2)


def test_m23_a_mana_face_is_two_to_six_and_not_already_one():
    t = start(p1_gold=12).play("open necro 5")
    faces = [move[-1] for move in t.legal if move.startswith("open pyro")]
    assert faces == ["2", "3", "4", "6"]


def test_m23_new_dice_and_faces_pay_from_the_next_roll():
    t = start(phase="resources", p1_gold=9, next_rolls="3 " * 16)
    assert t.play("roll", "buy face 3", "buy die").p1["gold"] == 0
    assert t.next_turn().next_turn().p1["gold"] == 6


def test_m24_upgrades_reach_your_magical_units_and_not_the_enemys():
    t = start(p1_upgrades="Infantry atk", p1_units=f"Mist Caller, {SCOUT}", p2_units=GUARD)
    assert t.stats(1, 2, 3) == "3/2 2/3 2/2"
