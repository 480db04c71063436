"""Writes an ability in the words of M46, in the one spelling that packs are stored in."""

from dicehall.games.dice_mage.cards.vocabulary import (
    COLOURS,
    STEP_FORMS,
    Ability,
    Amount,
    ExtraCost,
    Filters,
    Step,
    Target,
)


def spell_ability(ability: Ability) -> str:
    inside = ",".join(map(_cost, ability.costs)) or ability.window or ability.face
    if ability.trigger == "FIGHT":
        inside = _filters(ability.foes)
    head = f"{ability.trigger}({inside})" if inside else ability.trigger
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
    return " ".join([step.verb, *(parts.get(part, step.word) for part in form.split())])


def _amount(amount: Amount) -> str:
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
