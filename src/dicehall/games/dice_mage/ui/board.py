"""Dice Mage on the text board. Each move is a button beside the unit or card that it concerns."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from dicehall.core.board import Board, Cell, Choice, Section, offered, row
from dicehall.core.words import counted, listed, player
from dicehall.games.dice_mage.cards.vocabulary import CLASSES, COLOURS, school_title
from dicehall.games.dice_mage.engine.targeting import PLAYERS
from dicehall.games.dice_mage.engine.view import CardView, PlayerView, TableView, UnitView, View
from dicehall.games.dice_mage.ui.threats import comeback

_PICKS: Final = {"search": "take", "pluck": "pluck", "set": "set"}
_NEUTRAL_DECKS: Final = {"mercenaries": "Mercenaries", "traps": "Traps"}
_CARD_VERBS: Final = {"pluck": "Discard"}


def describe(view: View, legal: Sequence[str]) -> Board:
    me = view["seat"] or 0
    above = [_in_progress(view), _picking(view, legal), _next_turn(view, legal)]
    columns = [
        [*above, *(_side(view, seat, legal) for seat in (1 - me, me))],
        [*(_held(view, seat, legal) for seat in (me, 1 - me)), _market(view, legal)],
        [_sheet(view, legal), _piles(view, legal)],
    ]
    sections: list[Section] = [
        {**section, "column": number}
        for number, column in enumerate(columns)
        for section in column
        if section
    ]
    return {
        "prompt": prompt(view, legal),
        "choices": buttons(view, legal),
        "forms": [],
        "sections": sections,
    }


def prompt(view: TableView, legal: Sequence[str]) -> str:
    question = view["question"]
    return f"{question['prompt']} {_forecast(view)}".strip() if question and legal else ""


def _forecast(view: TableView) -> str:
    if view["forecast"] is None:
        return ""
    through = max(-view["forecast"]["life"][1 - view["active"]], 0)
    deaths = len(view["forecast"]["deaths"])
    dying = counted(deaths, "unit dies", "units die") if deaths else "no unit dies"
    return f"As it stands, {through} damage gets through and {dying}."


def buttons(view: TableView, legal: Sequence[str]) -> list[Choice]:
    """The moves that concern no one unit or card."""
    match view["question"] and view["question"]["kind"]:
        case "roll":
            return offered(legal, {"move": "roll", "label": "Roll the dice", "main": True})
        case "action":
            return offered(
                legal,
                {"move": "attack", "label": "Attack", "main": True},
                {"move": "end", "label": "End turn", "main": "attack" not in legal},
            )
        case "window":
            return offered(
                legal,
                {"move": "pass", "label": "Go on", "main": True},
                {"move": "pass turn", "label": "No traps this turn"},
            )
        case "pay":
            coins = {"gold": "gold"} | {key: f"{name} mana" for key, name in COLOURS.items()}
            return offered(
                legal, *(Choice(move=f"pay {key}", label=f"Pay 1 {coins[key]}") for key in coins)
            )
        case "x" | "assign":
            return [{"move": move, "label": move.split()[1]} for move in legal]
    me = view["seat"] or 0
    players = {PLAYERS[1 - me]: "Opponent", PLAYERS[me]: "Yourself"}
    dead = view["players"][me]["graveyard"]
    return offered(
        legal,
        *(Choice(move=f"target {it}", label=players[it]) for it in players if it not in dead),
        {"move": "done", "label": _done_label(view), "main": True},
        {"move": "decline", "label": "Decline"},
    )


def _done_label(view: TableView) -> str:
    kind = view["question"] and view["question"]["kind"]
    units = [unit for seen in view["players"] for unit in seen["units"]]
    if kind == "attackers":
        return "Confirm attackers" if any(u["attacking"] for u in units) else "Call off the attack"
    if kind == "blockers":
        return "Confirm blockers" if any(u["blocking"] for u in units) else "Do not block"
    return "No more targets"


def _printed(card: CardView) -> str:
    keywords = ", ".join(card["keywords"])
    parts = [" ".join(card["classes"]), keywords, card["text"].removesuffix(".")]
    return ". ".join(part for part in parts if part) + "."


def _card_row(
    view: View, name: str, count: int, verbs: Sequence[str], legal: Sequence[str]
) -> list[Cell]:
    card = view["cards"][name]
    action: Cell = {"text": ""}
    action["choices"] = offered(
        legal, *(Choice(move=f"{v} {name}", label=_CARD_VERBS.get(v, v.title())) for v in verbs)
    )
    for offer in view["offers"]:
        if offer["why_not"] and offer["move"] in (f"{verb} {name}" for verb in verbs):
            action["note"] = offer["why_not"]
    title: Cell = {"text": name if count == 1 else f"{name} ({count})", "note": _printed(card)}
    stats = f"{card['atk']}/{card['defence']}" if card["kind"] == "unit" else ""
    return row(title, card["cost"], stats, action)


def _card_table(
    view: View, title: str, names: Sequence[str], verbs: Sequence[str], legal: Sequence[str]
) -> Section:
    rows = [_card_row(view, name, count, verbs, legal) for name, count in Counter(names).items()]
    return {"title": title, "columns": ["Card", "Cost", "ATK/DEF", "Action"], "rows": rows}


def _in_progress(view: View) -> Section | None:
    lines = []
    for effect in view["effects"]:
        line = (
            f"{effect['card']} ({player(effect['seat'])}): {view['cards'][effect['card']]['text']}"
        )
        line += f" X is {effect['x']}." if effect["x"] else ""
        aims = [*(f"#{n}" for n in effect["targets"]), *map(player, effect.get("players", []))]
        line += f" Aimed at {listed(aims)}." if aims else ""
        lines.append(line)
    return {"title": "Being played", "lines": lines, "wide": True} if lines else None


def _next_turn(view: View, legal: Sequence[str]) -> Section | None:
    if not (legal and view["question"] and view["question"]["kind"] == "attackers"):
        return None
    threat = comeback(view)
    line = (
        f"Their units could hit back for {threat['most']}, or {threat['least']} if you block well."
    )
    return {"title": "Next turn", "lines": [line], "wide": True} if threat["most"] else None


def _picking(view: View, legal: Sequence[str]) -> Section | None:
    question = view["question"]
    if not (question and question["cards"] and question["kind"] in _PICKS):
        return None
    section = _card_table(
        view, "Choose a card", question["cards"], [_PICKS[question["kind"]]], legal
    )
    section["wide"] = True
    return section


def _side(view: View, seat: int, legal: Sequence[str]) -> Section:
    seen = view["players"][seat]
    facts = [("Life", str(seen["life"])), ("Gold", str(seen["gold"]))]
    facts += [
        (f"{COLOURS[colour].title()} mana", str(held))
        for colour, held in seen["mana"].items()
        if held or colour in seen["faces"]
    ]
    facts += [
        ("Slots used", f"{seen['slots'] - seen['free_slots']} of {seen['slots']}"),
        ("Hand", str(seen["hand_size"])),
        ("Traps", str(seen["trap_count"])),
    ]
    rows = [_unit_row(view, unit, legal) for unit in seen["units"]]
    section: Section = {"title": player(seat), "facts": facts, "lines": _purchased(seen)}
    if rows:
        section["columns"], section["rows"] = ["Unit", "ATK/DEF", "State"], rows
    return section


def _purchased(seen: PlayerView) -> list[str]:
    pays = []
    for kind, name in {"gold": "gold", **COLOURS}.items():
        if faces := [face for face, paid in enumerate(seen["faces"], start=1) if paid == kind]:
            pays.append(f"{name} on {listed(faces)}")
    roll = f" Last roll: {' '.join(map(str, seen['roll']))}." if seen["roll"] else ""
    lines = [f"{seen['dice']} dice pay {'; '.join(pays) or 'nothing'}.{roll}"]
    owned = [school_title(name) for name in seen["unlocked"]]
    owned += [f"{text[:-3]}{text[-3:].upper()} upgrade" for text in seen["upgrades"]]
    return [*lines, f"Has {listed(owned)}."] if owned else lines


def _unit_row(view: View, unit: UnitView, legal: Sequence[str]) -> list[Cell]:
    card, number = view["cards"][unit["card"]], f"#{unit['id']}"
    state = [
        "attacking" if unit["attacking"] else "tapped" if unit["tapped"] else "",
        "frozen" if unit.get("frozen") else "",
        "blocked" if unit["blocked"] else "",
        f"blocking #{unit['blocking']}" if unit["blocking"] else "",
        "just arrived" if unit["sick"] else "",
        "borrowed" if unit["borrowed"] else "",
        f"{unit['damage']} damage" if unit["damage"] else "",
    ]
    choices = offered(
        legal,
        {"move": f"send {number}", "label": "Send"},
        {"move": f"target {number}", "label": "Target"},
        {"move": f"use {number}", "label": "Use"},
    )
    for move in legal:
        words = move.split()
        if words[0] == "block" and words[3] == number:
            choices.append({"move": move, "label": f"Block {words[1]}"})
        elif words[:2] == ["use", number] and words[2:]:
            choices.append({"move": move, "label": f"Use ability {words[2]}"})
    current: CardView = {**card, "keywords": unit["keywords"]}
    stats: Cell = {"text": f"{unit['atk']}/{unit['defence']}"}
    if (unit["atk"], unit["defence"]) != (card["atk"], card["defence"]):
        stats["note"] = f"base {card['atk']}/{card['defence']}"
    return row(
        {"text": f"{unit['card']} {number}", "note": _printed(current)},
        stats,
        {"text": ", ".join(filter(None, state)) or "ready", "choices": choices},
    )


def _held(view: View, seat: int, legal: Sequence[str]) -> Section | None:
    seen = view["players"][seat]
    names = (seen["hand"] or []) + (seen["traps"] or [])
    whose = "Your" if seat == view["seat"] else f"{player(seat)}'s"
    title = f"{whose} hand and traps" if seen["traps"] else f"{whose} hand"
    return _card_table(view, title, names, ["play", "discard", "fire"], legal) if names else None


def _market(view: View, legal: Sequence[str]) -> Section:
    stacks = [name for name, left in view["stacks"].items() for _ in range(left)]
    return _card_table(view, "Market", stacks + view["pool"], ["recruit"], legal)


def _sheet(view: View, legal: Sequence[str]) -> Section | None:
    prices = {offer["move"]: offer["price"] for offer in view["offers"]}
    rows = []
    for title, note, moves in _sheet_lines(_schools(view)):
        if on_sale := [move for move in moves if move in prices]:
            choices = offered(legal, *(Choice(move=move, label=moves[move]) for move in on_sale))
            action: Cell = {"text": "", "choices": choices}
            rows.append(row({"text": title, "note": note}, str(prices[on_sale[0]]), action))
    columns = ["Purchase", "Gold", "Action"]
    return {"title": "Character sheet", "columns": columns, "rows": rows} if rows else None


def _schools(view: View) -> dict[str, str]:
    """The letter of each school's mana. A view lists their decks and their mana in one order."""
    decks = [deck for deck in view["decks"] if deck not in _NEUTRAL_DECKS]
    return dict(zip(decks, view["players"][0]["mana"], strict=True))


