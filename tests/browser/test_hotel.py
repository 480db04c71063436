"""A team's round at the illustrated hotel, by touch and by keyboard."""

from playwright.sync_api import expect

from tests.browser.hotel import GUESTS, button, pencil_in, sit_with, square, tab_to, write
from tests.browser.sizes import viewport
from tests.hall.calls import bearer


def test_on_a_phone_a_die_arrives_at_a_card_that_has_room_for_it(visit):
    ada = visit("phone").hurry()
    carts = " ".join(["1:234"] * 5)
    position = f"p1 areas: checkin closet\nblack: 2 3\nwhite: 4 5\ncarts: {carts}"
    table = sit_with(ada, ["Bo"], position)
    table.play(0, "give 4 to p2")
    table.play(1, table.see(1)["legal"][0])
    table.play(1, "give 5 to p1")
    write(ada, "shelf 3, right")
    expect(ada.log).to_contain_text("Ada writes the 5")


def test_a_tap_on_a_small_card_enlarges_its_unit_where_a_slip_is_mended(visit):
    ada = visit("phone", viewport=viewport("cheap Android")).hurry()
    position = (
        "p1 areas: dining\nblack: 2\nwhite: 4\nturn: p2\ntables: 1:2345 .:3... " + ".:.... " * 3
    )
    table = sit_with(ada, ["Bo", "Cy"], position)
    table.play(1, "give 4 to p1")
    pencil_in(ada, "table 3, west")
    expect(button(ada, "Write the 4 in table 3, west")).to_be_visible()
    # The north seat is taken, so the nearest empty one is meant.
    ada.touch(square(ada, "T2.n"))
    expect(button(ada, "Write the 4 in table 2, centre")).to_be_visible()
    ada.look("hotel-enlarged")
    ada.press("Write in table 2, south")
    assert ada.move_sent_by(lambda: ada.press("Write in table 2, south")) == ["write T2.s"]


def test_a_round_and_a_break_by_keyboard_alone(visit):
    ada = visit().hurry()
    position = f"""
        {GUESTS}
        p1 areas: rooms dining
        round: 3
        black: 2 3 4
        white: 1 4 5
        crossed: table
        rooms: 2... .... .... .... .... ...6
        next rerolls: 6 6
    """
    table = sit_with(ada, ["Bo"], position)
    keys = ada.page.keyboard
    tab_to(ada, "Where Abbott fits")
    marks = ada.page.locator("[data-part=areas] [data-fits][data-square^=R]")
    expect(marks).to_have_text(["", "5", "·", "·", "·", "·", "5", "2"])
    # With no bot seated, the chips keep to the printed list, less what is crossed out.
    chips = ada.page.get_by_role("toolbar").get_by_role("button")
    expect(chips.nth(2)).to_have_text("dining")
    expect(button(ada, "Phrasebook")).to_have_count(0)

    tab_to(ada, "white 4")
    expect(ada.page.get_by_label("Clue, up to 2 words")).to_be_focused()
    keys.type("cart3 ta")
    expect(ada.page.locator("output")).to_contain_text("3 of 2")
    ada.page.route("**/remark*", lambda route: route.abort(), times=2)
    keys.type("g")
    expect(ada.page.locator("output")).to_have_text("? of 2")
    expect(ada.page.locator("output")).to_have_text("3 of 2: a blunder")
    ada.look("hotel-direct")
    keys.press("Enter")
    expect(ada.page.locator("[data-part=speech]")).to_contain_text("Ada to BoBlundercart three tag")
    expect(ada.page.locator("[data-crossed]")).to_have_count(1)
    table.play(1, "write C3.0")
    table.play(1, "give 5 to p1: room one b")

    tab_to(ada, "Pick a square")
    expect(square(ada, "R1.b")).to_be_focused()
    for key in ("ArrowDown", "ArrowLeft", "Enter"):
        keys.press(key)
    expect(button(ada, "Write the 5 in room 1, bottom left")).to_be_visible()
    for key in ("ArrowUp", "Enter"):
        keys.press(key)
    ada.picture("hotel-write")
    assert "R1.b" not in table.see(0)["view"]["areas"][0]["squares"]
    keys.press("Enter")

    tab_to(ada, "Erase the 5 in room 1, top right")
    tab_to(ada, "Cancel")
    tab_to(ada, "Erase")
    expect(square(ada, "R1.b")).to_be_focused()
    keys.press("ArrowDown")
    keys.press("Enter")
    expect(button(ada, "white 1")).to_be_focused()
    keys.press("Enter")
    expect(ada.prompt).to_have_text("Waiting for Bo.")
    assert table.see(0)["view"]["areas"][0]["squares"] == {"R1.a": 2, "R1.b": 5}
    table.play(1, "give 6 to p1")
    tab_to(ada, "Write in table 1, north")
    keys.press("Enter")

    expect(button(ada, "Take a break")).to_be_visible()
    table.play(1, "vote yes")
    expect(ada.page.get_by_role("list", name="Staff")).to_contain_text("for a break")
    tab_to(ada, "Take a break")
    message = ada.page.get_by_label("Message")
    message.wait_for()
    expect(ada.page.locator("[data-part=area], [data-part=guest]")).to_have_count(0)
    message.press_sequentially("Abbott wants")
    table.play(1, "say I have <i>Chopra</i>.")
    talk = ada.page.locator("[data-part=talk] p")
    expect(talk).to_have_text(["BoI have <i>Chopra</i>."])
    keys.type(" room 1\n")
    expect(talk.last).to_have_text("AdaAbbott wants room 1")
    expect(message).to_have_value("")
    ada.look("hotel-break")
    keys.type("and cart 1")
    tab_to(ada, "Say it and go on")
    expect(ada.prompt).to_have_text("Waiting for Bo.")
    expect(talk.last).to_have_text("Adaand cart 1")
    table.play(1, "ready")

    kept, passed = (card["area"] for card in table.see(0)["view"]["areas"])
    titles = ada.hall.http.get("/api/games/dicey-towers/reference").json()["areas"]
    tab_to(ada, f"Choose the {titles[passed]}")
    ada.picture("hotel-pass")
    tab_to(ada, f"Pass the {titles[passed]} to Bo")
    expect(ada.page.get_by_text("Passed", exact=True)).to_be_visible()
    given = table.see(1)["legal"][0].split()[1]
    table.play(1, f"pass {given}")
    hand = [title for area, title in titles.items() if area in (kept, given)]
    expect(ada.page.locator("[data-part=areas] figcaption")).to_have_text(hand)


