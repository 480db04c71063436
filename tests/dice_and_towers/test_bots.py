import pytest

import dicehall
from tests.dice_and_towers.story import Story

SIX = "tower: D20 D6 D6 D12 D10 D8\n"


@pytest.mark.parametrize(
    ("position", "move"),
    [
        ("tower: D20 D6 D6 D12 D10", "roll"),
        (SIX, "stop"),
        ("tower: D20 D4", "banner"),
        (SIX + "p1 scores: 90 90 90\np2 scores: 0 0", "roll"),
        ("tower: D20\np1 scores: 10 10 10\np2 scores: 20 20", "stop"),
    ],
    ids=["short of the bonus", "at the bonus", "on a spire", "far behind", "safely ahead"],
)
def test_basic_builds_to_six_and_watches_the_score_on_its_last_turn(position, move):
    game = Story(position).game
    assert dicehall.bot("dice-and-towers", "basic").choose(game.turn(game.to_move[0])) == move
