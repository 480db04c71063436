"""A double tap is one tap, and no tap that was meant is lost."""

import re

from playwright.sync_api import expect

from tests.browser import finger
from tests.browser.hotel import sit_with

TWO_DICE = "next shapes: D6 D8\nnext placements: stands stands\nnext rolls: 5 7"
SWAP_ON_TOUCH = """() => addEventListener("pointerdown", ({ target }) => {
    target.dataset.move = target.textContent = "Something else";
}, { once: true })"""
NOTE_ROLLS_RETURN = """() => new MutationObserver(() => {
    if (document.querySelector("[data-move=roll]")) window.rollReturnedAt ??= Date.now() / 1000;
}).observe(document.body, { subtree: true, childList: true, attributes: true })"""


def button(visitor, name):
    return visitor.page.get_by_role("button", name=name, exact=True)


def starting_with(visitor, words):
    return visitor.page.get_by_role("button", name=re.compile(f"^{words}")).first


def sent(visitor):
    """Every move that the page has sent, once anything on its way has been answered."""
    visitor.page.wait_for_timeout(200)
    expect(visitor.page.locator("[data-sending]")).to_have_count(0)
    return [move for batch in visitor.sent_moves for move in batch]


def alone(visitor, position=TWO_DICE):
    visitor.prefer_text().sit_at("dice-and-towers", ["human"], mode="odds", position=position)
    button(visitor, "Roll the Die Die").wait_for()
    return visitor


def test_a_double_click_is_one_click(visit):
    ada = alone(visit())
    ada.page.mouse.move(*finger.aim(button(ada, "Roll the Die Die")))
    for count in (1, 2):
        ada.page.mouse.down(click_count=count)
        ada.page.mouse.up(click_count=count)
        expect(ada.prompt).to_contain_text("Place the D6")
    assert sent(ada) == ["roll"]


def test_a_keyboard_is_not_slowed_even_just_after_a_tap(visit):
    ada = alone(visit("phone"))
    ada.press("Roll the Die Die")
    place = ada.page.locator("[data-move=place][data-settling]")
    place.press("Enter")
    assert sent(ada) == ["roll", "place"]


def test_a_quick_tap_elsewhere_is_not_lost(visit):
    ada = alone(visit("phone"))
    finger.tap_at(ada.page, [finger.aim(button(ada, n)) for n in ("Roll the Die Die", "Menu")], 0.1)
    expect(ada.page.get_by_role("dialog", name="Menu")).to_be_visible()
    assert sent(ada) == ["roll"]


def test_a_button_that_changes_under_a_waiting_finger_ignores_it_for_a_moment(visit):
    ada = alone(visit("phone"))
    ada.move("roll")
    point = finger.aim(ada.page.locator("[data-move=place]"))
    ada.page.evaluate(NOTE_ROLLS_RETURN)
    ada.call("undo", id="from elsewhere", take_back=True)
    button(ada, "Roll the Die Die").wait_for()
    finger.tap_at(ada.page, [point], start=ada.page.evaluate("rollReturnedAt") + 0.1)
    assert sent(ada) == ["roll"]
    ada.move("roll")
    assert sent(ada) == ["roll", "roll"]


def test_a_button_that_arrives_while_the_finger_is_down_is_not_pressed(visit):
    ada = alone(visit("phone"))
    x, y = finger.aim(button(ada, "Roll the Die Die"))
    ada.page.evaluate(SWAP_ON_TOUCH)
    finger.tap_at(ada.page, [(x, y)])
    assert sent(ada) == []
    ada.press("Something else")
    assert sent(ada) == ["roll"]


def test_dialogs_switches_and_the_curtain_take_a_double_tap_as_one(visit):
    us = visit("phone").double_every_tap()
    opened = []
    us.page.on("request", lambda it: it.url.endswith("/api/tables") and opened.append(it))
    us.press("Pass and play", us.box("Dice Mage"))
    us.press("Start the game")
    us.touch(starting_with(us, "I am"))
    us.use_switch("Mute")
    expect(button(us, "Mute")).to_have_attribute("aria-pressed", "true")
    us.press("Close")
    us.ask_for("Resign", "Ada")
    us.press("Cancel")
    us.press("Close")
    expect(button(us, "Roll the dice")).to_be_visible()
    assert (len(opened), sent(us)) == (1, [])


def test_a_keypad_is_as_fast_as_the_finger_and_enter_does_not_finish(visit):
    ada = visit("phone")
    ada.press("Keep score", ada.box("Dice & Towers"))
    ada.press("Start the game")
    ada.double_every_tap()
    for name in ("It shows 20", "It stands", "Stop and score", "1", "Enter"):
        ada.press(name)
    expect(ada.prompt).to_contain_text("Player 2: Your turn")
    expect(ada.page.get_by_role("row", name="Ada").get_by_role("cell").last).to_have_text("11")


def hotel_move(ada, seen):
    """Makes a move by the table's own buttons, and returns the move that was meant."""
    legal = seen["legal"]
    for move in ("vote yes", "ready"):
        if move in legal:
            ada.touch(ada.page.locator(f'[data-move="{move}"]'))
            return move
    verb, detail, *_ = legal[0].split()
    if verb == "write":
        ada.touch(ada.page.locator(f'[data-cue="{legal[0]}"]'))
        ada.touch(starting_with(ada, "Write the"))
        return legal[0]
    if verb == "pass":
        ada.touch(starting_with(ada, "Pass the"))
        return legal[0]
    ada.touch(ada.page.locator("[data-part=staff] button").first)
    # The last white die is picked already.
    if len(seen["view"]["white"]) > 1:
        ada.touch(button(ada, f"white {detail}").first)
    ada.press("d", ada.page.get_by_role("toolbar"))
    ada.touch(starting_with(ada, "Give the"))
    return f"give {detail} to p2: d"


def friends_move(seen):
    """Takes every break, and gives a die to the first seat only in every third round."""
    moves = [move for move in seen["legal"] if move in ("vote yes", "ready")]
    gifts = [move for move in seen["legal"] if move.startswith("give")]
    is_to_first = seen["seat"] == 4 and seen["view"]["round"] % 3 == 1
    moves += [move for move in gifts if move.endswith("p1") == is_to_first]
    return (moves or seen["legal"])[0]


def test_a_whole_game_of_dicey_towers(visit):
    ada, meant = visit("phone").hurry().double_every_tap(), []
    table = sit_with(ada, ["Bo", "Cy", "Di", "Ed"], "")
    while owing := table.see()["to_move"]:
        seen = table.see(owing[-1])
        if owing[-1]:
            table.play(owing[-1], friends_move(seen), decision=seen["decision"])
            continue
        ada.move_sent_by(lambda seen=seen: meant.append(hotel_move(ada, seen)))
        expect(ada.page.locator("[data-sending]")).to_have_count(0)
    ada.page.locator("[data-part=verdict]").wait_for()
    assert {move.split()[0] for move in meant} == {"give", "write", "pass", "vote", "ready"}
    assert sent(ada) == meant
