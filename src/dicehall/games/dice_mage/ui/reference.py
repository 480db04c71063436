"""Every card of a pack, for the table and the card browser. It says nothing about any game."""

from collections.abc import Mapping

from typing_extensions import TypedDict

from dicehall.core.packs import Pack
from dicehall.games.dice_mage.cards.catalogue import PACKS, open_catalogue
from dicehall.games.dice_mage.cards.vocabulary import Ability, Card, Dice, Step
from dicehall.games.dice_mage.cards.wording import ability_text, stats_text, token_text
from dicehall.games.dice_mage.engine.view import CardView, card_view
from dicehall.games.dice_mage.ui.brief_text import brief_text, dice_text


class Sign(TypedDict):
    """One step of an ability, for a card that is too small for words."""

    does: str
    """The step's verb. For `grant` it is the keyword, and for `gain` what is gained."""
    figure: str
    """Its amount or stats, if it has a fixed one."""
    is_conditional: bool
    reaches_players: bool
    """Whether its filters select a player."""


class AbilityView(TypedDict):
    when: str
    """Its trigger."""
    watches: bool
    """Whether the trigger has filters, and so goes off for other units."""
    signs: list[Sign]
    text: str
    brief: str


class CardParts(TypedDict):
    """What a card's printed cost and text are made of."""

    numeral: int
    letters: list[str]
    school: str
    """`neutral`, or a school's deck."""
    abilities: list[AbilityView]
    has_own_text: bool
    """Whether the designer worded its text. Its abilities' texts are always generated."""


class Listing(TypedDict):
    name: str
    copies: int
    card: CardView
    parts: CardParts
    is_changed: bool
    """Whether it is new, or differs from the built-in card of that name."""


class School(TypedDict):
    deck: str
    name: str
    colour: str
    """The letter of its mana."""


class Reference(TypedDict):
    cards: list[Listing]
    schools: list[School]


def reference(pack: Pack) -> Reference:
    usual = {
        c.name: (c.copies, card_view(c)) for c in open_catalogue(PACKS.built_in()).cards.values()
    }
    catalogue = open_catalogue(pack)
    cards = catalogue.cards
    tokens = {name: token_text(card) for name, card in cards.items() if card.deck == "tokens"}
    return {
        "cards": [
            {
                "name": name,
                "copies": card.copies,
                "card": card_view(card),
                "parts": _parts(card, cards, tokens),
                "is_changed": usual.get(name) != (card.copies, card_view(card)),
            }
            for name, card in cards.items()
        ],
        "schools": [
            {"deck": deck, "name": catalogue.decks[deck], "colour": colour}
            for deck, colour in catalogue.schools.items()
        ],
    }


def _parts(card: Card, cards: Mapping[str, Card], tokens: Mapping[str, str]) -> CardParts:
    def view(ability: Ability) -> AbilityView:
        return {
            "when": ability.watches or ability.trigger,
            "watches": bool(ability.watches),
            "signs": [_sign(step, cards) for step in ability.steps],
            "text": ability_text(ability, tokens),
            "brief": brief_text(ability, cards),
        }

    return {
        "numeral": card.numeral,
        "letters": list(card.letters),
        "school": card.school,
        "abilities": [view(ability) for ability in card.abilities],
        "has_own_text": card.has_own_text,
    }


def _sign(step: Step, cards: Mapping[str, Card]) -> Sign:
    figure = ""
    if step.verb in ("boost", "counter"):
        figure = stats_text(*step.stats)
    elif isinstance(step.amount, Dice):
        figure = dice_text(step.amount)
    elif step.verb == "token":
        figure = f"{cards[step.word].attack}/{cards[step.word].defence}"
    elif step.verb in ("damage", "draw", "discard", "gain", "roll"):
        figure = str(step.amount) if isinstance(step.amount, int) else "X"
    return {
        "does": step.word if step.verb in ("grant", "gain") else step.verb,
        "figure": figure,
        "is_conditional": step.condition is not None,
        "reaches_players": bool(step.target and step.target.filters.players),
    }
