"""The PettingZoo and Gymnasium environments."""

import pickle
from functools import partial
from random import Random

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import dicehall
from dicehall.core.packs import Pack
from dicehall.envs import env, single
from dicehall.lab.playing import play_out
from tests.dice_mage.invented import Inventor
from tests.dice_mage.table import PINNED, pack_with

SETUPS = {
    "towers": ("dice-and-towers", 2, {}),
    "towers-solo": ("dice-and-towers", 1, {"roll_first": True, "supply": [6] * 6}),
    "towers-eight": ("dice-and-towers", 8, {"no_repeat": True}),
    "mage": ("dice-mage", 2, {"pack": pack_with(turn_limit=12)}),
    "hotel": ("dicey-towers", 2, {}),
    "hotel-five": ("dicey-towers", 5, {}),
    "hotel-solo": ("dicey-towers", 1, {"difficulty": "hard"}),
}
each_setup = pytest.mark.parametrize("setup", SETUPS)


def make(setup):
    game, players, options = SETUPS[setup]
    return env(game, players, **options)


def features(table, agent="player_0"):
    return dict(zip(table.feature_names, table.observe(agent)["observation"], strict=True))


def open_actions(table):
    mask = table.observe(table.agent_selection)["action_mask"]
    return {table.action_names[number]: number for number in np.flatnonzero(mask)}


def play_at_random(table, seed):
    """Checks at every step that the mask is the legal moves, and that the row has not changed."""
    rng, game = Random(seed), table.game
    while game.outcome is None:
        seen, legal = table.observe(table.agent_selection), game.legal_moves(game.to_move[0])
        assert table.observation_space(table.agent_selection).contains(seen)
        offered = [table.moves[number] for number in np.flatnonzero(seen["action_mask"])]
        without_clues = [move for move in offered if ": " not in move]
        assert sorted(without_clues) == sorted(set(legal) - {"say Hello"})
        table.step(rng.choice(list(table.moves)))


# PettingZoo warns of dictionaries and of a finished agent's empty mask, except in its own games.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@each_setup
def test_pettingzoos_own_tests_pass(setup):
    api_test(make(setup), num_cycles=1000)
    seed_test(partial(make, setup), num_cycles=40)


@each_setup
def test_the_actions_on_offer_are_the_legal_moves(setup):
    table = make(setup)
    table.reset(seed=3)
    for names in (table.feature_names, table.action_names):
        assert len(set(names)) == len(names)
    play_at_random(table, 3)
    assert dicehall.load(table.game.record()).outcome == table.game.outcome


@pytest.mark.parametrize("seed", range(8))
def test_any_pack_has_an_action_for_every_move(seed):
    inventor = Inventor(Random(seed))
    cards = inventor.cards()
    pack = Pack.from_json({**pack_with().to_json(), "cards": cards})
    keys = inventor.position(cards).items()
    position = "\n".join(f"{key.replace('_', ' ')}: {value}" for key, value in keys)
    play_at_random(env("dice-mage", pack=pack, position=position, seed=seed), seed)


@pytest.mark.parametrize(
    ("game", "one", "other"),
    [
        (
            "dice-mage",
            "p2 hand: Duress\np2 traps: Unsummon",
            "p2 hand: Soul Drain\np2 traps: Spider Web",
        ),
        (
            "dicey-towers",
            "guests: Abbott Chopra Dunne Hale Okafor\np1 areas: checkin closet",
            "guests: Abbott Baxter Dunne Ito Okafor\np1 areas: checkin closet",
        ),
    ],
)
def test_a_secret_changes_only_its_holders_observation(game, one, other):
    options = {"pack": PINNED} if game == "dice-mage" else {}
    tables = [env(game, position=position, seed=1, **options) for position in (one, other)]
    assert features(tables[0]) == features(tables[1])
    assert features(tables[0], "player_1") != features(tables[1], "player_1")
    assert not tables[0].observe("player_1")["action_mask"].any()


def test_a_duel_is_seen_and_played_from_ones_own_side():
    position = """
        active: p2
        p1 life: 2
        p1 units: Guard Infantry #4 (tapped)
        p2 units: Scout Archer #7, Siege Lancer #9
        p2 gold: 10
    """
    table = env("dice-mage", pack=PINNED, position=position)
    seen = features(table, "player_1")
    assert (seen["my gold"], seen["their gold"], seen["my turn"]) == (10 / 40, 0, 1)
    assert (seen["my#2 is Siege Lancer"], seen["my#2 atk"], seen["my#3 is there"]) == (1, 5 / 20, 0)
    assert (seen["their#1 tapped"], features(table)["my#1 tapped"]) == (1, 1)
    for action in ("attack", "send my#2", "done"):
        table.step(open_actions(table)[action])
    assert table.rewards == {"player_0": -1, "player_1": 1}
    assert table.infos["player_0"] == {"score": 2 - 5}


