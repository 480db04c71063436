"""Trains an agent to pass 200 alone in Dice & Towers, in a few minutes on one core, with NumPy.

The method is fitted Q iteration. The agent plays, and keeps all that happened. It then fits each
action's chance of winning to what followed that action, and plays again by those chances.

Try: python examples/train_towers.py
"""

import argparse
import json
import subprocess
import sys
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicehall.envs import single

Array = NDArray[Any]

INPUTS = ("round", "me total", "height", "worth", "risk")
HIDDEN_UNITS = 200
SWEEPS = 30
"""Each carries what is known one choice further back from the end of the game."""
EXPLORATION = (1.0, 0.2, 0.1, 0.1)
"""For each round of training, the share of choices that are made at random."""

env = single("dice-and-towers", players=1)
columns = [env.feature_names.index(name) for name in INPUTS]
rng = np.random.default_rng(0)


class Choice(NamedTuple):
    """A moment with more than one open action. Only a game's last can have `won`."""

    seen: Array
    mask: Array
    action: int
    is_last: bool = False
    won: bool = False


class Agent:
    """A layer of fixed random units, and a learnt weight from each unit to each action."""

    def __init__(self, choices: list[Choice]) -> None:
        seen, masks, actions, is_last, won = map(np.array, zip(*choices, strict=True))
        self.centre, self.scale = seen.mean(axis=0), seen.std(axis=0)
        self.slopes = rng.normal(0, 0.6, (len(INPUTS), HIDDEN_UNITS)).astype(np.float32)
        self.offsets = rng.normal(0, 1, HIDDEN_UNITS).astype(np.float32)
        self.weights = np.zeros((HIDDEN_UNITS, len(env.action_names)), np.float32)

        units = self.units(seen)
        taken = [actions == action for action in range(len(env.action_names))]
        solvers = [ridge(units[rows]) for rows in taken]
        for _ in range(SWEEPS):
            best = np.where(masks, units @ self.weights, -1).max(axis=1).clip(0, 1)
            followed = np.where(is_last, won, np.roll(best, -1))
            for action, rows in enumerate(taken):
                self.weights[:, action] = solvers[action] @ followed[rows]

    def units(self, seen: Array) -> Array:
        activity: Array = np.tanh((seen - self.centre) / self.scale @ self.slopes + self.offsets)
        return activity

    def act(self, seen: Array, mask: Array) -> int:
        return int(np.where(mask, self.units(seen) @ self.weights, -np.inf).argmax())


def ridge(inputs: Array) -> Array:
    """Returns the matrix that turns targets into the weights that fit them best."""
    exact = inputs.astype(np.float64)
    inverse = np.linalg.inv(exact.T @ exact + 0.1 * np.eye(HIDDEN_UNITS))
    return (inverse @ exact.T).astype(np.float32)


def play(agent: Agent | None, exploration: float, seed: int) -> list[Choice]:
    """Plays one game, and returns its choices."""
    choices, is_over = [], False
    observation, _ = env.reset(seed=seed)
    while not is_over:
        seen, mask = observation[columns], env.action_masks()
        if mask.sum() == 1:
            action = int(mask.argmax())
        else:
            if agent is None or rng.random() < exploration:
                # An even chance of stopping would hardly ever build a tower tall enough to win.
                odds = mask * [0.15 if name == "stop" else 1 for name in env.action_names]
                action = rng.choice(len(odds), p=odds / odds.sum())
            else:
                action = agent.act(seen, mask)
            choices.append(Choice(seen, mask, action))
        observation, reward, is_over, _, _ = env.step(action)
    return [*choices[:-1], *(last._replace(is_last=True, won=reward > 0) for last in choices[-1:])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6000, help="in each round of training")
    parser.add_argument("--test-games", type=int, default=10_000)
    arguments = parser.parse_args()
    agent, memory, seeds = None, list[Choice](), iter(range(sys.maxsize))
    for number, exploration in enumerate(EXPLORATION, start=1):
        games = [play(agent, exploration, next(seeds)) for _ in range(arguments.games)]
        print(f"Round {number}: won {win_rate(games):.1%} while exploring.", flush=True)
        memory += [choice for game in games for choice in game]
        agent = Agent(memory)

    rate = win_rate([play(agent, 0, next(seeds)) for _ in range(arguments.test_games)])
    margin = 1.96 * (rate * (1 - rate) / arguments.test_games) ** 0.5
    odds = subprocess.check_output([sys.executable, "-m", "dicehall", "odds", "--json"])
    print(f"The agent wins {rate:.1%} of new games, give or take {margin:.1%}.")
    print(f"Exact play wins {json.loads(odds)['over_200']:.1%}.")


def win_rate(games: list[list[Choice]]) -> float:
    return sum(any(choice.won for choice in game) for game in games) / len(games)


if __name__ == "__main__":
    main()
