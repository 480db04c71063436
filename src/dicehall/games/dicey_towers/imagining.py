"""Redeals what a seat does not know, for `turn.imagine()`.

A co-op world keeps the seat's own cards, the card that it just passed, who is full, and how many
numbers the hotel holds. Other areas start as last seen, and get the writes that the seat has not
seen in random squares: it does not try to read the clues.
"""

from collections import Counter
from random import Random

from dicehall.core.chance import Chance
from dicehall.games.dicey_towers.coop import Coop, in_order
from dicehall.games.dicey_towers.hotel import AREA_OF, AREA_SQUARES, AREAS
from dicehall.games.dicey_towers.memory import Memory
from dicehall.games.dicey_towers.shift import Shift
from dicehall.games.dicey_towers.solo import POSITIONS, Solo


def _forget(world: Shift, seat: int, rng: Random) -> Memory:
    world.chance = Chance.imagined(rng)
    world.log = world.log.known_to(seat)
    memory = Memory(seat, world.log.history(seat))
    world.squares = dict(memory.squares)
    unseen = [name for name in world.box.guests if name not in memory.guests.values()]
    rng.shuffle(unseen)
    names = [memory.guests.get(place + 1) or unseen.pop() for place in range(len(world.guests))]
    world.guests = tuple(world.box.guests[name] for name in names)
    return memory


def redeal_solo(world: Solo, rng: Random) -> None:
    memory = _forget(world, 0, rng)
    unseen = [area for area in AREAS if area not in memory.positions.values()]
    rng.shuffle(unseen)
    world.row = tuple(memory.positions.get(position) or unseen.pop() for position in POSITIONS)


def redeal_coop(world: Coop, seat: int, rng: Random) -> None:
    others = [other for other in range(world.players) if other != seat]
    full = [other for other in others if world.is_full(other)]
    memory = _forget(world, seat, rng)
    _deal_hands(world, memory, full, rng)
    _catch_up(world, memory, full, rng)
    if world.phase == "pass":
        world.answers = tuple(
            rng.choice(world.hands[other]) if answer and other != seat else answer
            for other, answer in enumerate(world.answers)
        )
    for other in others:
        for index in range(other, len(world.guests), world.players):
            world.show_guest(other, index)
        for area in world.hands[other]:
            world.show_area(other, area)


def _deal_hands(world: Coop, memory: Memory, full: list[int], rng: Random) -> None:
    seat = memory.seat
    hands: list[list[str]] = [[] for _ in world.hands]
    hands[seat] = list(world.hands[seat])
    if memory.just_passed:
        hands[world.left_of(seat)].append(memory.just_passed)
    loose = [area for area in AREAS if not any(area in hand for hand in hands)]
    rng.shuffle(loose)
    if full:
        # Whoever is full most likely holds the cards that were nearest to it.
        loose.sort(key=lambda area: -len(world.free_squares([area])))
    for holder in sorted(range(world.players), key=lambda other: other not in full):
        while len(hands[holder]) < len(world.hands[holder]):
            hands[holder].append(loose.pop())
    world.hands = tuple(map(in_order, hands))


def _catch_up(world: Coop, memory: Memory, full: list[int], rng: Random) -> None:
    unseen = sorted((memory.written - Counter(world.squares.values())).elements())
    rng.shuffle(unseen)
    fixed, kept_free = set(world.hands[memory.seat]), set()
    for holder, hand in enumerate(world.hands):
        if holder in full:
            fixed |= set(hand)
            for square in world.free_squares(hand):
                world.squares[square] = unseen.pop() if unseen else rng.randint(1, 6)
        elif holder != memory.seat:
            spare = rng.choice(world.free_squares(hand) or AREA_SQUARES[hand[0]])
            world.squares.pop(spare, None)
            kept_free.add(spare)
    loose = [square for square, area in AREA_OF.items() if area not in fixed]
    rng.shuffle(loose)
    # A written position can start with numbers that no event accounts for. They are kept.
    total = memory.written.total() - memory.erased
    surplus = min(len(world.squares) - total, memory.erased)
    for square in loose:
        if square in world.squares and surplus > 0:
            del world.squares[square]
            surplus -= 1
        elif square not in world.squares and square not in kept_free and surplus < 0:
            world.squares[square] = unseen.pop() if unseen else rng.randint(1, 6)
            surplus += 1
