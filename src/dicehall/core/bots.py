"""The `Bot` protocol, and finding a bot by its name."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from inspect import signature
from typing import Final, Protocol

from dicehall.core.errors import BadInput, quote, unknown
from dicehall.core.game import Turn
from dicehall.core.ladder import rungs
from dicehall.core.registry import find_rules
from dicehall.core.words import whole_number

MOST_ITERATIONS: Final = 1_000_000


class Bot(Protocol):
    """A class built with no arguments. It needs no memory beyond the turn that it is handed."""

    def choose(self, turn: Turn) -> str: ...


class RandomBot:
    """Picks any listed move."""

    def choose(self, turn: Turn) -> str:
        return turn.rng.choice(turn.legal)


def reply_of(player: Bot, turn: Turn) -> str | None:
    """What a bot says while talk is open and it owes no decision, if it has a `reply` method."""
    reply: Callable[[Turn], str | None] | None = getattr(player, "reply", None)
    return reply(turn) if reply else None


def built_in_bots(game: str) -> dict[str, Callable[[], Bot]]:
    """Returns what makes each of a game's bots, by name. Every game has `random`."""
    return {"random": RandomBot, **find_rules(game).bots}


def bot(game: str, name: str) -> Bot:
    """Returns a new bot: one of the game's own by name, or yours as `module:Class`."""
    return find_bot(game, name)()


def find_bot(game: str, name: str) -> Callable[[], Bot]:
    """Returns what makes `NAME`, `level:N`, `strong:N` or `module:Class`, or raises BadInput."""
    known = built_in_bots(game)
    kind, colon, detail = name.partition(":")
    if is_own_bot(name):
        return import_bot(name)
    if kind == "level":
        return _find_rung(game, name)
    if kind not in known or (colon and kind != "strong"):
        raise BadInput(unknown("bot", name, known))
    if not colon:
        return known[kind]
    iterations = whole_number(detail)
    if iterations is None or not 1 <= iterations <= MOST_ITERATIONS:
        raise BadInput(f"A search has 1 to {MOST_ITERATIONS} iterations, not {quote(detail)}.")
    # A `strong` that is exact, or plays by rules, has no search to fix.
    searches: Callable[..., Bot] = known[kind]
    if "iterations" in signature(searches).parameters:
        return partial(searches, iterations=iterations)
    return searches


def is_own_bot(name: str) -> bool:
    """Whether the name is meant as `module:Class`."""
    kind, colon, detail = name.partition(":")
    return detail.isidentifier() if kind == "level" else bool(colon) and not detail.isdigit()


def _find_rung(game: str, name: str) -> Callable[[], Bot]:
    ladder, title = rungs(game), find_rules(game).title
    if not ladder:
        raise BadInput(f"{title} has no ladder, so it has no bot {quote(name)}.")
    if name not in ladder:
        raise BadInput(f"{title} has level:1 to level:{len(ladder)}, not {quote(name)}.")
    return ladder[name].bot


def import_bot(path: str) -> Callable[[], Bot]:
    """Imports the class that `module:Class` names, or raises BadInput with the cause."""
    module_name, _, class_name = path.partition(":")
    if not all(part.isidentifier() for part in [*module_name.split("."), class_name]):
        raise BadInput(f"Name your bot as module:Class, not {quote(path)}.")
    if module_name.endswith(".py"):
        raise BadInput(f"Leave out the .py: name your bot as {module_name[:-3]}:{class_name}.")
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        raise BadInput(f"Cannot import the bot {path}: {type(error).__name__}: {error}.") from error
    found = getattr(module, class_name, None)
    if not isinstance(found, type) or not hasattr(found, "choose"):
        raise BadInput(f"{module_name} has no class {class_name} with a choose method.")
    return found
