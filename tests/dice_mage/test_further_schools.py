"""M50: schools that a pack founds."""

import pytest

import dicehall
from dicehall.core.packs import BadPack

from .table import dealt, pack_with, spell_card, start, unit_card

FERN = unit_card("Fern", deck="verdancy", cost="1G", classes="Plant")
SEED = spell_card("Seed", "CAST: draw 1 Verdancy; gain 1 G", deck="Verdancy", cost="G")
HALO = unit_card("Halo", "AURA: boost 1/1 all(Verdancy)", deck="Lumen", cost="W", classes="Angel")
CARDS = [FERN, SEED, HALO]


def test_m50_each_has_a_deck_and_mana_of_its_own():
    view = dealt(1, pack_with(CARDS)).view
    assert list(view["decks"].items())[-2:] == [("Verdancy", 5), ("Lumen", 3)]
    assert view["players"][0]["mana"] == dict.fromkeys("BRUGW", 0)
    assert dealt(1).view["players"][0]["mana"] == dict.fromkeys("BRU", 0)


def test_m50_it_is_opened_and_studied_as_a_printed_school_is():
    t = start(CARDS, p1_gold=12, next_rolls="1 1 1 1 1  4 4 5 1 1")
    t.refuses("draw Verdancy", "Open Verdancy first")
    t.play("open verdancy 4")
    assert (t.p1["gold"], t.p1["hand_size"], t.p1["faces"][3]) == (6, 3, "G")
    t.refuses("open Lumen 4", "mana face for good")
    assert (t.play("draw Verdancy").p1["hand_size"], t.view["decks"]["Verdancy"]) == (5, 0)
    t.next_turn().next_turn()
    assert (t.p1["gold"], t.p1["mana"]["G"]) == (1, 2)
    assert "rolls 4 4 5 1 1 and gains 1 gold and 2 green mana" in t.told("rolled", "text")[-1]


def test_m50_its_mana_pays_its_letters_and_any_number():
    t = start(CARDS, p1_hand="Fern, Ember Pyromaniac", p1_mana="2R")
    t.refuses("play Fern", "It costs 1 green mana, and you have 0")
    t = start(CARDS, p1_hand="Ember Pyromaniac", p1_mana="R G W").play("play Ember Pyromaniac")
    assert t.legal == ["pay G", "pay W"]


def test_m50_its_name_is_a_filter_and_a_deck_and_its_cards_go_back_under():
    t = start(CARDS, p1_units="Fern, Halo", p1_hand="Seed", p1_mana="G", verdancy_top="Fern")
    assert t.stats(1, 2) == "3/3 2/2"
    assert (t.play("play Seed").p1["hand"], t.p1["mana"]["G"]) == (["Fern"], 1)
    assert t.deck("Verdancy")[-1] == "Seed"


def test_m50_a_face_in_a_position_opens_it():
    assert start(CARDS, p1_faces="- G - gold gold gold").p1["unlocked"] == ["Verdancy"]
    with pytest.raises(dicehall.BadInput, match="Unknown colour 'P'"):
        start(CARDS, p1_mana="P")


@pytest.mark.parametrize(
    ("cells", "problem"),
    [
        ({"deck": "Verdancey", "cost": "G"}, "green mana is Verdancy's"),
        ({"deck": "Verdancy", "cost": "R"}, "A Verdancy card costs G"),
        ({"deck": "Verdancy", "cost": "W"}, "A Verdancy card costs G"),
        ({"deck": "Sorcery", "cost": "R"}, "A new school's cards cost G, W, P or O"),
        ({"deck": "Blood Magic", "cost": "P"}, "A school's name is a word"),
        ({"deck": "Enemy", "cost": "P"}, "A school's name is a word"),
        ({"deck": "Tokens", "cost": "P"}, "No school of this pack has purple mana"),
        ({"classes": "Infantry Verdancy"}, "Verdancy is a school"),
    ],
)
def test_m50_a_school_is_never_founded_by_a_slip(cells, problem):
    with pytest.raises(BadPack, match=problem):
        start([FERN, unit_card("Odd", **cells)])
