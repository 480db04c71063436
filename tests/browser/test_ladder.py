"""The ladder and the day's deal, on a phone."""

import re

from playwright.sync_api import expect


def test_any_rung_can_be_chosen_and_a_win_offers_the_next(visit):
    ada = visit("phone").hurry()
    box = ada.box("Dice Mage")
    ada.touch(ada.swipe_to(box.get_by_role("button", name="Ladder")))
    ada.look("ladder")
    ada.touch(ada.page.get_by_role("button", name="2. Old Grub"))
    rival = ada.page.get_by_role("heading", name="Old Grub", exact=True)
    expect(rival.locator("[data-part=portrait]")).to_have_js_property("naturalWidth", 150)
    expect(ada.page.get_by_text("Practice", exact=True)).to_have_count(0)

    position = "p2 life: 1\np1 units: Scout Archer"
    ada.prefer_text().sit_at("dice-mage", ["human", "level:2"], position=position)
    ada.play_to_the_end("attack", "send", "done")
    ada.touch(ada.swipe_to(ada.page.get_by_role("button", name="Try Brunna")))
    expect(ada.page.get_by_role("region", name="Position")).to_contain_text("Brunna")


def test_the_first_attempt_at_the_players_own_day_counts_and_no_later_one(visit):
    ada = visit("phone", timezone_id="Pacific/Auckland").hurry().prefer_text()
    page, sheet = ada.page, ada.page.get_by_role("dialog")

    def give_up_todays_deal():
        page.goto(ada.hall.url)
        deals = page.get_by_role("region", name="Today's deals")
        ada.touch(ada.swipe_to(deals.get_by_role("button", name="Dicey Towers")))
        page.locator("[data-state=mine]").wait_for()
        ada.call("resign")

    # It is already the next day in Auckland.
    page.clock.set_system_time("2027-03-13T20:00:00Z")
    give_up_todays_deal()
    expect(sheet).to_contain_text("14 March 2027")
    page.clock.set_system_time("2027-03-14T20:00:00Z")
    give_up_todays_deal()
    best = sheet.get_by_label("The best bot")
    expect(best).to_contain_text(re.compile(r"Concierge\d+ points"), timeout=90_000)
    shared = sheet.get_by_label("Text to share")
    expect(shared).to_have_value(re.compile(r"15 March 2027\n.*\n.*behind.*\n2 days in a row\.$"))
    ada.look("days-result")
    ada.press("Copy to share")
    expect(sheet.get_by_role("button", name="Copied")).to_be_visible()

    ada.press("Close")
    ada.touch(ada.swipe_to(page.get_by_role("button", name="Practise this deal")))
    expect(page.get_by_text("Practice", exact=True)).to_be_visible()
    ada.call("resign")
    expect(sheet).to_contain_text("This was practice")
    expect(shared).to_have_count(0)
