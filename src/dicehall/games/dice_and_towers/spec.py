"""Dice & Towers as the rest of dicehall sees it, and a table of contents for this package."""

from typing import Final

from dicehall.core.options import Option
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
from dicehall.games.dice_and_towers.bots.basic import BasicBot, RandomBot
from dicehall.games.dice_and_towers.bots.ladder import LADDER
from dicehall.games.dice_and_towers.bots.strong import StrongBot
from dicehall.games.dice_and_towers.coach.hint import hint
from dicehall.games.dice_and_towers.coach.puzzles import PUZZLES
from dicehall.games.dice_and_towers.coach.review import review
from dicehall.games.dice_and_towers.engine.physics_mode import by_bot
from dicehall.games.dice_and_towers.engine.scorekeeper import is_repeatable
from dicehall.games.dice_and_towers.engine.settings import (
    MOST_OF_A_SHAPE,
    OWN,
    PACKS,
    SHAPE_NAMES,
    STEADINESS,
    open_settings,
)
from dicehall.games.dice_and_towers.engine.state import MODES, State
from dicehall.games.dice_and_towers.paper import kit
from dicehall.games.dice_and_towers.physics.availability import why_no_physics
from dicehall.games.dice_and_towers.ui.board import describe
from dicehall.games.dice_and_towers.ui.display import DISPLAY
from dicehall.games.dice_and_towers.ui.reference import reference

RULES: Final = Rules(
    name="dice-and-towers",
    title="Dice & Towers",
    blurb="Stack dice as high as you dare, then roll them for points.",
    players=range(1, 9),
    minutes="5 to 15",
    has_secrets=False,
    start=State.start,
    standing=State.totals,
    end=State.end_early,
    conceal=lambda state, seat: state.clone(),  # T1: nothing is hidden but future chance.
    describe=describe,
    bots={"random": RandomBot, "basic": BasicBot, "strong": StrongBot},
    packs=PACKS,
    lobby=Lobby(
        bot_labels={
            "basic": BotLabel("Steady", "Builds by a rule of thumb.", is_instant=True),
            "strong": BotLabel("Expert", "Knows the odds, and plays to win rather than to score."),
            "random": BotLabel("Wild", "Stops or builds on a whim.", is_instant=True),
        },
        who_starts="The youngest starts.",
    ),
    ladder=LADDER,
    daily=DailyRules(best=f"level:{len(LADDER)}", options={"steadiness": OWN}),
    moves=MoveRules(job=State.job, is_repeatable=is_repeatable, by_bot=by_bot),
    table=TableRules(signal_size=3, reference=reference),
    display=DISPLAY,
    coach=Coach(hint=hint, review=review, puzzles=PUZZLES),
    tools=Tools(
        paper=kit,
        study="dicehall.games.dice_and_towers.study:plan",
        encoding="dicehall.games.dice_and_towers.encoding:Encoding",
    ),
    options=(
        Option(
            name="mode",
            label="Mode",
            help="Physics: you aim each die. Odds: each stands or falls by chance. "
            "Scorekeeper: you stack real dice.",
            kind="choice",
            choices=tuple(MODES),
            default="physics",
            unavailable=lambda: {"physics": why} if (why := why_no_physics()) else {},
        ),
        Option(
            name="steadiness",
            label="Steadiness",
            help="Own: you steady the die and time its release. The others add a random "
            "tremor, and serve as handicaps. A bot given Own plays as Normal.",
            kind="choice",
            choices=(*STEADINESS, OWN),
            default="normal",
            per_seat=True,
            for_people=OWN,
        ),
        Option(
            name="supply",
            label="Dice in the supply",
            help="With over 12 dice, the hint and the strong bot use a quick estimate.",
            kind="counts",
            choices=tuple(SHAPE_NAMES),
            most=MOST_OF_A_SHAPE,
            usual=open_settings(PACKS.built_in()).supply,
            default=None,
        ),
        Option(
            name="no_repeat",
            label="No repeat",
            help="A die may not go on one of the same shape.",
            kind="flag",
            default=False,
        ),
        Option(
            name="roll_first",
            label="Roll first",
            help="Each die is rolled before it is placed, so you know what you stand to lose.",
            kind="flag",
            default=False,
        ),
    ),
    guide=(
        "Roll the Die Die to learn which die comes next, and put that die on your tower. After "
        "each one, choose: roll for another, or stop and roll the whole tower for points.",
        "In physics mode you carry each die in. It sways more as the tower grows: hold still, and "
        "let go as it crosses the middle. "
        "Keep the weight over the middle: a tower that leans one way wants its next die the other.",
        "A tower that falls scores nothing. One of six dice or more scores double.",
        "A D4 is a spire, and nothing stacks on it. You may then try the banner: triple points "
        "if it stays, and none if it falls.",
        "Everyone has three turns, and the highest total wins. Alone, you need over 200.",
    ),
)
