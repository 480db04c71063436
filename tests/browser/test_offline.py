"""The offline site in Chromium, under a sub-path. After one visit its host drops every request."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import dicehall
from dicehall.site import writing
from dicehall.site.writing import site_files, write_site
from tests.browser.conftest import SCREENS
from tests.browser.puzzles import aim, plain_duel, solve_on_the_text_board, verdict, without_tremor
from tests.browser.test_towers import NO_WEBGL
from tests.browser.visitor import Visitor
from tests.hall.calls import until
from tests.support.static_host import StaticHost

# They share one browser profile, and the minute that its first visit costs a busy machine.
pytestmark = pytest.mark.xdist_group("offline")
STORED = Path(__file__).parents[1] / "stored"
PATIENCE_MS = 240_000
FILL_STORE = """async (stores) => {
    const opening = indexedDB.open("dicehall");
    const db = await new Promise((done) => { opening.onsuccess = () => done(opening.result); });
    const work = db.transaction(Object.keys(stores), "readwrite");
    for (const [name, rows] of Object.entries(stores))
        for (const row of rows) work.objectStore(name).put(row);
    await new Promise((done) => { work.oncomplete = done; });
    db.close();
}"""
ENTRIES = """async (table) => {
    const opening = indexedDB.open("dicehall");
    const db = await new Promise((done) => { opening.onsuccess = () => done(opening.result); });
    const all = db.transaction("entries").objectStore("entries").getAll();
    await new Promise((done) => { all.onsuccess = done; });
    db.close();
    return all.result.filter((entry) => entry.table === table);
}"""
OPEN_AS_VERSION = """(version) => new Promise((done) => {
    indexedDB.open("dicehall", version).onsuccess = ({ target }) => done(target.result.close());
})"""
# Chromium notices a changed quota only after half a minute. This fails a move's second write.
FILL_UP = """() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.isFull = true;
    IDBObjectStore.prototype.put = function (...given) {
        if (isFull) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, given);
    };
}"""
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((done) => setTimeout(done, 100));
}"""


@pytest.fixture(scope="module")
def profile(browser, tmp_path_factory):
    """A phone that has visited the site once, and has since lost the network."""
    folder = tmp_path_factory.mktemp("site")
    write_site(folder, site_files(print))
    context = browser.new_context(reduced_motion="reduce", **SCREENS["phone"])
    context.set_default_timeout(PATIENCE_MS)
    with StaticHost(folder) as host:
        ada = Visitor(context.new_page(), host, "phone")
        elsewhere = []
        context.on("request", lambda it: it.url.startswith(host.url) or elsewhere.append(it.url))
        ada.box("Dice Mage")
        expect(ada.page.get_by_role("progressbar")).to_be_visible()
        ada.picture("offline-loading")
        ada.page.get_by_role("progressbar").wait_for(state="detached")
        ada.page.get_by_text("This site now works with no network").wait_for()
        ada.sweep("offline-hall")
        assert (ada.errors, host.strays, elsewhere) == ([], [], [])
        ada.page.close()
        host.is_down = True
        yield context, host
    context.close()


@pytest.fixture
def tab(profile):
    context, host = profile
    tabs = []

    def tab():
        tabs.append(Visitor(context.new_page(), host, "phone").prefer_text().hurry())
        return tabs[-1]

    yield tab
    for visitor in tabs:
        visitor.page.close()
    assert [error for visitor in tabs for error in visitor.errors] == []


def start(ada, title, second_seat=None):
    box = ada.box(title)
    ada.touch(ada.swipe_to(box.get_by_role("button", name="Options")))
    if second_seat:
        ada.page.get_by_label("Seat 2").select_option(second_seat)
    else:
        ada.page.get_by_label("Players").select_option("1")
    ada.press("Start the game")
    ada.page.locator("[data-state=mine]").wait_for()


def stored_entries(ada):
    return ada.page.evaluate(ENTRIES, ada.page.url.rpartition("/")[2])


def saved_record(ada):
    with ada.page.expect_download() as download:
        ada.touch(ada.swipe_to(ada.page.get_by_role("button", name="Save the record")))
    return download.value.path()


def assert_first_die_rests_as_on_a_server(record):
    count = next(count for count, move in enumerate(record["moves"]) if "result" in move)
    native = dicehall.load({**record, "moves": record["moves"][:count]})
    native.play(0, record["moves"][count]["move"])
    ours, theirs = (it["moves"][count]["result"]["poses"] for it in (record, native.record()))
    assert ours == [pytest.approx(pose, abs=0.2) for pose in theirs]


