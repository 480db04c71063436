"""Presses only what a finger could: in sight, not covered, and with no scrolling of its own."""

import time
from pathlib import Path

REACH = Path(__file__).with_name("reach.js").read_text().strip().removesuffix(";")
# Two looks a frame apart, since nobody aims at a thing that is still moving.
AIM = f"""async (thing) => {{
    const {{ pointOn }} = (\n{REACH});
    const first = pointOn(thing);
    await new Promise((done) => {{ requestAnimationFrame(done); setTimeout(done, 50); }});
    if (!thing.isConnected || thing.disabled) return {{ fault: "It is gone or disabled" }};
    const point = pointOn(thing);
    // Waiting here is cheaper than asking again and again.
    for (let n = 0; n < 60 && point.isSettling && pointOn(thing).isSettling; n++)
        await new Promise((done) => setTimeout(done, 25));
    return {{ ...point, isMoving: Math.hypot(point.x - first.x, point.y - first.y) > 3 }};
}}"""
SWIPE = """(thing) => {
    const clipped = [];
    for (let box = thing.parentElement; box; box = box.parentElement)
        if (!box.matches("[data-scrolls], html"))
            clipped.push([box, box.scrollLeft, box.scrollTop]);
    const was = thing.getBoundingClientRect();
    thing.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    for (const [box, left, top] of clipped) box.scrollTo(left, top);
    const now = thing.getBoundingClientRect();
    // A real swipe sends this, which tells the page that the finger has left its last tap.
    if (now.x !== was.x || now.y !== was.y) dispatchEvent(new PointerEvent("pointercancel"));
}"""
PATIENCE_SECONDS = 10


def aim(thing, patience=PATIENCE_SECONDS):
    """The point to press. Waits while the thing moves, or has just appeared under the finger."""
    deadline = None
    while True:
        point = thing.evaluate(AIM)
        if not any(map(point.get, ("fault", "isMoving", "isSettling"))):
            return point["x"], point["y"]
        if deadline is None:
            thing.wait_for()
            deadline = time.monotonic() + patience
        assert time.monotonic() < deadline, f"A finger cannot press {thing}: {point}"
        if point.get("fault"):
            thing.page.wait_for_timeout(30)


def tap(thing, patience=PATIENCE_SECONDS):
    thing.page.touchscreen.tap(*aim(thing, patience))


def tap_at(page, points, gap=0, start=None):
    """Taps points `gap` seconds apart. Each touch bears its time, however busy the machine is.

    It works only in Chromium.
    """
    screen = page.context.new_cdp_session(page)
    start = start or time.time()
    for number, (x, y) in enumerate(points):
        at = start + number * gap
        time.sleep(max(at - time.time(), 0))
        for kind, touches in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": touches, "timestamp": at}
            screen.send("Input.dispatchTouchEvent", touch)
    screen.detach()


def double_tap(thing, gap):
    """The second tap lands a few pixels from the first, on whatever is there by then."""
    x, y = aim(thing)
    tap_at(thing.page, [(x, y), (x + 3, y - 3)], gap)


def swipe_to(thing):
    """Brings a thing into sight, moving only the page and regions marked `data-scrolls`."""
    thing.evaluate(SWIPE)
