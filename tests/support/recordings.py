"""Whole games as a drawn table receives them, for the tests of `display` and of the timeline.

`python -m tests.support.recordings GAME` prints that game's recordings as JSON, for Vitest.
"""

import json
import sys
from pathlib import Path
from random import Random

import dicehall
from dicehall.core.hosted import HostedGame

MAGIC = """
p1 gold: 40
p1 faces: - R U B gold gold
p1 mana: 5R 5U 5B
p1 unlocked: traps Knight Archer Infantry necro pyro cryo
p1 sheets: 2
p2 gold: 40
p2 faces: - R U B gold gold
p2 mana: 5R 5U 5B
p2 unlocked: traps Knight Archer Infantry necro pyro cryo
p2 sheets: 2
"""
# Tuning leaves this pack alone, and its duels are long enough for every kind of event.
LONG_DUEL = Path(__file__).parents[2] / "examples/long_duel"
WILDWOOD = LONG_DUEL.with_name("wildwood.csv")
WILD = """
p1 faces: - G R U gold gold
p1 mana: 5G 3R U
p1 hand: Rockfall, Stray Spark, Hard Frost, Old Tusker, Second Spring
p1 units: Bellowing Stag, Camp Undertaker, Hedge Witch
p1 sheets: 2
p1 turns: 52
p2 life: 14
p2 faces: - G R gold gold gold
p2 mana: 5G 3R
p2 hand: Loose Powder, Bramble Lash, Wake the Wood, Grove Keeper
p2 units: Marsh Adder, Cornered Veteran, Pack Mother
p2 sheets: 2
p2 traps: Rime Snare
p2 turns: 52
"""
# Random play takes these rarely, since they bring a hotel's end no nearer.
DELAYS = ("check", "erase")
# Each game's set-ups by name: the players, the bot in every seat, and the options.
SETUPS = {
    "dice-mage": {
        "an ordinary duel": (2, "army", {"pack": LONG_DUEL}),
        "a duel full of magic": (2, "random", {"pack": LONG_DUEL, "position": MAGIC}),
        "a duel in the wildwood": (
            2,
            "random",
            {"pack": LONG_DUEL, "add": WILDWOOD, "position": WILD},
        ),
    },
    "dice-and-towers": {
        "physics": (2, "basic", {}),
        "odds": (3, "random", {"mode": "odds"}),
        "roll first": (1, "basic", {"mode": "odds", "roll_first": True}),
    },
    "dicey-towers": {
        "a team of three": (3, "random", {}),
        "alone, with hidden guests": (1, "random", {"difficulty": "hard"}),
    },
}


def moments(name, setup, seed):
    """Yields a hosted game before its first move, and again after each move, to its end."""
    players, bot, options = SETUPS[name][setup]
    game, rng = HostedGame.of(dicehall.new_game(name, players, seed, **options)), Random(seed)
    yield game
    while not game.outcome:
        seat = rng.choice(game.to_move)
        if bot == "random":
            legal = game.legal_moves(seat)
            [move] = rng.choices(legal, [0.03 if it.startswith(DELAYS) else 1 for it in legal])
        else:
            move = dicehall.bot(name, bot).choose(game.turn(seat))
        game = game.clone()
        game.play(seat, move)
        yield game


def record(name, setup, seed):
    """For each seat and then a spectator: the view after each move, with that move's events."""
    games = list(moments(name, setup, seed))
    told = [0, *(game.event_count for game in games)]
    return [
        {
            "title": f"{setup}, as {'a spectator' if seat is None else f'seat {seat}'}",
            "steps": [
                {"view": game.display(seat)[0], "events": game.displayed_events(seat, since)}
                for game, since in zip(games, told, strict=False)
            ],
        }
        for seat in (*range(games[0].players), None)
    ]


if __name__ == "__main__":
    name = sys.argv[1]
    rules = HostedGame.of(dicehall.new_game(name)).rules
    recordings = [seen for setup in SETUPS[name] for seen in record(name, setup, seed=1)]
    reference = rules.table.reference(rules.packs.built_in())
    json.dump({"reference": reference, "recordings": recordings}, sys.stdout)
