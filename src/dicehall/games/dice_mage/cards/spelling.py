"""Writes an ability in the words of M46, in the one spelling that packs are stored in."""

from dicehall.games.dice_mage.cards.vocabulary import (
    COLOURS,
    STEP_FORMS,
    Ability,
    Amount,
    Dice,
    ExtraCost,
    Filters,
    Step,
    Target,
)


def spell_ability(ability: Ability) -> str:
    inside = ",".join(map(_cost, ability.costs)) or ability.window or ability.face
    if ability.trigger in ("FIGHT", "WATCH"):
        inside = _filters(ability.filters)
    head = f"{ability.watches or ability.trigger}({inside})" if inside else ability.trigger
    return f"{head}: {'; '.join(map(_step, ability.steps))}"


def _cost(cost: ExtraCost) -> str:
    if cost.what in COLOURS:
        return f"mana {cost.amount} {cost.what}"
    return "tap" if cost.what == "tap" else f"{cost.what} {cost.amount}"


def _step(step: Step) -> str:
    parts = {
        "amount": _amount(step.amount),
        "stats": "{}/{}".format(*step.stats),
        "target": _target(step.target) if step.target else "",
    }
    form, _ = STEP_FORMS[step.verb]
    words = [step.verb, *(parts.get(part, step.word) for part in form.split())]
    if test := step.condition:
        words.append(f"if({_amount(test.left)}{test.sign}{_amount(test.right)})")
    return " ".join(words)


def _amount(amount: Amount) -> str:
    if isinstance(amount, Dice):
        return "die" if amount.count == 1 else f"dice({amount.count})"
    return f"count({_filters(amount)})" if isinstance(amount, Filters) else str(amount)


def _target(target: Target) -> str:
    if target.kind == "upto":
        return f"upto({_amount(target.limit)},{_filters(target.filters)})"
    if target.kind in ("one", "all"):
        return f"{target.kind}({_filters(target.filters)})"
    return target.kind


def _filters(filters: Filters) -> str:
    clauses = ["/".join("!" * test.negated + test.word for test in c) for c in filters.clauses]
    return ",".join(["dead"] * filters.dead + clauses) or "any"
