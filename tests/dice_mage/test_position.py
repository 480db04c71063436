"""The written position: every key, and what is refused."""

import re
from pathlib import Path

import pytest

import dicehall

from .table import GUARD, KNIGHT, PINNED, SCOUT, Table, dealt, several, start

NOTATION = Path(__file__).parents[2] / "docs" / "notation" / "dice-mage.md"


def test_an_empty_position_is_player_ones_action_phase_with_a_full_box():
    t = start()
    assert (t.asked, t.legal, t.life, t.p2["gold"]) == ("p1 action", ["end"], (30, 30), 0)
    assert t.census() == dealt(1).census()


@pytest.mark.parametrize("p", ["p1", "p2"])
def test_every_key_of_a_player(p):
    keys = {
        "life": 7,
        "gold": 8,
        "mana": "2B R r",
        "dice": 9,
        "faces": "- U gold gold - gold",
        "unlocked": "Knight traps necro",
        "upgrades": "archer DEF, Infantry atk",
        "sheets": 2,
        "turns": 11,
        "units": KNIGHT,
        "hand": "duress, Bloodlust",
        "traps": "Unsummon",
        "graveyard": SCOUT,
    }
    t = start(**{f"{p}_{key}": value for key, value in keys.items()})
    expected = {
        "life": 7,
        "gold": 8,
        "mana": {"B": 2, "R": 2, "U": 0},
        "dice": 9,
        "faces": ["", "U", "gold", "gold", "", "gold"],
        "unlocked": ["Archer", "Infantry", "Knight", "cryo", "necro", "traps"],
        "upgrades": ["Infantry atk", "Archer def"],
        "slots": 6,
        "free_slots": 5,
        "turns": 11,
        "hand": ["Bloodlust", "Duress"],
        "traps": ["Unsummon"],
        "graveyard": [SCOUT],
    }
    assert {key: getattr(t, p)[key] for key in expected} == expected
    assert t.census() == dealt(1).census()


@pytest.mark.parametrize(
    ("mark", "field", "value"),
    [
        ("tapped", "tapped", True),
        ("sick", "sick", True),
        ("stolen", "owner", 1),
        ("borrowed", "borrowed", True),
        ("damage 1", "damage", 1),
        ("counters +1/+2", "counters", [1, 2]),
        ("boost -1/3", "boost", [-1, 3]),
        ("gains haste", "keywords", ["RANGED", "HASTE"]),
        ("loses RANGED", "keywords", []),
    ],
)
def test_a_mark_on_a_unit(mark, field, value):
    assert start(p1_units=f"{SCOUT} #7 ({mark})").unit(7)[field] == value


def test_a_used_ability_is_spent():
    start(p1_units="Archivist (used)").refuses("use #1", "already worked")


def test_unit_numbers_go_on_from_the_highest():
    t = start(p1_units=f"{GUARD} #5, {GUARD}", p2_units=f"{GUARD} #2", p1_hand=GUARD, p1_gold=3)
    assert t.play(f"play {GUARD}").sides == ([5, 6, 7], [2])


def test_active_and_attacked():
    t = start(active="p2", attacked="yes", p2_units=GUARD)
    assert t.asked == "p2 action"
    t.refuses("attack", "already attacked")


@pytest.mark.parametrize(
    ("phase", "marks", "asked"),
    [
        ("resources", "", "p1 roll"),
        ("action", "", "p1 action"),
        ("combat", "", "p1 attackers"),
        ("attackers", "", "p1 attackers"),
        ("blockers", "attacking", "p2 blockers"),
        ("discard", "", "p2 roll"),
    ],
)
def test_each_phase(phase, marks, asked):
    assert start(phase=phase, p1_units=f"{GUARD} ({marks})", p2_units=GUARD).asked == asked


def test_the_damage_phase_with_blocked_and_unblocked_attackers():
    attackers = f"{GUARD} (attacking), {GUARD} (blocked), {KNIGHT} (attacking)"
    t = start(phase="damage", p1_units=attackers, p2_units=f"{SCOUT} (blocking #1)")
    assert (t.life, t.sides, t.view["attacked"]) == ((30, 27), ([2, 3], [4]), True)


