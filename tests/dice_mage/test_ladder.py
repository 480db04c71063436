"""Each rung plays as its description says. benchmarks/ladder.py measures their strength."""

import pytest

import dicehall
from dicehall.core.ladder import rungs

from .table import GUARD, KNIGHT, dealt, start

NAMED = {rung.name: bot for bot, rung in rungs("dice-mage").items()}


def moves_of(name, t):
    """The rung moves for as long as the decision stays with its seat."""
    (seat,), bot, moves = t.game.to_move, dicehall.bot("dice-mage", NAMED[name]), []
    while t.game.to_move == (seat,) and not (moves and t.asked.endswith("roll")):
        moves.append(bot.choose(t.game.turn(seat)))
        t.play(moves[-1])
    return moves


@pytest.mark.parametrize(("name", "charges"), [("Pip", True), ("Brunna", True), ("Aldous", False)])
def test_who_attacks_into_a_stronger_blocker(name, charges):
    assert ("send #1" in moves_of(name, start(p1_units=GUARD, p2_units=KNIGHT))) == charges


@pytest.mark.parametrize(("name", "life"), [("Pip", 0), ("Old Grub", 5), ("Brunna", 5)])
def test_only_the_first_rung_forgets_to_block(name, life):
    t = start(p1_units="Ihsan's Shade", p2_units=GUARD, p2_life=5).attack(1)
    moves_of(name, t)
    assert t.life[1] == life


@pytest.mark.parametrize(("name", "spends"), [("Old Grub", False), ("Brunna", True)])
def test_the_miser_keeps_his_first_gold(name, spends):
    assert (moves_of(name, start(p1_gold=5)) != ["end"]) == spends


@pytest.mark.parametrize(("name", "opens"), [("Aldous", False), ("Isolde", True)])
def test_who_opens_a_school_however_rich(name, opens):
    assert any(move.startswith("open") for move in moves_of(name, start(p1_gold=300))) == opens


@pytest.mark.parametrize("level", NAMED.values())
def test_a_rung_reads_no_clock_and_repeats_itself(level, monkeypatch):
    def opening():
        game, bot = dealt(3).game, dicehall.bot("dice-mage", level)
        for _ in range(5):
            game.play(game.to_move[0], bot.choose(game.turn(game.to_move[0])))
        return game.record()["moves"]

    first = opening()
    monkeypatch.setattr("dicehall.games.dice_mage.bots.strong.monotonic", None)
    assert opening() == first


@pytest.mark.parametrize("name", ["level:0", "level:8", "level:-1", "level:", "level", "level:1.5"])
def test_a_level_off_the_ladder_is_refused_with_the_range(name):
    with pytest.raises(dicehall.BadInput, match="level:1 to level:7"):
        dicehall.bot("dice-mage", name)


def test_the_hotel_has_no_ladder():
    with pytest.raises(dicehall.BadInput, match="Dicey Towers has no ladder"):
        dicehall.bot("dicey-towers", "level:1")
