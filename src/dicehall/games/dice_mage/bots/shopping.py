"""What to spend gold on: a wish list, of which the first wish is bought or saved for."""

from collections.abc import Iterator

from dicehall.games.dice_mage.bots.judging import Sight, card_worth, worth
from dicehall.games.dice_mage.cards.vocabulary import CLASSES, SCHOOLS


def choose_purchase(sight: Sight) -> str | None:
    on_sale = {offer["move"] for offer in sight.view["offers"]}
    wish = next((move for move in _wishes(sight) if move in on_sale), None)
    return wish if wish in sight.legal else None


def _wishes(sight: Sight) -> Iterator[str]:
    me = sight.me
    behind = sum(map(worth, sight.theirs)) > sum(map(worth, sight.mine)) + 4
    if me["turns"] < 4 and not behind:
        yield "buy face 3"
    for name in CLASSES:
        if sum(name in unit.card.classes for unit in sight.mine) >= 3 - (name == "Infantry"):
            yield from (f"upgrade {name} atk", f"upgrade {name} def")
    if me["free_slots"]:
        yield from _recruits(sight)
    elif len(sight.mine) < 6 or me["hand_size"]:
        yield "buy capacity"
    schools = [school for school in SCHOOLS if school in me["unlocked"]]
    if not schools:
        yield from (f"open pyro {face}" for face in (2, 3, 4))
    if not me["free_slots"]:
        yield "buy capacity"
    for name in CLASSES:
        if any(name in unit.card.classes for unit in sight.mine):
            yield from (f"upgrade {name} atk", f"upgrade {name} def")
    if me["hand_size"] < 3:
        yield from (f"draw {school}" for school in schools)
    yield from ("unlock traps", "buy trap", "buy die")


def _recruits(sight: Sight) -> Iterator[str]:
    """The best bargain first, counting the unlock that it needs and the wait for the gold."""
    me = sight.me
    prices = {offer["move"]: offer["price"] or 0 for offer in sight.view["offers"]}
    bargains = []
    for move, price in prices.items():
        if not move.startswith("recruit "):
            continue
        card = sight.cards[move.partition(" ")[2]]
        unlocks = [f"unlock {name}" for name in card.classes if name in CLASSES]
        first, outlay = move, float(price)
        if all(unlock in prices for unlock in unlocks):
            first = min(unlocks, key=prices.__getitem__)
            outlay += prices[first] * 0.6
        upgrades = sum(upgrade.split()[0] in card.classes for upgrade in me["upgrades"])
        wait = max(outlay - me["gold"], 0)
        bargains.append(((card_worth(card) + upgrades * 0.75) / (outlay + 2 + wait * 0.3), first))
    yield from (move for _, move in sorted(bargains, reverse=True))
