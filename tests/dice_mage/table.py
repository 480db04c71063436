"""Sets a scene and plays it through the public API.

Scenes use the pack in `pinned/`, so that tuning the built-in cards cannot break them. Units are
numbered from 1 in the order written, Player 1's first.
"""

import csv
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import dicehall
from dicehall.core.packs import Pack

PINNED = Path(__file__).parent / "pinned"
WILDWOOD = Path(__file__).parents[2] / "examples/wildwood.csv"
GUARD, SCOUT, KNIGHT = "Guard Infantry", "Scout Archer", "Worthy Knight"


@cache
def _pinned():
    return dicehall.new_game("dice-mage", seed=1, pack=PINNED).turn(0).pack


def pack_with(cards=(), **settings):
    """The pinned pack with more cards, and with settings changed."""
    if not cards and not settings:
        return _pinned()
    sheets = _pinned().to_json()
    sheets["cards"] += cards
    for row in sheets["settings"]:
        row["value"] = str(settings.get(row["name"].replace(" ", "_"), row["value"]))
    return Pack.from_json(sheets)


def added_cards():
    """The rows of the example expansion."""
    with WILDWOOD.open(encoding="utf-8", newline="") as file:
        return [{key: cell for key, cell in row.items() if cell} for row in csv.DictReader(file)]


def unit_card(name, abilities="", stats="2/2", **cells):
    atk, defence = stats.split("/")
    row = {"name": name, "deck": "Mercenaries", "copies": "3", "classes": "Infantry", "cost": "0"}
    return {**row, "atk": atk, "def": defence, "abilities": abilities, **cells}


def spell_card(name, abilities, **cells):
    row = {"name": name, "deck": "Pyromancy", "copies": "2", "classes": "Spell", "cost": "R"}
    return {**row, "abilities": abilities, **cells}


def trap_card(name, abilities):
    return {"name": name, "deck": "Traps", "copies": "2", "classes": "Trap", "abilities": abilities}


class Table:
    def __init__(self, game):
        self.game = game

    def play(self, *moves):
        """Each move is made by whoever owes the decision."""
        for move in moves:
            self.game.play(self.game.to_move[0], move)
        return self

    def attack(self, *numbers):
        return self.play("attack", *(f"send #{number}" for number in numbers), "done")

    def next_turn(self):
        return self.play("end", "roll")

    def refuses(self, move, reason):
        before = self.game.record(), self.view, self.game.events(0)
        with pytest.raises(dicehall.IllegalMove, match=re.escape(reason)):
            self.play(move)
        assert (self.game.record(), self.view, self.game.events(0)) == before

    @property
    def view(self):
        return self.game.view(None)

    @property
    def p1(self):
        return self.game.view(0)["players"][0]

    @property
    def p2(self):
        return self.game.view(1)["players"][1]

    @property
    def life(self):
        return self.p1["life"], self.p2["life"]

    @property
    def legal(self):
        return self.game.legal_moves(self.game.to_move[0])

    @property
    def asked(self):
        """Such as `p2 blockers`."""
        question = self.view["question"]
        return f"p{question['seat'] + 1} {question['kind']}"

    @property
    def sides(self):
        """The numbers of each player's units."""
        return tuple([unit["id"] for unit in seen["units"]] for seen in self.view["players"])

    def unit(self, number):
        units = [unit for seen in self.view["players"] for unit in seen["units"]]
        return next(unit for unit in units if unit["id"] == number)

    def stats(self, *numbers):
        return " ".join("{atk}/{defence}".format(**self.unit(number)) for number in numbers)

    def damage(self, *numbers):
        return [self.unit(number)["damage"] for number in numbers]

    def told(self, kind, field, seat=None):
        return [event.get(field) for event in self.game.events(seat) if event["type"] == kind]

    def deck(self, name):
        """From the top down. No seat may see this, so it alone goes behind the public API."""
        return [hidden.card.name for hidden in self.game._state.decks[name]]

    def census(self):
        """Every card but the tokens, wherever it is."""
        view = self.view
        found = Counter(view["stacks"]) + Counter(view["pool"])
        found.update(name for deck in view["decks"] for name in self.deck(deck))
        found.update(effect["card"] for effect in view["effects"] if effect["source"] is None)
        for side in (self.p1, self.p2):
            found.update(side["hand"] + side["traps"] + side["graveyard"])
            names = [unit["card"] for unit in side["units"]]
            found.update(name for name in names if view["cards"][name]["deck"] != "tokens")
        return found


def start(cards=(), seed=1, pack=None, **keys):
    """A game from a position: `p1_gold=3` is the line `p1 gold: 3`."""
    position = "\n".join(f"{key.replace('_', ' ')}: {value}" for key, value in keys.items())
    pack = pack or pack_with(cards)
    return Table(dicehall.new_game("dice-mage", seed=seed, pack=pack, position=position))


def dealt(seed, pack=None):
    return Table(dicehall.new_game("dice-mage", seed=seed, pack=pack or pack_with()))


def holding(name, *others, cards=(), **keys):
    """Player 1 holds this card and the others, and has exactly the first one's price."""
    (cost,) = [row["cost"] for row in pack_with(cards).to_json()["cards"] if row["name"] == name]
    purse = {"p1_gold": cost.rstrip("BRU") or 0, "p1_mana": " ".join(cost.lstrip("0123456789"))}
    return start(cards, **{"p1_hand": ", ".join([name, *others]), **purse, **keys})


def cast(name, *others, **keys):
    return holding(name, *others, **keys).play(f"play {name}")


def several(name, count):
    return ", ".join([name] * count)
