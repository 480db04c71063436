"""The rules of every mode, the options, and the worked examples."""

from collections import Counter

import pytest

import dicehall
from tests.dice_and_towers.story import Story

FIVE = "tower: D20 D6 D6 D12 D10\n"
SEVEN = "tower: D20 D6 D6 D12 D10 D8 D4\nnext rolls: 10 6 6 7 4 5 2\n"


@pytest.mark.parametrize("players", [1, 3, 8])
def test_t1_t10_seats_play_in_order_for_three_turns_each(players):
    story, order = Story(players=players), []
    while not story.game.outcome:
        order += story.game.to_move
        story.play("roll", "place", "stop")
    assert order == list(range(players)) * 3


def test_t2_the_supply_is_two_of_each_and_whole_again_every_turn():
    story = Story("tower: D8 D8 D6")
    assert [shape["left"] for shape in story["supply"]] == [2, 1, 0, 2, 2, 2]
    story.play("stop")
    assert [shape["left"] for shape in story["supply"]] == [2] * 6


def test_t2_a_d10_rolls_1_to_10():
    sums = {Story("tower: D10", seed=seed).play("stop").scores()[0] for seed in range(150)}
    assert sums == set(range(1, 11))


def test_t3_the_die_die_is_even_and_is_never_scored():
    shapes = Counter(Story("tower: D6", seed=seed).play("roll")["held"] for seed in range(1200))
    # 200 each, give or take four deviations of 13.
    assert sorted(shapes) == [4, 6, 8, 10, 12, 20]
    assert all(148 < count < 252 for count in shapes.values())
    assert Story("next shapes: D20\nnext rolls: 3").play("roll", "place", "stop").scores() == [3]


def test_t4_a_d4_on_an_empty_tower_is_a_mulligan():
    story = Story("next shapes: D4 D8\nnext rolls: 5").play("roll", "place", "stop")
    assert [event["shape"] for event in story.events("mulligan")] == [4]
    assert story.scores() == [5]


def test_t4_a_shape_that_has_run_out_is_a_mulligan_however_often():
    story = Story("tower: D8 D8\nnext shapes: D8 D8 D8 D6").play("roll")
    assert (len(story.events("mulligan")), story["held"]) == (3, 6)


def test_t5_a_turn_opens_with_a_roll_and_a_rolled_shape_must_be_placed():
    story = Story("next shapes: D8")
    story.refuses("stop", "opens with a roll")
    story.refuses("place", "no die in your hand")
    story.play("roll")
    story.refuses("stop", "D8 must be placed")
    assert story.play("place").legal == ["roll", "stop"]


def test_t6_a_spire_ends_the_stacking_and_allows_the_banner():
    story = Story("tower: D12\nnext shapes: D4\nnext placements: stands")
    story.refuses("banner", "needs a D4")
    story.play("roll", "place").refuses("roll", "Nothing stacks")
    assert story.legal == ["banner", "stop"]


def test_t7_a_topple_scores_nothing_and_ends_the_turn():
    story = Story(FIVE + "held: D8\nnext placements: falls").play("place")
    assert (story.scores(), story["active"], story["tower"]) == ([0], 1, [])


def test_t8_five_dice_score_their_sum():
    assert Story(FIVE + "next rolls: 11 3 4 8 5").play("stop").scores() == [31]


@pytest.mark.parametrize("sixth", ["D8", "D4"])
def test_t8_six_dice_score_double_and_the_spire_counts(sixth):
    story = Story(FIVE + f"held: {sixth}\nnext placements: stands\nnext rolls: 11 3 4 8 5 4")
    assert story.play("place", "stop").scores() == [70]


def test_t9_a_banner_triples_at_any_height():
    story = Story("tower: D12 D10 D4\nnext placements: stands\nnext rolls: 7 4 3")
    assert story.play("banner").scores() == [42]


@pytest.mark.parametrize(
    ("move", "verdict", "score"),
    [("stop", "stands", 80), ("banner", "stands", 120), ("banner", "falls", 0)],
)
def test_t9_a_banner_replaces_the_doubling_or_loses_all(move, verdict, score):
    assert Story(SEVEN + f"next placements: {verdict}").play(move).scores() == [score]


@pytest.mark.parametrize(("roll", "winners"), [(4, (0,)), (5, (0, 1)), (6, (1,))])
def test_t10_the_highest_total_wins_and_a_tie_is_shared(roll, winners):
    story = Story(f"p1 scores: 10 20 5\np2 scores: 30 0\ntower: D6\nnext rolls: {roll}")
    outcome = story.play("stop").game.outcome
    assert (outcome.scores, outcome.winners) == ((35, 30 + roll), winners)


