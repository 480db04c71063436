"""Dice & Towers on the text board."""

from collections.abc import Sequence
from statistics import fmean
from typing import Final

from dicehall.core.board import Board, Cell, Choice, Field, Form, Section, offered, row
from dicehall.core.words import counted, player
from dicehall.games.dice_and_towers.engine.settings import SHAPES
from dicehall.games.dice_and_towers.engine.view import TurnView, View, with_tremor

_ENDINGS: Final = (
    ("stopped", "Stopped"),
    ("toppled", "Toppled"),
    ("banner", "Banner stayed"),
    ("banner fell", "Banner fell"),
)


def describe(view: View, legal: Sequence[str]) -> Board:
    building = [] if view["phase"] == "finish" else [_tower(view), _supply(view)]
    return {
        "prompt": prompt(view, legal),
        "choices": buttons(view, legal),
        "forms": list(forms(view, legal).values()),
        "sections": [*building[:1], _score_sheet(view), *building[1:]],
    }


def prompt(view: View, legal: Sequence[str]) -> str:
    if not legal:
        return ""
    match view["phase"]:
        case "value":
            return f"Roll the D{view['held']} before you place it."
        case "place" if "goal" in view:
            return f"Place the D{view['held']}. The tower must stand {view['goal']} dice high."
        case "place":
            return f"Place the D{view['held']} on the {'tower' if view['tower'] else 'table'}."
        case "sum":
            return "Roll the tower's dice and enter their sum."
        case "finish":
            return "Check the score sheet, then finish the game."
    if not view["tower"]:
        return "Your turn. Roll the Die Die for your first die."
    if view["risk"] is not None:
        return "The spire is up. Stop, or try the banner?"
    return "Roll for another die, or stop and score?" if "roll" in legal else "No die is left."


def buttons(view: View, legal: Sequence[str]) -> list[Choice]:
    roll = "Roll the Die Die" if view["phase"] == "build" else "Roll for me"
    place, banner = (with_tremor(view, f"{verb} 0 0 0") for verb in ("place", "banner"))
    return offered(
        legal,
        {"move": "roll", "label": roll, "main": True},
        {"move": "place", "label": f"Place the D{view['held']}", "main": True},
        {"move": "banner", "label": "Try the banner", "main": True},
        {"move": place, "label": "Place it straight above", "main": True},
        {"move": banner, "label": "Try the banner straight above", "main": True},
        {"move": "stands", "label": "It stands", "main": True},
        {"move": "falls", "label": "It falls"},
        {"move": "banner stays", "label": "The banner stays", "main": True},
        {"move": "banner falls", "label": "The banner falls"},
        {"move": "stop", "label": "Stop and score"},
        *(Choice(move=f"roll D{shape}", label=f"It shows {shape}") for shape in SHAPES),
        {"move": "finish", "label": "Finish the game", "main": True},
        {"move": "undo", "label": "Undo the last entry"},
    )


def forms(view: View, legal: Sequence[str]) -> dict[str, Form]:
    """The moves with a free part, by verb."""
    verbs = {move.split()[0] for move in legal}
    found: dict[str, Form] = {}
    if view["aiming"] and (verb := "place" if view["held"] else "banner") in verbs:
        aim = [
            _number("x in mm", -15, 15, "x"),
            _number("y in mm", -15, 15, "y"),
            _number("Turn", 0, 360, "turn"),
        ]
        aim = [{**field, "step": 0.1, "initial": "0"} for field in aim]
        template = with_tremor(view, verb + " {x} {y} {turn}")
        found[verb] = {"label": "Let go", "template": template, "fields": aim}
    if "sum" in verbs:
        field = _number("Sum of the dice", len(view["tower"]), sum(view["tower"]))
        found["sum"] = {"label": "Enter the sum", "template": "sum {number}", "fields": [field]}
    if "value" in verbs:
        field = _number("It rolled", 1, view["held"] or 1)
        found["value"] = Form(label="Enter the roll", template="value {number}", fields=[field])
    if "correct" in verbs:
        found["correct"] = _correction(view)
    return found


def _correction(view: View) -> Form:
    turns = [
        (f"p{seat + 1} {number}", f"{player(seat)}, turn {number}")
        for number in range(1, view["rounds"] + 1)
        for seat, seen in enumerate(view["players"])
        if number <= len(seen["turns"])
    ]
    return {
        "label": "Correct a turn",
        "template": "correct {turn} {dice} {ending} {number}",
        "fields": [
            Field(name="turn", label="Turn", kind="choice", choices=turns, initial=turns[-1][0]),
            Field(
                name="dice", label="Its dice if they were wrong, as D12 D4", kind="text", most=200
            ),
            Field(name="ending", label="How it ended", kind="choice", choices=[*_ENDINGS]),
            _number("Sum of its dice, or 0 after a fall", 0, 999),
        ],
    }


