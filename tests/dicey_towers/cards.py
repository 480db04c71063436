"""The cards of H3 to H7, typed apart from the data files so that each checks the other."""

from typing import NamedTuple


class Card(NamedTuple):
    bags: int
    order: str
    room: str
    room_wish: str
    meal: str
    meal_wish: str
    drink: list[int]
    points: list[int]
    target: int


def _card(bags, order, room, room_wish, meal, meal_wish, drink, points, target):
    drink, points = [int(end) for end in drink.split("-")], [int(digit) for digit in points]
    return Card(int(bags), order, room, room_wish, meal, meal_wish, drink, points, int(target))


_GUESTS = """\
Abbott 3 rising  25.. stairs 1.4. kitchen 5-10  4553 12
Baxter 2 falling 6.1. sea    .2.5 window  11-14 2453 9
Chopra 3 falling .4.1 garden 63.. piano   4-7   4453 11
Dunne  2 equal   3..2 lift   5.1. fire    8-11  3553 11
Ellery 2 rising  ..46 sea    2..3 kitchen 12-16 2454 10
Finch  2 rising  154. garden .6.3 window  6-8   2654 12
Garcia 3 equal   2..3 quiet  46.. kitchen 9-13  5553 13
Hale   2 falling .56. stairs ..24 window  3-6   2553 10
Ito    3 falling 4.2. sea    1..6 fire    7-10  4453 11
Jarvis 2 rising  3..5 garden 4..1 piano   10-15 2453 9
Khan   3 rising  .16. lift   32.. window  9-11  4554 13
Lowe   2 equal   641. sea    .35. kitchen 5-10  3653 12
Moss   2 falling 53.. garden .146 window  10-12 2474 12
Novak  2 rising  .2.4 quiet  6.2. fire    5-7   2554 11
Okafor 2 equal   1..5 sea    3..6 piano   8-12  3453 10
Price  2 falling .6.2 garden 51.. kitchen 6-9   2453 9
Quinn  3 rising  .3.6 stairs 24.. window  4-8   4553 12
Reyes  2 equal   5.3. lift   .51. kitchen 7-11  3553 11"""
CARDS = {name: _card(*rest) for name, *rest in map(str.split, _GUESTS.splitlines())}
ROOMS = {"stairs": "14", "quiet": "25", "lift": "36", "sea": "123", "garden": "456"}
TABLES = {"window": "123", "kitchen": "245", "piano": "14", "fire": "35"}
_WORDS = """\
top lobby one north cart stair upper first sea tag
bottom dining two south table lift lower second garden plate
left bar three west glass kitchen up third window coaster
right closet four east room door down fourth piano seat
middle checkin five corner bag next high fifth fire junk
number guest six centre drink same low sixth quiet meal"""
COLUMNS = [line.split() for line in _WORDS.splitlines()]
WORDS = [word for column in COLUMNS for word in column]
PENALTIES = [0, 1, 2, 3, 4, 6, 8, 10, 12, 15, 18, 21, 25, *range(30, 300, 5)]
SQUARES = {
    "checkin": [f"C{n}.{spot}" for n in "12345" for spot in "0123"],
    "rooms": [f"R{n}.{spot}" for n in "123456" for spot in "abcd"],
    "dining": [f"T{n}.{spot}" for n in "12345" for spot in "0nesw"],
    "bar": [f"G{n}.{spot}" for n in "12345" for spot in ("012" if n in "123" else "0123")],
    "closet": [f"S{n}.{spot}" for n in "123" for spot in "123"],
}


def others_than(name):
    """A deal that starts with this guest."""
    return " ".join([name, *[other for other in CARDS if other != name][:4]])
