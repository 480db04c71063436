"""Dicey Towers as the rest of dicehall sees it, and a table of contents for this package."""

from typing import Final

from dicehall.core.options import Option
from dicehall.core.packs import Pack
from dicehall.core.rules import (
    BotLabel,
    Coach,
    DailyRules,
    Lobby,
    MoveRules,
    NoteRules,
    Rules,
    TableRules,
    Tools,
)
from dicehall.core.words import counted
from dicehall.games.dicey_towers.bots.basic import BasicBot
from dicehall.games.dicey_towers.bots.strong import StrongBot
from dicehall.games.dicey_towers.coach.hint import hint
from dicehall.games.dicey_towers.engine.catalogue import LEVELS, PACKS
from dicehall.games.dicey_towers.engine.notes import check_note
from dicehall.games.dicey_towers.engine.solo import DIFFICULTIES
from dicehall.games.dicey_towers.engine.state import (
    concealed,
    end_early,
    is_drafting,
    is_repeatable,
    is_talk_open,
    start,
)
from dicehall.games.dicey_towers.engine.talk_moves import is_talk
from dicehall.games.dicey_towers.paper import kit
from dicehall.games.dicey_towers.ui.board import describe
from dicehall.games.dicey_towers.ui.display import DISPLAY, count_words
from dicehall.games.dicey_towers.ui.reference import reference
from dicehall.games.dicey_towers.ui.score_file import score_board


def _remark(pack: Pack, clue: str) -> str:
    """The writer gets a live count, but no warning about crossed words."""
    return counted(count_words(pack, clue), "word")


RULES: Final = Rules(
    name="dicey-towers",
    title="Dicey Towers",
    blurb="Get a seaside hotel ready together, with clues of only a few words.",
    players=range(1, 6),
    minutes="20 to 30",
    cooperative=True,
    start=start,
    end=end_early,
    conceal=concealed,
    describe=describe,
    bots={"basic": BasicBot, "strong": StrongBot},
    packs=PACKS,
    lobby=Lobby(
        bot_labels={
            "strong": BotLabel(
                "Concierge", "Follows every clue, plans for the whole team and talks in breaks."
            ),
            "basic": BotLabel(
                "Bellhop",
                "Follows clues and answers in breaks, but looks after its own guests only.",
                is_instant=True,
            ),
            "random": BotLabel(
                "Sleepwalker", "Ignores clues and writes anywhere.", is_instant=True
            ),
        },
        first_bot="strong",
        who_starts="The oldest starts.",
    ),
    daily=DailyRules(best="strong"),
    moves=MoveRules(
        is_repeatable=is_repeatable,
        is_talk=is_talk,
        is_talk_open=is_talk_open,
        is_drafting=is_drafting,
    ),
    table=TableRules(
        is_silent=True,
        tests_memory=True,
        remark=_remark,
        reference=reference,
        notes=NoteRules(check=check_note, are_put_away=is_talk_open),
    ),
    display=DISPLAY,
    coach=Coach(hint=hint),
    tools=Tools(
        paper=kit,
        score_board=score_board,
        study="dicehall.games.dicey_towers.study:plan",
        encoding="dicehall.games.dicey_towers.encoding:Encoding",
    ),
    options=(
        Option(
            name="difficulty",
            label="Difficulty",
            help="Three guests and face-up areas are easier. Hard hides the guests too.",
            kind="choice",
            choices=DIFFICULTIES,
            default="standard",
            players=(1,),
        ),
        Option(
            name="targets",
            label="Stars",
            help="How much the guests expect. A careful newcomer with two Concierges wins most "
            "standard games, half of four-star ones and a quarter of five-star ones.",
            kind="choice",
            choices=LEVELS,
            default="standard",
        ),
        Option(
            name="strict",
            label="Strict",
            help="Every requirement that scores nothing is also a blunder.",
            kind="flag",
            default=False,
            players=(1,),
        ),
        Option(
            name="spoken_clues",
            label="Spoken clues",
            help="Say your clues aloud, and call out each other's blunders. For people only.",
            kind="flag",
            default=False,
            players=(2, 3, 4, 5),
            people_only=True,
        ),
    ),
    guide=(
        "You have 14 rounds to get the hotel ready for five guests, by writing the numbers of "
        "white dice on five area cards. You win together if you reach the guests' targets.",
        "A guest is checked in by a cart with a bag on it and a room number on its tag. That "
        "number links their room, their table (in its centre) and their glass (on its coaster). "
        "Squares that a pattern does not name must stay empty.",
        "You see only your own guests and the areas in your hand. On your turn, give a teammate "
        "a white die and a clue, and they write it on one of their cards. Or erase a number from "
        "one of yours, and reroll two dice.",
        "The lowest black die is how many words you may use. Too many words, or a crossed-out "
        "one, is a blunder. So is each row or column of the closet that ends over its limit.",
        "Bots follow clues of an area, a number and a square, such as 'table two north', 'cart "
        "one tag' or 'room four top left'. Silence means junk: put it where it does no harm. Take "
        "the first break and name your guests, and a Concierge will work for them too.",
        "Alone, the areas lie face down in a row. Spend black dice that add up to a position, or "
        "a 6, to open that card and write or erase one number. Remember what you saw.",
    ),
)
