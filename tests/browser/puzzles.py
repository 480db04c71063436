"""Steps that the tests of puzzles share, in a hall and on the offline site."""

from playwright.sync_api import expect

import dicehall
from tests.browser import finger
from tests.browser.test_towers import from_above


def verdict(visitor):
    return visitor.page.locator("[data-part=verdict]")


def plain_duel():
    """The first puzzle in which the defender does nothing but block, and the block is the end."""
    puzzles = dicehall.puzzles("dice-mage")
    return next(it for it in puzzles if it.solution[-2].startswith("block"))


def solve_on_the_text_board(visitor, puzzle):
    """Plays a plain duel's line, up to the defender's block."""
    for move in puzzle.solution[: puzzle.solution.index("done") + 1]:
        visitor.page.locator(f'[data-move="{move}"]').wait_for()
        visitor.move(move)
    expect(verdict(visitor)).to_have_text("Solved!", timeout=60_000)


def aim(visitor, move):
    """Taps the view from above, which is 34 mm across, and lets go."""
    right, back = map(float, move.split()[1:3])
    (x, y), mm = finger.aim(from_above(visitor)), from_above(visitor).bounding_box()["width"] / 34
    visitor.page.touchscreen.tap(x + right * mm, y - back * mm)
    visitor.press("Let go")


def without_tremor(visitor):
    """With less motion a drop asks for a random tremor. This takes that word out of each move."""
    visitor.page.add_init_script("""
        const steady = (text) => text.replace(/(place [^"]*) normal/, "$1");
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (it) { send.call(this, steady(it)); };
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (it) {
            postMessage.call(this, it.type === "send" ? { ...it, text: steady(it.text) } : it);
        };
    """)
    return visitor