@pytest.mark.parametrize(
    ("deck", "first", "second", "size"),
    [
        ("mercenaries", "Siege Lancer", "Powder Sapper", 36),
        ("traps", "Unsummon", "Spider Web", 18),
        ("necro", "Duress", "Blood Moon", 18),
        ("pyro", "Bloodlust", "Earthquake", 18),
        ("cryo", "Archivist", "Brainstorm", 18),
    ],
)
def test_the_top_of_a_deck_and_the_whole_of_it(deck, first, second, size):
    order = start(pool="", **{f"{deck}_top": f"{first}, {second}"}).deck(deck)
    assert (order[:2], len(order)) == ([first, second], size)
    whole = start(pool="", **{f"{deck}_top": first, f"{deck}_deck": second})
    assert whole.deck(deck) == [first, second]


def test_pool_and_stacks():
    view = start(pool="Siege Lancer", stacks=f"{SCOUT} 2", p1_units=GUARD).view
    assert (view["pool"], view["decks"]["mercenaries"]) == (["Siege Lancer"], 35)
    assert view["stacks"] == {GUARD: 14, SCOUT: 2, KNIGHT: 9}


def test_next_rolls_serve_both_players_in_order():
    t = start(phase="resources", p1_dice=2, p2_dice=1, next_rolls="3 1 6").play("roll").next_turn()
    assert (t.p1["roll"], t.p2["roll"]) == ([3, 1], [6])


def test_the_example_in_the_manual_plays_as_it_says():
    blocks = re.findall(r"```(\w+)\n(.*?)```", NOTATION.read_text(encoding="utf-8"), re.DOTALL)
    position, moves = (text for kind, text in blocks if kind == "text")
    t = Table(dicehall.new_game("dice-mage", seed=1, pack=PINNED, position=position))
    assert t.play(*moves.splitlines()).game.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ("p1 lif: 3", "did you mean p1 life?"),
        ("p1 life: 0", "from 1 to 999"),
        ("p1 gold: 1\np1 gold: 2", "Line 2 (p1 gold): Line 1 already sets this"),
        ("p1 dice: 16", "from 1 to 15"),
        ("p1 sheets: 4", "from 1 to 3"),
        ("p1 turns: 61", "from 0 to 60"),
        ("p1 mana: 2G", "Unknown colour 'G'"),
        ("p1 faces: gold gold", "Expected 6 entries"),
        ("p1 unlocked: Wizard", "Unknown unlock"),
        ("p1 upgrades: Knight", "Unknown upgrade"),
        ("active: p3", "Unknown seat"),
        ("phase: lunch", "Unknown phase"),
        ("attacked: twice", "Unknown answer"),
        ("next rolls: 7", "from 1 to 6"),
        ("p1 hand: Lightning Blot", "did you mean Lightning Bolt?"),
        ("p1 hand: Unsummon", "Unsummon cannot be here"),
        ("p1 hand: Dragon", "Dragon cannot be here"),
        ("p1 graveyard: Archivist", "Archivist cannot be here"),
        (f"pool: {GUARD}", "cannot be here"),
        ("pyro top: Duress", "Duress cannot be here"),
        ("p1 hand: Archivist\np2 units: Archivist", "no more than 1 of Archivist"),
        ("p1 traps: Unsummon, Unsummon, Spider Web, Spider Web", "more traps than may be set"),
        (f"stacks: {KNIGHT} 10", "from 0 to 9"),
        (f"stacks: {KNIGHT}", "then how many are left"),
        ("p1 units: Duress", "Duress is not a unit"),
        (f"p1 units: {GUARD} #x", "Write Name #1 (marks)"),
        (f"p1 units: {GUARD} #1, {GUARD} #1", "Two units are numbered 1"),
        (f"p1 units: {several(GUARD, 4)}", "p1 has more units than slots"),
        (f"p1 units: {GUARD} (borrowed)\np2 units: {several(GUARD, 3)}", "p2 has more units"),
        (f"p1 units: {GUARD} (sleepy)", "Unknown mark"),
        (f"p1 units: {GUARD} (tapped sick)", "Put a comma between marks"),
        (f"p1 units: {GUARD} (boost 1)", "Expected a whole number"),
        (f"p1 units: {GUARD} (attacking)", "cannot be attacking"),
        (f"phase: blockers\np2 units: {GUARD} (attacking)", "cannot be attacking for p2"),
        (f"p2 units: {GUARD} (blocking #1)", "only in the blockers or damage phase"),
        (f"phase: damage\np2 units: {GUARD} (blocking #9)", "not an enemy attacker"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(position, message):
    with pytest.raises(dicehall.BadInput, match=re.escape(message)):
        dicehall.new_game("dice-mage", seed=1, pack=PINNED, position=position)
