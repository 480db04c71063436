"""Any game that has an encoding, behind PettingZoo's interface for taking turns."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from numbers import Integral
from pkgutil import resolve_name
from typing import Any, Final, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from dicehall.core.encoding import Encoding, Features
from dicehall.core.errors import BadInput, IllegalMove, quote, unknown
from dicehall.core.game import Game, new_game
from dicehall.core.registry import find_rules
from dicehall.core.rules import Outcome
from dicehall.core.setup import check_bots_can_play, find_pack

Observation: TypeAlias = dict[str, NDArray[Any]]
_RENDER_MODES: Final = ("ansi", "human")


class Environment(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    def __init__(
        self, name: str, players: int, render_mode: str | None, options: Mapping[str, Any]
    ) -> None:
        super().__init__()
        rules = find_rules(name)
        if rules.tools.encoding is None:
            raise BadInput(f"{rules.title} has no encoding for learning agents.")
        if render_mode not in (None, *_RENDER_MODES):
            raise BadInput(unknown("render mode", render_mode, _RENDER_MODES))
        kind: type[Encoding] = resolve_name(rules.tools.encoding)
        pack = find_pack(rules, options.get("pack"), options.get("add"))
        self._options = {**kind.options, **options, "pack": pack, "add": None}
        self._seed = self._options.pop("seed", None)
        self._episodes = 0
        self.game: Game = new_game(name, players, self._seed, **self._options)
        """The game in play. It holds every secret, so it is no input for a policy."""
        chosen = self.game.turn(0).options
        check_bots_can_play(rules, chosen)
        for option, needed in kind.options.items():
            if chosen[option] != needed:
                raise BadInput(f"Agents play {rules.title} with {option}={needed!r}.")

        self._is_team = rules.cooperative or players == 1
        self._encoding = kind(pack, players)
        self._encoding.observe(self.game.view(0), named := Features(with_names=True))
        self.feature_names = tuple(named.names)
        self.action_names = tuple(self._encoding.actions)
        self._numbers = {action: number for number, action in enumerate(self.action_names)}

        self.metadata = {
            "name": f"{name.replace('-', '_')}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        actions, features = len(self.action_names), len(self.feature_names)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (features,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._begin()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """A seed deals what `new_game` deals for it, and fixes the unseeded resets that follow."""
        if seed is not None or self._seed is None:
            self._seed, self._episodes = secrets.token_hex(16) if seed is None else seed, 0
        self.deal = f"{self._seed}/{self._episodes}" if self._episodes else self._seed
        """The seed of the game in play."""
        self.game = new_game(self.game.name, self.game.players, self.deal, **self._options)
        self._episodes += 1
        self._begin()

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        features, mask = Features(), np.zeros(len(self.action_names), np.int8)
        self._encoding.observe(self.game.view(seat), features)
        if agent == self.agent_selection:
            mask[list(self.moves)] = 1
        return {"observation": np.array(features.values, np.float32), "action_mask": mask}

    def step(self, action: int | str | None) -> None:
        """Takes an action's number, or a move's text, so that a bot can hold a seat."""
        agent = self.agent_selection
        if self.game.outcome:
            self._was_dead_step(action)
            return
        self.game.play(self.possible_agents.index(agent), self._move_for(action))
        self.settle()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What a spectator has been told since the last call."""
        events = self.game.events(None, self._told)
        self._told += len(events)
        story = "".join(f"{e['text']} {e.get('said', '')}".strip() + "\n" for e in events)
        if self.render_mode != "human":
            return story
        print(story, end="")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _begin(self) -> None:
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._told = 0
        self.settle()

    def settle(self) -> None:
        """Brings the agent to move, its actions and the rewards up to date with the game."""
        self.moves: dict[int, str] = {}
        """The move that each open action stands for."""
        if outcome := self.game.outcome:
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = self._reward(outcome, seat)
                self.terminations[agent] = True
                self.infos[agent] = {"score": outcome.scores[seat]}
            self._accumulate_rewards()
            return
        seat = self.game.to_move[0]
        self.agent_selection = self.agents[seat]
        moves = self._encoding.moves(self.game.view(seat), self.game.legal_moves(seat))
        self.moves = {self._numbers[action]: move for action, move in moves.items()}

    def _reward(self, outcome: Outcome, seat: int) -> float:
        if not self._is_team and len(outcome.winners) in (0, self.game.players):
            return 0.0
        return 1.0 if seat in outcome.winners else -1.0

    def number_of(self, action: object) -> int:
        """Returns the action as a plain number, or raises IllegalMove if it is not in the space."""
        # A policy's sample is often an array that holds one number.
        number = action.item() if isinstance(action, np.ndarray) and action.size == 1 else action
        if not isinstance(number, Integral) or int(number) not in range(len(self.action_names)):
            last = len(self.action_names) - 1
            raise IllegalMove(f"An action is a number from 0 to {last}, not {quote(action)}.")
        return int(number)

    def _move_for(self, action: object) -> str:
        if isinstance(action, str):
            return action
        if (number := self.number_of(action)) not in self.moves:
            raise IllegalMove(f"Action {number}, {self.action_names[number]}, is masked now.")
        return self.moves[number]
