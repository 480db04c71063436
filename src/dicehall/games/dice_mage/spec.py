"""Dice Mage as the rest of dicehall sees it, and a table of contents for this package."""

from functools import partial
from typing import Final

from dicehall.core.rules import (
    BotLabel,
    Coach,
    DailyRules,
    Lobby,
    MoveRules,
    Rules,
    TableRules,
    Tools,
)
from dicehall.games.dice_mage.bots.basic import BasicBot
from dicehall.games.dice_mage.bots.ladder import LADDER
from dicehall.games.dice_mage.bots.strong import StrongBot
from dicehall.games.dice_mage.bots.styles import EASY, STYLES
from dicehall.games.dice_mage.cards.catalogue import PACKS
from dicehall.games.dice_mage.coach.hint import hint
from dicehall.games.dice_mage.coach.puzzles import PUZZLES
from dicehall.games.dice_mage.coach.resigning import is_hopeless
from dicehall.games.dice_mage.coach.review import review
from dicehall.games.dice_mage.engine.state import State
from dicehall.games.dice_mage.engine.trial import trial_position
from dicehall.games.dice_mage.paper import kit
from dicehall.games.dice_mage.ui.board import describe
from dicehall.games.dice_mage.ui.display import DISPLAY
from dicehall.games.dice_mage.ui.reference import reference

RULES: Final = Rules(
    name="dice-mage",
    title="Dice Mage",
    blurb="Roll for gold, raise an army, learn some magic, and outlast your rival.",
    players=range(2, 3),
    minutes="15 to 25",
    start=State.start,
    standing=State.lives,
    end=State.end_early,
    conceal=State.concealed,
    describe=describe,
    bots={
        "easy": partial(BasicBot, EASY),
        "basic": BasicBot,
        "strong": StrongBot,
        **{name: partial(BasicBot, style) for name, style in STYLES.items()},
    },
    packs=PACKS,
    lobby=Lobby(
        bot_labels={
            "easy": BotLabel("Easy", "Raises a plain army, and never plans ahead.", True),
            "basic": BotLabel("Medium", "Plays soundly by rules of thumb.", True),
            "strong": BotLabel("Hard", "Looks ahead, for up to a second a move."),
            "army": BotLabel("The general", "Spends everything on troops.", True),
            "economy": BotLabel("The banker", "Builds up its dice first.", True),
            "traps": BotLabel("The trapper", "Keeps its traps set.", True),
            "necro": BotLabel("The necromancer", "Opens Necromancy early.", True),
            "pyro": BotLabel("The pyromancer", "Opens Pyromancy early.", True),
            "cryo": BotLabel("The cryomancer", "Opens Cryomancy early.", True),
        },
        first_bot="easy",
    ),
    ladder=LADDER,
    daily=DailyRules(best=f"level:{len(LADDER)}", rivals=("level:4",)),
    moves=MoveRules(
        is_repeatable=State.is_repeatable,
        is_drafting=State.is_drafting,
        revealing=("played", "discarded"),
    ),
    table=TableRules(
        is_ambush=State.in_trap_window,
        ambush_pass="pass",
        is_hopeless=is_hopeless,
        reference=reference,
    ),
    display=DISPLAY,
    coach=Coach(hint=hint, review=review, puzzles=PUZZLES),
    tools=Tools(
        trial=trial_position,
        paper=kit,
        study="dicehall.games.dice_mage.study.plan:plan",
        encoding="dicehall.games.dice_mage.encoding:Encoding",
    ),
    guide=(
        "Bring your opponent's life down to 0. Each turn, roll your dice: every 4, 5 or 6 pays "
        "one gold, and what you do not spend keeps.",
        "To raise an army, unlock a class on your character sheet, then recruit units of that "
        "class from the market. A new unit can block at once, and attack from your next turn.",
        "You may attack once a turn. Your opponent chooses blockers, and whatever is not blocked "
        "hits them. A unit dies when its damage reaches its DEF; damage heals when the turn ends.",
        "Opening a school draws magic cards and turns one face of your dice into mana: B is "
        "black, R red and U blue. A cost of 2R is one red mana, and two more of gold or any mana.",
        "Traps lie face down, and you fire them during your opponent's turn.",
        "FLYING: only FLYING or RANGED units can block it. ARMOR: each hit on it is 1 smaller. "
        "HASTE: it can attack at once. TRAMPLE: spare damage goes past its blockers. LIFELINK: "
        "you gain the damage that it deals.",
    ),
)
