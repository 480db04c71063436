"""Questions that pick a card from a hand or a deck."""

from dicehall.core.words import counted, player
from dicehall.games.dice_mage.engine import piles
from dicehall.games.dice_mage.engine.duel import Duel, Question
from dicehall.games.dice_mage.engine.events import Event
from dicehall.games.dice_mage.engine.pieces import Hidden


class Pick(Question):
    """A question whose moves are one verb and the name of a card."""

    def __init__(self, chooser: int) -> None:
        self.chooser = chooser

    def pile(self, duel: Duel) -> list[Hidden]:
        raise NotImplementedError

    def picked(self, duel: Duel, name: str) -> None:
        raise NotImplementedError

    def seat(self, duel: Duel) -> int:
        return self.chooser

    def is_open(self, duel: Duel) -> bool:
        return bool(self.pile(duel))

    def moves(self, duel: Duel) -> list[str]:
        return piles.naming("take" if self.kind == "search" else self.kind, self.pile(duel))

    def answer(self, duel: Duel, move: str) -> None:
        self.picked(duel, move.partition(" ")[2])


class Discard(Pick):
    kind = "discard"

    def __init__(self, chooser: int, count: int, as_cost: bool = False) -> None:
        super().__init__(chooser)
        self.count = count
        self.as_cost = as_cost

    def pile(self, duel: Duel) -> list[Hidden]:
        return duel.sides[self.chooser].hand if self.count > 0 else []

    def is_draft(self, duel: Duel) -> bool:
        return self.as_cost

    def prompt(self, duel: Duel) -> str:
        return f"Discard {counted(min(self.count, len(self.pile(duel))), 'card')}."

    def picked(self, duel: Duel, name: str) -> None:
        piles.discard(duel, self.chooser, name)
        duel.then(Discard(self.chooser, self.count - 1, self.as_cost))


class Pluck(Pick):
    kind = "pluck"

    def __init__(self, chooser: int, victim: int) -> None:
        super().__init__(chooser)
        self.victim = victim

    def begin(self, duel: Duel) -> None:
        hand = self.pile(duel)
        hand[:] = [hidden.shown_to(self.chooser) for hidden in hand]
        piles.look(duel, self.chooser, hand, f"{player(self.victim)}'s hand")
        duel.then(self)

    def pile(self, duel: Duel) -> list[Hidden]:
        return duel.sides[self.victim].hand

    def prompt(self, duel: Duel) -> str:
        return f"Choose a card for {player(self.victim)} to discard."

    def picked(self, duel: Duel, name: str) -> None:
        piles.discard(duel, self.victim, name)


class Search(Pick):
    kind = "search"

    def __init__(self, chooser: int, deck: str) -> None:
        super().__init__(chooser)
        self.deck = deck

    def begin(self, duel: Duel) -> None:
        # What is missing from the deck, and not on the table, is in the other hand.
        other = duel.sides[1 - self.chooser].hand
        other[:] = [h.shown_to(self.chooser) if h.card.deck == self.deck else h for h in other]
        title = duel.catalogue.decks[self.deck]
        piles.look(duel, self.chooser, self.pile(duel), f"the {title} deck")
        duel.then(self)

    def pile(self, duel: Duel) -> list[Hidden]:
        return duel.decks[self.deck]

    def prompt(self, duel: Duel) -> str:
        return f"Take a card from the {duel.catalogue.decks[self.deck]} deck."

    def picked(self, duel: Duel, name: str) -> None:
        card = piles.take(self.pile(duel), name).card
        piles.add_to_hand(duel, self.chooser, self.deck, [Hidden(card)])
        piles.shuffle(duel, self.deck)


class SetTrap(Pick):
    """M21: which trap to set. Those on offer stay on top of their deck until one is chosen."""

    kind = "set"

    def begin(self, duel: Duel) -> None:
        piles.shuffle(duel, "traps")
        drawn = [hidden.shown_to(self.chooser) for hidden in self.pile(duel)]
        duel.decks["traps"][: len(drawn)] = drawn
        piles.look(duel, self.chooser, drawn, counted(len(drawn), "trap"))
        duel.then(self)

    def pile(self, duel: Duel) -> list[Hidden]:
        return duel.decks["traps"][: duel.catalogue.settings["traps drawn"]]

    def prompt(self, duel: Duel) -> str:
        return "Choose a trap to set face down."

    def picked(self, duel: Duel, name: str) -> None:
        seat, drawn = self.chooser, self.pile(duel)
        rest = duel.decks["traps"][len(drawn) :]
        duel.sides[seat].traps.append(piles.take(drawn, name))
        duel.decks["traps"] = rest + drawn
        public = Event(type="set", seat=seat, text=f"{player(seat)} sets a trap.")
        secret = {"cards": [name], "text": f"{player(seat)} sets {name} face down."}
        duel.log.confide(seat, {**public, **secret}, public, is_known=True)
