"""Dice Mage behind the game protocol."""

from __future__ import annotations

from random import Random

from dicehall.core.chance import Chance
from dicehall.core.plain import Json
from dicehall.core.rules import Setup
from dicehall.games.dice_mage.cards.catalogue import Catalogue, open_catalogue
from dicehall.games.dice_mage.engine.check import MOST_TRIGGERS
from dicehall.games.dice_mage.engine.deal import deal, redeal_unknown
from dicehall.games.dice_mage.engine.duel import Duel, Question
from dicehall.games.dice_mage.notation import read_move
from dicehall.games.dice_mage.position import read_position
from dicehall.games.dice_mage.view import View, view_of


class State(Duel):
    __slots__ = ("_legal",)

    def __init__(self, catalogue: Catalogue, chance: Chance) -> None:
        super().__init__(catalogue, chance)
        self._legal: list[str] | None = None

    @staticmethod
    def start(setup: Setup) -> State:
        state = State(open_catalogue(setup.pack), Chance(setup.seed))
        if setup.position is None:
            deal(state)
        else:
            read_position(state, setup.position)
        state.advance()
        return state

    @property
    def question(self) -> Question:
        top = self.stack[-1]
        assert isinstance(top, Question)
        return top

    @property
    def to_move(self) -> tuple[int, ...]:
        return (self.question.seat(self),)

    @property
    def turns(self) -> int:
        """A turn that the end of the game cuts short counts as taken."""
        unfinished = self.chain >= MOST_TRIGGERS or any(side.life <= 0 for side in self.sides)
        return self.sides[0].turns + self.sides[1].turns + unfinished

    def legal_moves(self, seat: int) -> list[str]:
        question = self.question
        if seat != question.seat(self):
            return []
        if self._legal is None:
            self._legal = question.moves(self)
        return self._legal

    def check(self, seat: int, text: str) -> str:
        legal = self.legal_moves(seat)
        return text if text in legal else read_move(self, self.question, legal, text)

    def apply(self, seat: int, move: str, result: Json | None) -> None:
        question = self.question
        self._legal = None
        self.stack.pop()
        question.answer(self, move)
        self.advance()

    def view(self, seat: int | None) -> View:
        return view_of(self, None if self.outcome else self.question, seat)

    def clone(self) -> State:
        twin = super().clone()
        twin._legal = self._legal
        return twin

    def imagine(self, seat: int, rng: Random) -> State:
        world = self.clone()
        world._legal = None
        redeal_unknown(world, seat, rng)
        return world

    def lives(self) -> tuple[int, ...]:
        return self.sides[0].life, self.sides[1].life

    def in_trap_window(self) -> bool:
        return self.question.kind == "window"

    def is_drafting(self) -> bool:
        return self.question.is_draft(self)
