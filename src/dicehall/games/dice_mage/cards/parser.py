"""Reads the abilities cell of a card, and rejects whatever M46 does not allow."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Final, Literal

from dicehall.core.errors import BadInput, quote, unknown
from dicehall.core.words import listed, spelling, whole_number
from dicehall.games.dice_mage.cards.vocabulary import (
    COLOURS,
    KEYWORDS,
    PLAIN_FILTERS,
    SCHOOLS,
    WINDOWS,
    Ability,
    Amount,
    ExtraCost,
    Filters,
    Step,
    Target,
    Test,
)

_MOST: Final = 99
_TRIGGERS: Final = {
    "spell": ("CAST",),
    "trap": ("TRAP",),
    "unit": (
        *("ACT", "SUMMON", "ATTACK", "DEATH", "KILL", "FIGHT", "END", "AURA"),
        *("START", "ROLL", "BLOCK"),
    ),
}
# Each step's arguments in order, and the kinds of thing that its target may be.
_STEPS: Final[dict[str, tuple[str, tuple[str, ...]]]] = {
    "damage": ("amount target", ("units", "players")),
    "destroy": ("target", ("units",)),
    "boost": ("stats target", ("units",)),
    "counter": ("stats amount target", ("units",)),
    "grant": ("keyword target", ("units",)),
    "strip": ("keyword target", ("units",)),
    "tap": ("target", ("units",)),
    "untap": ("target", ("units",)),
    "bounce": ("target", ("units",)),
    "steal": ("target", ("units",)),
    "borrow": ("target", ("units",)),
    "revive": ("target", ("dead units",)),
    "token": ("name", ()),
    "draw": ("amount deck", ()),
    "search": ("deck", ()),
    "discard": ("amount", ()),
    "pluck": ("target", ("players",)),
    "negate": ("target", ("a spell",)),
    "gain": ("amount resource", ()),
    "roll": ("amount", ()),
}
_CALL: Final = re.compile(r"(\w+)\s*(?:\((.*)\))?")


def pick(what: str, given: str, known: Collection[str]) -> str:
    for name in known:
        if spelling(name) == spelling(given):
            return name
    raise BadInput(unknown(what, given.strip(), known))


def _split(text: str, separator: str) -> list[str]:
    """Splits outside brackets."""
    parts, depth = [""], 0
    for char in text:
        depth += (char == "(") - (char == ")")
        if char == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += char
    if depth:
        raise BadInput(f"The brackets do not match in {quote(text.strip())}.")
    return [part.strip() for part in parts if part.strip()]


def _call(text: str, what: str, known: Collection[str]) -> tuple[str, str]:
    """`name(inside)` as its two parts."""
    match = _CALL.fullmatch(text.strip())
    if match is None:
        raise BadInput(unknown(what, text, known))
    return pick(what, match[1], known), (match[2] or "").strip()


def _number(text: str, least: int = 0, most: int = _MOST) -> int:
    number = whole_number(text.strip().removeprefix("+"))
    if number is None or not least <= number <= most:
        raise BadInput(f"Expected a whole number from {least} to {most}, not {quote(text)}.")
    return number


class AbilityParser:
    """Parses one card's abilities, given its kind and the pack's classes and tokens."""

    def __init__(self, kind: str, classes: Collection[str], tokens: Collection[str]) -> None:
        self._kind = kind
        self._classes = classes
        self._tokens = tokens
        self._has_x = False
        self._mentions_attacking = False
        self._it = ""

    def parse(self, text: str) -> tuple[Ability, ...]:
        abilities = tuple(self._ability(part) for part in _split(text, "&"))
        if self._kind != "unit" and len(abilities) != 1:
            raise BadInput(f"A {self._kind} has exactly one {_TRIGGERS[self._kind][0]} ability.")
        return abilities

    def _ability(self, text: str) -> Ability:
        head, colon, body = text.partition(":")
        if not colon or not _split(body, ";"):
            raise BadInput(f"An ability is written TRIGGER: step; step, not {quote(text)}.")
        self._has_x = self._mentions_attacking = False
        ability = self._trigger(head)
        self._has_x = ability.has_x
        self._it = {"spell": "a spell", "summon": "units"}.get(ability.window, "")
        steps = tuple(self._step(part, ability) for part in _split(body, ";"))
        return replace(ability, steps=steps, mentions_attacking=self._mentions_attacking)

    def _trigger(self, text: str) -> Ability:
        trigger, inside = _call(text, f"trigger for a {self._kind}", _TRIGGERS[self._kind])
        if trigger in ("CAST", "ACT"):
            return Ability(trigger, costs=tuple(self._cost(part) for part in _split(inside, ",")))
        if trigger == "TRAP":
            return Ability(trigger, window=pick("window", inside, WINDOWS))
        if trigger == "ROLL":
            return Ability(trigger, face=_number(inside, 1, 6))
        if trigger == "FIGHT":
            foes = self._filters(inside)
            if foes.dead:
                raise BadInput("A unit cannot FIGHT the dead.")
            return Ability(trigger, foes=foes)
        if inside:
            raise BadInput(f"{trigger} takes nothing in brackets.")
        return Ability(trigger)

    def _cost(self, text: str) -> ExtraCost:
        name, *rest = text.split()
        what = pick("cost", name, ("tap", "life", "discard", "gold", "mana"))
        form = {"tap": "tap", "mana": "mana N colour"}.get(what, f"{what} N")
        if len(rest) != form.count(" "):
            raise BadInput(f"This cost is written {form}, not {quote(text)}.")
        if what == "tap":
            if self._kind != "unit":
                raise BadInput("Only a unit can have a tap cost.")
            return ExtraCost(what)
        amount: int | Literal["X"] = "X" if rest[0].upper() == "X" else _number(rest[0])
        return ExtraCost(pick("colour", rest[1], COLOURS) if what == "mana" else what, amount)

    def _step(self, text: str, ability: Ability) -> Step:
        name, *words = _split(re.sub(r"\s+(?=\()", "", text), " ")
        step = Step(pick("step", name, _STEPS))
        form, kinds = _STEPS[step.verb]
        words = [" ".join(words)] if form == "name" else words
        if len(words) != len(form.split()):
            raise BadInput(f"This step is written {step.verb} {form}, not {quote(text)}.")
        for part, word in zip(form.split(), words, strict=True):
            step = self._argument(step, part, word)
        if step.target:
            self._check_target(step.verb, step.target, kinds, ability)
        if ability.trigger == "AURA" and not (
            step.verb in ("boost", "grant") and step.target and step.target.kind in ("self", "all")
        ):
            raise BadInput("An AURA can only boost or grant, to self or all(...).")
        return step

    def _argument(self, step: Step, part: str, word: str) -> Step:
        if part == "amount":
            return replace(step, amount=self._amount(word))
        if part == "target":
            return replace(step, target=self._target(word))
        if part == "stats":
            attack, _, defence = word.partition("/")
            return replace(step, stats=(_number(attack, -_MOST), _number(defence, -_MOST)))
        known: dict[str, Collection[str]] = {
            "keyword": KEYWORDS,
            "deck": SCHOOLS,
            "name": self._tokens,
            "resource": ("gold", "life", *COLOURS),
        }
        return replace(step, word=pick("token" if part == "name" else part, word, known[part]))

    def _check_target(
        self, verb: str, target: Target, kinds: tuple[str, ...], ability: Ability
    ) -> None:
        if target.kind == "self" and self._kind != "unit":
            raise BadInput(f"A {self._kind} has no self to aim at.")
        if target.kind == "it":
            kind = "a spell" if verb == "negate" and ability.window == "spell" else self._it
            if not kind:
                raise BadInput(f"In the {verb} step, `it` refers to nothing.")
        elif target.kind in ("you", "foe", "players"):
            kind = "players"
        else:
            kind = "dead units" if target.filters.dead else "units"
        if kind not in kinds:
            raise BadInput(f"The {verb} step works on {listed(kinds, 'or')}, not on {kind}.")
        self._it = "units" if verb == "revive" else kind

    def _amount(self, text: str) -> Amount:
        if text.lstrip("+-")[:1].isdigit():
            return _number(text)
        name, inside = _call(text, "amount", ("X", "hand", "count"))
        if name == "count":
            return self._filters(inside)
        if inside:
            raise BadInput(f"{name} takes nothing in brackets.")
        if name == "X" and not self._has_x:
            raise BadInput("X refers to nothing, since no cost of this ability has an X.")
        return "X" if name == "X" else "hand"

    def _target(self, text: str) -> Target:
        known = ("self", "you", "foe", "players", "it", "one", "upto", "all")
        kind, inside = _call(text, "target", known)
        if kind == "upto":
            most, *filters = _split(inside, ",") or [""]
            limit = self._amount(most)
            if limit == 0:
                raise BadInput("upto needs a number of at least 1.")
            return Target(kind, self._filters(",".join(filters)), limit)
        if kind in ("one", "all"):
            return Target(kind, self._filters(inside))
        if inside:
            raise BadInput(f"{kind} takes nothing in brackets.")
        return Target(kind)

    def _filters(self, text: str) -> Filters:
        clauses = [tuple(map(self._test, clause.split("/"))) for clause in text.split(",")]
        dead = (Test("dead"),)
        if any(test.word == "dead" for clause in clauses if clause != dead for test in clause):
            raise BadInput("The filter dead cannot be used with ! or /.")
        kept = tuple(clause for clause in clauses if clause not in (dead, (Test("any"),)))
        return Filters(kept, dead in clauses)

    def _test(self, text: str) -> Test:
        if not text.strip():
            raise BadInput("A filter is missing. Write any for all units.")
        given = text.strip().removeprefix("!")
        word = pick("filter", given, (*PLAIN_FILTERS, *KEYWORDS, *self._classes))
        self._mentions_attacking |= word == "attacking"
        return Test(word, negated=text.strip().startswith("!"))