def _number(label: str, least: int, most: int, name: str = "number") -> Field:
    return {"name": name, "label": label, "kind": "number", "least": least, "most": most}


def _tower(view: View) -> Section:
    height, values = len(view["tower"]), view["values"]
    facts = [("Height", counted(height, "die", "dice")), ("Multiplier", _multiplier(view))]
    if values is not None:
        facts.append(("Running sum", str(sum(values))))
    if view["held"]:
        facts.append(("In hand", f"D{view['held']}"))
    if view["tower"]:
        facts.append(("Stopping scores", f"{'about ' * (values is None)}{view['worth']:.0f}"))
    if view["risk"] is not None and view["mode"] == "odds":
        piece = "it topples" if view["held"] else "the banner falls"
        facts.append((f"Chance that {piece}", f"{view['risk']}%"))
    dice: list[Cell] = [{"text": f"D{shape}", "square": True} for shape in view["tower"]]
    rows = [
        row(f"Die {index + 1}", die, *([f"rolled {values[index]}"] if values else []))
        for index, die in enumerate(dice)
    ]
    title = f"{player(view['active'])}'s tower"
    return {"title": title, "facts": facts, "lines": _aiming(view), "rows": rows[::-1]}


def _aiming(view: View) -> list[str]:
    """In words, what the top-down view shows: all measured from the top die's centre."""
    aiming = view["aiming"]
    if aiming is None:
        return []
    x, y = view["poses"][-1][:2]

    def spot(points: list[list[float]]) -> str:
        across, along = (fmean(values) for values in zip(*points, strict=True))
        return f"x {round(across - x, 1) + 0:g}, y {round(along - y, 1) + 0:g}"

    tremor = f"The tremor is about {aiming['tremor']:.1f} mm."
    if normal := aiming.get("normal_tremor"):
        tremor = f"Nothing sways here, so an own hand has the normal tremor: about {normal:.1f} mm."
    lines = [
        f"Aim in mm from the top die's centre. {tremor}",
        f"The tower balances over {spot([aiming['balance']])}.",
    ]
    if aiming["safe"]:
        lines.append(f"The middle of the safe ground is at {spot(aiming['safe'])}.")
    return lines


def _multiplier(view: View) -> str:
    if view["risk"] is not None and not view["held"]:
        return f"{view['multiplier']}, or {view['banner_multiplier']} with the banner"
    if view["multiplier"] == 1 and len(view["tower"]) < view["stack_height"]:
        return f"1, or {view['stack_multiplier']} from {view['stack_height']} dice"
    return str(view["multiplier"])


def _supply(view: View) -> Section:
    rows = [row(f"D{shape['shape']}", shape["left"]) for shape in view["supply"]]
    risks = [shape["risk"] for shape in view["supply"]]
    if view["mode"] != "odds" or all(risk is None for risk in risks):
        return {"title": "Dice left", "columns": ["Shape", "Left"], "rows": rows}
    for line, risk in zip(rows, risks, strict=True):
        line.append({"text": "mulligan" if risk is None else f"{risk}%"})
    return {"title": "Dice left", "columns": ["Shape", "Left", "Chance to topple"], "rows": rows}


def _score_sheet(view: View) -> Section:
    rounds = range(view["rounds"])
    rows = []
    for seat, seen in enumerate(view["players"]):
        turns = [_scored(turn) for turn in seen["turns"]]
        blanks = [""] * (len(rounds) - len(turns))
        rows.append(row(player(seat), *turns, *blanks, seen["total"]))
    facts = [("Turn", f"{view['round']} of {view['rounds']}")]
    if view["target"] is not None:
        facts.append(("To win", f"over {view['target']}"))
    columns = ["Player", *(f"Turn {number + 1}" for number in rounds), "Total"]
    lines = [
        f"{player(seat)}, turn {number}: {story}"
        for seat, seen in enumerate(view["players"])
        for number, turn in enumerate(seen["turns"], start=1)
        if (story := turn.get("cause") or _rolled(turn))
    ]
    return {
        "title": "Score sheet",
        "facts": facts,
        "columns": columns,
        "rows": rows,
        "lines": lines,
    }


def _rolled(turn: TurnView) -> str:
    return f"Rolled {' + '.join(map(str, turn['rolls']))}." if "rolls" in turn else ""


def _scored(turn: TurnView) -> Cell:
    cell: Cell = {"text": str(turn["score"])}
    if turn["multiplier"] == 0:
        cell["note"] = turn["ending"]
    elif turn["multiplier"] > 1:
        cell["note"] = f"{turn['sum']} times {turn['multiplier']}"
    return cell
