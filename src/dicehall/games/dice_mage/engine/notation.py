"""Matches a typed move to a legal one. docs/notation/dice-mage.md describes the notation."""

import re
from typing import Final

from dicehall.core.errors import IllegalMove, quote
from dicehall.core.words import listed, player, spelling
from dicehall.games.dice_mage.engine.duel import Duel, Question
from dicehall.games.dice_mage.engine.pieces import Unit
from dicehall.games.dice_mage.engine.sheet import purchases
from dicehall.games.dice_mage.engine.targeting import PLAYERS

_PLAYER_TARGETS: Final = {f"target {it}": f"target {player(n)}" for n, it in enumerate(PLAYERS)}


def read_move(duel: Duel, question: Question, legal: list[str], text: str) -> str:
    """Forgives case and spacing, and takes a unit's name for its number where only one fits."""
    typed = spelling(text)
    fits = [move for move in legal if typed in _spellings(duel, move)]
    if len(fits) == 1:
        return fits[0]
    if fits:
        raise IllegalMove(f"{quote(text)} could be {listed(fits, 'or')}. Give the unit's number.")
    reason = question.refusal(duel, _standard(duel, question.seat(duel), typed)) if typed else None
    examples = listed(legal, "or") if len(legal) <= 12 else f"{', '.join(legal[:12])} or the like"
    raise IllegalMove(
        reason or f"{quote(text)} is not a move now. {question.prompt(duel)} Play {examples}."
    )


def _spellings(duel: Duel, move: str) -> list[str]:
    spellings = [""]
    for part in re.split(r"(#\d+)", move):
        unit = duel.unit(int(part[1:])) if part.startswith("#") else None
        ways = [part, unit.card.name, str(unit)] if unit else [part]
        spellings = [start + way for start in spellings for way in ways]
    if move in _PLAYER_TARGETS:
        spellings.append(_PLAYER_TARGETS[move])
    return [spelling(text) for text in spellings]


def _standard(duel: Duel, seat: int, typed: str) -> str:
    """The standard spelling of a move that is not legal, so that its refusal can be specific."""
    verb, _, rest = typed.partition(" ")
    if verb in ("recruit", "play", "fire"):
        names = {spelling(name): name for name in duel.catalogue.cards}
        return f"{verb} {names.get(rest, rest)}"
    own_first = sorted(duel.units, key=lambda unit: unit.controller != seat)
    if verb in ("send", "use", "target"):
        return f"{verb} {_numbered(rest, own_first)}"
    if verb == "block":
        attacker, _, blocker = rest.partition(" with ")
        attackers_first = sorted(duel.units, key=lambda u: (not u.attacking, u.controller == seat))
        return f"block {_numbered(attacker, attackers_first)} with {_numbered(blocker, own_first)}"
    return next((move for move in purchases(duel.catalogue) if spelling(move) == typed), typed)


def _numbered(text: str, units: list[Unit]) -> str:
    """Puts a number for the name that the text starts with: that of the first unit to bear it."""
    if "#" in text:
        return text[text.index("#") :]
    for unit in sorted(units, key=lambda unit: -len(unit.card.name)):
        name = spelling(unit.card.name)
        if f"{text} ".startswith(f"{name} "):
            return f"#{unit.id}{text[len(name) :]}"
    return text
