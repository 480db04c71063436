"""M46: which units a filter selects, and what an amount comes to."""

from dicehall.games.dice_mage.cards.vocabulary import Amount, Card, Dice, Filters
from dicehall.games.dice_mage.engine.duel import Duel
from dicehall.games.dice_mage.engine.pieces import Effect, Unit


def matches(filters: Filters, unit: Unit, seat: int, source: int) -> bool:
    """Whether a unit passes the filters of an ability that belongs to `seat` and `source`."""
    for clause in filters.clauses:
        for test in clause:
            if _is(test.word, unit, seat, source) != test.negated:
                break
        else:
            return False
    return True


def _is(word: str, unit: Unit, seat: int, source: int) -> bool:
    match word:
        case "any":
            return True
        case "mine":
            return unit.controller == seat
        case "enemy":
            return unit.controller != seat
        case "other":
            return unit.id != source
        case "attacking":
            return unit.attacking
    return word == unit.card.school or word in unit.card.classes or word in unit.keywords


def select(duel: Duel, filters: Filters, effect: Effect) -> list[Unit]:
    return [unit for unit in duel.units if matches(filters, unit, effect.seat, effect.source)]


def select_dead(duel: Duel, filters: Filters, effect: Effect) -> list[Card]:
    seat = effect.seat
    graveyard = duel.sides[seat].graveyard
    return [card for card in graveyard if matches(filters, Unit(-1, card, seat), seat, 0)]


def select_players(duel: Duel, filters: Filters, effect: Effect) -> tuple[int, ...]:
    """M52: the seats that the filters select, the active one first."""
    seats = (duel.active, 1 - duel.active) if filters.players else ()
    return tuple([s for s in seats if ("you" if s == effect.seat else "foe") in filters.players])


def amount_of(duel: Duel, amount: Amount, effect: Effect) -> int:
    """What an amount comes to. Dice have to be thrown instead."""
    if isinstance(amount, int):
        return amount
    if isinstance(amount, Filters):
        return len((select_dead if amount.dead else select)(duel, amount, effect))
    assert not isinstance(amount, Dice)
    if amount == "X":
        return effect.x
    side = duel.sides[1 - effect.seat if amount == "life(foe)" else effect.seat]
    return len(side.hand) if amount == "hand" else max(side.life, 0)