def test_t11_at_a_dead_end_one_can_only_stop():
    story = Story("tower: D6", supply=[0, 3, 0, 0, 0, 0], no_repeat=True)
    assert story.legal == ["stop"]
    story.refuses("roll", "only stop")


def test_t12_the_supply_can_be_changed_but_needs_a_die_to_start_with():
    story = Story("tower: D6 D6\nnext shapes: D8 D6", supply="0,3,0,0,0,0").play("roll")
    assert (len(story.events("mulligan")), story["held"]) == (1, 6)
    with pytest.raises(dicehall.BadInput, match="not a D4"):
        Story(supply=[6, 0, 0, 0, 0, 0])
    with pytest.raises(dicehall.BadInput, match="from 0 to 6"):
        Story(supply=[7, 1, 1, 1, 1, 1])


@pytest.mark.parametrize(("no_repeat", "held"), [(False, 6), (True, 8)])
def test_t13_no_repeat_makes_the_top_shape_a_mulligan(no_repeat, held):
    assert (
        Story("tower: D8 D6\nnext shapes: D6 D8", no_repeat=no_repeat).play("roll")["held"] == held
    )


def test_t14_roll_first_scores_the_running_sum_with_its_bonus():
    chance = "next shapes: D20 D4\nnext rolls: 17 2 1 1\nnext placements: stands stands stands"
    story = Story(chance, roll_first=True).play("roll")
    assert story["values"] == [17]
    assert story.play("place", "roll", "place", "banner").scores() == [57]


def test_t14_a_topple_loses_the_running_sum():
    story = Story("tower: D20\nheld: D6\nvalues: 20 6\nnext placements: falls", roll_first=True)
    assert story.play("place").scores() == [0]


@pytest.mark.parametrize(("roll", "winners"), [(5, ()), (6, (0,))])
def test_t15_solo_needs_over_200(roll, winners):
    story = Story(f"p1 scores: 100 95\ntower: D6\nnext rolls: {roll}", players=1).play("stop")
    assert story.game.outcome.winners == winners


T24 = {
    "steady": ("0 0 1 1 4 6 11 15 24 29 29 29", "0 0 0 1 1 2 5 11 14 17 20 20", 20),
    "normal": ("0 1 3 6 13 19 25 33 39 48 48 48", "0 1 2 4 6 10 15 21 27 32 37 37", 33),
    "shaky": ("0 3 10 17 23 33 42 51 56 61 61 61", "0 2 6 9 12 18 26 34 39 43 52 52", 47),
}


@pytest.mark.parametrize("hand", T24)
def test_t17_t24_each_seat_gets_the_odds_of_its_steadiness(hand):
    def risk(below, held):
        position = f"p1 scores: 0\ntower: {' '.join((['D6', 'D8'] * 6)[:below])}\n{held}"
        return Story(position, steadiness=["steady", hand], supply=[6] * 6)["risk"]

    dice, spires, banner = T24[hand]
    assert [risk(n, "held: D20") for n in range(12)] == list(map(int, dice.split()))
    assert [risk(n, "held: D4") for n in range(1, 12)] == list(map(int, spires.split()))[1:]
    assert Story("tower: D6 D4", steadiness=hand)["risk"] == banner


def test_t24_a_sixth_die_falls_19_times_in_100():
    falls = sum(bool(Story(FIVE + "held: D8", seed=n).play("place").scores()) for n in range(3000))
    # 570, give or take four deviations of 21.5.
    assert 484 < falls < 656


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("tower: D4", "cannot start with a D4"),
        ("tower: D6 D4 D8", "nothing stacks on a D4"),
        ("tower: D6 D6\nheld: D6", "no D6 is left"),
        ("p2 scores: 5", "p1 needs a score for turn 1"),
        ("p1 scores: 1 2 3\np2 scores: 1 2 3", "no turn to play"),
        ("tower: D6\nvalues: 3", "needs 0 values"),
        ("tower: D6\nphase: sum", "Unknown phase"),
        ("tower: D6 D4\nbanner: yes", "sum phase"),
    ],
)
def test_an_impossible_position_is_refused(position, cause):
    with pytest.raises(dicehall.BadInput, match=cause):
        Story(position)


def test_a_position_may_have_notes_and_an_editors_mark():
    assert Story("\ufeff# A good start\n\nTOWER d20, d6  # so far")["tower"] == [20, 6]
