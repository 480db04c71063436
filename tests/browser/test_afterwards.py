"""Replays, moments, records and shared deals, and whole games by keyboard alone."""

import json
import re

import pytest
from playwright.sync_api import expect

import dicehall

LAST_BLOW = "p1 gold: 9\np1 units: Siege Lancer\np2 life: 1\np2 hand: Brainstorm"


def test_a_record_is_opened_stepped_scrubbed_seen_from_each_seat_and_linked(visit, tmp_path):
    game = dicehall.new_game("dice-mage", seed=1, position=LAST_BLOW)
    for move in ("unlock Infantry", "attack", "send #1", "done"):
        game.play(0, move)
    (tmp_path / "duel.json").write_text(json.dumps(game.record()))
    (tmp_path / "half.json").write_text(json.dumps(game.record())[:99])
    ada = visit()
    ada.box("Dice Mage")
    ada.page.get_by_label("Replay a saved record").set_input_files(tmp_path / "half.json")
    expect(ada.page.get_by_text("it is not whole JSON")).to_be_visible()
    ada.page.get_by_label("Replay a saved record").set_input_files(tmp_path / "duel.json")

    life = ada.page.get_by_role("region", name="Player 2").locator(".life b")
    expect(life).to_have_text("1")
    assert "Brainstorm" not in ada.page.content()
    ada.press("Step on")
    expect(ada.log).to_contain_text("Infantry")
    ada.page.get_by_label("See it as").select_option(label="As Player 2")
    expect(ada.page.get_by_role("region", name="Your hand")).to_contain_text("Brainstorm")
    ada.look_on_both("replay")
    ada.page.get_by_role("slider", name="Moment").fill("3")
    ada.press("Link")
    link = ada.page.get_by_label("Link to the moment").input_value()
    assert link.endswith(f"/t/{ada.table_id}?at=3")

    ada.page.goto(link)
    expect(ada.page.get_by_text("Move 3 of 4")).to_be_visible()
    ada.press("Play")
    expect(ada.prompt).to_contain_text("is out of life")
    ada.press("To the start")
    expect(life).to_have_text("1")
    expect(ada.log).not_to_contain_text("Infantry")


def test_a_line_of_the_log_shows_its_moment_and_a_finished_deal_is_tried_again(visit):
    ada, bo = visit().hurry(), visit("phone").prefer_text()
    position = (
        "p1 scores: 40 50\nnext shapes: D6 D8\nnext placements: stands stands\nnext rolls: 5 7"
    )
    ada.sit_at("dice-and-towers", ["human"], mode="odds", position=position)
    for move in ("roll", "place", "roll"):
        ada.move(move)
    ada.log.get_by_role("link").first.click()
    expect(ada.page.get_by_text("Move 1 of 3")).to_be_visible()
    expect(ada.log.get_by_role("link")).to_have_count(1)
    expect(ada.page.locator("[data-move]")).to_have_count(0)
    ada.picture("moment")
    ada.press("Back to your turn")
    ada.move("place")
    ada.move("stop")
    ada.press("Next game")
    expect(ada.page.get_by_role("button", name="Dice Mage")).to_be_visible()
    ada.look_on_both("next-game")
    ada.press("Close")
    ada.press("Save or share")
    ada.press("Share this deal")
    link = ada.page.get_by_label("Link to the deal").input_value()
    assert ada.table_id not in link

    bo.page.goto(link)
    bo.page.get_by_label("Your name").fill("Bo")
    bo.press("Play seat 1")
    for move in ("roll", "place", "stop"):
        bo.move(move)
    bo.page.get_by_role("link", name="See who did better").click()
    # Ada's two dice rolled 5 and 7, and Bo stopped at the first.
    expect(bo.page.get_by_role("row")).to_have_text(
        [re.compile("Player"), re.compile("^Ada.*102$"), re.compile("^Bo.*95$")]
    )
    bo.look_on_both("deal")


def tab_to(visitor, selector):
    for _ in range(150):
        if visitor.page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        visitor.page.keyboard.press("Tab")
    raise AssertionError(f"The Tab key never reaches {selector}.")


@pytest.mark.parametrize(
    ("title", "options", "wishes"),
    [
        (
            "Dice & Towers",
            {"position": "p1 scores: 9 9\np2 scores: 9 9"},
            ("stop", "roll", "place"),
        ),
        ("Dice Mage", {"position": LAST_BLOW}, ("send", "done", "attack")),
        ("Dicey Towers", {"position": "round: 14"}, ("write",)),
    ],
)
def test_from_the_hall_to_the_end_by_keyboard_alone_with_turns_announced(
    visit, title, options, wishes
):
    ada = visit()
    page, keys = ada.page, ada.page.keyboard
    page.route(
        "**/api/tables",
        lambda route: route.continue_(
            post_data={**route.request.post_data_json, "options": options}
        ),
    )
    page.goto(ada.hall.url)
    page.get_by_role("region", name=title).wait_for()
    tab_to(ada, f'[aria-label="{title}"] .main')
    keys.press("Enter")
    ada.prompt.wait_for()
    tab_to(ada, '[aria-label="Text board"]')
    keys.press("Enter")
    page.get_by_role("region", name="Position").wait_for()
    while (
        page.locator(".playing:not([data-sending]) :is(.mine, .over)").wait_for()
        or not ada.is_over()
    ):
        wished = [f'[data-move^="{wish}"]' for wish in wishes]
        tab_to(ada, next((it for it in wished if page.locator(it).count()), "[type=submit]"))
        with page.expect_response(re.compile("/moves")) as answer:
            keys.press("Enter")
        assert answer.value.ok
    announced = page.get_by_role("status", name="Announcements")
    expect(announced).to_contain_text(ada.prompt.inner_text())
    tab_to(ada, ".log")
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        keys.press(key)
    expect(page.get_by_role("region", name="Replay")).to_be_visible()