def test_dice_and_towers_is_played_with_the_physics_and_its_record_opens_in_a_hall(tab, hall):
    ada = tab()
    start(ada, "Dice & Towers")
    for _ in range(4):
        ada.play_one(["roll"])
    ada.play_to_the_end("stop", "roll")
    record = saved_record(ada).read_bytes()
    assert_first_die_rests_as_on_a_server(json.loads(record))
    opened = hall.http.post("/api/records", content=record).json()
    seen = hall.http.get(f"/api/tables/{opened['id']}").json()
    expect(ada.prompt).to_contain_text(f"{seen['outcome']['scores'][0]} point")


def test_dice_mage_survives_a_closed_tab_and_has_its_hint_review_and_replay(tab):
    ada = tab()
    start(ada, "Dice Mage", "basic")
    ada.move("roll")
    ada.page.locator("[data-move=end]").wait_for()
    address, shown = ada.page.url, ada.page.get_by_role("region", name="Position").inner_text()
    ada.page.close()
    ada = tab()
    ada.page.goto(address)
    ada.page.locator("[data-move=end]").wait_for()
    assert ada.page.get_by_role("region", name="Position").inner_text() == shown
    ada.touch(ada.swipe_to(ada.page.get_by_role("button", name="Hint")))
    ada.page.get_by_text("Working it out.").wait_for(state="detached")
    assert not any(ada.page.get_by_role("alert").all_inner_texts())
    ada.page.keyboard.press("Escape")
    ada.play_to_the_end("roll", "end")
    assert dicehall.load(json.loads(saved_record(ada).read_text())).outcome.winners == (1,)
    ada.touch(ada.swipe_to(ada.page.get_by_role("button", name="Review the game")))
    ada.page.get_by_role("dialog").get_by_role("link").first.wait_for()
    ada.press("Close")
    ada.press("Replay")
    expect(ada.page.get_by_role("region", name="Replay")).to_be_visible()
    ada.touch(ada.page.get_by_role("link", name="Hall", exact=True))
    assert ada.page.url == ada.hall.url
    ada.touch(ada.page.get_by_role("link", name="Your record"))
    ada.touch(ada.swipe_to(ada.page.get_by_role("button", name="Dice Mage Against Bot 2 Lost")))
    expect(ada.page.get_by_role("region", name="Replay")).to_be_visible()


def test_dicey_towers_is_played_with_a_bot(tab):
    ada = tab()
    start(ada, "Dicey Towers", "strong")
    ada.play_to_the_end("vote yes", "ready", "write", "pass")
    game = dicehall.load(json.loads(saved_record(ada).read_text()))
    assert game.view(None)["round"] == 14


def open_puzzle(ada, game, title):
    kinds = ada.page.get_by_role("region", name="Puzzles")
    ada.touch(ada.swipe_to(kinds.get_by_role("link", name=game)))
    ada.touch(ada.swipe_to(ada.page.get_by_role("link", name=title, exact=True)))
    ada.page.locator("[data-state=mine]").wait_for()


def leave_puzzle(ada):
    ada.touch(ada.swipe_to(ada.page.get_by_role("link", name="All puzzles").first))
    ada.touch(ada.page.get_by_role("link", name="Hall", exact=True))


def test_both_kinds_of_puzzle_and_a_days_deal_are_played_and_reach_the_record(tab):
    ada, duel, tower = without_tremor(tab()), plain_duel(), dicehall.puzzles("dice-and-towers")[0]
    ada.page.add_init_script(NO_WEBGL)
    ada.page.goto(ada.hall.url)
    open_puzzle(ada, "Dice Mage", f"Easy {dicehall.puzzles('dice-mage').index(duel) + 1}")
    solve_on_the_text_board(ada, duel)
    ada.use_switch("Text board")
    leave_puzzle(ada)
    open_puzzle(ada, "Dice & Towers", "Easy 1")
    aim(ada, tower.solution[0])
    expect(verdict(ada)).to_have_text("Solved!", timeout=PATIENCE_MS)
    leave_puzzle(ada)
    ada.touch(ada.page.get_by_role("link", name="Your record"))
    expect(ada.page.locator("[data-part=totals]")).to_contain_text("Puzzles2")
    ada.touch(ada.page.get_by_role("link", name="Hall", exact=True))
    deals = ada.page.get_by_role("region", name="Today's deals")
    ada.touch(ada.swipe_to(deals.get_by_role("button", name="Dicey Towers")))
    ada.page.locator("[data-state=mine]").wait_for()
    ada.ask_for("Resign", "Ada")
    ada.press("Resign", ada.page.get_by_role("dialog", name="Resign?"))
    best = ada.page.get_by_role("dialog").get_by_label("The best bot")
    expect(best).to_contain_text(re.compile(r"Concierge\d+ points"), timeout=PATIENCE_MS)
    ada.picture("offline-daily")


