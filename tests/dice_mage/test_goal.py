"""M56: a position that must be won in this turn, its defender, and what a failure is told."""

import pytest

import dicehall
from dicehall.games.dice_mage.coach.walkthrough import walk_through
from tests.dice_mage.table import PINNED

# The Bolt must kill the Guard Infantry, or it blocks. The tapped Scout Archer is a decoy.
BOLT = """
p1 gold: 4
p1 mana: R
p1 hand: Lightning Bolt
p1 units: Scout Archer #1, Scout Archer #2
p2 life: 4
p2 units: Guard Infantry #3, Scout Archer #4 (tapped)
"""
# If the Bolt hurts the Scout Archer, the Sentry must finish it off before the attack.
SENTRY = """
p1 mana: R
p1 hand: Lightning Bolt
p1 units: Griffin Rider #1, Longbow Sentry #2
p2 life: 1
p2 units: Scout Archer #3 (counters 0/1), Guard Infantry #4
"""
ALL_IN = ["attack", "send #1", "send #2", "done"]


def played(position, moves):
    """Makes Player 1's moves, with `strong` defending."""
    position = f"goal: win this turn\npool:\n{position}"
    game = dicehall.new_game("dice-mage", position=position, pack=PINNED)
    for move in moves:
        game.play(0, move)
        while game.to_move == (1,):
            game.play(1, dicehall.bot("dice-mage", "strong").choose(game.turn(1)))
    return game


def test_m56_the_other_player_wins_by_surviving_the_turn():
    outcome = played(BOLT, [*ALL_IN, "end"]).outcome
    assert (outcome.winners, outcome.reason) == ((1,), "Player 2 survives with 2 life.")


@pytest.mark.parametrize("extra", [[], ["buy die"]])
def test_any_winning_line_wins(extra):
    game = played(BOLT, [*extra, "play Lightning Bolt", "target #3", *ALL_IN])
    assert (game.outcome.winners, walk_through(game)["mistake"]) == ((0,), None)


def test_the_defender_finds_the_one_block_that_survives_though_it_stops_less():
    # Stopping #1 leaves them on 5, but #2's LIFELINK then lets Player 1 outlive the Earthquake.
    # Stopping #2 leaves them on 4, but ARMOR holds its gain to 1, so the Earthquake kills both.
    position = """
        pyro deck:  # So the defender can tell what the card in hand is.
        p1 life: 4
        p1 mana: 9R
        p1 hand: Earthquake
        p1 units: Guard Infantry #1 (counters 1/0), Guard Infantry #2 (gains LIFELINK)
        p2 life: 7
        p2 units: Guard Infantry #3 (gains ARMOR)
    """
    game = played(position, [*ALL_IN, "play Earthquake"])
    assert "block #2 with #3" in [played["move"] for played in game.record()["moves"]]
    assert game.outcome.winners == ()


@pytest.mark.parametrize(
    ("position", "moves", "step", "text"),
    [
        (BOLT, ["buy die", *ALL_IN], 1, "You attacked too soon"),
        (BOLT, [], 0, "You ended your turn with the win still on the table."),
        (
            BOLT,
            ["play Lightning Bolt", "target #4", *ALL_IN],
            0,
            "Lightning Bolt was right, but not aimed at their Scout Archer.",
        ),
        (
            BOLT,
            ["play Lightning Bolt", "target #3", "attack", "send #1", "done"],
            1,
            "The attack needed more units.",
        ),
        (SENTRY, ["play Lightning Bolt", "target #3", *ALL_IN], 1, "You attacked too soon"),
    ],
)
def test_a_failure_is_traced_to_the_move_that_lost_the_win(position, moves, step, text):
    mistake = walk_through(played(position, [*moves, "end"]))["mistake"]
    assert (mistake["step"], mistake["text"][: len(text)]) == (step, text)


def test_a_walkthrough_has_a_step_for_each_declaration():
    steps = walk_through(played(BOLT, ["buy die", *ALL_IN, "end"]))["steps"]
    assert [(step["seat"], step["text"], step["moment"]) for step in steps] == [
        (0, "Buy a die", 1),
        (0, "Attack with 2 units", 5),
        (1, "Block Scout Archer with Guard Infantry", 7),
        (0, "End your turn", 8),
    ]
