"""Measures what each card does to a side's wins, by dealing it to that side on paired deals.

A new or changed card is set against another of its deck, which takes its place in a second game on
the same deal. The other cards get fewer deals, and are set against each other.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from math import sqrt
from pathlib import Path
from statistics import fmean
from typing import Final, NamedTuple

from dicehall.core.packs import Pack
from dicehall.core.registry import find_rules
from dicehall.core.studies import CardPlan, Dealt
from dicehall.core.words import counted, listed
from dicehall.lab.intervals import Tally, student_t
from dicehall.lab.study import Study
from dicehall.lab.workers import WorkerPool

DEALS: Final = 150
"""For each new or changed card, by default."""
MORE_DEALS: Final = 4
"""A card that may or may not be too strong gets this many times the deals."""
_FEWEST_PEERS: Final = 3
_NAME: Final = "unfinished-cards.jsonl"


class Task(NamedTuple):
    """One game. It has no copy of `studied`, and one side is dealt `dealt`."""

    studied: str
    dealt: str | None
    deal: int


@dataclass(frozen=True, slots=True)
class CardEffect:
    """The change in a side's share of wins when it is dealt a card, with its 95% interval."""

    name: str
    deck: str
    is_changed: bool
    deals: int
    played: int
    """In how many of the deals."""
    effect: float
    interval: tuple[float, float]
    limit: float
    """The largest effect that counts as fair."""

    @property
    def verdict(self) -> str:
        low, high = self.interval
        if not self.played:
            return "never played"
        if not self.is_changed:
            return "unchanged"  # Among so many cards on so few deals, some would stand out by luck.
        if high > self.limit:
            return "too strong" if low > self.limit else "unclear"
        return "weak" if high < 0 else "not too strong"

    def __str__(self) -> str:
        deals = counted(self.deals, "deal")
        if not self.played:
            return (
                f"{self.name} was never played in its {deals}, so nothing is known of its "
                "strength. It may cost too much, find no target, or only do harm."
            )
        verdict = "may be too strong" if self.verdict == "unclear" else f"is {self.verdict}"
        low, high = map(points, self.interval)
        return (
            f"{self.name} {verdict}: it changes its holder's wins by {points(self.effect)} points "
            f"({low} to {high}), and was played in {self.played:,} of {deals}."
        )


def points(share: float) -> str:
    """Formats a change in a share as percentage points."""
    return f"{share * 100:+z.0f}"


