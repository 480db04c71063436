"""M14 to M23: the character sheet, and what can be bought from it."""

from dataclasses import dataclass
from typing import Final

from dicehall.core.words import player
from dicehall.games.dice_mage.cards.vocabulary import CLASSES, COLOUR_OF, COLOURS, SCHOOLS
from dicehall.games.dice_mage.engine import piles
from dicehall.games.dice_mage.engine.duel import Duel
from dicehall.games.dice_mage.engine.picking import SetTrap
from dicehall.games.dice_mage.engine.pieces import Side


@dataclass(frozen=True, slots=True)
class Purchase:
    kind: str
    setting: str
    """The pack's setting that its price comes from."""
    told: str
    what: str = ""
    face: int = 0


def _purchases() -> dict[str, Purchase]:
    sheet = {
        f"buy face {face}": Purchase(
            "face", f"face {face} price", f"makes face {face} pay gold", face=face
        )
        for face in (3, 2)
    }
    sheet["buy die"] = Purchase("die", "die discount", "buys a die")
    sheet["buy capacity"] = Purchase("capacity", "capacity price", "buys a capacity sheet")
    for name in CLASSES:
        told = f"unlocks the {name} class"
        sheet[f"unlock {name}"] = Purchase("unlock", f"unlock {name} price", told, name)
        for stat in ("atk", "def"):
            told = f"upgrades {name} {stat.upper()}"
            sheet[f"upgrade {name} {stat}"] = Purchase(stat, f"upgrade {name} price", told, name)
    for school, title in SCHOOLS.items():
        for face in range(2, 7):
            told = f"opens {title} on face {face}"
            sheet[f"open {school} {face}"] = Purchase("open", "school price", told, school, face)
        sheet[f"draw {school}"] = Purchase("draw", "draw price", f"studies {title}", school)
    sheet["unlock traps"] = Purchase("unlock", "unlock traps price", "unlocks traps", "traps")
    sheet["buy trap"] = Purchase("trap", "trap price", "buys a trap", "traps")
    return sheet


PURCHASES: Final = _purchases()
"""By the text of their moves."""


def price(duel: Duel, side: Side, purchase: Purchase) -> int:
    figure = duel.catalogue.settings[purchase.setting]
    if purchase.kind == "die":
        return max(side.dice - figure, 0)
    return figure * side.sheets if purchase.kind == "capacity" else figure


def prices(duel: Duel, side: Side) -> dict[str, int]:
    return {move: price(duel, side, purchase) for move, purchase in PURCHASES.items()}


def why_barred(duel: Duel, side: Side, purchase: Purchase) -> str | None:
    """What rules a purchase out at any wealth."""
    settings, what = duel.catalogue.settings, purchase.what
    match purchase.kind:
        case "face" | "open" if side.faces[purchase.face - 1] in COLOURS:
            return f"Face {purchase.face} is a mana face for good (M23)."
        case "face" if side.faces[purchase.face - 1]:
            return f"Face {purchase.face} already pays gold (M14)."
        case "die" if side.dice >= settings["most dice"]:
            return "You have as many dice as a player may (M15)."
        case "capacity" if side.sheets >= settings["most sheets"]:
            return "You have as many capacity sheets as a player may (M22)."
        case "unlock" | "open" if what in side.unlocked:
            return "You already have that."
        case "atk" | "def" | "trap" if what not in side.unlocked:
            return f"Unlock {what} first."
        case "atk" | "def" if what in _upgrades(side, purchase.kind):
            return "You already have that upgrade (M17)."
        case "draw" if what not in side.unlocked:
            return f"Open {SCHOOLS[what]} first (M19)."
        case "trap" if len(side.traps) >= settings["most traps"]:
            return "You have as many traps set as a player may (M21)."
        case "draw" | "trap" if not duel.decks[what]:
            return "That deck is empty."
    return None


def bars(duel: Duel, side: Side) -> dict[str, str]:
    reasons = {move: why_barred(duel, side, purchase) for move, purchase in PURCHASES.items()}
    return {move: reason for move, reason in reasons.items() if reason}


def _upgrades(side: Side, stat: str) -> frozenset[str]:
    return side.attack_upgrades if stat == "atk" else side.defence_upgrades


def why_not_buy(duel: Duel, side: Side, purchase: Purchase) -> str | None:
    return why_barred(duel, side, purchase) or why_short(side, price(duel, side, purchase))


def why_short(side: Side, gold: int) -> str | None:
    held = side.purse["gold"]
    return f"It costs {gold} gold, and you have {held}." if held < gold else None


def affordable(duel: Duel, side: Side) -> list[str]:
    gold = side.purse["gold"]
    return [
        move
        for move, purchase in PURCHASES.items()
        if price(duel, side, purchase) <= gold and why_barred(duel, side, purchase) is None
    ]


def buy(duel: Duel, move: str) -> None:
    seat, purchase = duel.active, PURCHASES[move]
    side, what = duel.sides[seat], purchase.what
    gold = price(duel, side, purchase)
    side.purse["gold"] -= gold
    text = f"{player(seat)} {purchase.told} for {gold} gold."
    duel.tell({"type": "bought", "seat": seat, "move": move, "amount": gold, "text": text})
    match purchase.kind:
        case "face":
            side.set_face(purchase.face, "gold")
        case "die":
            side.dice += 1
        case "capacity":
            side.sheets += 1
        case "unlock":
            side.unlocked |= {what}
        case "atk":
            side.attack_upgrades |= {what}
        case "def":
            side.defence_upgrades |= {what}
        case "trap":
            SetTrap(seat).begin(duel)
        case "open" | "draw":
            if purchase.face:
                side.unlocked |= {what}
                side.set_face(purchase.face, COLOUR_OF[what])
            piles.shuffle(duel, what)
            piles.draw(duel, seat, what, duel.catalogue.settings["cards drawn"])
