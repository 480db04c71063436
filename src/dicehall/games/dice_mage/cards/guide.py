"""The short guide that an exported workbook carries."""

from typing import Final

from dicehall.core.words import listed
from dicehall.games.dice_mage.cards.vocabulary import (
    CLASSES,
    FURTHER_COLOURS,
    KEYWORDS,
    PLAIN_FILTERS,
    STEP_FORMS,
)

CARDS: Final = (
    "One row is one card. Its classes are Spell, Trap, or for a unit any words, with spaces "
    f"between. A unit that is recruited needs {listed(CLASSES, 'or')} among them. Only units "
    "have atk and def.",
    "The icon, flavour and art may be left empty. The art is the name of your own picture, such "
    "as orla.png, in a folder or a zip beside this file.",
    "A cost is gold, such as 3, or for a magical card a number and then its school's mana: B for "
    "Necromancy, R for Pyromancy and U for Cryomancy, as in 2RR. A trap has none.",
    "To found a school, give cards a new word as their deck, and a new letter in their cost: "
    f"{listed([f'{letter} for {name}' for letter, name in FURTHER_COLOURS.items()], 'or')}. Its "
    "name is then a deck and a filter, and its letter a colour.",
    "Whatever you type under text is shown in place of the card's generated text. It changes "
    "no rule.",
    f"Keywords: {', '.join(KEYWORDS)}. A unit dies of any damage from a DEADLY card, and an "
    "attacker with LURE must be blocked if it can be.",
    "An ability is written TRIGGER: step; step, and & joins two abilities. For example, "
    "SUMMON: damage 2 one(enemy) & DEATH: gain 1 gold.",
    "Triggers: a spell has CAST or CAST(costs). A trap has TRAP(combat), TRAP(spell) or "
    "TRAP(summon). A unit may have ACT(costs), SUMMON, ATTACK, BLOCK, FIGHT(filters), KILL, "
    "DEATH, START, ROLL(face), END or AURA. Costs: tap, life N, discard N, gold N, mana N colour.",
    "With filters, SUMMON, ATTACK, BLOCK and DEATH go off for every unit that matches, as in "
    "DEATH(mine,other): gain 1 gold, or SUMMON(enemy): freeze it.",
    f"Steps: {'; '.join(f'{verb} {form}' for verb, (form, _) in STEP_FORMS.items())}.",
    "A step may end with a condition that compares two amounts by <=, >=, <, > or =, as in "
    "AURA: boost 2/0 self if(life<=10).",
    "An amount is a number, X, hand, life, life(foe), count(filters), die or dice(2). Stats are "
    "like 1/1 or -2/0. A deck is necro, pyro or cryo. A resource is gold, life, B, R or U. A name "
    "is a row of the deck Tokens.",
    "Targets: self, you, foe, players, it, one(filters), upto(amount,filters), all(filters).",
    f"Filters: {', '.join(PLAIN_FILTERS)}, a class or a keyword. ! is not, / is or, and a comma "
    "is and, as in all(mine,!FLYING,Archer/Knight). Players count only if you name them, as in "
    "damage 3 one(any/player).",
)
SETTINGS: Final = (
    "Life, the limits, and the character sheet's prices in gold. A die costs the dice owned less "
    "the die discount, and a capacity sheet its price times the sheets owned. A row that you "
    "delete keeps its built-in value.",
)
