"""Slow links, other devices, bots that stand in, slips, and one device passed round."""

import re

from playwright.sync_api import expect

from tests.browser.sizes import viewport
from tests.browser.wire import Wire
from tests.hall.calls import until


def test_a_tap_shows_at_once_and_survives_a_closed_page_and_a_silent_socket(visit):
    ada = visit("phone")
    ada.page.clock.install()
    wire = Wire(ada)
    ada.sit_at("dice-mage", ["human", "basic"], position="p1 gold: 9")
    wire.holds_moves = True
    ada.press("Sheet")
    purchase = ada.page.get_by_role("button", name="Unlock the Infantry class").first
    ada.touch(purchase)
    expect(purchase).to_have_attribute("data-pending", "")
    expect(ada.page.get_by_text("Sending")).to_be_visible()
    ada.picture("pending")
    expect(ada.log).not_to_contain_text("Infantry")
    wire.holds_moves = False
    ada.page.reload()
    expect(ada.log.get_by_role("listitem").filter(has_text="Infantry")).to_have_count(1)

    count = len(wire.sockets)
    wire.fall_silent()
    ada.call("undo", id="from elsewhere")
    ada.page.clock.run_for(17_000)
    expect(ada.log).not_to_contain_text("Infantry")
    until(lambda: ada.page.clock.run_for(100) or len(wire.sockets) > count)


def test_a_seat_moves_to_another_device_goes_to_a_bot_comes_back_and_resigns(visit):
    ada, bo, phone = visit().prefer_text(), visit().prefer_text(), visit("phone").prefer_text()
    ada.press("Play with friends", ada.box("Dice Mage"))
    bo.follow(ada.page.get_by_label("Invite link").input_value(), "Bo")
    ada.call("settings", options={"position": "p2 hand: Duress"})
    ada.press("Start the game")

    bo.ask_for("Change device", "Bo")
    link = bo.page.get_by_label("Link to the seat").input_value()
    bo.look("seat-link")
    phone.page.goto(link)
    expect(phone.page.get_by_role("region", name="Position")).to_contain_text("Duress")
    assert "#" not in phone.page.url
    expect(ada.news).to_contain_text("Bo changes device.")
    expect(bo.page.get_by_text("no longer holds your place")).to_be_visible()
    bo.page.goto(link)
    expect(bo.page.get_by_text("has been used already")).to_be_visible()

    ada.press("People at the table")
    ada.look_on_both("people")
    ada.press("New link")
    ada.press("Make the link")
    bo.page.goto(ada.page.get_by_label("Link to the seat").input_value())
    ada.press("Close")
    expect(phone.page.get_by_text("no longer holds your place")).to_be_visible()

    bo.ask_for("Let a bot play", "Bo")
    expect(ada.page.locator("[data-part=waiting]")).to_have_text("Bo: a bot is playing")
    ada.move("end")
    expect(ada.prompt).to_contain_text("Roll your dice")
    bo.picture("stand-in")
    bo.press("Take my seat back")
    expect(ada.news).to_contain_text("Bo is back.")

    ada.page.goto(ada.hall.url)
    yours = ada.page.get_by_role("region", name="Your games").get_by_role("link")
    expect(yours).to_have_text(["Dice MageAda, BoYour turn"])
    ada.look_on_both("your-games")
    ada.page.set_viewport_size(viewport("phone"))
    expect(yours).to_be_in_viewport(ratio=1)
    yours.click()
    bo.ask_for("Resign", "Bo")
    bo.press("Resign", bo.page.get_by_role("dialog", name="Resign?"))
    expect(ada.prompt).to_have_text("Bo resigns.")

    ended = ada.table_id
    for visitor in (ada, bo):
        visitor.page.evaluate("document.querySelector('[data-part=actions] button')?.click()")
        expect(visitor.page).not_to_have_url(re.compile(ended))
    assert ada.table_id == bo.table_id
    expect(bo.page.get_by_role("list", name="Players")).to_have_text("AdaBo (you)")


def test_undo_stops_at_a_roll_and_take_back_goes_on_as_practice(visit):
    ada = visit("phone").hurry()
    ada.press("Play now", ada.box("Dice Mage"))
    roll = ada.page.get_by_role("button", name="Roll the dice")
    ada.touch(roll)
    expect(ada.page.get_by_role("button", name="End turn")).to_be_visible()
    expect(ada.page.get_by_role("button", name="Undo")).to_have_count(0)
    ada.press("Take back")
    ada.look("take-back")
    ada.press("Take it back")
    expect(roll).to_be_visible()
    expect(ada.page.get_by_text("Practice", exact=True)).to_be_visible()

    ada.sit_at("dice-mage", ["human", "basic"], position="p1 gold: 9")
    ada.press("Sheet")
    ada.touch(ada.page.get_by_role("button", name="Unlock the Infantry class").first)
    purse = ada.page.get_by_role("region", name="Ada").get_by_role("img", name="9 gold")
    expect(purse).to_have_count(0)
    ada.press("Undo")
    expect(purse).to_be_visible()


def test_one_device_is_passed_behind_a_curtain_which_a_trap_window_does_not_need(visit):
    us = visit("phone").hurry()
    position = """
        p1 hand: Duress
        p1 units: Siege Lancer
        p2 hand: Brainstorm
        p2 traps: Unsummon
    """

    def deal(route):
        route.continue_(
            post_data={**route.request.post_data_json, "options": {"position": position}}
        )

    def shown():
        return re.findall("Duress|Brainstorm|Unsummon", us.page.content())

    us.page.route("**/api/tables", deal)
    us.press("Pass and play", us.box("Dice Mage"))
    us.page.get_by_label("Name in seat 2").fill("Bo")
    us.press("Start the game")
    expect(us.page.get_by_role("heading", name="Pass the device to Ada")).to_be_focused()
    us.look_on_both("curtain")
    assert shown() == []
    us.press("I am Ada")
    expect(us.prompt).to_contain_text("Ada:")
    assert set(shown()) == {"Duress"}
    us.press("Log")
    us.press("Notes")
    us.page.get_by_role("textbox").fill("Keep Duress")
    us.look("notes")
    us.press("Close")

    lancer = us.page.get_by_role("region", name="Near units").get_by_role("button", name="Siege")
    us.touch(lancer)
    us.press("Confirm attackers")
    expect(us.prompt).to_have_text("Bo: Do you want to fire a trap?")
    expect(us.page.get_by_text("Duress")).to_have_count(0)
    us.look("trap-ask")
    assert shown() == []
    us.press("Go on")
    expect(us.page.get_by_role("heading", name="Pass the device to Ada")).to_be_visible()
    assert shown() == []
    us.press("I am Ada")
    us.press("Trap?")
    expect(us.page.get_by_role("heading", name="Pass the device to Bo")).to_be_visible()
    us.page.reload()
    us.press("Trap?")
    us.press("I am Bo")
    expect(us.prompt).to_contain_text("Bo: Ada has sent attackers")
    assert set(shown()) == {"Brainstorm", "Unsummon"}
    us.press("Log")
    us.press("Notes")
    expect(us.page.get_by_role("textbox")).to_have_value("")
    us.press("Close")
    us.move("pass turn")
    us.press("I am Ada")
    us.press("Log")
    us.press("Notes")
    expect(us.page.get_by_role("textbox")).to_have_value("Keep Duress")
