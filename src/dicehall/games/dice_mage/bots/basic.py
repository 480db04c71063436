"""The `basic` player: a rule of thumb for each kind of question."""

from typing import Final

from dicehall.core.game import Turn
from dicehall.games.dice_mage.bots import fighting
from dicehall.games.dice_mage.bots.judging import Sight, card_worth
from dicehall.games.dice_mage.bots.shopping import choose_purchase
from dicehall.games.dice_mage.cards.vocabulary import COLOURS, Ability

_WORTH_A_CARD: Final = 1.5
_WORTH_A_TAP: Final = 1.0
# A designer's cards may pay for themselves, and could then be played round and round for ever.
_MOST_ACTIONS: Final = 60


class BasicBot:
    def choose(self, turn: Turn) -> str:
        if len(turn.legal) == 1:
            return turn.legal[0]
        sight = Sight(turn)
        question = sight.view["question"]
        assert question is not None
        match question["kind"]:
            case "action":
                return _act(sight)
            case "attackers":
                return fighting.choose_attacker(sight)
            case "blockers":
                return fighting.choose_block(sight)
            case "assign":
                return fighting.choose_share(sight)
            case "window":
                return _best_card(sight, "fire") or "pass"
            case "target":
                return _aim(sight, question["step"] or 0)
            case "x":
                ability, source, _ = _in_progress(sight)
                return max(
                    sight.legal, key=lambda m: sight.ability_worth(ability, source, int(m[2:]))
                )
            case "pay":
                return question["proposal"][0]
            case "discard":
                return min(sight.legal, key=lambda move: _named_worth(sight, move))
        return max(sight.legal, key=lambda move: _named_worth(sight, move))


def _named_worth(sight: Sight, move: str) -> float:
    return card_worth(sight.cards[move.partition(" ")[2]])


def _act(sight: Sight) -> str:
    """Cards and abilities, then purchases, which may add to the attack, then the attack."""
    move = None
    if sight.view["actions"] < _MOST_ACTIONS:
        move = _best_card(sight, "play") or _best_ability(sight) or choose_purchase(sight)
    return move or ("attack" if "attack" in sight.legal and fighting.plan_attack(sight) else "end")


def _best_card(sight: Sight, verb: str) -> str | None:
    gains = {}
    for move in sight.legal:
        if move.startswith(f"{verb} "):
            card = sight.cards[move.partition(" ")[2]]
            is_unit = card.kind == "unit"
            gains[move] = card_worth(card) if is_unit else sight.ability_worth(card.abilities[0])
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] >= _WORTH_A_CARD else None


def _best_ability(sight: Sight) -> str | None:
    for move in sight.legal:
        if move.startswith("use "):
            _, name, *number = move.split()
            unit = sight.named(name)
            ability = unit.card.abilities_on("ACT")[int(number[0]) - 1 if number else 0]
            most = max([1, *(sight.me["mana"][c.what] for c in ability.costs if c.what in COLOURS)])
            if sight.ability_worth(ability, unit.id, most) >= _WORTH_A_TAP + unit.attack * 0.2:
                return move
    return None


def _in_progress(sight: Sight) -> tuple[Ability, int, int]:
    effect = sight.view["effects"][-1]
    ability = sight.cards[effect["card"]].abilities[effect["ability"] or 0]
    return ability, effect["source"] or 0, effect["x"]


def _aim(sight: Sight, step: int) -> str:
    ability, source, x = _in_progress(sight)

    def gain(move: str) -> float:
        name = move.partition(" ")[2]
        if name.startswith("#"):
            return sight.aim_worth(ability, step, sight.named(name), source, x)
        return _named_worth(sight, move) if name else 0.01

    return max(sight.legal, key=gain)
