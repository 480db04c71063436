"""H35 to H40: playing alone."""

import pytest

import dicehall
from tests.dicey_towers.table import (
    AREAS,
    FULL,
    GUESTS,
    alone,
    blunders,
    guests,
    hand,
    moments,
    numbers,
    play,
    pool,
    refusal,
    start,
    told,
)

POOL = "black 1 3 6 | white 2 4 5"


def openings(game):
    return [move.removeprefix("open ") for move in game.legal_moves(0) if "open" in move]


def test_h35_guests_lie_face_up_and_areas_face_down_even_after_a_visit():
    game = alone(POOL)
    assert (len(guests(game)), hand(game), game.view(0)["team"]) == (5, [], None)
    assert hand(play(game, "open 3 with 3", "take 4", "write T1.n")) == []
    assert numbers(play(game, "open 3 with 6")) == {"T1.n": 4}


def test_h35_the_row_is_shuffled_once_and_never_changes():
    seen = {(c["position"], c["area"]) for g in moments(start(1)) for c in g.view(0)["areas"]}
    assert len(seen) == 5
    assert {hand(play(start(1, seed=seed), "check 1"))[0] for seed in range(40)} == set(AREAS)


def test_h36_black_dice_add_up_to_a_position():
    assert openings(alone("black 1 1 3 5 | white 1 1 1 1")) == [
        *("1 with 1", "2 with 1+1", "3 with 3", "4 with 1+3", "5 with 1+1+3", "5 with 5"),
    ]


def test_h36_a_six_opens_any_position_and_is_spent_alone():
    game = alone("black 4 6 6 | white 1 1 1")
    assert set(openings(game)) == {"4 with 4", *(f"{n} with 6" for n in range(1, 6))}
    assert "not possible" in refusal(game, 0, "open 4 with 4+6")
    assert pool(play(game, "open 2 with 6"))[0] == [4, 6]


def test_h36_the_round_ends_with_the_black_dice_and_white_ones_are_discarded():
    game = alone("black 1 3 | white 2 4 5 | next rolls 1 1 1 1 1 6 6 6 6 6")
    play(game, "open 4 with 3 + 1", "take 2", "write G1.1")
    assert (game.view(0)["round"], pool(game)) == (2, ([1] * 5, [6] * 5))


def test_h36_the_game_ends_after_round_14():
    game = play(alone("round 14 | black 5 | white 1 2"), "open 5 with 5", "take 1", "write S1.1")
    # Five guests without a cart are ten blunders (H39).
    assert (game.outcome.scores, pool(game), game.view(0)["phase"]) == ((-18,), ([], []), "over")


def test_h37_the_choice_is_made_on_seeing_the_card_and_cannot_be_declined():
    game = play(alone(POOL, "closet 6.. ... ..."), "open 5 with 6")
    assert game.legal_moves(0) == ["take 2", "take 4", "take 5", "erase S1.1"]
    assert "You can take or erase" in refusal(game, 0, "close")
    assert "not on the open card" in refusal(game, 0, "erase C1.1")
    assert pool(play(game, "take 4", "write S2.2")) == ([1, 3], [2, 5])


def test_h37_an_erase_rerolls_one_white_die_and_no_black():
    game = alone(POOL, "closet 6.. ... ... | next rerolls 1")
    play(game, "open 5 with 6", "erase S1.1", "reroll 5")
    assert (pool(game), hand(game)) == (([1, 3], [1, 2, 4]), [])
    assert numbers(play(game, "check 5")) == {}


def test_h37_a_full_card_is_erased_and_an_empty_one_written():
    game = alone(POOL, FULL["carts"])
    assert {m.split()[0] for m in play(game.clone(), "open 1 with 1").legal_moves(0)} == {"erase"}
    assert {m.split()[0] for m in play(game, "open 3 with 3").legal_moves(0)} == {"take"}


def test_h38_a_check_shows_one_area_for_a_blunder_and_no_dice():
    game = play(alone(POOL), "check 2")
    assert (hand(game), blunders(game), game.legal_moves(0)) == (["rooms"], 1, ["close"])
    assert (hand(play(game, "close")), pool(game)) == ([], ([1, 3, 6], [2, 4, 5]))
    assert "not a move now" in refusal(play(game, "open 1 with 1"), 0, "check 2")


def test_h38_a_break_shows_every_area_for_two_blunders_and_the_round():
    game = play(alone("round 3 | black 1 | white 1"), "open 1 with 1", "take 1", "write C1.0")
    assert (game.legal_moves(0), pool(game)) == (["roll", "break"], ([], []))
    play(game, "break")
    assert (hand(game), blunders(game), game.legal_moves(0)) == (AREAS, 2, ["close"])
    assert (hand(play(game, "close")), game.view(0)["round"]) == ([], 5)


def test_h38_there_is_no_break_once_the_dice_are_rolled():
    game = play(alone("round 8"), "roll")
    assert "not a move now" in refusal(game, 0, "break")
    assert (game.view(0)["round"], blunders(game)) == (8, 0)


def test_h40_three_guests_leaves_the_five_areas():
    game = alone("round 4", difficulty="three-guests")
    assert (len(guests(game)), hand(play(game, "break"))) == (3, AREAS)


def test_h40_face_up_shows_every_area_but_the_dice_still_choose():
    game = alone("black 2 | white 1", difficulty="face-up")
    assert (hand(game), game.legal_moves(0)) == (AREAS, ["open 2 with 2"])
    assert "not on the open card" in refusal(play(game, "open 2 with 2", "take 1"), 0, "write C1.1")


def test_h40_face_up_has_no_checks_or_breaks():
    *_, game = moments(start(1, difficulty="face-up"))
    assert (len(told(game, "rolled")), blunders(game)) == (14, 0)


@pytest.mark.parametrize("dice", ["3", "6"])
def test_h40_hard_shows_a_guest_only_while_dice_hold_their_position_open(dice):
    game = alone(GUESTS, POOL, difficulty="hard")
    assert guests(game) == []
    assert guests(play(game, f"open 3 with {dice}")) == ["Dunne"]
    assert guests(play(game, "take 2")) == ["Dunne"]
    assert guests(game, None) == []
    assert guests(play(game, "write T1.n")) == []


def test_h40_hard_checks_and_breaks_show_no_guests():
    assert guests(play(alone(POOL, difficulty="hard"), "check 3")) == []
    assert guests(play(alone("round 4", difficulty="hard"), "break")) == []


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (1, {"difficulty": "hard,face-up"}),
        (2, {"difficulty": "hard"}),
        (2, {"strict": True}),
        (1, {"spoken_clues": True}),
    ],
)
def test_h40_settings_do_not_combine_or_cross_over(players, options):
    with pytest.raises(dicehall.BadInput, match=next(iter(options))):
        start(players, **options)