class CardStudy:
    """Plays the games of every card, and keeps them in a file so that it can go on after a stop.

    `deals` is for each card that differs from the `old` pack, and `other_deals` for the rest.
    """

    def __init__(
        self, folder: Path, study: Study, plan: CardPlan, old: Pack, deals: int, other_deals: int
    ) -> None:
        self.plan = plan
        self._path = folder / _NAME
        self._study = study
        self._key = [study.pack.fingerprint, study.seed, study.release]
        self._changed = plan.changed(old)
        self._deals = {name: deals if name in self._changed else other_deals for name in plan.decks}
        self._first_deals = deals
        self._results: dict[Task, Dealt] = {}
        with suppress(FileNotFoundError), self._path.open(encoding="ascii") as file:
            for line in file:
                with suppress(ValueError):  # A crash may have left half a line.
                    key, task, result = json.loads(line)
                    if key == self._key:
                        self._results[Task(*task)] = Dealt(*result)

    @staticmethod
    def of(folder: Path, studies: Sequence[Study], deals: int, games: int) -> "CardStudy | None":
        """Returns what goes with a report or a comparison of so many games, if its game has cards.

        A report also measures the cards that are as built in, on about as many games again.
        """
        *older, study = studies
        if not (plan := study.plan.cards):
            return None
        if older:
            return CardStudy(folder, study, plan, older[0].pack, deals, 0)
        other_deals = min(max(games // max(len(plan.decks), 1), 2), deals)
        built_in = find_rules(study.game).packs.built_in()
        return CardStudy(folder, study, plan, built_in, deals, other_deals)

    def rounds(self) -> Iterator[list[Task]]:
        """Yields the games that are missing. Each round must be played before the next is asked."""
        yield self._missing()
        for card in self.effects():
            if card.verdict == "unclear":
                self._deals[card.name] = self._first_deals * MORE_DEALS
        yield self._missing()

    def play(self, tasks: Sequence[Task], pool: WorkerPool) -> Iterator[None]:
        """Plays these games, and yields after each."""
        with self._path.open("a", encoding="ascii", buffering=1) as file:
            for task, result in zip(
                tasks, pool.run(partial(_play, self._study), tasks), strict=True
            ):
                self._results[task] = result
                file.write(f"\n{json.dumps([self._key, task, result])}")
                yield

    def effects(self) -> list[CardEffect]:
        """Returns those of the cards that were studied, with the largest first."""
        found = [self._effect(name) for name, deals in self._deals.items() if deals]
        return sorted(found, key=lambda card: -card.effect)

    def deck_warnings(self) -> list[str]:
        """Names each changed deck that wins too much whichever card is dealt from it.

        None of its cards then stands out, however strong.
        """
        found, decks = [], self.plan.decks
        for deck in dict.fromkeys(decks[name] for name in self._changed if self._first_deals):
            names = [name for name in self._changed if decks[name] == deck]
            tally = Tally.of(
                [self._results[task].wins for name in names for task in self._yardstick(name, deal)]
                for deal in range(self._first_deals)
            )
            low, high = tally.rate_interval()
            if low > 0.5 + self.plan.limit:
                found.append(
                    f"The {deck} deck is too strong as a whole: a side that plays it wins "
                    f"{tally.mean:.0%} of its games ({low:.0%} to {high:.0%}). That hides the "
                    f"effects of {listed(names)}."
                )
        return found

    def discard(self) -> None:
        self._path.unlink(missing_ok=True)

    def _missing(self) -> list[Task]:
        tasks = (
            task
            for name, deals in self._deals.items()
            for deal in range(deals)
            for task in (Task(name, name, deal), *self._yardstick(name, deal))
        )
        return [task for task in dict.fromkeys(tasks) if task not in self._results]

    def _yardstick(self, name: str, deal: int) -> list[Task]:
        """The games on this deal that the card's own is set against."""
        peers = self._peers[name]
        if not peers:
            return [Task(name, None, deal)]
        if name in self._changed:
            return [Task(name, peers[deal % len(peers)], deal)]
        return [Task(peer, peer, deal) for peer in peers]

    @cached_property
    def _peers(self) -> dict[str, list[str]]:
        """The rest of each card's deck: those that are unchanged, if there are enough of them."""
        decks, found = self.plan.decks, {}
        for name, deck in decks.items():
            others = [other for other in decks if other != name and decks[other] == deck]
            known = [other for other in others if other not in self._changed]
            found[name] = known if known[1:] else others if len(others) >= _FEWEST_PEERS else []
        return found

    def _effect(self, name: str) -> CardEffect:
        own = [self._results[Task(name, name, deal)] for deal in range(self._deals[name])]
        gains = [
            game.wins - fmean(self._results[task].wins for task in self._yardstick(name, deal))
            for deal, game in enumerate(own)
        ]
        return CardEffect(
            name,
            self.plan.decks[name],
            is_changed=name in self._changed,
            deals=len(own),
            played=sum(game.was_played for game in own),
            effect=fmean(gains),
            interval=gain_interval(gains),
            limit=self.plan.limit,
        )


def gain_interval(gains: Sequence[float]) -> tuple[float, float]:
    """Returns Student's 95% interval for the mean of differences between -1 and 1.

    Half a deal won by each side is added to the spread, since a few deals that all came out alike
    would otherwise give an interval of no width.
    """
    mean, count = fmean(gains), len(gains)
    squares, degrees = 1 + sum((gain - mean) ** 2 for gain in gains), max(count - 1, 1)
    margin = student_t(degrees) * sqrt(squares / degrees / count)
    return max(mean - margin, -1.0), min(mean + margin, 1.0)


def _play(study: Study, task: Task) -> Dealt:
    study.check_release()
    cards = study.plan.cards
    assert cards
    return cards.play(task.studied, task.dealt, f"{study.seed}/cards/{task.deal}")
