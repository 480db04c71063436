"""The illustrated hotel, played alone."""

from playwright.sync_api import expect

from tests.browser.hotel import ROW, button, sit_with, square, tab_to, write


def test_solo_dice_open_a_card_and_it_closes_again(visit):
    ada = visit("phone").hurry()
    position = f"{ROW}\nround: 3\nblack: 1 2 2\nwhite: 3 4 5"
    bar = "glasses: .:6. .:.. .:.. .:... .:..."
    table = sit_with(ada, [], f"{position}\n{bar}", difficulty="three-guests")
    expect(ada.page.locator("[data-part=guest]")).to_have_count(3)
    ada.press("Position 1")
    ada.press("Check: 1 blunder")
    expect(square(ada, "G1.1")).to_have_accessible_name("glass 1, level 1: 6")
    ada.press("Turn it back")
    expect(ada.page.locator("[data-part=area]")).to_have_count(0)

    ada.press("Position 4")
    expect(button(ada, "Open 4 with 2 + 2")).to_be_visible()
    ada.touch(button(ada, "black 2").last)
    ada.press("black 1")
    ada.picture("hotel-solo")
    tops = {button(ada, name).bounding_box()["y"] for name in ("Open 3 with 1 + 2", "Hint")}
    assert len(tops) == 1
    ada.press("Open 3 with 1 + 2")
    ada.press("white 4")
    ada.look("hotel-solo-open")
    write(ada, "table 2, south")
    expect(ada.page.locator("[data-part=area]")).to_have_count(0)
    ada.press("Position 5")
    expect(ada.prompt).to_have_text("No black dice add up to 5.")
    ada.press("Position 2")
    ada.press("Position 2")
    ada.press("white 5")
    write(ada, "room 1, top right")

    ada.press("Take a break")
    ada.press("Position 3: Dining Room")
    expect(square(ada, "T2.s")).to_have_accessible_name("table 2, south: 4")
    ada.picture("hotel-solo-break")
    ada.press("Back to work")
    expect(ada.page.get_by_role("region", name="The day")).to_contain_text("Round 5")
    assert len(table.see(0)["view"]["blunders"]) == 3
    ada.press("How the day stands")
    # Rounds 5 to 14 have five dice each.
    expect(ada.page.get_by_role("dialog")).to_contain_text("At most 50 more numbers")
    target = sum(guest["target"] for guest in table.see(0)["view"]["guests"])
    expect(ada.page.get_by_role("dialog")).to_contain_text(f"The target is {target},")
    expect(ada.page.get_by_role("list", name="Blunders").get_by_role("listitem")).to_have_text(
        ["Round 3: a check of position 1.", *["Round 4: a break."] * 2]
    )


def test_the_face_up_and_hard_settings_show_what_they_should(visit):
    ada = visit()
    guests, cards = (
        ada.page.locator("[data-part=guest]"),
        ada.page.locator("[data-part=face-down-row] [data-part=area]"),
    )
    shown = {"face-up": (5, 5, 5, 5), "hard": (0, 0, 1, 1)}
    for difficulty, counts in shown.items():
        sit_with(ada, [], f"{ROW}\nblack: 3 6\nwhite: 1 4", difficulty=difficulty)
        tab_to(ada, "black 6")
        expect(ada.prompt).to_contain_text("A 6 opens any card")
        assert (guests.count(), cards.count()) == counts[:2]
        tab_to(ada, "Position 2: Guest Rooms" if difficulty == "face-up" else "Position 2")
        tab_to(ada, "Open 2 with 6")
        tab_to(ada, "white 4")
        expect(square(ada, "R1.a")).to_be_focused()
        assert (guests.count(), cards.count()) == counts[2:]
        ada.picture(f"hotel-solo-{difficulty}")
    expect(guests).to_contain_text("Guest 2")
