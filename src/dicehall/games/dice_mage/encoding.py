"""Dice Mage for learning agents. docs/agents.md describes it.

Units are numbered without end, so an action names one by its place: `my#1` is the seat's oldest.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import ClassVar, Final, get_args

from dicehall.core.encoding import Features
from dicehall.core.packs import Pack
from dicehall.games.dice_mage.cards.catalogue import open_catalogue
from dicehall.games.dice_mage.cards.parser import MOST_STEPS
from dicehall.games.dice_mage.cards.vocabulary import CLASSES, WINDOWS
from dicehall.games.dice_mage.engine.duel import Phase, QuestionKind
from dicehall.games.dice_mage.engine.paying import MOST_X
from dicehall.games.dice_mage.engine.sheet import purchases
from dicehall.games.dice_mage.engine.stats import MOST_ATTACK
from dicehall.games.dice_mage.engine.targeting import PLAYERS
from dicehall.games.dice_mage.engine.view import PlayerView, UnitView, View

_UPGRADES: Final = tuple(f"{name} {stat}" for name in CLASSES for stat in ("atk", "def"))
_PLAYERS: Final = ("my#player", "their#player")
_MOST_COINS: Final = 40
_MOST_STAT: Final = 20
_MOST_COPIES: Final = 4


class Encoding:
    options: ClassVar[Mapping[str, object]] = {}

    def __init__(self, pack: Pack, players: int) -> None:
        catalogue = open_catalogue(pack)
        self._settings, self._cards = catalogue.settings, catalogue.cards
        self._coins = ("gold", *catalogue.schools.values())
        self._unlocks = (*CLASSES, *catalogue.schools, "traps")
        cards = self._cards.values()
        steps = [step for card in cards for ability in card.abilities for step in ability.steps]
        aims = [step.target for step in steps if step.target and step.target.is_chosen]
        # Words that no built-in card has get their places only in a pack that uses them.
        self._keywords = catalogue.keywords
        self._freezes = catalogue.freezes
        self._aims_at_players = any(aim.filters.players for aim in aims)
        self._watches = catalogue.has_watchers
        aimed_players = _PLAYERS if self._aims_at_players else ()
        self._names = list(self._cards)
        self._units = [card.name for card in cards if card.kind == "unit"]
        self._traps = [card.name for card in cards if card.kind == "trap"]
        self._held = [card.name for card in cards if card.deck not in ("traps", "tokens")]
        self._hired = [card.name for card in cards if card.deck in ("basic", "mercenaries")]
        slots = self._settings["slots per sheet"] * self._settings["most sheets"]
        self._mine, self._theirs = (
            [f"{side}#{n + 1}" for n in range(slots)] for side in ("my", "their")
        )
        uses = max(len(card.abilities_on("ACT")) for card in cards)
        endings = ["", *(f" {n + 1}" for n in range(uses if uses > 1 else 0))]
        objects: dict[str, Sequence[object]] = {
            "recruit": self._hired,
            **dict.fromkeys(("play", "discard", "pluck"), self._held),
            "take": [card.name for card in cards if card.deck in catalogue.schools],
            **dict.fromkeys(("set", "fire"), self._traps),
            "use": [unit + ending for unit in self._mine for ending in endings],
            "target": [*self._mine, *self._theirs, *self._hired, *aimed_players],
            "send": self._mine,
            "block": [f"{foe} with {unit}" for foe in self._theirs for unit in self._mine],
            "pay": self._coins,
            "x": range(1, MOST_X + 1),
            "assign": range(MOST_ATTACK + 1),
        }
        self.actions: Sequence[str] = [
            *("roll", "attack", "end", "done", "decline", "pass", "pass turn"),
            *purchases(catalogue),
            *(f"{verb} {thing}" for verb, things in objects.items() for thing in things),
        ]

    def moves(self, view: View, legal: Sequence[str]) -> Mapping[str, str]:
        places = {f"#{unit['id']}": place for place, unit in self._places(view) if unit}

        seats = (
            (view["seat"] or 0, 1 - (view["seat"] or 0)) if self._is_aiming_at_players(view) else ()
        )
        players = {f"target {PLAYERS[s]}": f"target {_PLAYERS[n]}" for n, s in enumerate(seats)}

        def name(move: str) -> str:
            if move in players:
                return players[move]
            if move.startswith("assign"):
                return move.partition(" to ")[0]
            return re.sub(r"#\d+", lambda found: places[found[0]], move)

        return {name(move): move for move in legal}

    def _is_aiming_at_players(self, view: View) -> bool:
        step = view["question"]["step"] if view["question"] else None
        if step is None:
            return False
        effect = view["effects"][-1]
        target = self._cards[effect["card"]].abilities[effect["ability"] or 0].steps[step].target
        return bool(target and target.filters.players)

    def observe(self, view: View, out: Features) -> None:
        seat = view["seat"] or 0
        self._table(view, out)
        self._question(view, out)
        out.heading = "my"
        out.counts("hand", view["players"][seat]["hand"] or (), self._held, _MOST_COPIES)
        out.counts("trap", view["players"][seat]["traps"] or (), self._traps, _MOST_COPIES)
        for out.heading, side in (("my", seat), ("their", 1 - seat)):
            self._player(view["players"][side], out)
            change = view["forecast"]["life"][side] if view["forecast"] else 0
            out.number("forecast loss", -change, self._settings["life"])
            out.number("forecast gain", change, self._settings["life"])
            if self._aims_at_players:
                out.number(
                    "is target", any(side in it.get("players", ()) for it in view["effects"])
                )
        for out.heading, unit in self._places(view):
            self._unit(view, unit, out)

    def _places(self, view: View) -> list[tuple[str, UnitView | None]]:
        seat = view["seat"] or 0
        return [
            *zip_longest(self._mine, view["players"][seat]["units"]),
            *zip_longest(self._theirs, view["players"][1 - seat]["units"]),
        ]

    def _table(self, view: View, out: Features) -> None:
        out.number("my turn", view["active"] == view["seat"])
        out.one_of("phase", view["phase"], get_args(Phase))
        out.number("attacked", view["attacked"])
        out.counts("pool", view["pool"], self._hired, _MOST_COPIES)
        for name, left in view["stacks"].items():
            out.number(f"stack {name}", left, self._cards[name].copies)
        for deck, left in view["decks"].items():
            size = sum(card.copies for card in self._cards.values() if card.deck == deck)
            out.number(f"deck {deck}", left, size)

    def _question(self, view: View, out: Features) -> None:
        asked, effects = view["question"], view["effects"]
        out.heading = "question"
        out.one_of("is", asked and asked["kind"], get_args(QuestionKind))
        out.number("is mine", asked is not None and asked["seat"] == view["seat"])
        out.one_of("window", asked and asked["window"], WINDOWS)
        out.one_of("step", asked and asked["step"], range(MOST_STEPS))
        out.counts("offers", (asked and asked["cards"]) or (), self._names, _MOST_COPIES)
        out.number("owed", sum(asked["payment"].values()) if asked else 0, _MOST_COINS)
        out.heading = "effect"
        out.one_of("outermost", effects[0]["card"] if effects else None, self._names)
        out.one_of("innermost", effects[-1]["card"] if effects else None, self._names)
        out.number("ability", effects[-1]["ability"] if effects else 0, MOST_STEPS)
        out.number("x", effects[-1]["x"] if effects else 0, _MOST_STAT)

    def _player(self, player: PlayerView, out: Features) -> None:
        settings = self._settings
        out.number("life", player["life"], 3 * settings["life"])
        out.number("turns", player["turns"], settings["turn limit"])
        for coin, held in {"gold": player["gold"], **player["mana"]}.items():
            out.number(coin, held, _MOST_COINS)
        out.number("dice", player["dice"], settings["most dice"])
        for face, pays in enumerate(player["faces"], start=1):
            out.one_of(f"face {face}", pays, self._coins)
        out.counts("unlocked", player["unlocked"], self._unlocks)
        out.counts("upgraded", player["upgrades"], _UPGRADES)
        out.number("slots", player["slots"], len(self._mine))
        out.number("free slots", player["free_slots"], len(self._mine))
        out.number("hand size", player["hand_size"], _MOST_STAT)
        out.number("traps set", player["trap_count"], settings["most traps"])
        out.counts("graveyard", player["graveyard"], self._hired, _MOST_COPIES)

    def _unit(self, view: View, unit: UnitView | None, out: Features) -> None:
        out.number("is there", unit is not None)
        out.one_of("is", unit and unit["card"], self._units)
        out.counts("has", unit["keywords"] if unit else (), self._keywords)
        for stat in ("atk", "defence", "damage", "assigned"):
            out.number(stat, unit[stat] if unit else 0, _MOST_STAT)
        for mark in ("tapped", "sick", "borrowed", "attacking", "blocked"):
            out.number(mark, unit[mark] if unit else 0)
        number, asked = unit["id"] if unit else -1, view["question"]
        armies = [[other["id"] for other in side["units"]] for side in view["players"]]
        blocked = unit and unit["blocking"]
        place = next((army.index(blocked) + 1 for army in armies if blocked in army), None)
        out.one_of("blocks", place, range(1, len(self._mine) + 1))
        out.number("would die", bool(view["forecast"] and number in view["forecast"]["deaths"]))
        out.number("is source", any(effect["source"] == number for effect in view["effects"]))
        out.number("is target", any(number in effect["targets"] for effect in view["effects"]))
        out.number("is asked about", bool(asked and number in (asked["attacker"], asked["unit"])))
        proposal = asked["proposal"] if asked else []
        out.number("is assigned to", any(move.endswith(f" to #{number}") for move in proposal))
        if self._freezes:
            out.number("frozen", bool(unit and unit.get("frozen")))
        if self._watches:
            out.number("is cause", any(it.get("cause") == number for it in view["effects"]))
