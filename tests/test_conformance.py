"""The contract that every registered game keeps, at every table size and under its options."""

import json
import os
import random
import subprocess
import sys
from functools import cache
from importlib import import_module

import pytest
from pydantic import ConfigDict, TypeAdapter

import dicehall
from dicehall.core.board import Board, every_choice
from dicehall.core.bots import built_in_bots
from dicehall.core.hosted import HostedGame
from dicehall.core.registry import find_rules
from tests.conformance import (
    SETUPS,
    digests,
    everything,
    moments,
    new_game,
    play_at_random,
    random_move,
    shown,
)

each_setup = pytest.mark.parametrize("setup", SETUPS)
NONSENSE = [
    "",
    " ",
    "xyzzy",
    "roll 99 99",
    "#",
    "give",
    "\0",
    "\ud800",
    "x" * 5000,
    None,
    3,
    ["roll"],
]


@each_setup
def test_a_random_game_ends_with_a_sound_outcome(setup):
    game = moments(setup)[-1]
    outcome, seats = game.outcome, range(game.players)
    assert len(outcome.scores) == game.players
    assert set(outcome.winners) <= set(seats)
    assert outcome.reason
    assert game.to_move == ()
    assert [game.legal_moves(seat) for seat in seats] == [[]] * game.players
    with pytest.raises(dicehall.IllegalMove, match="over"):
        game.play(0, "roll")


@each_setup
def test_each_listed_move_is_accepted_and_stored_as_it_is_spelt(setup):
    for game in moments(setup)[:-1]:
        assert all(game.legal_moves(seat) for seat in game.to_move)
        for seat in range(game.players):
            moves = game.legal_moves(seat)
            assert len(set(moves)) == len(moves)
            for move in moves:
                after = game.clone()
                after.play(seat, move)
                assert after.outcome or after.to_move
            if moves:
                assert after.record()["moves"][-1]["move"] == move


@each_setup
def test_a_refused_move_gives_a_reason_and_changes_nothing(setup):
    elsewhere = {
        move for game in moments(setup) for s in game.to_move for move in game.legal_moves(s)
    }
    tries = NONSENSE + random.Random(1).sample(sorted(elsewhere), min(len(elsewhere), 25))
    for moment in moments(setup)[:-1:2]:
        game, seat = moment.clone(), moment.to_move[0]
        attempts = [(seat, move) for move in tries if move not in game.legal_moves(seat)]
        wrong_seats = [s for s in range(game.players) if not game.legal_moves(s)]
        attempts += [(s, game.legal_moves(seat)[0]) for s in [*wrong_seats, -1, 99, "0", None]]
        for who, move in attempts:
            try:
                moment.clone().play(who, move)
            except dicehall.IllegalMove:
                with pytest.raises(dicehall.IllegalMove, match=r"\w+ \w+"):
                    game.play(who, move)
            else:
                # Only a move with a free part can be legal without being listed.
                assert who == seat
                assert move.split()[0] in {legal.split()[0] for legal in game.legal_moves(seat)}
        assert game.record() == moment.record()
        assert everything(game) == everything(moment)
        twin, step = moment.clone(), random_move(moment, random.Random(1))
        game.play(*step)
        twin.play(*step)
        assert everything(game) == everything(twin)


@each_setup
def test_a_clone_is_independent(setup):
    game = moments(setup)[5]
    before = json.dumps([game.record(), game.view(0), game.events(0)])
    first, second = (list(play_at_random(game.clone(), seed=5))[-1] for _ in range(2))
    assert everything(first) == everything(second)
    assert json.dumps([game.record(), game.view(0), game.events(0)]) == before


def vandalise(data):
    for item in list(data.values() if isinstance(data, dict) else data):
        if isinstance(item, dict | list):
            vandalise(item)
    data.clear()


@each_setup
def test_what_a_game_hands_out_is_a_copy(setup):
    for moment in moments(setup)[5::6]:
        game, turn = moment.clone(), moment.turn(0)
        before = json.dumps([game.record(), game.view(0), game.events(0), game.turn(0).history])
        vandalise([game.record(), game.view(0), game.events(0), game.legal_moves(0)])
        vandalise([turn.view, turn.legal, turn.history, turn.options])
        assert (
            json.dumps([game.record(), game.view(0), game.events(0), game.turn(0).history])
            == before
        )
        assert bool(game.legal_moves(0)) >= (0 in game.to_move)


@each_setup
def test_a_record_reloads_to_the_same_game_at_any_point(setup):
    for game in moments(setup):
        loaded = dicehall.load(json.loads(json.dumps(game.record())))
        assert everything(loaded) == everything(game)
        assert loaded.record() == game.record()


@each_setup
def test_an_imagined_game_looks_the_same_to_its_seat_and_can_be_finished(setup):
    for game in moments(setup)[:-1]:
        for seat in {0, *game.to_move}:
            assert shown(game.turn(seat).imagine(), seat) == shown(game, seat)
    world = moments(setup)[9].turn(0).imagine()
    assert list(play_at_random(world))[-1].outcome


@each_setup
def test_every_bot_can_take_over_at_any_point(setup):
    for name in built_in_bots(SETUPS[setup][0]):
        take_over(setup, "strong:4" if name == "strong" else name)


def take_over(setup, name):
    game = moments(setup)[8].clone()
    for moment in moments(setup)[:-1]:
        seat = moment.to_move[-1]
        moment.clone().play(seat, dicehall.bot(game.name, name).choose(moment.turn(seat)))
    for _ in range(5000):
        if game.outcome:
            break
        seat = game.to_move[0]
        game.play(seat, dicehall.bot(game.name, name).choose(game.turn(seat)))
    assert game.outcome


@each_setup
def test_the_text_board_offers_every_legal_move_and_no_other(setup):
    for game in map(HostedGame.of, moments(setup)):
        for seat in (None, *range(game.players)):
            board = exactly(Board).validate_json(json.dumps(game.board(seat)))
            legal = set() if seat is None else set(game.legal_moves(seat))
            buttons = {choice["move"] for choice in every_choice(board)}
            typed = {form["template"].split()[0] for form in board["forms"]}
            assert board["prompt"]
            assert buttons <= legal
            assert {move.split()[0] for move in legal - buttons} <= typed
            titles = [section["title"] for section in board["sections"]]
            assert len(set(titles)) == len(titles)


@cache
def exactly(kind):
    return TypeAdapter(kind | None, config=ConfigDict(strict=True, extra="forbid"))


@each_setup
def test_views_and_events_are_json_of_their_declared_types(setup):
    package = find_rules(SETUPS[setup][0]).start.__module__.rpartition(".")[0]
    view = exactly(import_module(f"{package}.view").View)
    events = exactly(list[import_module(f"{package}.events").Event])
    for game in moments(setup):
        for seat in (None, *range(game.players)):
            assert json.loads(json.dumps(game.view(seat))) == game.view(seat)
            view.validate_python(game.view(seat))
            events.validate_python(game.events(seat))
            assert game.events(seat, since=3) == game.events(seat)[3:]


@pytest.mark.slow
def test_the_same_seed_gives_the_same_game_in_another_process():
    there = subprocess.run(
        [sys.executable, "-c", "from tests.conformance import digests; print(digests())"],
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert there.stdout.splitlines() == digests().splitlines()


@each_setup
def test_another_seed_gives_another_game(setup):
    other = list(play_at_random(new_game(setup, seed=2)))[-1]
    assert other.events(None) != moments(setup)[-1].events(None)
