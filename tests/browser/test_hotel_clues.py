"""Words at the hotel's table: the chips, spoken clues, and talking to bots."""

import re

from playwright.sync_api import expect

from tests.browser.hotel import (
    GUESTS,
    LONG_NAMES,
    button,
    give,
    sit_with,
    square,
    write,
)


def test_after_the_first_game_a_crossed_word_has_no_stand_in_unless_one_is_asked_for(visit):
    ada = visit("phone")
    ada.page.add_init_script("localStorage['dicehall:prefers:easy words'] ??= false")
    position = f"{GUESTS}\nblack: 2 3\nwhite: 4 5\ncrossed: table top one"
    sit_with(ada, [], position, bots=["basic"])
    chips = ada.page.get_by_role("toolbar").get_by_role("button")
    expect(chips).to_have_count(0)
    ada.look("hotel-choosing")
    ada.press("white 4")
    expect(chips.and_(ada.page.locator(":disabled"))).to_have_text(["table", "one", "top"])
    ada.picture("hotel-crossed-chips")
    ada.press("Phrasebook")
    expect(ada.page.get_by_role("dialog")).not_to_contain_text("restaurant")
    ada.touch(ada.swipe_to(button(ada, "Easy words")))
    expect(ada.page.get_by_role("dialog")).to_contain_text("restaurant")
    ada.press("Close")
    for word in ("dining", "first"):
        ada.press(word, ada.page.get_by_role("toolbar"))
    ada.press("Give the 4 to Bot 2")
    expect(ada.log).to_contain_text("dining first")


def test_on_a_phone_a_half_made_clue_waits_while_a_card_is_looked_at(visit):
    ada = visit("phone")
    position = f"{GUESTS}\np1 areas: rooms dining\nblack: 2\nwhite: 4"
    sit_with(ada, [], position, bots=["basic"])
    ada.press("table", ada.page.get_by_role("toolbar"))
    ada.press("Back")
    ada.press("Enlarge the Dining Room")
    expect(square(ada, "T2.s")).to_be_visible()
    expect(square(ada, "R1.a")).to_be_hidden()
    ada.press("Guests")
    ada.press("Where Abbott fits")
    expect(square(ada, "T2.s")).to_have_text("4")
    expect(ada.page.locator("[data-part=guest]").first).to_be_hidden()
    ada.look("hotel-where")
    give(ada, 4, "two")
    expect(ada.log).to_contain_text("table two")


def test_five_long_names_speak_their_clues_before_a_television(visit):
    ada, television = visit("phone"), visit(viewport={"width": 1920, "height": 1080})
    position = f"{GUESTS}\np1 areas: bar\nround: 9\ncrossed: top left bar middle two room"
    dice = "black: 2 2 3 5 6\nwhite: 1 2 3 4 6\nturn: p2"
    table = sit_with(ada, LONG_NAMES, f"{position}\n{dice}", spoken_clues=True)
    for seat in (1, 2, 3):
        table.play(seat, f"give {seat} to p{seat + 2}")
        table.play(seat + 1, table.see(seat + 1)["legal"][0])
    table.play(4, "give 4 to p1")
    expect(ada.page.locator("[data-mine]")).to_contain_text("Up to 5 words, aloud")
    expect(ada.page.locator("[data-part=crossed-words]")).to_contain_text(
        "bar left middle room top two"
    )
    ada.press("Call a blunder")
    expect(ada.page.locator("[data-part=speech]")).to_contain_text("Blunder")
    write(ada, "glass 4, level 1")

    expect(ada.page.get_by_role("textbox")).to_have_count(0)
    ada.touch(ada.page.locator("[data-part=staff] button").first)
    ada.picture("hotel-five")
    ada.touch(ada.page.get_by_role("button", name="Give the 6 to WWW"))
    expect(ada.prompt).to_have_text("Say your clue now: 6 words at most.")
    ada.look("hotel-spoken")
    television.page.goto(table.opened["invite_url"])
    expect(television.page.locator("[data-part=counter] [data-part=speech]")).to_contain_text(
        "Up to 6 words"
    )
    expect(television.page.locator("[data-part=area], [data-part=guest]")).to_have_count(0)
    television.picture("hotel-television")
    assert television.page.locator("[data-part=hotel]").evaluate(
        "it => it.scrollHeight <= it.clientHeight"
    )


def test_a_bot_that_stands_in_at_a_spoken_table_is_typed_to(visit):
    ada = visit("phone")
    table = sit_with(ada, ["Bo"], "p1 areas: bar closet\nblack: 3\nwhite: 4", spoken_clues=True)
    expect(ada.prompt).to_contain_text("Say aloud")
    table.act(1, "handover", seat=1, to="bot").raise_for_status()
    ada.page.get_by_label("Clue, up to 3 words").fill("table two north")
    assert ada.move_sent_by(lambda: ada.press("Give the 4 to Bo")) == [
        "give 4 to p2: table two north"
    ]
    expect(ada.log).to_contain_text("Bo writes the 4")


def test_five_star_targets_from_the_hall_with_the_phrasebook_and_a_hint(visit):
    ada = visit().hurry()
    ada.press("Options", ada.box("Dicey Towers"))
    ada.page.get_by_label("Stars").select_option("five-star")
    ada.picture("hotel-options")
    ada.press("Start the game")
    guest = ada.page.locator("[data-part=guest]").first
    expect(guest).to_contain_text("target")
    card = guest.text_content()
    # H4 puts a target 5 under the guest's points, and five-star adds 3 for the first (H47).
    points = sum(int(n) for n in re.findall(r"(\d) pts", card))
    assert f"target {points - 2}" in card
    ada.press("Phrasebook")
    expect(ada.page.get_by_role("dialog")).to_contain_text("table two north")
    ada.look_on_both("hotel-phrasebook")
    ada.press("Close")
    ada.press("Hint")
    expect(ada.page.get_by_role("dialog")).to_contain_text("only from the clues and your own marks")
    expect(ada.page.get_by_role("dialog")).to_contain_text("Give Bot 2 the")
    ada.picture("hotel-hint")


def test_a_concierge_names_its_guests_in_a_break(visit):
    ada = visit("phone").hurry()
    sit_with(ada, [], f"{GUESTS}\nround: 3\nphase: vote", bots=["strong"])
    ada.press("Take a break")
    talk = ada.page.locator("[data-part=talk] p")
    expect(talk).to_contain_text(["My guest 2 is Chopra", "My guest 4 is Hale"])
    ada.page.get_by_label("Name a guest of yours").select_option("Abbott")
    ada.press("Say it")
    expect(talk).to_contain_text(["Noted: you have Abbott."])
    expect(ada.page.locator("[data-part=offer]")).to_contain_text("Shall Abbott have cart 1")
    ada.picture("hotel-concierge")
    ada.press("Agree to the plan for Abbott")
    expect(talk).to_contain_text(["you take cart 1"])
    expect(talk.last).to_be_in_viewport()
    # Every card is put away, but the blank ones can still be looked up.
    ada.press("Reference")
    expect(ada.page.get_by_role("dialog").get_by_role("figure")).to_have_count(5)
    ada.look_on_both("hotel-reference")
