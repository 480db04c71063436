"""An upper limit on the damage that the active player could still deal in this turn.

It may be far too high, but never too low: the search for a win skips whatever it rules out.
"""

from typing import Final

from dicehall.games.dice_mage.cards.vocabulary import Ability, Card, Dice, Step
from dicehall.games.dice_mage.engine.actions import casting
from dicehall.games.dice_mage.engine.duel import Duel
from dicehall.games.dice_mage.engine.paying import lacking, price_of
from dicehall.games.dice_mage.engine.pieces import Unit

UNLIMITED: Final = 10**6
_ONLY_FOR_ITS_OWN_SIDE: Final = ("ACT", "ATTACK", "END")
_MAKE_UNITS: Final = ("token", "revive")
_PAST: Final = ("SUMMON", "START", "ROLL")


def damage_limit(duel: Duel, is_rich: bool = False) -> int:
    """The limit, when the player is asked for an action or for attackers.

    `is_rich` has it assume that the player can pay for anything.
    """
    seat = duel.active
    gold = UNLIMITED if is_rich else duel.sides[seat].purse["gold"]
    newcomers = _newcomers(duel, gold, is_rich)
    abilities = [ability for card in newcomers for ability in card.abilities]
    for unit in duel.units:
        if unit.card.abilities:
            abilities += _abilities_left(unit, unit.controller == seat)
    if _has_verb(abilities, "revive"):
        dead = duel.sides[seat].graveyard + [unit.card for unit in duel.units if unit.owner == seat]
        newcomers += dead
        abilities += [ability for card in dead for ability in card.abilities]
    takes = _has_verb(abilities, "steal") or _has_verb(abilities, "borrow")
    if takes:
        abilities += [a for u in duel.units if u.controller != seat for a in u.card.abilities]
    may_attack = not duel.attacked or duel.phase == "attackers"
    attackers = _attackers(duel, newcomers, abilities, takes, gold) if may_attack else []
    total, bodies = sum(attackers), len(duel.units) + len(newcomers)
    hastens = _has_verb(abilities, "grant", "HASTE")
    too_late = [a for c in newcomers if not (hastens or "HASTE" in c.keywords) for a in c.abilities]
    for ability in abilities:
        is_idle = ability.trigger == "SUMMON" and ability in too_late
        for step in ability.steps:
            if is_idle and step.verb in ("boost", "counter") and _is_on_itself(step):
                continue
            if step.verb == "gain" and step.word != "life" and not is_rich:
                return damage_limit(duel, True)
            added = _added_by(duel, step, len(attackers))
            is_repeated = ability.trigger == "WATCH" and (added > 0 or step.verb in _MAKE_UNITS)
            if is_repeated and any(_has_verb(abilities, verb) for verb in _MAKE_UNITS):
                return UNLIMITED  # There is no telling how many units will come and go.
            total += added * bodies if is_repeated or ability.trigger == "KILL" else added
    return total


def _newcomers(duel: Duel, gold: int, is_rich: bool) -> list[Card]:
    """The cards in hand and in the market that the player has the coins for, each on its own."""
    side = duel.sides[duel.active]
    cards = [
        held.card
        for held in side.hand
        if is_rich
        or lacking(side, price_of(held.card, casting(held.card))) in (None, "life", "cards")
    ]
    for card in duel.market:
        if card.numeral > gold:
            break
        copies = duel.stacks[card.name] if card.deck == "basic" else duel.pool.count(card)
        cards += [card] * min(copies, gold // card.numeral if card.numeral else copies)
    return cards


def _abilities_left(unit: Unit, is_mine: bool) -> list[Ability]:
    return [
        ability
        for index, ability in enumerate(unit.card.abilities)
        if ability.trigger not in _PAST
        and index not in unit.used
        and (is_mine or ability.trigger not in _ONLY_FOR_ITS_OWN_SIDE)
    ]


def _is_on_itself(step: Step) -> bool:
    return step.target is not None and step.target.kind == "self"


def _has_verb(abilities: list[Ability], verb: str, word: str = "") -> bool:
    for ability in abilities:
        for step in ability.steps:
            if step.verb == verb and (not word or step.word == word):
                return True
    return False


def _attackers(
    duel: Duel, newcomers: list[Card], abilities: list[Ability], takes: bool, gold: int
) -> list[int]:
    """The ATK of each unit that might attack, with any upgrade that it might get."""
    side, settings = duel.sides[duel.active], duel.catalogue.settings
    bonus = settings["upgrade bonus"]
    on_sale = [
        name
        for card in [*newcomers, *[unit.card for unit in duel.units]]
        for name in card.sheet_classes
        if name not in side.attack_upgrades and settings[f"upgrade {name} price"] <= gold
    ]
    hastens, untaps = _has_verb(abilities, "grant", "HASTE"), _has_verb(abilities, "untap")
    found = []
    for unit in duel.units:
        classes = unit.card.sheet_classes
        if unit.controller != duel.active:
            if takes:
                found.append(unit.attack + bonus * len(classes))
        elif unit.attacking or (
            (untaps or not unit.tapped) and (hastens or not unit.sick or "HASTE" in unit.keywords)
        ):
            found.append(unit.attack + bonus * len([name for name in classes if name in on_sale]))
    for card in newcomers:
        if card.kind == "unit" and (hastens or "HASTE" in card.keywords):
            found.append(card.attack + bonus * len(card.sheet_classes))
    return found


def _added_by(duel: Duel, step: Step, attackers: int) -> int:
    verb, target = step.verb, step.target
    if verb in ("bounce", "search"):
        return UNLIMITED  # These can bring further cards within reach.
    if verb == "token":
        token = duel.catalogue.cards[step.word]
        return UNLIMITED if token.abilities else token.attack
    if target is None:
        return 0
    amount = step.amount if isinstance(step.amount, int) else UNLIMITED
    if isinstance(step.amount, Dice):
        amount = 6 * step.amount.count
    if verb == "damage" and (
        target.filters.players or target.kind in ("you", "foe", "players", "it")
    ):
        return amount
    if verb in ("boost", "counter"):
        # A loss counts too, since the attackers regain it when an aura's source dies.
        reached = min(attackers, 1) if target.kind in ("self", "one") else attackers
        return abs(step.stats[0]) * amount * reached
    return 0
