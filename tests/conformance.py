"""The set-ups that every registered game is tested under, and random play through them."""

import hashlib
import itertools
import random
from functools import cache

import dicehall
from dicehall.core.registry import find_rules, game_names


def _values(option, players):
    if option.players and players not in option.players:
        return []
    if option.kind == "flag":
        return [True]
    if option.kind == "counts":
        size = len(option.choices)
        return [[1] * size, [option.most] * size]
    mixed = list(itertools.islice(itertools.cycle(option.choices), players))
    others = [choice for choice in option.choices if choice != option.default]
    return others + [mixed] * option.per_seat


def _setups(name):
    """Every table size; each option's values, at the sizes in turn; and all options at once."""
    rules = find_rules(name)
    yield from ((name, players, {}) for players in rules.players)
    for option in rules.options:
        sizes = option.players or rules.players
        for index in range(len(_values(option, sizes[0]))):
            players = sizes[(index + len(option.name)) % len(sizes)]
            yield name, players, {option.name: _values(option, players)[index]}
    for players in sorted({rules.players[0], rules.players[-1]}):
        values = {o.name: _values(o, players) for o in rules.options if _values(o, players)}
        for pick in range(max(map(len, values.values()), default=0)):
            yield name, players, {key: each[pick % len(each)] for key, each in values.items()}


SETUPS = {
    "-".join([name, str(players), *(f"{k}={v}" for k, v in options.items())]).replace(" ", ""): (
        name,
        players,
        options,
    )
    for game in game_names()
    for name, players, options in _setups(game)
}


def new_game(setup, seed=1):
    name, players, options = SETUPS[setup]
    return dicehall.new_game(name, players, seed, **options)


def random_move(game, rng):
    """Any listed move by any seat, optional ones included."""
    seats = [seat for seat in range(game.players) if game.legal_moves(seat)]
    seat = rng.choice(game.to_move if rng.random() < 0.8 else seats)
    return seat, rng.choice(game.legal_moves(seat))


def play_at_random(game, seed=1):
    """Yields the game before each move, and once more when it is over."""
    rng = random.Random(seed)
    for _ in range(20_000):
        yield game
        if game.outcome:
            return
        game.play(*random_move(game, rng))
    raise AssertionError("The game does not end.")


@cache
def moments(setup):
    """A dozen points of one random game, from its first to its last."""
    history = [game.clone() for game in play_at_random(new_game(setup))]
    return [history[index * (len(history) - 1) // 11] for index in range(12)]


def shown(game, seat):
    """All that one seat can learn from a game."""
    legal = [] if seat is None else game.legal_moves(seat)
    return game.view(seat), game.events(seat), legal, game.to_move, game.outcome


def everything(game):
    return [shown(game, seat) for seat in (None, *range(game.players))]


def digests():
    """A line for each set-up, which changes if anything in its random game does."""
    ends = {setup: repr(everything(moments(setup)[-1])).encode() for setup in SETUPS}
    return "\n".join(f"{setup} {hashlib.sha256(end).hexdigest()}" for setup, end in ends.items())