def test_a_clue_points_at_a_square_in_words_that_are_allowed():
    position = "p1 areas: checkin closet\nround: 14\nblack: 3\nwhite: 2\ncrossed: top table"
    table = env("dicey-towers", position=position)
    for number, move in table.moves.items():
        game = table.game.clone()
        game.play(0, move)
        assert game.view(0)["blunders"] == [], table.action_names[number]
    table.step(open_actions(table)["give 2 to next1: T2.n"])
    heard = {name for name, value in features(table, "player_1").items() if value}
    assert {name for name in heard if name.startswith("clue has")} == {
        "clue has table",
        "clue has two",
        "clue has top",
    }


@pytest.mark.parametrize(
    ("players", "position", "rewards"),
    [
        (2, "p1 scores: 0 0 0\np2 scores: 0 0", [0, 0]),
        (3, "p1 scores: 9 0 0\np2 scores: 9 0 0\np3 scores: 0 0", [1, 1, -1]),
        (1, "p1 scores: 0 0", [-1]),
        (1, "p1 scores: 150 150", [1]),
    ],
)
def test_a_win_is_worth_one_a_loss_minus_one_and_a_draw_nothing(players, position, rewards):
    last = "\ntower: D6 D8\nnext shapes: D10\nnext placements: falls"
    table = env("dice-and-towers", players, position=position + last)
    for move in ("roll", "place"):
        table.step(move)
    assert list(table.rewards.values()) == rewards


def test_a_seed_deals_as_new_game_does_and_fixes_the_games_that_follow():
    def deals():
        table = env("dice-mage")
        table.reset(seed=7)
        records = [table.game.record()]
        for _ in range(2):
            table.reset()
            records.append(table.game.record())
        return records

    assert deals() == deals()
    assert deals()[0] == dicehall.new_game("dice-mage", seed=7).record()
    assert len({record["seed"] for record in deals()}) == 3


@pytest.mark.parametrize("action", [1, 4, -1, None, 0.0, "dance"])
def test_a_wrong_action_changes_nothing(action):
    table = env("dice-and-towers")
    with pytest.raises(dicehall.IllegalMove):
        table.step(action)
    assert table.game.record()["moves"] == []
    table.step(np.array([0]))


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("dice-and-towers", {"mode": "physics"}, "mode='odds'"),
        ("dicey-towers", {"spoken_clues": True}, "no bots"),
        ("dice-mage", {"players": 3}, "2 players"),
        ("dice-mage", {"render_mode": "rgb_array"}, "Unknown render mode"),
    ],
)
def test_a_game_that_agents_cannot_play_is_refused(game, options, cause):
    with pytest.raises(dicehall.BadInput, match=cause):
        env(game, **options)


@each_setup
def test_an_environment_pickles_for_a_worker(setup):
    table = make(setup)
    table.step(next(iter(table.moves)))
    assert features(pickle.loads(pickle.dumps(table))) == features(table)


def test_rendering_tells_what_is_new():
    table = env("dice-and-towers", render_mode="ansi", position="next shapes: D12")
    table.render()
    table.step("roll")
    assert "D12" in table.render()
    assert table.render() == ""


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("setup", ["towers", "towers-solo", "mage", "hotel"])
def test_gymnasiums_own_checker_passes(setup, capsys):
    game, players, options = SETUPS[setup]
    check_env(single(game, "random" if setup == "hotel" else "basic", players=players, **options))


def test_one_agent_plays_whole_games_against_the_bot_from_either_seat():
    table, seats = single("dice-and-towers", "tests.hall.own_bots:Cautious"), set()
    for seed in range(8):
        table.reset(seed=seed)
        game = dicehall.new_game("dice-and-towers", seed=seed, mode="odds")
        player, is_over = dicehall.bot("dice-and-towers", "basic"), False
        while not is_over:
            opened = [table.action_names[n] for n in np.flatnonzero(table.action_masks())]
            assert sorted(opened) == sorted(table.game.legal_moves(table.seat))
            action = table.action_names.index(player.choose(table.game.turn(table.seat)))
            _, reward, is_over, _, info = table.step(action)
        outcome = play_out(game, ["basic", "tests.hall.own_bots:Cautious"][:: 1 - 2 * table.seat])
        lead = outcome.scores[table.seat] - outcome.scores[1 - table.seat]
        assert (reward, info["score"]) == (np.sign(lead), outcome.scores[table.seat])
        seats.add(table.seat)
    assert seats == {0, 1}


def test_one_agents_masked_action_forfeits_and_one_outside_the_space_is_refused():
    table = single("dice-and-towers", seat=0)
    table.reset(seed=1)
    with pytest.raises(dicehall.IllegalMove, match="from 0 to 3"):
        table.step(4)
    _, reward, is_over, _, info = table.step(table.action_names.index("banner"))
    assert (reward, is_over, info["forfeited"]) == (-1, True, True)
    with pytest.raises(ResetNeeded):
        table.step(0)
