"""A player who follows the rules of thumb, except where a beginner's habit gets in the way."""

from dataclasses import dataclass
from typing import Final, Literal

from dicehall.core.game import Turn
from dicehall.games.dice_mage.bots import battle, policy
from dicehall.games.dice_mage.bots.basic import imagined_duel
from dicehall.games.dice_mage.bots.styles import Style
from dicehall.games.dice_mage.engine.state import State

_MAGIC: Final = ("open ", "draw ", "unlock traps", "buy trap")


@dataclass(frozen=True)
class Beginner:
    style: Style
    charges: bool = False
    """Whether it attacks with everything, every turn."""
    blocks: Literal["never", "to survive", "well"] = "well"
    hoard: int = 0
    """The gold that it will not spend."""
    uses_magic: bool = False

    def choose(self, turn: Turn) -> str:
        if len(turn.legal) == 1:
            return turn.legal[0]
        duel = imagined_duel(turn)
        kind = duel.question.kind
        if kind == "action":
            return self._act(duel)
        if kind == "attackers" and self.charges:
            return battle.sending(battle.Armies(duel).ready)[0]
        if kind == "blockers" and not self._minds_attack(duel):
            return "done"
        return policy.choose(duel, self.style)[0]

    def _act(self, duel: State) -> str:
        purse = duel.sides[duel.active].purse
        purse["gold"] = max(purse["gold"] - self.hoard, 0)
        move = policy.choose(duel, self.style)[0]
        if move.startswith(_MAGIC) and not self.uses_magic:
            move = policy.choose(duel, None)[0]
        may_attack = not duel.attacked and battle.Armies(duel).ready
        return "attack" if move == "end" and self.charges and may_attack else move

    def _minds_attack(self, duel: State) -> bool:
        damage = sum(unit.attack for unit in duel.units if unit.attacking)
        is_lethal = damage >= duel.sides[1 - duel.active].life
        return self.blocks == "well" or (self.blocks == "to survive" and is_lethal)
