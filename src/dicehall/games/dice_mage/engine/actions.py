"""M25 and M29: recruiting, playing from hand and activating abilities."""

from typing import Final

from dicehall.core.words import listed
from dicehall.games.dice_mage.cards.vocabulary import CLASSES, Ability, Card
from dicehall.games.dice_mage.engine import piles
from dicehall.games.dice_mage.engine.duel import Duel
from dicehall.games.dice_mage.engine.paying import why_not_pay
from dicehall.games.dice_mage.engine.pieces import Effect, Unit
from dicehall.games.dice_mage.engine.resolution import announce
from dicehall.games.dice_mage.engine.sheet import why_short
from dicehall.games.dice_mage.engine.targeting import has_targets
from dicehall.games.dice_mage.engine.traps import Window
from dicehall.games.dice_mage.engine.units import enter

_SUMMONING: Final = Ability("played as a unit")
_NO_SLOT: Final = "You have no free slot (M26)."
_NO_TARGET: Final = "It has nothing to aim at (M32)."


def market(duel: Duel) -> list[Card]:
    """The different cards that can be recruited from."""
    cards = duel.catalogue.cards
    stacks = [cards[name] for name, left in duel.stacks.items() if left]
    return stacks + list(dict.fromkeys(duel.pool))


def why_not_recruit(duel: Duel, card: Card) -> str | None:
    side = duel.sides[duel.active]
    classes = [name for name in card.classes if name in CLASSES]
    if side.unlocked.isdisjoint(classes):
        return f"Unlock {listed(classes, 'or')} first."
    return why_short(side, card.numeral) or (None if duel.free_slots(duel.active) > 0 else _NO_SLOT)


def recruit(duel: Duel, card: Card) -> None:
    duel.sides[duel.active].purse["gold"] -= card.numeral
    enter(duel, card, duel.active, "recruits")
    if card.deck == "basic":
        duel.stacks[card.name] -= 1
    elif duel.decks["mercenaries"]:
        fresh = duel.pool[duel.pool.index(card)] = duel.decks["mercenaries"].pop(0).card
        duel.log.reveal()
        text = f"{fresh.name} joins the pool."
        duel.tell({"type": "revealed", "cards": [fresh.name], "text": text})
    else:
        duel.pool.remove(card)


def _from_hand(duel: Duel, card: Card) -> Effect:
    ability = card.abilities[0] if card.kind == "spell" else _SUMMONING
    return Effect(card, ability, duel.active, keywords=card.keywords)


def why_not_play(duel: Duel, card: Card) -> str | None:
    effect = _from_hand(duel, card)
    if reason := why_not_pay(duel, effect, in_hand=True):
        return reason
    if card.kind == "unit" and duel.free_slots(duel.active) <= 0:
        return _NO_SLOT
    return None if has_targets(duel, effect, in_hand=True) else _NO_TARGET


def play(duel: Duel, card: Card) -> None:
    piles.take(duel.sides[duel.active].hand, card.name)
    if card.kind == "spell":
        announce(duel, _from_hand(duel, card), "casts", Window("spell"))
    else:
        announce(duel, _from_hand(duel, card), "plays")


def activations(duel: Duel) -> dict[str, tuple[Unit, int]]:
    """The active player's activated abilities, by the text of their moves."""
    found = {}
    for unit in duel.units_of(duel.active):
        indexes = [i for i, ability in enumerate(unit.card.abilities) if ability.trigger == "ACT"]
        for number, index in enumerate(indexes, start=1):
            found[f"use #{unit.id} {number}" if indexes[1:] else f"use #{unit.id}"] = unit, index
    return found


def why_not_use(duel: Duel, unit: Unit, index: int) -> str | None:
    if index in unit.used:
        return "That ability has already worked this turn (M29)."
    effect = unit.effect(unit.card.abilities[index])
    return why_not_pay(duel, effect) or (None if has_targets(duel, effect) else _NO_TARGET)


def use(duel: Duel, unit: Unit, index: int) -> None:
    unit.used += (index,)
    announce(duel, unit.effect(unit.card.abilities[index]), "uses")
