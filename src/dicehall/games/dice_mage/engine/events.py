"""The events of Dice Mage. Only `drew`, `set` and `looked` tell one seat more than the other."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


class Event(TypedDict):
    type: Literal[
        "turn",
        "rolled",
        "threw",
        "bought",
        "drew",
        "set",
        "looked",
        "discarded",
        "revealed",
        "played",
        "triggered",
        "targeted",
        "countered",
        "entered",
        "changed",
        "damaged",
        "gained",
        "died",
        "bounced",
        "combat",
        "attacked",
        "blocked",
        "over",
    ]
    text: str
    seat: NotRequired[int]
    """The player who acts, or to whom it happens."""
    unit: NotRequired[int]
    """The unit that it happens to."""
    source: NotRequired[int]
    """The unit that does it."""
    cards: NotRequired[list[str]]
    """Names, left out for a seat that may not see them."""
    player: NotRequired[int]
    """The seat that is aimed at."""
    deck: NotRequired[str]
    amount: NotRequired[int]
    dice: NotRequired[list[int]]
    move: NotRequired[str]
    """Which purchase was made."""
