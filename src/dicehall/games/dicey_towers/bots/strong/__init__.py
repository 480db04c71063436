"""The `strong` player, alone and in a team, and the hint, which is that player with no memory."""

from dicehall.core.advice import Advice
from dicehall.core.game import Turn
from dicehall.core.plain import Json
from dicehall.games.dicey_towers.beliefs import Beliefs
from dicehall.games.dicey_towers.bots.strong.alone import Loner
from dicehall.games.dicey_towers.bots.strong.prospects import Choice
from dicehall.games.dicey_towers.bots.strong.teammate import Teammate, routine
from dicehall.games.dicey_towers.box import open_box
from dicehall.games.dicey_towers.hotel import AREAS
from dicehall.games.dicey_towers.view import View


class StrongBot:
    def __init__(self) -> None:
        # Only a cache: a fresh bot reads the whole history, and makes the same move.
        self._read: dict[int, tuple[list[Json], Beliefs]] = {}

    def choose(self, turn: Turn) -> str:
        return (routine(turn.view, turn.people) or _decide(turn.view, self._beliefs(turn))).move

    def _beliefs(self, turn: Turn) -> Beliefs:
        box, history = open_box(turn.pack), turn.history
        read, beliefs = self._read.pop(turn.seat, ([], None))
        same_table = beliefs is not None and (beliefs.box, beliefs.people) == (box, turn.people)
        if beliefs is None or not same_table or read != history[: len(read)]:
            read, beliefs = [], Beliefs(box, turn.seat, turn.people)
        beliefs.take_in(history[len(read) :])
        self._read[turn.seat] = history, beliefs
        return beliefs


def _decide(view: View, beliefs: Beliefs) -> Choice:
    if view["solo"]:
        return Loner(view, view["solo"], beliefs).decide()
    assert view["team"] is not None
    return Teammate(view, view["team"], beliefs).decide()


def hint(turn: Turn) -> Advice:
    """Remembering is the game (H10, H35), so this reads nothing but the present view."""
    view: View = turn.view
    beliefs = Beliefs(open_box(turn.pack), turn.seat, turn.people)
    beliefs.glance(view)
    move, reason, square = routine(view, people=()) or _decide(view, beliefs)
    if square and view["team"]:
        # The player may remember that the square is filled, which the hint cannot.
        teammate = Teammate(view, view["team"], beliefs)
        if others := [teammate.explain(use) for use in teammate.other_uses(square)]:
            reason = " ".join([reason, "If that square is filled by now, try another.", *others])
    hidden = view["phase"] in ("act", "reroll") and len(view["areas"]) < len(AREAS)
    caveat = "The hint has no memory: it takes the cards that you cannot see now to be blank."
    return {"move": move, "reason": reason, "options": [], "caveat": caveat if hidden else ""}
