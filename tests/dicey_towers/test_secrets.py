"""H10 and H35: two games that differ only in what a seat may not know look the same to it."""

import json
import re

import pytest

import dicehall
from tests.dicey_towers.table import (
    AREAS,
    BASIC,
    GUESTS,
    RANDOM,
    alone,
    moments,
    play,
    start,
    team,
)

PROBES = [
    *("give 4 to p2: table", "give 4 to p3", "give 6 to p2", "reroll 6", "say hi", "take 6"),
    *("erase R1.a", "erase G1.1", "erase C1.1", "write R1.a", "write G1.1", "write C1.1"),
    *("pass rooms", "pass bar", "open 5 with 5"),
]
POOL = "black 3 4 | white 1 4"
ROOMS = "rooms 2... .... .... .... .... ...."
BAR = "glasses .:5. .:.. .:.. .:... .:..."


def answer(game, seat, move):
    try:
        game.clone().play(seat, move)
    except dicehall.IllegalMove as error:
        return str(error)
    return None


def knowledge(game, seat=0):
    """Everything that the seat, or a bot in it, can get at."""
    turn = game.turn(seat)
    world = turn.imagine()
    *_, end = moments(world.clone())
    return {
        "view": game.view(seat),
        "events": game.events(seat),
        "legal": game.legal_moves(seat),
        "to move": game.to_move,
        "history": turn.history,
        "answers": [answer(game, seat, move) for move in PROBES],
        "bots": [bot.choose(game.turn(seat)) for bot in (BASIC, RANDOM) if seat in game.to_move],
        "imagined": [world.turn(other).history for other in range(game.players)],
        "imagined end": (end.view(seat), end.events(seat)),
        "spectator": (game.view(None), game.events(None)),
    }


@pytest.mark.parametrize(
    "moment",
    [
        f"round 13 | {POOL}",
        f"round 13 | {POOL} | turn p2",
        f"round 13 | {POOL} | phase reroll",
        "round 13 | phase write | die 4 | turn p3 | recipient p1 | clue room one a",
        "round 11 | phase vote",
        "round 12 | phase break",
        "round 13 | phase pass",
    ],
)
def test_h10_other_hands_other_guests_and_the_seed_are_secret(moment):
    mine = f"{moment} | p1 areas closet | closet 1.. ... ..."
    one = start(3, mine, GUESTS, "p2 areas rooms dining", ROOMS, seed=1)
    two = start(3, mine, "guests Abbott Ito Moss Hale Khan", "p2 areas bar checkin", BAR, seed=2)
    assert knowledge(one) == knowledge(two)
    assert one.turn(1).history != two.turn(1).history


@pytest.mark.parametrize(
    ("position", "these", "those"),
    [
        (POOL, ["give 4 to p2", "write R3.a"], ["give 4 to p2", "write T5.0"]),
        (f"{POOL} | turn p2", ["erase R1.a", "reroll 1"], ["erase T1.n", "reroll 1"]),
        (f"{POOL} | turn p3", ["give 4 to p2: TOP, 2!"], ["give 4 to p2: top two"]),
        ("phase pass", ["pass closet", "pass rooms"], ["pass closet", "pass dining"]),
        (
            "phase pass",
            ["pass closet", "pass rooms", "pass bar"],
            ["pass closet", "pass dining", "pass bar"],
        ),
    ],
)
def test_h10_what_another_player_wrote_erased_typed_or_passed_is_secret(position, these, those):
    lines = "round 13", position, ROOMS, "tables .:6... .:.... .:.... .:.... .:...."
    assert knowledge(play(team(*lines), *these)) == knowledge(play(team(*lines), *those))


@pytest.mark.parametrize("moves", [[], ["check 1"], ["open 1 with 1"], ["open 1 with 1", "take 2"]])
def test_h35_unvisited_areas_and_hard_guests_are_secret(moves):
    one, two = (
        start(1, "round 13 | black 1 2 | white 2 3", *lines, seed=seed, difficulty="hard")
        for seed, lines in enumerate(
            [
                (GUESTS, "areas checkin rooms dining bar closet", ROOMS),
                ("guests Abbott Ito Moss Lowe Khan", "areas checkin closet bar dining rooms", BAR),
            ]
        )
    )
    assert knowledge(play(one, *moves)) == knowledge(play(two, *moves))


def test_h35_the_log_is_the_same_whatever_was_written_where():
    one = play(alone(POOL), "open 3 with 3", "take 1", "write T1.n")
    two = play(alone(POOL), "open 3 with 3", "take 4", "write T5.0")
    assert one.events(0) == two.events(0)


@pytest.mark.parametrize("players", [1, 3])
def test_h10_h35_the_log_names_no_area_square_or_guest(players):
    *_, game = moments(start(players, GUESTS))
    log = json.dumps([event for event in game.events(0) if event["type"] != "crossed"])
    secrets = "|".join([r"[CRTGS]\d\.\w", *AREAS, *GUESTS.split()[1:]])
    assert re.findall(rf"\b({secrets})\b", log, re.IGNORECASE) == []
    assert game.events(0) == game.events(None)


def test_h35_a_spectator_does_not_see_the_open_card():
    game = play(alone(POOL), "open 3 with 3")
    assert (len(game.view(0)["areas"]), game.view(None)["areas"]) == (1, [])


def test_h10_a_bot_remembers_what_it_was_shown():
    game = play(team("black 1 | white 4 | turn p2"), "give 4 to p1", "write S2.2")
    play(game, "pass closet", "pass rooms", "pass bar")
    assert [glimpse for glimpse in game.turn(0).history if "text" not in glimpse] == [
        {"type": "saw guest", "guest": "Abbott", "position": 1},
        {"type": "saw guest", "guest": "Hale", "position": 4},
        {"type": "saw area", "area": "closet", "squares": {}},
        {"type": "marked", "square": "S2.2"},
        {"type": "saw area", "area": "closet", "squares": {"S2.2": 4}},
        {"type": "gave area", "area": "closet"},
        {"type": "saw area", "area": "bar", "squares": {}},
    ]


def test_a_finished_game_is_imagined_without_what_others_once_saw():
    game = play(team("round 14 | black 1 | white 4"), "give 4 to p2", "write T2.n")
    marked = {"type": "marked", "square": "T2.n"}
    assert marked in game.turn(1).history
    assert marked not in game.turn(0).imagine().turn(1).history
