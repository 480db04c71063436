"""What a seat sees of Dice & Towers, which is everything."""

from typing import NotRequired

from typing_extensions import TypedDict

from dicehall.games.dice_and_towers.engine.physics_mode import WITH_TREMOR
from dicehall.games.dice_and_towers.engine.play import Play
from dicehall.games.dice_and_towers.engine.settings import OWN, SHAPES, piece_of
from dicehall.games.dice_and_towers.engine.table import Ending, Phase, Scored
from dicehall.games.dice_and_towers.physics import statics


class TurnView(TypedDict):
    ending: Ending
    tower: list[int]
    sum: int
    multiplier: int
    score: int
    rolls: NotRequired[list[int]]
    """What each die rolled. It is left out after a fall, and where only a sum was typed in."""
    cause: NotRequired[str]
    """In physics mode, why it fell."""


class PlayerView(TypedDict):
    steadiness: str
    turns: list[TurnView]
    total: int


class ShapeView(TypedDict):
    shape: int
    left: int
    risk: float | None
    """The chance in % that it fails as the next die, or None if it cannot come next."""


class Aiming(TypedDict):
    """What helps to aim the next piece. Points are on the table's axes, in mm."""

    tremor: float
    normal_tremor: NotRequired[float]
    """In a seat with its own hand, the tremor of a move that asks for the normal one."""
    support: list[list[float]]
    """The outline of the top die's top face, or of the spire's base."""
    balance: list[float]
    """The point under the tower's centre of mass."""
    safe: list[list[float]]
    """Where statics lets the held die's centre be. Empty for the banner."""


class View(TypedDict):
    seat: int | None
    mode: str
    phase: Phase
    active: int
    """The seat whose turn it is."""
    round: int
    rounds: int
    target: int | None
    """In solo play, the total to beat."""
    tower: list[int]
    """Dice by their number of faces, from the bottom up."""
    held: int | None
    """The die that waits to be placed."""
    values: list[int] | None
    """Under roll first, what the tower's dice and the held one rolled."""
    banner: bool
    multiplier: int
    """What the sum would be multiplied by on stopping now."""
    worth: float
    """The mean score of stopping now."""
    poses: list[list[float]]
    """In physics mode, each die's centre x, y, z in mm and its quaternion w, x, y, z."""
    aiming: Aiming | None
    stack_height: int
    stack_multiplier: int
    banner_multiplier: int
    risk: float | None
    """The chance in % that the held die fails, or on a spire the banner."""
    supply: list[ShapeView]
    players: list[PlayerView]
    goal: NotRequired[int]
    """The height that wins the game, where a position has set one."""


def view_of(play: Play, seat: int | None) -> View:
    house, table, settings = play.house, play.table, play.house.settings
    risk = play.risk("banner") if table.has_spire and table.phase == "build" else None
    coming = house.next_shapes(table.tower) if table.phase == "build" else []
    view: View = {
        "seat": seat,
        "mode": house.mode,
        "phase": table.phase,
        "active": play.seat,
        "round": min(play.turns // house.players + 1, settings.turns),
        "rounds": settings.turns,
        "target": settings.solo_target if house.players == 1 else None,
        "tower": list(table.tower),
        "held": table.held,
        "values": list(table.values) if house.roll_first else None,
        "banner": table.banner,
        "multiplier": play.multiplier(),
        "worth": play.worth(),
        "poses": [list(pose) for pose in table.poses],
        "aiming": _aiming(play) if table.poses and (table.held or table.has_spire) else None,
        "stack_height": settings.stack_height,
        "stack_multiplier": settings.stack_multiplier,
        "banner_multiplier": settings.banner_multiplier,
        "risk": play.risk(piece_of(table.held)) if table.held else risk,
        "supply": [
            {
                "shape": shape,
                "left": house.stock(shape) - (*table.tower, table.held).count(shape),
                "risk": play.risk(piece_of(shape)) if shape in coming else None,
            }
            for shape in SHAPES
        ],
        "players": [_player(play, other) for other in range(house.players)],
    }
    if table.goal:
        view["goal"] = table.goal
    return view


def _aiming(play: Play) -> Aiming:
    tower, poses, held = play.table.tower, play.table.poses, play.table.held
    outline = statics.top_face if held else statics.base
    aiming: Aiming = {
        "tremor": round(play.tremor(play.steadiness), 3),
        "support": _rounded(outline(tower[-1], poses[-1])),
        "balance": _rounded([statics.balance_point(tower, poses)])[0],
        "safe": _rounded(statics.safe_region(held, tower, poses)) if held else [],
    }
    if play.steadiness == OWN:
        aiming["normal_tremor"] = round(play.tremor("normal"), 3)
    return aiming


def _rounded(points: statics.Polygon) -> list[list[float]]:
    return [[round(x, 2), round(y, 2)] for x, y in points]


def _player(play: Play, seat: int) -> PlayerView:
    lines = play.table.sheet[seat :: play.house.players]
    return {
        "steadiness": play.house.steadiness[seat],
        "turns": [_turn(line) for line in lines],
        "total": sum(line.score for line in lines),
    }


def _turn(line: Scored) -> TurnView:
    turn: TurnView = {
        "ending": line.ending,
        "tower": list(line.tower),
        "sum": line.total,
        "multiplier": line.multiplier,
        "score": line.score,
    }
    if line.rolls:
        turn["rolls"] = list(line.rolls)
    if line.cause:
        turn["cause"] = line.cause
    return turn


def with_tremor(view: View, move: str) -> str:
    """T26: an aimed move for those who cannot feel a sway, such as a bot or the text board."""
    return move + WITH_TREMOR if view["players"][view["active"]]["steadiness"] == OWN else move