NOTE_EACH_SIGHT = """() => {
    const texts = (css) => [...document.querySelectorAll(css)].map((it) => it.textContent).join();
    window.sights = {};
    const note = () => sights[texts("[data-part=prompt] h2")] ??= [
        texts("[data-part=areas] figcaption"),
        texts("[data-part=word-list] s"),
        document.querySelectorAll("button[data-square]").length,
    ];
    new MutationObserver(note).observe(document.body, { subtree: true, characterData: true });
}"""


def test_a_round_opens_step_by_step_and_survives_undo_and_resigning(visit):
    ada = visit().hurry()
    position = f"{GUESTS}\np1 areas: bar closet\nphase: pass\nnext rolls: 3 3 3 3 6 1 2 3 4 5"
    table = sit_with(ada, [], position, bots=["basic"])
    expect(ada.page.get_by_text("Held longest")).to_be_visible()
    ada.page.evaluate(NOTE_EACH_SIGHT)
    ada.press("Pass the Bar to Bot 2")
    expect(ada.prompt).to_contain_text("Write the")
    sights = ada.page.evaluate("sights")
    hand, crossed = "Check-In,Storage Closet", "left,bar,three,west,number"
    assert sights["Everyone passes a card to the left."] == ["Bar,Storage Closet", "", 0]
    assert sights["The dice show black 3 3 3 3 6 and white 1 2 3 4 5."] == [hand, "", 0]
    assert sights["Crossed out: left, bar, three, west and number."] == [hand, crossed, 0]
    assert sights[ada.prompt.inner_text()] == [hand, crossed, 20 + 9]

    def ask(action, **body):
        answer = table.http.post(
            f"{table.url}/{action}", json=body, headers=bearer(table.tokens[0])
        )
        assert answer.status_code == 200, answer.text

    write(ada, "shelf 1, left")
    expect(ada.prompt).to_contain_text("Give a teammate")
    ask("undo", id="slip", take_back=True)
    expect(square(ada, "S1.1")).to_have_accessible_name("Write in shelf 1, left")
    expect(ada.page.locator("[data-part=pencil]")).to_have_count(0)
    ask("resign")
    expect(ada.prompt).to_have_text("Ada resigns.")
    expect(ada.page.locator("[data-part=areas] figcaption")).to_have_count(5)
    expect(ada.page.locator("[data-part=areas] button:visible, [data-mine]")).to_have_count(0)
