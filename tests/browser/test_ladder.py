"""The ladder and the day's deal, on a phone."""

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
