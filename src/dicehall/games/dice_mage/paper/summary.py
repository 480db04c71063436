"""The rules of Dice Mage on one page, with the pack's numbers."""

from typing import Final

from dicehall.core.paper import Piece, rules_summary
from dicehall.core.words import counted, listed
from dicehall.games.dice_mage.cards.catalogue import Catalogue
from dicehall.games.dice_mage.cards.vocabulary import COLOURS

_RARE_KEYWORDS: Final = {
    "DEADLY": "DEADLY.|Any unit that it damages dies.",
    "LURE": "LURE.|The defender must block as many attackers with LURE as they can.",
}


def summary(catalogue: Catalogue) -> Piece:
    settings = catalogue.settings
    mana = listed([f"{COLOURS[letter]} ({letter})" for letter in catalogue.schools.values()], "or")
    needs = (
        f"For two players. Each starts with {counted(settings['dice'], 'die', 'dice')}, and may "
        f"own up to {settings['most dice']}. Bring a pencil, and cut out the counters."
    )
    sections = {
        "Setting up": [
            f"Take a character sheet, your first capacity sheet and {settings['life']} life. Stack "
            "the basic units face up by name. Shuffle each other deck, and turn up "
            f"{counted(settings['pool'], 'mercenary', 'mercenaries')} as the pool.",
            f"Roll to see who starts. The other player takes {settings['second player gold']} "
            "gold. You win when your rival has no life left; after "
            f"{counted(settings['turn limit'], 'turn')} each, it is a draw.",
        ],
        "Your turn": [
            "1. Resources.|Untap your units and roll all your dice. Each gold face, at first 4, 5 "
            "and 6, pays 1 gold, and each mana face 1 mana. What you do not spend keeps.",
            "2. Action.|In any order: buy from your sheet, recruit, play cards and use abilities. "
            "You may attack once.",
            f"3. Discard.|Both players discard down to {counted(settings['hand limit'], 'card')}. "
            "Damage on units heals, and effects that last this turn end.",
        ],
        "Units and magic": [
            "Recruit|a basic or pool unit for gold, once you have unlocked one of its classes, "
            "and refill the pool. Every unit needs a free slot. A new one can block at once, but "
            "cannot attack or pay a tap cost until your next turn.",
            f"Mana|is {mana}. A cost of 2R is one red mana, and two more of "
            "gold or any mana. Cards in hand need no unlocked class.",
            "A unit dies|when its damage this turn reaches its DEF. Basic units and mercenaries go "
            "to their owner's graveyard. Used magic and traps go under their deck.",
        ],
        "Combat": [
            "1. Announce|the attack.",
            "2. Attackers.|Tap the units that attack. They attack your rival, never a unit.",
            "3. Blockers.|Each untapped defender may block one attacker, and several may block "
            "the same one.",
            "4. Damage.|All deal their ATK at once. An unblocked attacker hits the player. A "
            "blocked one shares its damage among its blockers as you choose.",
        ],
        "Keywords": [
            "FLYING.|Only FLYING or RANGED units can block it.",
            "RANGED.|It can block FLYING units.",
            "ARMOR.|Each hit on it is 1 smaller.",
            "LIFELINK.|You gain the damage that it deals as life.",
            "HASTE.|It can attack and tap as soon as it arrives.",
            "TRAMPLE.|Once each blocker has lethal damage, the rest may go to the player.",
            *(text for word, text in _RARE_KEYWORDS.items() if word in catalogue.keywords),
        ],
        "Traps": [
            "A trap lies face down until you fire it, for free, in your rival's turn.",
            "Combat traps fire after step 1, 2 or 3. Spell traps fire once a spell is paid for "
            "and aimed. Traps for a new unit fire after its own abilities have resolved.",
        ],
    }
    return rules_summary("Dice Mage", needs, sections)
