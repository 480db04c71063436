"""Looks one action ahead: judges each option by the position that it leaves at the turn's end.

Alone, this is the quick player that the evaluation is trained with. It also picks the options
that `strong` searches, and finishes the turn in its rollouts.
"""

from collections.abc import Callable
from math import sqrt, tanh
from random import Random
from typing import Final, TypeAlias

from dicehall.core.chance import Chance
from dicehall.games.dice_mage.bots import battle
from dicehall.games.dice_mage.bots.features import add_features
from dicehall.games.dice_mage.bots.options import actions_and_sequels, options_for, whole_attacks
from dicehall.games.dice_mage.bots.playing import finish_action, follow
from dicehall.games.dice_mage.bots.policy import Moves
from dicehall.games.dice_mage.engine.actions import activations
from dicehall.games.dice_mage.engine.state import State

Evaluation: TypeAlias = Callable[[list[float], int], list[float]]
"""Takes the features of so many positions, and gives the log odds for whoever rolls in each."""

END: Final = ("end",)
_CERTAIN: Final = 12.0
"""The log odds that stand for a finished game."""
_DRAWS_TRIED: Final = 3
_THROWS_TRIED: Final = 6
_ATTACKS_TRIED: Final = 6
_LEAST_GAIN: Final = 1e-6


def chance_of(log_odds: float) -> float:
    if abs(log_odds) == _CERTAIN:
        return 1.0 if log_odds > 0 else 0.0
    return 0.5 + 0.5 * tanh(log_odds / 2)


class Planner:
    def __init__(self, evaluation: Evaluation, rng: Random) -> None:
        self._evaluation = evaluation
        self._rng = rng

    def choose(self, duel: State) -> Moves:
        """Takes the best action while one gains anything, then the best attack, and so on."""
        if duel.question.kind != "action":
            options = options_for(duel, None)
            return self._ranked(duel, options)[0][1] if options[1:] else options[0]
        gains = self.gains(duel)
        if gains and gains[0][0] > _LEAST_GAIN:
            return gains[0][1]
        attacks = whole_attacks(duel, _ATTACKS_TRIED)
        return self._ranked(duel, [*attacks, END])[0][1] if attacks else END

    def shortlist(self, duel: State, iterations: int) -> list[Moves]:
        """The options that a search of this size should try, with its own choice first."""
        if duel.question.kind != "action":
            options = options_for(duel, None)
            return [moves for _, moves in self._ranked(duel, options)] if options[1:] else options
        width = 2 + int(sqrt(iterations) / 3)
        gains = self.gains(duel)
        # Several options may start with the same unlock, and the search chooses only that.
        actions: dict[str, Moves] = {}
        for _, moves in gains:
            actions.setdefault(moves[0], moves)
        tried = list(actions.values())[:width]
        attacks = [moves for _, moves in self._ranked(duel, [*whole_attacks(duel, 99), END])]
        endings = list(dict.fromkeys([*attacks[: width - 1], END]))
        return tried + endings if gains and gains[0][0] > _LEAST_GAIN else endings + tried

    def gains(self, duel: State) -> list[tuple[float, Moves]]:
        """Ranks the purchases, cards and abilities by what each adds to the log odds."""
        options = actions_and_sequels(duel)
        if not options:
            return []
        # Playing the attack out is costly, so only what may change it is judged with it.
        fights = [not duel.attacked and _may_change_attack(duel, moves[-1]) for moves in options]
        ends = [_ended(duel, (), False)]
        if any(fights):
            ends.append(_ended(duel, (), True))
        places = []
        for moves, is_fought in zip(options, fights, strict=True):
            places.append(len(ends))
            ends.append(_ended(duel, moves, is_fought))
            if moves[-1].startswith("open ") or moves[-1].startswith("draw "):
                for _ in range(_DRAWS_TRIED - 1):
                    ends.append(_ended(self._with_other_luck(duel), moves, False))
            elif duel.catalogue.throws_dice and _throws_dice(duel, moves[-1]):
                for _ in range(_THROWS_TRIED - 1):
                    ends.append(_ended(self._with_other_luck(duel), moves, is_fought))
        places.append(len(ends))
        odds = self.log_odds(ends, duel.active)
        gains = []
        for index, moves in enumerate(options):
            tried = odds[places[index] : places[index + 1]]
            gains.append((_mean(tried) - odds[1 if fights[index] else 0], moves))
        return _best_first(gains)

    def log_odds(self, ends: list[State], seat: int) -> list[float]:
        """The seat's log odds of winning in each duel, which is over or between two turns."""
        rows: list[float] = []
        for end in ends:
            add_features(end, rows)
        found = self._evaluation(rows, len(ends))
        for index, end in enumerate(ends):
            if end.outcome:
                winners = end.outcome.winners
                found[index] = (_CERTAIN if seat in winners else -_CERTAIN) if winners else 0.0
            elif end.active != seat:
                found[index] = -found[index]
        return found

    def _ranked(self, duel: State, options: list[Moves]) -> list[tuple[float, Moves]]:
        seat = duel.to_move[0]
        may_attack = duel.question.kind != "action"
        odds = self.log_odds([_ended(duel, moves, may_attack) for moves in options], seat)
        if duel.effects and duel.effect.ability.throws_dice:
            # One imagined roll would have it aim as if it knew the dice.
            worlds = [self._with_other_luck(duel) for _ in range(_THROWS_TRIED - 1)]
            for index, moves in enumerate(options):
                ends = [_ended(world, moves, may_attack) for world in worlds]
                odds[index] = _mean([odds[index], *self.log_odds(ends, seat)])
        return _best_first(list(zip(odds, options, strict=True)))

    def _with_other_luck(self, duel: State) -> State:
        again = duel.clone()
        again.chance = Chance.imagined(self._rng)
        return again


def _ended(duel: State, moves: Moves, may_attack: bool) -> State:
    """Returns the duel after these moves, perhaps an attack by rule of thumb, and nothing more."""
    after = duel.clone()
    if moves:
        follow(after, moves)
        finish_action(after)
    is_due = may_attack and _is_acting(after) and not after.attacked
    if is_due and (attackers := battle.Armies(after).attackers()):
        follow(after, ("attack", *battle.sending(attackers)))
        finish_action(after)
    if _is_acting(after):
        after.apply(after.active, "end", None)
        finish_action(after)
    return after


def _is_acting(duel: State) -> bool:
    return not duel.outcome and duel.question.kind == "action"


def _may_change_attack(duel: State, move: str) -> bool:
    verb, _, name = move.partition(" ")
    if verb == "recruit":
        card = duel.catalogue.cards[name]
        return (
            "HASTE" in card.keywords
            or "AURA" in card.triggers
            or "SUMMON" in card.triggers
            or duel.catalogue.has_watchers
            or duel.catalogue.has_conditional_auras
        )
    return verb in ("play", "use", "upgrade")


def _throws_dice(duel: State, move: str) -> bool:
    """Whether the card that the action plays, recruits or uses has an ability that rolls dice."""
    verb, _, name = move.partition(" ")
    if verb not in ("play", "recruit", "use"):
        return False
    card = activations(duel)[move][0].card if verb == "use" else duel.catalogue.cards[name]
    return any(ability.throws_dice for ability in card.abilities)


def _mean(values: list[float]) -> float:
    total = 0.0
    for value in values:
        total += value
    return total / len(values)


def _best_first(scored: list[tuple[float, Moves]]) -> list[tuple[float, Moves]]:
    return sorted(scored, key=lambda pair: -pair[0])
