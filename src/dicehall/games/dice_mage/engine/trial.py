"""Writes a position for trying one card: it is at hand, affordable, and has something to aim at."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Final

from dicehall.core.errors import BadInput
from dicehall.core.packs import Pack
from dicehall.games.dice_mage.cards.catalogue import Catalogue, open_catalogue
from dicehall.games.dice_mage.cards.parser import pick
from dicehall.games.dice_mage.cards.vocabulary import CLASSES, COLOURS, Card, Filters
from dicehall.games.dice_mage.engine.pieces import Unit
from dicehall.games.dice_mage.engine.selection import matches

_SPARE: Final = 3
"""Gold to spare, and the X that can be paid."""
_MOST_TO_DISCARD: Final = 99
_RECRUITED: Final = ("basic", "mercenaries")


def trial_position(pack: Pack, name: str) -> str:
    catalogue = open_catalogue(pack)
    card = catalogue.cards[pick("card", name, catalogue.cards)]
    if not card.copies and card.deck != "tokens":
        raise BadInput(f"The pack has no copies of {card.name}.")
    scene = _Scene(catalogue)
    scene.bring(card)
    for filters in _filters_of(card):
        scene.satisfy(filters)
    scene.meet_conditions(card)
    for seat in (1, 1, 0):
        scene.field(seat, lambda unit: True, up_to=1 + seat)
    return scene.text()


class _Scene:
    """Counts the copies that it uses, since a position may not name more than the pack has."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._settings = settings = catalogue.settings
        self._schools = catalogue.schools
        self._plainest = sorted(
            catalogue.cards.values(), key=lambda c: (len(c.abilities), c.attack + c.defence)
        )
        self._taken: Counter[Card] = Counter()
        self._piles: dict[str, list[Card]] = {}
        sheets = min(2, settings["most sheets"])
        slots = sheets * settings["slots per sheet"]
        # Player 1 needs a slot for the card, and one for whatever it brings.
        self._room = (max(slots - 2, slots > 1), max(slots - 1, 1))
        self._keys: dict[str, object] = {"p1 sheets": sheets, "p2 sheets": sheets}

    def bring(self, card: Card) -> None:
        self._fund(card, "p1")
        if card.deck == "basic":
            self._taken[card] += 1
        elif card.deck == "mercenaries":
            self._put("pool", card)
            for other in self._spare(lambda c: c.deck == card.deck and c is not card):
                if len(self._piles["pool"]) < self._settings["pool"]:
                    self._put("pool", other)
        elif card.kind == "trap":
            self._put("p1 traps", card)
            self._provoke(card.abilities[0].window)
        else:
            self._put("p1 units" if card.deck == "tokens" else "p1 hand", card)

    def satisfy(self, filters: Filters) -> None:
        """Puts a unit that matches on each side where one can, or else in the graveyard."""

        def fits(card: Card, seat: int) -> bool:
            unit = Unit(-1, card, seat)
            at_rest = matches(filters, unit, 0, 0)
            unit.attacking = not filters.dead
            return at_rest or matches(filters, unit, 0, 0)

        if filters.dead:
            if dead := next(self._spare(lambda c: c.deck in _RECRUITED and fits(c, 0)), None):
                self._put("p1 graveyard", dead)
        else:
            self.field(1, lambda card: fits(card, 1))
            self.field(0, lambda card: fits(card, 0))

    def meet_conditions(self, card: Card) -> None:
        """Sets a player's life to the nearest at which a condition on it holds."""
        for test in (step.condition for ability in card.abilities for step in ability.steps):
            if test and test.left in ("life", "life(foe)") and isinstance(test.right, int):
                lives = [life for life in range(1, 101) if test.holds(life, test.right)]
                usual = self._settings["life"]
                nearest = min(lives, key=lambda life: abs(life - usual), default=usual)
                self._keys["p1 life" if test.left == "life" else "p2 life"] = nearest

    def field(self, seat: int, fits: Callable[[Card], bool], up_to: int = 1) -> None:
        """Adds a unit that fits, unless the seat has enough of them or no room."""
        key = f"p{seat + 1} units"
        army = self._piles.setdefault(key, [])
        if len(army) < self._room[seat] and sum(map(fits, army)) < up_to:
            found = list(self._spare(lambda card: card.kind == "unit" and fits(card)))
            if found:
                self._put(key, min(found, key=army.count))

    def text(self) -> str:
        # Two names with a comma between them might spell a third.
        mark = "; " if any("," in card.name for card in self._plainest) else ", "
        piles = {key: mark.join(card.name for card in pile) for key, pile in self._piles.items()}
        return "\n".join(f"{key}: {value}" for key, value in (self._keys | piles).items() if value)

    def _fund(self, card: Card, p: str) -> None:
        def extra(what: str) -> int:
            return sum(ability.cost_in(what, _SPARE) for ability in card.abilities)

        mana = {colour: min(card.letters.count(colour) + extra(colour), 999) for colour in COLOURS}
        self._keys |= {
            f"{p} gold": min(card.numeral + extra("gold") + _SPARE, 999),
            f"{p} mana": " ".join(f"{n}{colour}" for colour, n in mana.items() if n),
            f"{p} life": min(max(self._settings["life"], extra("life") + _SPARE), 999),
            f"{p} unlocked": " ".join(card.sheet_classes if card.deck in _RECRUITED else ()),
        }
        if card.school in self._schools:
            self._keys[f"{p} faces"] = f"- - {self._schools[card.school]} gold gold gold"
        for _ in range(min(extra("discard"), _MOST_TO_DISCARD)):
            if other := next(
                self._spare(lambda c: c.deck in self._schools and c is not card), None
            ):
                self._put(f"{p} hand", other)

    def _provoke(self, window: str) -> None:
        """A trap fires in the opponent's turn, so they start, with the means to open its window."""
        self._keys |= {"active": "p2", "p1 unlocked": "traps"}
        if window == "summon":
            self._keys |= {"p2 unlocked": " ".join(CLASSES), "p2 gold": 2 * _SPARE}
        spells = self._spare(lambda card: card.kind == "spell" and window == "spell")
        # Damage is what a bot is surest to cast.
        if spell := max(spells, key=_deals_plain_damage, default=None):
            self._fund(spell, "p2")
            self._put("p2 hand", spell)

    def _spare(self, fits: Callable[[Card], bool]) -> Iterator[Card]:
        return (card for card in self._plainest if self._taken[card] < card.copies and fits(card))

    def _put(self, key: str, card: Card) -> None:
        self._taken[card] += 1
        self._piles.setdefault(key, []).append(card)


def _deals_plain_damage(spell: Card) -> bool:
    (ability,) = spell.abilities
    return ability.aimed == (0,) and ability.steps[0].verb == "damage" and not ability.costs


def _filters_of(card: Card) -> list[Filters]:
    """Those that it must aim with come first, in case there is no room for all."""
    steps = [step for ability in card.abilities for step in ability.steps]
    targets = sorted((step.target for step in steps if step.target), key=lambda t: not t.is_chosen)
    parts = [part for target in targets for part in (target.filters, target.limit)]
    parts += [it for step in steps for it in step.amounts] + [it.filters for it in card.abilities]
    return [part for part in parts if isinstance(part, Filters)]
