"""A newcomer alone with a small phone, from a lesson to their record and another device."""

import json
import re

from playwright.sync_api import expect

from tests.browser.sizes import viewport


def choose(ada, section, name):
    region = ada.page.get_by_role("region", name=section)
    ada.tap(region.get_by_role("button", name=name).or_(region.get_by_role("link", name=name)))


def resign_and_leave(ada, way_out="Hall"):
    """Other tests play games out. This one is about what becomes of them."""
    ada.page.locator("[data-state=mine]").wait_for()
    ada.ask_for("Resign", "Ada")
    ada.press("Resign", ada.page.get_by_role("dialog", name="Resign?"))
    ada.page.locator("[data-state=over]").wait_for()
    ada.tap(ada.page.get_by_role("link", name=way_out, exact=True))


def finished_games(visitor):
    return visitor.page.get_by_role("region", name="Finished games").get_by_role("button")


def test_a_newcomers_games_reach_their_record_and_another_device(visit, hall, tmp_path):
    ada = visit("phone", viewport=viewport("small iPhone")).hurry()
    ada.press("Learn", ada.box("Dice Mage"))
    resign_and_leave(ada)
    ada.press("Play now", ada.swipe_to(ada.page.get_by_role("region", name="Dice Mage")))
    resign_and_leave(ada)
    choose(ada, "Today's deals", "Dice Mage")
    resign_and_leave(ada, "Back to the hall")
    deals = ada.page.get_by_role("region", name="Today's deals")
    expect(deals).to_contain_text(re.compile("Streak: 1 day.*Dice MageLost"))
    choose(ada, "Next rung", "Dice Mage")
    resign_and_leave(ada)
    expect(deals).to_be_visible()
    ada.sweep("returning")

    ada.tap(ada.page.get_by_role("link", name="Your record"))
    listed = [re.compile(it) for it in ("Against Pip", "Day's deal", "Against Bot", "Practice")]
    expect(finished_games(ada)).to_have_text(listed)
    totals = ada.page.locator("[data-part=totals]")
    expect(totals).to_have_text("Games3Won0Puzzles0Streak1Best streak1")
    ada.sweep("your-record")
    ada.look("your-record")
    with ada.page.expect_download() as download:
        ada.tap(ada.swipe_to(ada.page.get_by_role("button", name="Save to a file")))
    saved = download.value.path().read_text()
    for key, place in ada.page.evaluate("Object.entries(localStorage)"):
        if key.startswith("dicehall:table:"):
            assert key.rpartition(":")[2] not in saved and json.loads(place)["token"] not in saved

    # This browser has no table's id, so its replay can only come from the file.
    other = visit()
    other.page.goto(f"{hall.url}/record")
    merge, file = other.page.get_by_label("Merge a file"), tmp_path / "record.json"
    file.write_text(saved[:-20])
    merge.set_input_files(file)
    other.page.get_by_text("That file is cut short").wait_for()
    file.write_text(saved, encoding="utf-16")
    merge.set_input_files(file)
    other.page.get_by_text("Added 4 games.").wait_for()
    expect(finished_games(other)).to_have_text(listed)
    finished_games(other).first.click()
    expect(other.page.get_by_role("region", name="Replay")).to_contain_text("As Pip")
