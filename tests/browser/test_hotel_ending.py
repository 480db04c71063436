"""The hotel's grand opening, and what a finished game leads to."""

import re

from playwright.sync_api import expect

from tests.browser.hotel import (
    FINISHED,
    button,
    sit_with,
    write,
)


def test_the_guests_walk_through_and_each_clue_is_beside_its_square(visit):
    ada = visit()
    last = "p1 areas: checkin closet\nblunders: 3\nblack: 2 3\nwhite: 3 6\nturn: p2"
    table = sit_with(ada, ["Bo"], FINISHED + last)
    table.play(1, "give 6 to p1: junk")
    write(ada, "cart 5, bag 3")
    ada.page.get_by_label("Clue, up to 3 words").fill("3rd glass")
    ada.press("Give the 3 to Bo")
    expect(ada.prompt).to_have_text("Waiting for Bo.")
    # The page's timers wait for the test from here, so a slow machine cannot miss the walk.
    ada.page.clock.install(time=0)
    ada.page.clock.pause_at(60)
    ada.page.emulate_media(reduced_motion="no-preference")
    table.play(1, "write G3.2")
    while not re.search("Glass|grand opening", ada.prompt.inner_text()):
        ada.page.clock.run_for(200)
    expect(ada.prompt).to_have_text("Abbott: Glass 1 adds up to 12, not 5 to 10.")
    expect(ada.page.get_by_role("region", name="Score")).to_contain_text("14 against")
    expect(ada.page.locator("[data-part=verdict]")).to_have_count(0)
    ada.picture("hotel-walk")
    ada.page.clock.resume()
    ada.press("Skip")
    ada.page.emulate_media(reduced_motion="reduce")

    # H41's 60, with Hale's drink poured for 3 and Okafor's bags spoilt for 3.
    expect(ada.page.get_by_role("region", name="Score")).to_contain_text(
        "60 against a target of 54"
    )
    expect(ada.page.locator("[data-part=reason] b")).to_have_text(
        [f"Cost {n}." for n in (3, 5, 2, 3)]
    )
    ada.press("Dunne, Room: 0")
    expect(
        ada.page.get_by_role("figure", name="Guest Rooms").locator("[data-miss]")
    ).to_be_visible()
    ada.picture("hotel-end")
    ada.press("Clues")
    clues = ada.page.locator("[data-part=journal] button")
    expect(clues).to_have_text(
        [
            re.compile("Bo to Ada.*junk.*cart 5, bag 3.*Earned nothing"),
            re.compile("Ada to Bo.*third glass.*glass 3, level 2.*Scored for Hale"),
        ]
    )
    clues.last.click()
    expect(
        ada.page.get_by_role("figure", name="Bar").locator("[data-part=spotlight]")
    ).to_be_visible()
    ada.look("hotel-clues")


def test_a_win_offers_the_next_level_and_ends_the_first_games_easy_words(visit):
    ada = visit("phone").hurry()
    table = sit_with(ada, ["Bo"], f"{FINISHED}black: 1\nwhite: 1\nactive: p2\np1 areas: closet bar")
    ada.press("Words")
    expect(button(ada, "Easy words")).to_have_attribute("aria-pressed", "true")
    ada.press("Close")
    table.play(1, "give 1 to p1")
    table.play(0, "write S3.2")
    expect(button(ada, "Try four-star")).to_be_visible()
    ada.sweep("hotel-won")
    ada.press("Try four-star")
    expect(button(ada, "Pencil")).to_be_visible()
    assert table.moved_on().see(0)["options"]["targets"] == "four-star"
    ada.press("Words")
    expect(button(ada, "Easy words")).to_have_attribute("aria-pressed", "false")
