"""Plays the deals of a study. Each depends only on its number, never on who plays it or when."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, cycle
from typing import TypeAlias

from dicehall import __version__
from dicehall.core.errors import BadInput
from dicehall.core.game import Game, new_game
from dicehall.core.packs import Pack
from dicehall.core.studies import Observation, StudyPlan
from dicehall.lab.common_plan import study_plan, typical_observations
from dicehall.lab.playing import play_out

Findings: TypeAlias = dict[str, dict[str, list[float]]]
"""The values from one deal, by chart and subject."""


@dataclass(frozen=True, slots=True)
class Deal:
    """What came of one deal: its games, and what was measured in them."""

    games: list[list[str]]
    """For each game: its bots, options, turns, scores and winners."""
    findings: Findings


@dataclass(frozen=True, slots=True)
class Study:
    """A game's plan, to be played with one pack from one seed."""

    game: str
    pack: Pack
    seed: str
    bots: tuple[str, ...] = ()
    """Who plays, if not the plan's own bots."""
    release: str = __version__

    @property
    def plan(self) -> StudyPlan:
        return study_plan(self.game, self.pack, self.bots)

    def deals_for(self, games: int) -> int:
        """Returns how many deals hold at least this many games. A deal is never cut short."""
        for deals, trial in zip(count(1), cycle(self.plan.trials)):
            if (games := games - len(trial.matches)) <= 0:
                return deals
        raise AssertionError("A plan has trials.")

    def check_release(self) -> None:
        if self.release != __version__:
            raise BadInput(f"Every worker needs dicehall {self.release}, as this machine has.")

    def play(self, number: int) -> Deal:
        """Plays the deal with this number."""
        self.check_release()
        plan = self.plan
        trial = plan.trials[number % len(plan.trials)]
        games, observations, rows = list[Game](), list[Observation](), []
        for bots, options, is_typical in trial.matches:
            chosen = {**plan.options, **options, "pack": self.pack}
            game = new_game(self.game, len(bots), f"{self.seed}/{number}", **chosen)
            first = game.to_move[0]
            outcome = play_out(game, bots)
            games.append(game)
            observations += typical_observations(game, first) if is_typical else ()
            changes = [f"{name}={value}" for name, value in options.items()]
            row = (bots, changes, [game.turns], outcome.scores, [n + 1 for n in outcome.winners])
            rows.append([" ".join(map(str, cell)) for cell in row])
        findings: Findings = {}
        for chart, subject, value in (*observations, *trial.observe(games)):
            findings.setdefault(chart.title, {}).setdefault(subject, []).append(value * 1)
        return Deal(rows, findings)


def play_all(studies: Sequence[Study], number: int) -> list[Deal]:
    return [study.play(number) for study in studies]


def values_of(deal: Deal) -> Iterator[tuple[tuple[str, str], list[float]]]:
    for title, subjects in deal.findings.items():
        for subject, values in subjects.items():
            yield (title, subject), values
