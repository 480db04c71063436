"""Redeals what a seat does not know, for `turn.imagine()`.

A co-op world keeps the seat's own cards, where the others can have gone, who is full, and how many
numbers the hotel holds. Other areas start as last seen, and get the writes that the seat has not
seen in random squares: it does not try to read the clues.
"""

from collections import Counter
from itertools import permutations
from math import prod
from random import Random

from dicehall.core.chance import Chance
from dicehall.games.dicey_towers.coop import Coop, in_order
from dicehall.games.dicey_towers.hotel import AREA_OF, AREA_SQUARES, AREAS
from dicehall.games.dicey_towers.memory import Memory
from dicehall.games.dicey_towers.shift import Shift
from dicehall.games.dicey_towers.solo import POSITIONS, Solo


def drop_secrets(world: Shift, seat: int, rng: Random) -> None:
    """The seed and what others once saw stay secret even when the game is over."""
    world.chance = Chance.imagined(rng)
    world.log = world.log.known_to(seat)


def _forget(world: Shift, seat: int, rng: Random) -> Memory:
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
    hand = world.hands[world.turn]
    if world.phase == "act" and not (world.recipients(world.turn) or world.filled_squares(hand)):
        # That player was not skipped, so they have a number to erase (H13).
        world.squares[rng.choice(world.free_squares(hand))] = rng.randint(1, 6)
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
    loose = [area for area in AREAS if area not in world.hands[seat]]
    holders = [other for other, hand in enumerate(world.hands) if other != seat for _ in hand]
    deals = [dict(zip(order, holders, strict=True)) for order in permutations(loose)]

    def odds(deal: dict[str, int]) -> float:
        return prod(memory.whereabouts[area][holder] for area, holder in deal.items())

    def gaps(deal: dict[str, int]) -> int:
        return len(world.free_squares(area for area, holder in deal.items() if holder in full))

    deals = [deal for deal in deals if odds(deal)]
    # Whoever is full most likely holds the cards that were nearest to it.
    fewest = min(map(gaps, deals))
    deals = [deal for deal in deals if gaps(deal) == fewest]
    deal = rng.choices(deals, [odds(deal) for deal in deals])[0]
    world.hands = tuple(
        hand if holder == seat else in_order([area for area in loose if deal[area] == holder])
        for holder, hand in enumerate(world.hands)
    )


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
            changed = [area for area in hand if area not in memory.untouched] or hand
            spare = rng.choice(world.free_squares(hand) or AREA_SQUARES[changed[0]])
            world.squares.pop(spare, None)
            kept_free.add(spare)
    loose = [square for square, area in AREA_OF.items() if area not in fixed]
    rng.shuffle(loose)
    loose.sort(key=lambda square: AREA_OF[square] in memory.untouched)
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