def _sheet_lines(schools: dict[str, str]) -> list[tuple[str, str, dict[str, str]]]:
    """Each line's title, its note, and the labels of its moves."""
    lines = []
    for name in CLASSES:
        upgrades = {f"upgrade {name} {stat}": stat.upper() for stat in ("atk", "def")}
        lines.append((f"Unlock {name}", "Recruit this class.", {f"unlock {name}": "Unlock"}))
        lines.append((f"Upgrade {name}", "For all your units of this class.", upgrades))
    lines += [(f"Face {n} pays gold", "On every die.", {f"buy face {n}": "Buy"}) for n in (3, 2)]
    lines.append(("Another die", "From your next roll.", {"buy die": "Buy"}))
    lines.append(("Capacity sheet", "More slots for units.", {"buy capacity": "Buy"}))
    for school, colour in schools.items():
        title = school_title(school)
        note = f"Draw cards. The face you pick pays {COLOURS[colour]} mana, not gold."
        faces = {f"open {school} {face}": str(face) for face in range(2, 7)}
        lines.append((f"Open {title}", note, faces))
        lines.append((f"Study {title}", "Draw more cards.", {f"draw {school}": "Draw"}))
    lines.append(("Unlock traps", "Then you can buy them.", {"unlock traps": "Unlock"}))
    lines.append(("Set a trap", "It fires in your opponent's turn.", {"buy trap": "Buy"}))
    return lines


def _piles(view: View, legal: Sequence[str]) -> Section:
    rows = []
    for seat, seen in enumerate(view["players"]):
        moves = legal if seat == view["seat"] else []
        for name, count in Counter(seen["graveyard"]).items():
            choices = offered(moves, {"move": f"target {name}", "label": "Target"})
            rows.append(row(name, player(seat), {"text": str(count), "choices": choices}))
    section: Section = {
        "title": "Decks and graveyards",
        "facts": [
            (_NEUTRAL_DECKS.get(name, school_title(name)), str(left))
            for name, left in view["decks"].items()
        ],
        "folded": not any(line[2]["choices"] for line in rows),
    }
    if rows:
        section["columns"], section["rows"] = ["Dead unit", "Owner", "Copies"], rows
    return section
