"""Words the events of a duel. The log calls these only when somebody reads it.

So of a unit they may use only what never changes: its number and its card.
"""

from dicehall.core.words import listed, player
from dicehall.games.dice_mage.cards.vocabulary import COLOURS, Card
from dicehall.games.dice_mage.cards.wording import ability_text
from dicehall.games.dice_mage.engine.events import Event
from dicehall.games.dice_mage.engine.pieces import Effect, Unit


def resource_text(resource: str, amount: int) -> str:
    return f"{amount} {COLOURS[resource]} mana" if resource in COLOURS else f"{amount} {resource}"


def turn(seat: int, number: int) -> Event:
    return {"type": "turn", "seat": seat, "text": f"Turn {number} of {player(seat)} begins."}


def rolled(seat: int, dice: list[int], faces: tuple[str, ...]) -> Event:
    paid = [faces[die - 1] for die in dice]
    gains = [resource_text(kind, paid.count(kind)) for kind in ("gold", *COLOURS) if kind in paid]
    shown = " ".join(map(str, dice))
    text = f"{player(seat)} rolls {shown} and gains {listed(gains) or 'nothing'}."
    return {"type": "rolled", "seat": seat, "dice": dice, "text": text}


def threw(effect: Effect, dice: list[int]) -> Event:
    shown = f"{' + '.join(map(str, dice))} = {sum(dice)}" if dice[1:] else f"a {dice[0]}"
    text = f"{player(effect.seat)} rolls {shown} for {_source(effect)}."
    return {"type": "threw", "seat": effect.seat, "dice": dice, "amount": sum(dice), "text": text}


def gained(seat: int, resource: str, amount: int) -> Event:
    text = f"{player(seat)} gains {resource_text(resource, amount)}."
    return {"type": "gained", "seat": seat, "amount": amount, "text": text}


def bought(seat: int, move: str, told: str, gold: int) -> Event:
    text = f"{player(seat)} {told} for {gold} gold."
    return {"type": "bought", "seat": seat, "move": move, "amount": gold, "text": text}


def revealed(card: Card) -> Event:
    return {"type": "revealed", "cards": [card.name], "text": f"{card.name} joins the pool."}


def discarded(seat: int, name: str) -> Event:
    text = f"{player(seat)} discards {name}."
    return {"type": "discarded", "seat": seat, "cards": [name], "text": text}


def _source(effect: Effect) -> str:
    return f"{effect.card.name} #{effect.source}" if effect.source else effect.card.name


def played(effect: Effect, verb: str) -> Event:
    text = f"{player(effect.seat)} {verb} {_source(effect)}."
    return {"type": "played", "seat": effect.seat, "cards": [effect.card.name], "text": text}


def triggered(effect: Effect) -> Event:
    text = f"{_source(effect)}: {ability_text(effect.ability)}"
    return {"type": "triggered", "seat": effect.seat, "source": effect.source, "text": text}


def declined(seat: int) -> Event:
    return {"type": "targeted", "seat": seat, "text": f"{player(seat)} lets it pass."}


def aimed(effect: Effect, unit: Unit) -> Event:
    text = f"{effect.card.name} is aimed at {unit}."
    return {"type": "targeted", "seat": effect.seat, "unit": unit.id, "text": text}


def aimed_at_player(effect: Effect, seat: int) -> Event:
    text = f"{effect.card.name} is aimed at {player(seat)}."
    return {"type": "targeted", "seat": effect.seat, "player": seat, "text": text}


def aimed_at_dead(effect: Effect, name: str) -> Event:
    text = f"{effect.card.name} is aimed at {name} in the graveyard."
    return {"type": "targeted", "seat": effect.seat, "cards": [name], "text": text}


def countered(spell: Effect) -> Event:
    text = f"{spell.card.name} is countered."
    return {"type": "countered", "seat": spell.seat, "cards": [spell.card.name], "text": text}


def entered(seat: int, how: str, unit: Unit) -> Event:
    text = f"{player(seat)} {how} {unit}."
    cards = [unit.card.name]
    return {"type": "entered", "seat": seat, "unit": unit.id, "cards": cards, "text": text}


def changed(unit: Unit, what: str) -> Event:
    return {"type": "changed", "unit": unit.id, "text": f"{unit} {what}."}


def bounced(seat: int, unit: Unit) -> Event:
    fate = "vanishes" if unit.card.deck == "tokens" else f"returns to {player(seat)}'s hand"
    return {"type": "bounced", "seat": seat, "unit": unit.id, "text": f"{unit} {fate}."}


def died(seat: int, unit: Unit) -> Event:
    return {"type": "died", "seat": seat, "unit": unit.id, "text": f"{unit} dies."}


def hit_unit(dealer: Unit, unit: Unit, dealt: int, is_armored: bool) -> Event:
    text = f"{dealer} deals {dealt} damage to {unit}{' after ARMOR' * is_armored}."
    return _dealt_by(dealer, {"type": "damaged", "unit": unit.id, "amount": dealt, "text": text})


def hit_player(dealer: Unit, seat: int, dealt: int) -> Event:
    text = f"{dealer} deals {dealt} damage to {player(seat)}."
    return _dealt_by(dealer, {"type": "damaged", "seat": seat, "amount": dealt, "text": text})


def _dealt_by(dealer: Unit, hit: Event) -> Event:
    if dealer.id:
        hit["source"] = dealer.id
    return hit


def combat(seat: int) -> Event:
    return {"type": "combat", "seat": seat, "text": f"{player(seat)} announces an attack."}


def attacked(unit: Unit) -> Event:
    return {"type": "attacked", "unit": unit.id, "text": f"{unit} attacks."}


def blocked(attacker: Unit, blocker: Unit) -> Event:
    text = f"{blocker} blocks {attacker}."
    return {"type": "blocked", "unit": attacker.id, "source": blocker.id, "text": text}
