import pytest

import dicehall


def test_the_other_duellist_wins_whatever_the_life_totals():
    game = dicehall.new_game("dice-mage", seed=1)
    life = tuple(player["life"] for player in game.view(None)["players"])
    game.resign(0)
    assert game.outcome == dicehall.Outcome(life, (1,), "Player 1 resigns.")
    assert game.to_move == ()
    assert game.legal_moves(0) == game.legal_moves(1) == []
    assert game.events(None)[-1]["text"] == "Player 1 resigns."


def test_a_team_loses_together():
    game = dicehall.new_game("dicey-towers", players=3, seed=1)
    game.resign(2)
    assert game.outcome.winners == ()


def test_a_resignation_is_kept_by_records_and_clones_and_is_final():
    game = dicehall.new_game("dice-mage", seed=1)
    before = game.clone()
    game.resign(1)
    assert before.outcome is None
    assert dicehall.load(game.record()).outcome == game.clone().outcome == game.outcome
    with pytest.raises(dicehall.IllegalMove, match="over"):
        game.resign(0)
    with pytest.raises(dicehall.IllegalMove, match="over"):
        game.play(before.to_move[0], "roll")
    with pytest.raises(dicehall.BadInput, match="resignation is damaged"):
        dicehall.load({**game.record(), "resigned": 5})


def test_in_dice_and_towers_the_best_of_the_rest_wins_on_the_scores_so_far():
    position = "p1 scores: 50 20\np2 scores: 10\np3 scores: 30"
    game = dicehall.new_game("dice-and-towers", players=3, position=position)
    game.resign(0)
    assert (game.outcome.scores, game.outcome.winners) == ((70, 10, 30), (2,))
