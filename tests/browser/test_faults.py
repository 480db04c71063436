"""A browser, a network or a hall that fails, and a game that goes on."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.venue import VENUE
from tests.support.running import RunningHall

NEXT_DICE = "next shapes: D6 D8\nnext placements: stands stands\nnext rolls: 5 7"
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError"); }
})"""


def sit_alone(visitor):
    visitor.prefer_text().sit_at("dice-and-towers", ["human"], mode="odds", position=NEXT_DICE)


def hold_back_sockets(visitor):
    """As Firefox does after a few failures: a socket neither opens nor closes."""
    visitor.page.add_init_script("window.WebSocket = class { close() {} }")


def test_moves_go_on_the_socket_and_no_request_carries_authorization(visit):
    ada, requests = visit(), []
    ada.page.on("request", lambda request: requests.append(request))
    ada.press("Play now", ada.box("Dice Mage"))
    assert ada.move_sent_by(lambda: ada.press("Roll the dice")) == ["roll"]
    expect(ada.log).to_contain_text("Ada rolls")
    assert not [it.url for it in requests if it.method == "POST" and "/moves" in it.url]
    headers = {name for request in requests for name in request.headers}
    assert "dicehall-token" in headers
    assert "authorization" not in headers


def test_a_game_goes_on_while_no_socket_opens(visit):
    ada = visit()
    hold_back_sockets(ada)
    sit_alone(ada)
    ada.move("roll")
    ada.call("undo", id="from elsewhere", take_back=True)
    expect(ada.prompt).to_contain_text("Your turn")
    for move in ("roll", "place", "stop"):
        ada.move(move)
    expect(ada.log).to_contain_text("5")
    expect(ada.page.get_by_text("The connection is down")).to_have_count(0)


def test_a_move_that_the_hall_keeps_failing_is_given_up_and_the_seat_plays_on(visit):
    ada = visit()
    hold_back_sockets(ada)
    sit_alone(ada)
    ada.page.route("**/moves*", lambda route: route.fulfill(status=500, body="Internal error"))
    ada.press("Roll the Die Die")
    expect(ada.page.get_by_text("The hall answered with error 500.", exact=True)).to_be_visible()
    ada.page.unroute("**/moves*")
    ada.move("roll")
    expect(ada.prompt).to_contain_text("Place the D6")


def test_an_open_page_follows_the_hall_back_to_a_backup(visit, tmp_path):
    live, backup = tmp_path / "live", tmp_path / "backup"
    live.mkdir()
    with RunningHall(live / "hall.db", command=VENUE) as hall:
        ada = visit(at=hall)
        sit_alone(ada)
        ada.move("roll")
        shutil.copytree(live, backup)
        ada.move("place")
        ada.move("roll")
        expect(ada.log).to_contain_text("D8")
        hall.kill()
        shutil.rmtree(live)
        backup.rename(live)
        hall.start()
        expect(ada.prompt).to_contain_text("Place the D6")
        expect(ada.log).not_to_contain_text("D8")
        ada.move("place")


@pytest.mark.parametrize("lost", ["**/reference*", "**/assets/Table-*.js"])
def test_the_drawn_table_comes_after_a_lost_request(visit, lost):
    ada = visit()
    ada.page.route(lost, lambda route: route.abort())
    ada.sit_at("dice-mage", ["human", "basic"])
    expect(ada.page.get_by_role("region", name="Position")).to_be_visible()
    ada.page.unroute(lost)
    expect(ada.page.get_by_role("region", name="Near units")).to_be_visible()


def test_a_page_whose_code_was_lost_on_the_way_is_fetched_again(visit, hall):
    page, lost = visit().page, "**/assets/ResultsPage-*.js"
    page.route(lost, lambda route: route.abort())
    page.goto(f"{hall.url}/record")
    expect(page.get_by_text("This page has not arrived")).to_be_visible()
    page.unroute(lost)
    expect(page.get_by_role("heading", name="Your record")).to_be_visible()


def test_browsers_that_refuse_storage_host_join_and_play(visit):
    ada, bo = visit(), visit("phone")
    for visitor in (ada, bo):
        visitor.page.add_init_script(NO_STORAGE)
    ada.press("Play with friends", ada.box("Dice Mage"))
    bo.follow(ada.page.get_by_label("Invite link").input_value(), "Bo")
    expect(bo.page.get_by_text("This browser is saving nothing")).to_be_visible()
    bo.look("no-storage")
    bo.page.reload()
    ada.press("Start the game")
    ada.prompt.wait_for()
    if ada.hall.http.get(f"/api/tables/{ada.table_id}/summary").json()["to_move"] == [1]:
        bo.press("Roll the dice")
        bo.press("End turn")
    ada.press("Roll the dice")
    expect(bo.log).to_contain_text("Ada rolls")

    ada.page.get_by_role("link", name="Hall", exact=True).click()
    expect(ada.page.get_by_role("region", name="Your games")).to_contain_text("Your turn")
    ada.page.go_back()
    ada.ask_for("Resign", "Ada")
    ada.press("Resign", ada.page.get_by_role("dialog", name="Resign?"))
    ended = ada.table_id
    bo.press("Rematch")
    expect(ada.page).not_to_have_url(re.compile(ended))
    expect(ada.page.locator("[aria-label=Players]")).to_contain_text("Ada (you)")
