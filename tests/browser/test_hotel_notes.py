"""Pencil marks and plans at the hotel's table."""

from playwright.sync_api import expect

from tests.browser.hotel import GUESTS, button, sit_with, square


def test_notes_show_on_the_cards_survive_a_reload_and_are_put_away_in_a_break(visit):
    ada = visit("phone").hurry()
    table = sit_with(ada, ["Bo"], f"{GUESTS}\np1 areas: rooms bar\nround: 3\nphase: vote")
    page = ada.page.get_by_role("dialog")
    ada.press("Pencil")
    ada.press("Enlarge room 4")
    ada.press("Choose room 4, bottom left")
    ada.press("5", page)
    ada.press("Pin to Abbott")
    ada.sweep("hotel-notes")
    ada.look("hotel-notes")
    ada.page.reload()
    expect(square(ada, "R4.c")).to_have_accessible_name("room 4, bottom left: empty (your mark: 5)")
    expect(ada.page.get_by_label("room 4 is pinned to Abbott")).to_have_count(1)
    expect(ada.page.get_by_label("pinned to room 4")).to_be_visible()
    table.play(1, "vote yes")
    ada.press("Take a break")
    expect(button(ada, "Reference")).to_be_visible()
    expect(button(ada, "Pencil")).to_have_count(0)


def test_notes_stay_private_on_a_shared_device_and_are_on_the_text_board_too(visit):
    us = visit("phone").hurry().prefer_text()
    us.press("Pass and play", us.box("Dicey Towers"))
    us.press("Start the game")
    us.press("I am Ada")
    notes = us.page.get_by_text("Your marks and plans")
    us.touch(notes)
    us.page.get_by_label("Square").select_option("R4.c")
    us.page.get_by_label("Your mark").select_option("5")
    us.page.get_by_role("combobox", name="Meal").first.select_option("T2")
    expect(us.page.get_by_text("room 4, bottom left: 5")).to_be_visible()
    us.look("hotel-text-notes")
    us.play_one(())
    expect(us.page.get_by_text("Pass the device to Player 2")).to_be_visible()
    expect(notes).to_have_count(0)

    with us.page.expect_response("**/notes") as fetched:
        us.press("I am Player 2")
    assert fetched.value.json() == {}
    us.touch(notes)
    expect(us.page.get_by_role("combobox", name="Meal").first).to_have_value("")
    expect(us.page.get_by_label("Square")).to_have_value("")
    expect(us.page.get_by_text("room 4, bottom left: 5")).to_have_count(0)
    us.play_one(["write"])
    us.play_one(())
    us.press("I am Ada")
    us.touch(notes)
    expect(us.page.get_by_text("room 4, bottom left: 5")).to_be_visible()
    expect(us.page.get_by_role("combobox", name="Meal").first).to_have_value("T2")
