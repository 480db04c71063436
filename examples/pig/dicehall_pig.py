"""Pig, the folk dice game, as a plug-in: roll for points, but a 1 loses those of this turn."""

from collections.abc import Sequence
from copy import copy
from random import Random
from typing import Any, Self

from dicehall import IllegalMove, Outcome, Turn
from dicehall.plugins import Chance, Log, Rules, Setup

GOAL = 30


class Pig:
    def __init__(self, setup: Setup) -> None:
        self.chance, self.log = Chance(setup.seed), Log()
        self.banked = (0,) * setup.players
        self.at_stake = self.turns = 0
        self.outcome: Outcome | None = None

    @property
    def to_move(self) -> tuple[int, ...]:
        return (self.turns % len(self.banked),)

    def legal_moves(self, seat: int) -> Sequence[str]:
        if seat not in self.to_move:
            return []
        return ["roll", "bank"] if self.at_stake else ["roll"]

    def check(self, seat: int, text: str) -> str:
        move = text.strip().lower()
        if move not in self.legal_moves(seat):
            raise IllegalMove("You may roll, or bank once you have points at stake.")
        return move

    def apply(self, seat: int, move: str, result: object) -> None:
        if move == "bank":
            self._tell(seat, "banked", f"banks {self.at_stake}")
            self._end_turn(seat, self.at_stake)
        elif (die := self.chance.die("roll", seat)) == 1:
            self._tell(seat, "rolled", "rolls a 1, and scores nothing")
            self._end_turn(seat, 0)
        else:
            self._tell(seat, "rolled", f"rolls a {die}")
            self.at_stake += die

    def view(self, seat: int | None) -> dict[str, Any]:
        return {"goal": GOAL, "banked": list(self.banked), "at_stake": self.at_stake}

    def clone(self) -> Self:
        twin = copy(self)
        twin.chance, twin.log = self.chance.clone(), self.log.clone()
        return twin

    def imagine(self, seat: int, rng: Random) -> Self:
        """The only secret is what the die will show."""
        twin = self.clone()
        twin.chance = Chance.imagined(rng)
        return twin

    def _end_turn(self, seat: int, points: int) -> None:
        self.banked = tuple(had + points * (n == seat) for n, had in enumerate(self.banked))
        self.at_stake, self.turns = 0, self.turns + 1
        if self.banked[seat] >= GOAL:
            self.outcome = Outcome(self.banked, (seat,), f"Player {seat + 1} wins.")
            self._tell(seat, "over", "wins")

    def _tell(self, seat: int, kind: str, deed: str) -> None:
        self.log.tell({"type": kind, "text": f"Player {seat + 1} {deed}."})


class BanksAtTwenty:
    def choose(self, turn: Turn) -> str:
        needed = GOAL - turn.view["banked"][turn.seat]
        return "bank" if turn.view["at_stake"] >= min(20, needed) else "roll"


RULES = Rules(
    name="pig",
    title="Pig",
    blurb="Keep rolling, or bank it before a 1 comes up.",
    players=range(2, 7),
    minutes="3 to 5",
    start=Pig,
    bots={"basic": BanksAtTwenty},
    has_secrets=False,
    standing=lambda pig: pig.banked,
    guide=(
        f"Roll as often as you dare, and then bank. A 1 ends your turn with nothing. {GOAL} wins.",
    ),
)
