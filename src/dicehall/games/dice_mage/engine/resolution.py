"""The life of an effect, from being announced or triggered to the check that follows it."""

from dataclasses import dataclass

from dicehall.core.words import player
from dicehall.games.dice_mage.cards.wording import ability_text
from dicehall.games.dice_mage.engine.check import check
from dicehall.games.dice_mage.engine.duel import Duel, Task
from dicehall.games.dice_mage.engine.paying import ChooseX, PayCosts
from dicehall.games.dice_mage.engine.pieces import Effect
from dicehall.games.dice_mage.engine.piles import bury
from dicehall.games.dice_mage.engine.steps import Resolve
from dicehall.games.dice_mage.engine.targeting import ChooseTargets, has_targets, targeting_steps
from dicehall.games.dice_mage.engine.units import enter


def announce(duel: Duel, effect: Effect, verb: str, *answers: Task) -> None:
    """Plays a card or an activated ability. `answers` come between paying and resolving."""
    card = effect.card
    name = duel.unit(effect.source) or card.name
    text = f"{player(effect.seat)} {verb} {name}."
    duel.tell({"type": "played", "seat": effect.seat, "cards": [card.name], "text": text})
    duel.chain = 0
    duel.effects.append(effect)
    duel.then(ChooseX(), *_aims(effect), PayCosts(), *answers, Resolve(), Finish())


def _aims(effect: Effect) -> list[Task]:
    return [ChooseTargets(index) for index in targeting_steps(effect.ability)]


@dataclass(frozen=True, slots=True)
class Finish(Task):
    def run(self, duel: Duel) -> None:
        effect = duel.effects.pop()
        if effect.card.kind != "unit":
            bury(duel, effect.card, effect.seat)
        elif not effect.source:
            enter(duel, effect.card, effect.seat, "summons")
        check(duel)


@dataclass(frozen=True, slots=True)
class RunTriggers(Task):
    """M31: resolves the queue, first in, first out. One with nothing to aim at is dropped."""

    def run(self, duel: Duel) -> None:
        if not duel.queue:
            return
        duel.then(self)
        effect = duel.queue.pop(0)
        if has_targets(duel, effect):
            text = f"{effect.card.name} #{effect.source}: {ability_text(effect.ability)}"
            duel.tell(
                {"type": "triggered", "seat": effect.seat, "source": effect.source, "text": text}
            )
            duel.effects.append(effect)
            duel.then(*_aims(effect), Resolve(), Finish())
