"""Positions and gestures for the tests of the illustrated hotel."""

import re

import pytest

from tests.hall.calls import Table

GUESTS = "guests: Abbott Chopra Dunne Hale Okafor"
# Rule H41's hotel. Every guest is checked in, and four wishes are missed.
FINISHED = f"""
{GUESTS}
round: 14
carts: 1:246 5:531 6:44. 4:6.2 2:33.
rooms: 25.. 1..5 6... .65. 1.4. 3..2
tables: 2:3..6 1:1.4. 4:..24 5:63.. 6:5.1.
glasses: 1:66 5:23 4:1. 6:343 2:615
closet: 24. .3. 5.1
"""
ROW = "areas: bar rooms dining checkin closet"
LONG_NAMES = ["W" * 40, "عبد الرحمن بن عبد العزيز بن محمد الهاشمي", "東海林" * 13, "<b>Ed</b>"]


def sit_with(visitor, friends, position, bots=(), **options):
    """The visitor has the first seat. The friends play through the API, by the table returned."""
    seats = ["human"] * (1 + len(friends)) + list(bots)
    http = visitor.hall.http
    table = Table(http, "dicey-towers", seats, join=False, seed=1, position=position, **options)
    for name in ("Ada", *friends):
        assert table.join(name).status_code == 200
    visitor.return_to(table.opened, table.tokens[0])
    visitor.page.locator("[data-part=hotel]").wait_for()
    return table


def button(visitor, name):
    return visitor.page.get_by_role("button", name=name, exact=True)


def square(visitor, name):
    return visitor.page.locator(f'[data-part=areas] [data-square="{name}"]')


def pencil_in(visitor, place):
    """Taps a square, which on a small card is part of its unit's button."""
    visitor.touch(visitor.page.locator(f'[data-cue^=write][aria-label*="{place}"]'))


def write(visitor, place):
    pencil_in(visitor, place)
    visitor.touch(visitor.page.get_by_role("button", name=re.compile(f"^Write the . in {place}")))


def give(visitor, die, *words):
    visitor.touch(button(visitor, f"white {die}").first)
    for word in words:
        visitor.press(word, visitor.page.get_by_role("toolbar"))
    visitor.press(f"Give the {die} to Bot 2")


def tab_to(visitor, name):
    """Reaches a button with the Tab key alone, and presses it."""
    target = button(visitor, name).first.element_handle()
    for _ in range(60):
        if target.evaluate("it => it === document.activeElement"):
            return visitor.page.keyboard.press("Enter")
        visitor.page.keyboard.press("Tab")
    pytest.fail(f"The Tab key never reaches {name}.")
