"""The puzzles of Dice Mage: win this turn. `scripts/puzzles/duels.py` mines them."""

from functools import cache
from pathlib import Path
from typing import Final

from dicehall.core.puzzles import Grade, Puzzle, PuzzleRules, read_puzzles
from dicehall.games.dice_mage.cards.vocabulary import SCHOOLS
from dicehall.games.dice_mage.coach.walkthrough import walk_through

FILE: Final = Path(__file__).with_name("puzzles.jsonl")
_DECKS: Final = ("mercenaries", "traps", *SCHOOLS)
_COMMON_LINES: Final = ("goal: win this turn", *(f"{deck} deck:" for deck in _DECKS))
"""Every puzzle's position has these. With the decks empty, no draw can bring luck."""


def make_puzzle(id: str, grade: int, hint: str, lines: list[str], solution: list[str]) -> Puzzle:
    return Puzzle(
        id=id,
        grade=grade,
        goal="Win this turn",
        hint=hint,
        players=2,
        options={},
        position="\n".join([*lines, *_COMMON_LINES]),
        solution=solution,
    )


@cache
def _load() -> tuple[Puzzle, ...]:
    return read_puzzles(FILE, make_puzzle)


PUZZLES: Final = PuzzleRules(
    load=_load,
    about="Win this turn, however they defend. Nothing is hidden, the decks are empty, and just "
    "attacking with everything never works.",
    grades=(
        Grade("Easy", "One or two choices besides the attack: a card, a purchase or a target."),
        Grade("Medium", "Three choices to get right."),
        Grade("Hard", "Four choices to get right."),
        Grade("Master", "Five or more."),
    ),
    roles=("Attacker", "Defender"),
    walk_through=walk_through,
)
