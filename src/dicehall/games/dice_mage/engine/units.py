"""What can happen to a unit: entering play, leaving it, changing sides and taking damage."""

from dicehall.core.words import player
from dicehall.games.dice_mage.cards.vocabulary import Card
from dicehall.games.dice_mage.engine.duel import Duel
from dicehall.games.dice_mage.engine.pieces import EVERYONE, Effect, Hidden, Unit
from dicehall.games.dice_mage.engine.stats import refresh
from dicehall.games.dice_mage.events import Event


def trigger(duel: Duel, unit: Unit, word: str) -> None:
    for ability in unit.card.abilities:
        if ability.trigger == word:
            duel.raised.append(unit.effect(ability))


def enter(duel: Duel, card: Card, seat: int, how: str) -> Unit:
    """`how` is the verb for the log, such as `recruits`."""
    duel.last_unit += 1
    unit = Unit(duel.last_unit, card, seat)
    duel.units.append(unit)
    refresh(duel)
    text = f"{player(seat)} {how} {unit}."
    duel.tell(
        {"type": "entered", "seat": seat, "unit": unit.id, "cards": [card.name], "text": text}
    )
    trigger(duel, unit, "SUMMON")
    if seat == duel.active:
        duel.arrivals += (unit.id,)
    return unit


def bounce(duel: Duel, unit: Unit) -> None:
    duel.units.remove(unit)
    if unit.card.deck == "tokens":
        text = f"{unit} vanishes."
    else:
        duel.sides[unit.owner].hand.append(Hidden(unit.card, EVERYONE))
        text = f"{unit} returns to {player(unit.owner)}'s hand."
    duel.tell({"type": "bounced", "seat": unit.owner, "unit": unit.id, "text": text})


def needs_slot(unit: Unit, seat: int) -> bool:
    """M36: whether taking this unit would fill one more of the seat's slots."""
    return seat not in (unit.controller, unit.lender)


def take_control(duel: Duel, unit: Unit, seat: int, for_good: bool) -> None:
    """M36."""
    if unit.controller == seat:
        if for_good:
            unit.lender = None
        return
    if needs_slot(unit, seat) and duel.free_slots(seat) <= 0:
        return
    unit.lender = None if for_good or unit.lender == seat else unit.controller
    unit.controller = seat
    unit.sick = True
    unit.leave_combat()
    until = "" if unit.lender is None else " until the turn ends"
    tell_change(duel, unit, f"goes over to {player(seat)}{until}")


def tell_change(duel: Duel, unit: Unit, what: str) -> None:
    duel.tell({"type": "changed", "unit": unit.id, "text": f"{unit} {what}."})


def damage_unit(duel: Duel, source: Effect, amount: int, unit: Unit) -> None:
    """M42c: one hit."""
    dealt = max(amount - ("ARMOR" in unit.keywords), 0)
    if amount:
        armor = " after ARMOR" if dealt < amount else ""
        text = f"{_name(source)} deals {dealt} damage to {unit}{armor}."
        _tell_hit(duel, source, {"type": "damaged", "unit": unit.id, "amount": dealt, "text": text})
    if dealt:
        unit.damage += dealt
        _lifelink(duel, source, dealt)
        if source.card.abilities_on("KILL"):
            duel.hits[source.source, unit.id] = _dealer(duel, source)


def damage_player(duel: Duel, source: Effect, amount: int, seat: int) -> None:
    if amount:
        duel.sides[seat].life -= amount
        text = f"{_name(source)} deals {amount} damage to {player(seat)}."
        _tell_hit(duel, source, {"type": "damaged", "seat": seat, "amount": amount, "text": text})
        _lifelink(duel, source, amount)


def gain_life(duel: Duel, seat: int, amount: int) -> None:
    duel.sides[seat].life += amount
    text = f"{player(seat)} gains {amount} life."
    duel.tell({"type": "gained", "seat": seat, "amount": amount, "text": text})


def _dealer(duel: Duel, source: Effect) -> Effect:
    """Who deals a hit, less the effect's X and targets. A unit in play counts as it is now."""
    if unit := duel.unit(source.source):
        return unit.effect(source.ability)
    return Effect(source.card, source.ability, source.seat, source.source, source.keywords)


def _lifelink(duel: Duel, source: Effect, dealt: int) -> None:
    """M42d."""
    dealer = _dealer(duel, source)
    if "LIFELINK" in dealer.keywords:
        gain_life(duel, dealer.seat, dealt)


def _tell_hit(duel: Duel, source: Effect, event: Event) -> None:
    if source.source:
        event["source"] = source.source
    duel.tell(event)


def _name(source: Effect) -> str:
    return f"{source.card.name} #{source.source}" if source.source else source.card.name