def test_the_scorekeeper_pass_and_play_and_a_lobby_offer_nothing_that_needs_a_server(tab):
    us = tab()
    us.touch(us.swipe_to(us.box("Dice & Towers").get_by_role("button", name="Keep score")))
    us.press("Start the game")
    us.move("roll D12")
    us.move("stands")
    us.touch(us.page.get_by_role("link", name="Hall", exact=True))
    box = us.page.get_by_role("region", name="Dice Mage")
    us.touch(us.swipe_to(box.get_by_role("button", name="Pass and play")))
    expect(us.page.get_by_role("combobox", name="Seat 2")).not_to_contain_text("link")
    us.press("Start the game")
    us.touch(us.page.get_by_role("button", name="I am"))
    us.move("roll")
    us.ask_for("Resign", "Ada")
    us.press("Resign")
    us.touch(us.swipe_to(us.page.get_by_role("button", name="Next game")))
    us.touch(us.swipe_to(us.page.get_by_role("button", name="Dicey Towers")))
    us.page.get_by_role("list", name="Seats").wait_for()
    expect(us.page.get_by_role("main")).not_to_contain_text(re.compile("link|television"))
    us.sweep("offline-lobby")


def test_two_tabs_share_a_game_and_a_full_store_loses_nothing(tab):
    ada, again = tab(), tab()
    start(ada, "Dice Mage", "basic")
    before = stored_entries(ada)
    again.page.goto(ada.page.url)
    for visitor in (ada, again):
        visitor.page.locator("[data-move=roll]").wait_for()
    [worker] = ada.page.workers
    worker.evaluate(FILL_UP)
    ada.touch(ada.swipe_to(ada.page.locator("[data-move=roll]")))
    ada.page.get_by_text("storage is full").first.wait_for()
    ada.picture("offline-full")
    assert stored_entries(ada) == before
    worker.evaluate("isFull = false")
    for visitor in (ada, again):
        visitor.page.evaluate("document.querySelector('[data-move=roll]')?.click()")
    for visitor in (ada, again):
        visitor.page.locator("[data-move=end]").wait_for()
    assert stored_entries(ada)[:-1] == before


def test_a_newer_site_opens_what_the_first_stored_and_a_halls_record(tab, monkeypatch):
    ada, sample = tab(), json.loads((STORED / "site-1/browser.json").read_text())
    client = writing.client_files()
    client["index.html"] = client["index.html"].replace(b"<body>", b"<body data-newer>")
    monkeypatch.setattr(writing, "client_files", lambda: client)
    write_site(ada.hall.folder, site_files(print))
    ada.page.goto(ada.hall.url)
    ada.page.evaluate(FILL_STORE, sample["indexedDB"])
    ada.page.evaluate("(kept) => Object.assign(localStorage, kept)", sample["localStorage"])
    ada.hall.is_down = False
    ada.page.evaluate(UPDATE)
    ada.hall.is_down = True
    ada.page.close()

    ada = until(lambda: newer_site(tab()), 120)
    for table in (row["id"] for row in sample["indexedDB"]["tables"]):
        entries = [it for it in sample["indexedDB"]["entries"] if it["table"] == table]
        ada.page.get_by_role("region", name="Your games").get_by_text("Your turn").first.wait_for()
        for show_all in ada.page.get_by_role("button", name="Show all").all():
            ada.touch(ada.swipe_to(show_all))
        ada.touch(ada.swipe_to(ada.page.locator(f'li a[href$="{table}"]')))
        ada.page.locator("[data-state=mine]").wait_for()
        while stored_entries(ada) == entries:
            ada.play_one(["stop", "end"])
        assert stored_entries(ada)[: len(entries)] == entries
        ada.page.go_back()
    ada.page.locator("input[type=file]").set_input_files(STORED / "records-1/dice-mage.json")
    ada.page.get_by_role("region", name="Replay").wait_for()


def newer_site(ada):
    """It takes over soon after the last tab of the older one has closed."""
    ada.page.wait_for_timeout(500)
    ada.page.goto(ada.hall.url)
    return ada if ada.page.locator("[data-newer]").count() else ada.page.close()


def test_a_store_that_cannot_be_opened_says_why(tab):
    ada = tab()
    box = ada.box("Dice Mage")
    ada.page.evaluate(OPEN_AS_VERSION, 999)
    ada.touch(ada.swipe_to(box.get_by_role("button", name="Play now")))
    box.get_by_text("a newer version of this site has been opened").wait_for()
    ada.page.evaluate("indexedDB.deleteDatabase('dicehall')")
