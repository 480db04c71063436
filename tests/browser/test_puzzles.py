"""The puzzles' pages: the list, an attempt that fails and one that succeeds, and the solution."""

import re

import pytest
from playwright.sync_api import expect

import dicehall
from tests.browser.puzzles import aim, plain_duel, solve_on_the_text_board, verdict, without_tremor
from tests.browser.test_towers import drawn
from tests.support.running import RunningHall

DUEL, TOWERS = "dice-mage", "dice-and-towers"


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    """With the built-in cards, which the puzzles are made for. The usual one has pinned cards."""
    with RunningHall(tmp_path_factory.mktemp("puzzles") / "hall.db", bot_seconds=60) as hall:
        yield hall


def mistake(visitor):
    return visitor.page.locator("[data-part=mistake]")


def open_from_the_list(visitor, title):
    visitor.touch(visitor.swipe_to(visitor.page.get_by_role("link", name=title, exact=True)))
    visitor.page.locator("[data-state=mine]").wait_for()


def step_to_the_end(visitor):
    step, steps = map(int, re.match(r"(\d+) of (\d+)", visitor.prompt.inner_text()).groups())
    for number in range(step + 1, steps + 1):
        visitor.press("Next step")
        expect(visitor.prompt).to_contain_text(f"{number} of {steps}")


def test_a_duel_is_failed_explained_shown_and_then_solved(visit):
    ada, puzzle = visit("phone").hurry(), plain_duel()
    title = f"Easy {dicehall.puzzles(DUEL).index(puzzle) + 1}"
    ada.page.goto(f"{ada.hall.url}/puzzles/{DUEL}")
    ada.page.get_by_role("button", name="Play Easy 1").wait_for()
    ada.look("puzzles-list")
    ada.sweep("puzzles-list")
    open_from_the_list(ada, title)
    expect(ada.prompt).to_contain_text("Win this turn")
    ada.picture("puzzle-duel")
    ada.press("Attack with all")
    ada.move("done")
    ada.press("End turn")
    expect(verdict(ada)).to_have_text("Not quite")
    expect(mistake(ada)).to_contain_text("You attacked too soon")
    ada.sweep("puzzle-duel-failed")
    ada.press("Show me")
    expect(ada.prompt).to_contain_text("Attack with")
    ada.picture("puzzle-duel-mistake")

    ada.press("Stuck?")
    ada.press("Give me a hint")
    expect(ada.page.get_by_role("dialog")).to_contain_text(puzzle.hint)
    ada.press("Show the solution")
    expect(ada.page.get_by_text("the solution")).to_be_visible()
    step_to_the_end(ada)
    ada.page.locator("[data-part=duel][data-over]").wait_for()
    ada.picture("puzzle-duel-solution")
    assert "puzzle:" not in str(ada.page.evaluate("Object.keys(localStorage)"))

    ada.press("Try again")
    ada.page.locator("[data-state=mine]").wait_for()
    ada.use_text_board()
    solve_on_the_text_board(ada, puzzle)
    ada.picture("puzzle-duel-solved")


def test_a_tower_falls_shows_why_and_is_saved_on_the_next_try(visit):
    ada, puzzle = without_tremor(drawn(visit)), dicehall.puzzles(TOWERS)[0]
    ada.page.goto(f"{ada.hall.url}/puzzles/{TOWERS}")
    ada.press("Play Easy 1")
    expect(ada.prompt).to_contain_text("against the lean")
    ada.picture("puzzle-tower")
    aim(ada, "place 0 0")
    expect(verdict(ada)).to_have_text("Not quite")
    expect(mistake(ada)).to_contain_text("The safest spot")
    expect(ada.page.locator("[data-part=hand-state]")).to_have_text("Your drop")
    ada.look("puzzle-tower-failed")
    ada.press("Try again")
    expect(ada.prompt).to_contain_text("against the lean")
    aim(ada, puzzle.solution[0])
    expect(verdict(ada)).to_have_text("Solved!")
    ada.picture("puzzle-tower-solved")
    ada.press("Next puzzle")
    expect(ada.page).to_have_title(re.compile("^Easy 2"))
