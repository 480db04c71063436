"""A game's plan for the balance lab: which games to play, what to measure and how to show it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dicehall.core.game import Game
from dicehall.core.packs import Pack


@dataclass(frozen=True, slots=True)
class Chart:
    """One chart of a report. It shows the mean of the observations for each subject."""

    title: str
    about: str
    unit: str = "%"
    """With `%`, values run from 0 to 1."""
    layout: Literal["listed", "ranked", "spread", "grid", "column"] = "listed"
    """A `spread` also shows the values' histogram. A `grid`'s subjects are `row v column`. A
    `column` is shown only in the table of cards."""
    par: float | None = None
    """Where to draw a line."""
    summary: str = ""
    """A sentence, in which `{first}`, `{lowest}` and `{highest}` stand for those figures."""
    fair: tuple[float, float] | None = None
    """A figure whose whole interval lies outside this range gets a warning."""


class Observation(NamedTuple):
    """One measured value, for a subject of a chart."""

    chart: Chart
    subject: str
    value: float


class Match(NamedTuple):
    """One game to play."""

    bots: tuple[str, ...]
    """By seat."""
    options: Mapping[str, object] = {}
    is_typical: bool = False
    """Whether it counts towards the figures for seats, length and scores."""


@dataclass(frozen=True, slots=True)
class Trial:
    """Matches that are played on one deal, and the function that measures them afterwards."""

    matches: Sequence[Match]
    observe: Callable[[Sequence[Game]], Iterable[Observation]] = lambda games: ()


class Dealt(NamedTuple):
    """How a game went for the side that was dealt a card."""

    wins: float
    """A draw counts as a half."""
    was_played: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class CardPlan:
    """How the lab measures a card's effect on wins."""

    decks: Mapping[str, str]
    """The cards that can be dealt, each with the title of its deck."""
    changed: Callable[[Pack], Sequence[str]]
    """Returns those that are new since an older pack, or play differently."""
    play: Callable[[str, str | None, str], Dealt]
    """Given the card to take out of the game, the one to deal to a side, and a seed."""
    limit: float
    """The largest gain in wins that counts as fair."""
    drawn: Chart
    played: Chart
    """These two are of the study's ordinary games, and have a subject for each card."""


@dataclass(frozen=True, slots=True, kw_only=True)
class StudyPlan:
    """All that the lab needs to study one game."""

    about: str
    games: int
    """By default: as many as two cores play in about a minute."""
    trials: Sequence[Trial]
    """They take turns."""
    charts: Sequence[Chart] = ()
    ladder: Sequence[str] = ("random", "basic")
    """Bots from worse to better, to set skill against luck."""
    players: int = 2
    options: Mapping[str, object] = field(default_factory=dict)
    """For every match."""
    cards: CardPlan | None = None
    played_by: Callable[[Sequence[str]], "StudyPlan"] | None = None
    """Returns the plan for bots of the user's choice, if they should not just take the seats."""
