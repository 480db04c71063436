"""The short guide that an exported workbook carries."""

from typing import Final

from dicehall.core.words import listed
from dicehall.games.dice_mage.cards.vocabulary import (
    CLASSES,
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
    f"Keywords: {', '.join(KEYWORDS)}.",
    "An ability is written TRIGGER: step; step, and & joins two abilities. For example, "
    "SUMMON: damage 2 one(enemy) & DEATH: gain 1 gold.",
    "Triggers: a spell has CAST or CAST(costs). A trap has TRAP(combat), TRAP(spell) or "
    "TRAP(summon). A unit may have ACT(costs), SUMMON, ATTACK, BLOCK, FIGHT(filters), KILL, "
    "DEATH, START, ROLL(face), END or AURA. Costs: tap, life N, discard N, gold N, mana N colour.",
    f"Steps: {'; '.join(f'{verb} {form}' for verb, (form, _) in STEP_FORMS.items())}.",
    "An amount is a number, X, hand or count(filters). Stats are like 1/1 or -2/0. A deck is "
    "necro, pyro or cryo. A resource is gold, life, B, R or U. A name is a row of the deck Tokens.",
    "Targets: self, you, foe, players, it, one(filters), upto(amount,filters), all(filters).",
    f"Filters: {', '.join(PLAIN_FILTERS)}, a class or a keyword. ! is not, / is or, and a comma "
    "is and, as in all(mine,!FLYING,Archer/Knight).",
)
SETTINGS: Final = (
    "Life, the limits, and the character sheet's prices in gold. A die costs the dice owned less "
    "the die discount, and a capacity sheet its price times the sheets owned. A row that you "
    "delete keeps its built-in value.",
)
