"""M46: the words that cards are written in, and the shapes that they are read into."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import takewhile
from typing import Final, Literal, TypeAlias

from mypy_extensions import mypyc_attr

USUAL_KEYWORDS: Final = ("FLYING", "RANGED", "ARMOR", "LIFELINK", "HASTE", "TRAMPLE")
"""Those of the built-in cards."""
KEYWORDS: Final = (*USUAL_KEYWORDS, "DEADLY", "LURE")
CLASSES: Final = ("Infantry", "Archer", "Knight")
"""The classes that the character sheet knows. Any others have no rules of their own."""
SCHOOLS: Final = {"necro": "Necromancy", "pyro": "Pyromancy", "cryo": "Cryomancy"}
"""The printed schools. A further one goes by its title, and `Catalogue.schools` has them all."""
COLOUR_OF: Final = {"necro": "B", "pyro": "R", "cryo": "U"}
FURTHER_COLOURS: Final = {"G": "green", "W": "white", "P": "purple", "O": "orange"}
"""Those that a pack may give to schools of its own (M50)."""
COLOURS: Final = {"B": "black", "R": "red", "U": "blue", **FURTHER_COLOURS}
WINDOWS: Final = ("combat", "spell", "summon")
PLAIN_FILTERS: Final = ("any", "mine", "enemy", "other", "attacking", "dead", "neutral", *SCHOOLS)
RESERVED: Final = (*PLAIN_FILTERS, *USUAL_KEYWORDS)
"""What no class may be called. It must not grow, or a stored pack could stop opening."""
WATCHED: Final = ("SUMMON", "ATTACK", "BLOCK", "DEATH")
"""The triggers that may take filters, to go off for every unit that matches (M51)."""
COMPARISONS: Final = ("<=", ">=", "<", ">", "=")
TRIGGERS: Final = {
    "spell": ("CAST",),
    "trap": ("TRAP",),
    "unit": (
        *("ACT", "SUMMON", "ATTACK", "DEATH", "KILL", "FIGHT", "END", "AURA"),
        *("START", "ROLL", "BLOCK"),
    ),
}
# Each step's arguments in order, and the kinds of thing that its target may be.
STEP_FORMS: Final[dict[str, tuple[str, tuple[str, ...]]]] = {
    "damage": ("amount target", ("units", "players")),
    "destroy": ("target", ("units",)),
    "boost": ("stats target", ("units",)),
    "counter": ("stats amount target", ("units",)),
    "grant": ("keyword target", ("units",)),
    "strip": ("keyword target", ("units",)),
    "tap": ("target", ("units",)),
    "untap": ("target", ("units",)),
    "freeze": ("target", ("units",)),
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


def school_title(school: str) -> str:
    return SCHOOLS.get(school, school)


@mypyc_attr(serializable=True)
@dataclass(frozen=True, slots=True)
class Test:
    word: str
    negated: bool = False


@mypyc_attr(serializable=True)
@dataclass(frozen=True, slots=True)
class Filters:
    """A unit matches if it passes at least one test in every clause."""

    clauses: tuple[tuple[Test, ...], ...] = ()
    dead: bool = False
    """It selects from your graveyard, not from play."""
    players: tuple[str, ...] = ()
    """Which of `you` and `foe` it selects as well (M52)."""

    @property
    def has_units(self) -> bool:
        return (Test("player"),) not in self.clauses


@mypyc_attr(serializable=True)
@dataclass(frozen=True, slots=True)
class Dice:
    """The total of so many dice (M53)."""

    count: int = 1


Amount: TypeAlias = int | Literal["X", "hand", "life", "life(foe)"] | Filters | Dice


@mypyc_attr(serializable=True)
@dataclass(frozen=True, slots=True)
class Condition:
    """A comparison of two amounts (M54)."""

    left: Amount
    sign: str
    right: Amount

    def holds(self, left: int, right: int) -> bool:
        """Whether it is true when its amounts come to these figures."""
        return ("=" if left == right else "<" if left < right else ">") in self.sign


@mypyc_attr(serializable=True)
@dataclass(frozen=True, slots=True)
class Target:
    kind: str
    filters: Filters = Filters()
    limit: Amount = 1

    @property
    def is_chosen(self) -> bool:
        return self.kind in ("one", "upto")


@mypyc_attr(serializable=True)
@dataclass(frozen=True, slots=True)
class Step:
    verb: str
    amount: Amount = 1
    stats: tuple[int, int] = (0, 0)
    word: str = ""
    """The keyword, deck, token or resource that the verb takes."""
    target: Target | None = None
    condition: Condition | None = None

    @property
    def amounts(self) -> list[Amount]:
        """Its own, and those of its target and its condition."""
        found = [self.amount, self.target.limit] if self.target else [self.amount]
        return [*found, self.condition.left, self.condition.right] if self.condition else found


@mypyc_attr(serializable=True)
@dataclass(frozen=True, slots=True)
class ExtraCost:
    what: str
    """`tap`, `life`, `discard`, `gold` or a colour."""
    amount: int | Literal["X"] = 1


@mypyc_attr(serializable=True)
@dataclass(slots=True, eq=False)
class Ability:
    trigger: str
    """One of `TRIGGERS`, or `WATCH` for one of `WATCHED` that has filters."""
    steps: tuple[Step, ...] = ()
    costs: tuple[ExtraCost, ...] = ()
    filters: Filters = Filters()
    """Whom it must FIGHT, or whom it watches."""
    watches: str = ""
    window: str = ""
    face: int = 0
    mentions_attacking: bool = False
    aimed: tuple[int, ...] = field(init=False)
    """The indexes of the steps that target."""
    chains: tuple[tuple[Step, ...], ...] = field(init=False)
    """For each step, itself and those after it that keep to its target through `it`."""
    takes_control: tuple[bool, ...] = field(init=False)
    """For each step, whether its target is then stolen or borrowed."""
    has_x: bool = field(init=False)
    throws_dice: bool = field(init=False)

    def __post_init__(self) -> None:
        steps = self.steps
        self.aimed = tuple(i for i, s in enumerate(steps) if s.target and s.target.is_chosen)
        self.chains = tuple(
            (step, *takewhile(lambda s: not s.target or s.target.kind == "it", steps[index:]))
            for index, step in enumerate(steps, start=1)
        )
        self.takes_control = tuple(
            any(step.verb in ("steal", "borrow") for step in chain) for chain in self.chains
        )
        self.has_x = any(cost.amount == "X" for cost in self.costs)
        self.throws_dice = any(isinstance(it, Dice) for step in steps for it in step.amounts)

    def cost_in(self, what: str, x: int) -> int:
        return sum(x if c.amount == "X" else c.amount for c in self.costs if c.what == what)


@mypyc_attr(serializable=True)
@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One row of the pack. Every copy in a game is this same object."""

    name: str
    deck: str
    """`basic`, `mercenaries`, `traps`, `tokens` or a school."""
    copies: int
    kind: Literal["unit", "spell", "trap"]
    classes: tuple[str, ...]
    sheet_classes: tuple[str, ...]
    """Those of its classes that can be unlocked and upgraded."""
    numeral: int
    letters: str
    school: str
    """`neutral`, or the school that its letters belong to (M11)."""
    attack: int
    defence: int
    keywords: frozenset[str]
    abilities: tuple[Ability, ...]
    triggers: frozenset[str]
    """Those of its abilities, so that a card without one is passed over at a glance."""
    text: str
    icon: str
    art: str
    """The stored name of the designer's own picture, if it has one."""
    flavour: str
    has_own_text: bool = False
    """Whether its designer worded `text`, which is otherwise generated."""

    @property
    def cost(self) -> str:
        return f"{self.numeral or ''}{self.letters}" or ("" if self.kind == "trap" else "0")

    def abilities_on(self, trigger: str) -> list[Ability]:
        return [ability for ability in self.abilities if ability.trigger == trigger]
