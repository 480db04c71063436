"""What a card or a unit is worth wherever it is, from its effects alone. Worth is roughly gold."""

from functools import lru_cache
from typing import Final

from dicehall.games.dice_mage.cards.vocabulary import Ability, Card, Dice, Step
from dicehall.games.dice_mage.engine.pieces import Unit

PER_POINT: Final = 0.75
"""Of ATK or DEF."""
_FLAT: Final = {"ARMOR": 1.3, "RANGED": 0.3, "FLYING": 0.3, "DEADLY": 2.2, "LURE": 0.3}
_PER_ATTACK: Final = {"FLYING": 0.25, "LIFELINK": 0.35, "TRAMPLE": 0.1}
_VERBS: Final = {
    "destroy": 5.0,
    "steal": 9.0,
    "borrow": 2.0,
    "bounce": 4.0,
    "negate": 3.0,
    "pluck": 2.0,
    "grant": 0.5,
    "strip": 0.5,
    "tap": 0.9,
    "untap": 0.8,
    "freeze": 2.2,
    "revive": 3.0,
    "token": 4.0,
    "draw": 1.8,
    "search": 3.5,
    "discard": -1.2,
    "gain": 0.7,
    "roll": 0.6,
    "damage": 1.1,
}
_USES: Final = {
    "ACT": 1.4,
    "AURA": 1.2,
    "END": 2.0,
    "START": 2.0,
    "ROLL": 1.5,
    "ATTACK": 0.9,
    "WATCH": 1.5,
}
"""How many times a unit can expect to use an ability with this trigger."""
_CONDITION_HOLDS: Final = 0.5


def life_worth(life: int) -> float:
    """What one point of life is worth, to a player who has this much."""
    return 0.3 + 5 / max(life, 1)


def step_worth(step: Step) -> float:
    full = _full_worth(step)
    return full if step.condition is None else full * _CONDITION_HOLDS


def _full_worth(step: Step) -> float:
    amount = float(step.amount) if isinstance(step.amount, int) else 2.0
    if isinstance(step.amount, Dice):
        amount = 3.5 * step.amount.count
    kind = step.target.kind if step.target else ""
    if step.target and step.target.filters.players and not step.target.filters.has_units:
        kind = "foe"
    if step.verb == "damage" and kind in ("you", "foe", "players"):
        return {"you": -0.5, "foe": 0.5, "players": 0.0}[kind] * amount
    if step.verb in ("boost", "counter"):
        each = sum(step.stats) * (PER_POINT * amount if step.verb == "counter" else 0.4)
        return each * (2.5 if kind == "all" else 1)
    return _VERBS[step.verb] * min(amount, 5.0)


def ability_worth(ability: Ability) -> float:
    return sum(map(step_worth, ability.steps))


@lru_cache(maxsize=8192)
def body_worth(card: Card, attack: int, defence: int, keywords: frozenset[str]) -> float:
    """What a unit in play is worth, with these stats."""
    total = PER_POINT * (attack + defence)
    for word in sorted(keywords):
        total += _FLAT.get(word, 0.0) + _PER_ATTACK.get(word, 0.0) * attack
    for ability in card.abilities:
        if ability.trigger != "SUMMON":
            total += _USES.get(ability.trigger, 0.5) * ability_worth(ability)
    return max(total, 0.5)


def worth(unit: Unit) -> float:
    """What a unit is worth for good, and so without this turn's boosts."""
    attack, defence = unit.boost
    return body_worth(unit.card, unit.attack - attack, unit.defence - defence, unit.keywords)


@lru_cache(maxsize=1024)
def card_worth(card: Card) -> float:
    """What a card is worth before it is played."""
    if card.kind != "unit":
        is_deadly = "DEADLY" in card.keywords
        return max(ability_worth(card.abilities[0]), _VERBS["destroy"] if is_deadly else 1.0)
    arrival = sum(map(ability_worth, card.abilities_on("SUMMON"))) * 0.6
    return body_worth(card, card.attack, card.defence, card.keywords) + arrival
