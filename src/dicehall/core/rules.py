"""What a game provides. Everything else in dicehall is written against these types."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Protocol, Self, TypeAlias

from dicehall.core.advice import Advice, Mark
from dicehall.core.board import Board, plain_board
from dicehall.core.chance import Chance
from dicehall.core.errors import BadInput
from dicehall.core.log import Log
from dicehall.core.options import Option
from dicehall.core.packs import Pack
from dicehall.core.paper import Kit
from dicehall.core.plain import Json

Job: TypeAlias = Callable[[], Json]
"""A move's slow part, such as a simulation. It must pickle, to run in a worker."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. `winners` is empty for a draw, or a lost co-op or solo game."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    reason: str


@dataclass(frozen=True, slots=True)
class Setup:
    """All that is fixed before the first move."""

    version: int
    players: int
    seed: str
    options: Json
    position: str | None
    pack: Pack


@dataclass(frozen=True, slots=True)
class BotLabel:
    """How the lobby offers a bot."""

    label: str
    help: str
    is_instant: bool = False
    """Whether it answers within a millisecond or two, and so needs no worker."""


class State(Protocol):
    """One play of a game. It does no I/O and reads no clock."""

    chance: Chance
    log: Log

    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that owe a decision. Who they are must follow from public facts."""

    @property
    def turns(self) -> int:
        """Turns taken so far, by all players together."""

    def legal_moves(self, seat: int) -> Sequence[str]:
        """Never a dead end. A move with a free part appears as usable examples."""

    def check(self, seat: int, text: str) -> str:
        """The move in its standard spelling, or IllegalMove with a reason that tells no secret."""

    def apply(self, seat: int, move: str, result: Json | None) -> None:
        """Makes a move that `check` returned. `result` is what its job gave, if it has one."""

    def view(self, seat: int | None) -> Mapping[str, Any]:
        """Fresh JSON-ready data, built from the fields that the seat may see."""

    def clone(self) -> Self: ...

    def imagine(self, seat: int, rng: Random) -> Self:
        """A copy with all that the seat does not know drawn afresh, future chance included."""


class PackSource(Protocol):
    def built_in(self) -> Pack: ...

    def read(self, path: Path) -> Pack:
        """The user's sheets, with the built-in ones for any that are missing."""


class _NoPacks:
    def built_in(self) -> Pack:
        return Pack({})

    def read(self, path: Path) -> Pack:
        raise BadInput("This game has no cards to replace.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A game as the registry knows it. The parts with defaults are optional."""

    name: str
    title: str
    blurb: str
    players: range
    minutes: str
    start: Callable[[Setup], State]
    bots: Mapping[str, Callable[[], Any]]
    """Its bots by name, with `basic` among them. `random` is added where it is missing."""
    bot_labels: Mapping[str, BotLabel] = field(default_factory=dict)
    """In the lobby's order. A bot without one is listed last, under its name."""
    first_bot: str = "basic"
    """The opponent or teammate for somebody's first game."""
    version: int = 1
    """Raised by a change that would alter a stored game; `start` must still play the old ones."""
    cooperative: bool = False
    has_secrets: bool = True
    """With any, a curtain falls between players who share one screen."""
    who_starts: str = ""
    """The custom that the host should order the seats by, as a sentence."""
    is_silent: bool = False
    """Whether the table's chat is shut from the deal to the end."""
    tests_memory: bool = False
    """Whether an earlier moment shows only public facts until the game is over."""
    options: tuple[Option, ...] = ()
    packs: PackSource = _NoPacks()  # noqa: RUF009 (it holds nothing)
    guide: tuple[str, ...] = ()
    """How to play, in a few short paragraphs."""
    describe: Callable[[Any, Sequence[str]], Board] = plain_board
    """The text board for a view and its legal moves."""
    job: Callable[[Any, int, str], Job | None] | None = None
    """The slow part of a checked move, given the state, the seat and the move."""
    standing: Callable[[Any], tuple[int, ...]] | None = None
    """The scores of a state that is not over, for a game that ends by resignation."""
    is_talk: Callable[[str], bool] | None = None
    """Whether a move only says something, and so answers no decision."""
    revealing: tuple[str, ...] = ()
    """Types of event that show the table a secret of the mover's own, and so cannot be undone."""
    is_ambush: Callable[[Any], bool] | None = None
    """Whether the state waits on an answer whose timing could betray a secret."""
    is_drafting: Callable[[Any], bool] | None = None
    """Whether the state is partway through a declaration, which a client builds as a preview."""
    remark: Callable[[Pack, str], str] | None = None
    """A running remark on a move's free text, such as its word count."""
    hint: Callable[[Any], Advice] | None = None
    """Advice for a seat that owes a decision, given its turn and so only what it knows."""
    review: Callable[[Any], list[Mark]] | None = None
    """Marks the choices of a finished game."""
    reference: Callable[[Pack], Mapping[str, Any]] | None = None
    """What a client needs to draw the game, and is the same at every table with that pack."""
    trial: Callable[[Pack, str], str] | None = None
    """A position in which Player 1 can try the card with this name."""
    encoding: str | None = None
    """Its `Encoding` for learning agents, as `module:Class`, which is loaded on demand."""
    survey: str | None = None
    """What gives the lab its `Survey` for a pack, as `module:function`. Likewise on demand."""
    signal_size: int = 0
    """How many numbers the seat to move may show the table in passing, such as a hovering aim."""
    score_board: Callable[[str, Pack], tuple[Json, Board]] | None = None
    """Scores a finished board that was typed in from a real table."""
    paper: Callable[[Pack], Kit] | None = None
    """Its pieces, to print and play."""
