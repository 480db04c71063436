"""Reads a written position. docs/notation/dice-and-towers.md describes the format."""

from math import hypot

from dicehall.core.chance import Chance
from dicehall.core.errors import BadInput
from dicehall.core.position import Position, Value, seat_keys
from dicehall.games.dice_and_towers.engine.physics_mode import REACH, TREMOR_STEPS
from dicehall.games.dice_and_towers.engine.settings import SHAPE_NAMES, SHAPES
from dicehall.games.dice_and_towers.engine.table import HouseRules, Phase, Scored, Table
from dicehall.games.dice_and_towers.physics.poses import Aim, Pose, stacked

_KEYS = ("tower", "held", "values", "phase", "banner", "aims", "goal")
_CHANCE_KEYS = ("next shapes", "next placements", "next rolls", "calm")


def read_position(text: str, house: HouseRules, chance: Chance) -> Table:
    position = Position(text, [*_KEYS, *_CHANCE_KEYS, *seat_keys(house.players, "scores")])
    chance.load("shape", [SHAPES.index(_shape(word)) + 1 for word in position.words("next shapes")])
    chance.load("score", [word.number(1, 20) for word in position.words("next rolls")])
    verdicts = [
        word.choice("placement", ("stands", "falls")) for word in position.words("next placements")
    ]
    chance.load("placement", [100 if verdict == "stands" else 1 for verdict in verdicts])
    chance.load("tremor", [(TREMOR_STEPS + 1) // 2] * 3 * position.number("calm", 0))

    held = position.get("held")
    dice: tuple[int, ...] = ()
    for word in position.words("tower") + ([held] if held else []):
        if _shape(word) not in house.next_shapes(dice):
            reason = house.mulligan(dice, _shape(word)) or "nothing stacks on a D4"
            word.fail(f"A {word.text} cannot come here, since {reason}.")
        dice = (*dice, _shape(word))
    values = _values(position, house, dice)
    table = Table(
        sheet=_sheet(position, house),
        tower=dice[:-1] if held else dice,
        held=dice[-1] if held else None,
        values=values,
        banner=position.flag("banner"),
    )
    table = table._replace(
        phase=_phase(position, house, table), poses=_poses(position, house, table)
    )
    if table.banner and not (table.phase == "sum" and table.has_spire):
        position.needed("banner").fail("A banner is up only on a spire, in the sum phase.")
    return table._replace(goal=_goal(position, house, table))


def _goal(position: Position, house: HouseRules, table: Table) -> int | None:
    line = position.get("goal")
    if line and (house.players > 1 or house.mode != "physics" or house.roll_first):
        line.fail("A goal is for one player in physics mode, without roll first (T28).")
    if line and not (table.tower and table.held):
        line.fail("A goal needs a tower and a held die (T28).")
    return line.number(len(table.tower) + 1, sum(house.supply)) if line else None


def _shape(word: Value) -> int:
    return SHAPE_NAMES[word.choice("shape", SHAPE_NAMES)]


def _sheet(position: Position, house: HouseRules) -> tuple[Scored, ...]:
    scores = [position.words(f"p{seat + 1} scores") for seat in range(house.players)]
    played = sum(map(len, scores))
    if played >= house.total_turns:
        raise BadInput("The position's scores leave no turn to play.")
    sheet = []
    for index in range(played):
        turn, seat = divmod(index, house.players)
        if turn >= len(scores[seat]):
            raise BadInput(f"p{seat + 1} needs a score for turn {turn + 1}: seats play in order.")
        sheet.append(Scored("stopped", (), scores[seat][turn].number(0, 9999), 1))
    return tuple(sheet)


def _values(position: Position, house: HouseRules, dice: tuple[int, ...]) -> tuple[int, ...]:
    words = position.words("values")
    wanted = len(dice) if house.roll_first else 0
    if wanted and position.choice("phase", "", ("build", "value", "place", "sum")) == "value":
        wanted -= 1
    if len(words) != wanted:
        raise BadInput(f"The position needs {wanted} values: one for each die rolled first (T14).")
    return tuple(word.number(1, shape) for word, shape in zip(words, dice, strict=False))


def _poses(position: Position, house: HouseRules, table: Table) -> tuple[Pose, ...]:
    aims = [Aim()] * len(table.tower)
    if line := position.get("aims"):
        if house.mode != "physics" or len(line.items()) != len(table.tower) - 1:
            line.fail("Give one aim for each die above the first, in physics mode.")
        aims = [_aim(item) for item in line.items()]
    return stacked(table.tower, aims) if house.mode == "physics" else ()


def _aim(item: Value) -> Aim:
    words = item.words(exactly=3)
    try:
        aim = Aim(*(float(word.text) for word in words))
    except ValueError:
        item.fail("An aim is three numbers: x, y and a turn.")
    if not (hypot(aim.x, aim.y) <= REACH and abs(aim.turn) <= 360):
        item.fail(f"An aim is within {REACH:g} mm, and turns by at most 360 degrees.")
    return aim


def _phase(position: Position, house: HouseRules, table: Table) -> Phase:
    possible: list[Phase] = ["place" if table.held else "build"]
    if house.mode == "scorekeeper" and table.held and house.roll_first:
        possible.append("value")
    if house.mode == "scorekeeper" and table.tower and not table.held and not house.roll_first:
        possible.append("sum")
    return position.choice("phase", possible[0], possible)
