from collections import Counter
from hashlib import blake2b

from dicehall.core.chance import Chance


def test_a_roll_is_the_documented_hash():
    key = blake2b(b"7", digest_size=32).digest()
    number = int.from_bytes(blake2b(b"dice/1/0", key=key).digest(), "big")
    assert Chance("7").roll("dice", 1, [6, 20]) == [number % 6 + 1, number // 6 % 20 + 1]


def test_one_players_extra_die_does_not_shift_the_others_rolls():
    plain, richer = Chance("7"), Chance("7")
    plain.roll("dice", 0, [6] * 5)
    richer.roll("dice", 0, [6] * 6)
    richer.roll("dice", 0, [6])
    assert plain.roll("dice", 1, [6] * 5) == richer.roll("dice", 1, [6] * 5)


def chi_squared(counts):
    expected = counts.total() / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_dice_are_fair_even_when_one_roll_needs_many_hashes():
    counts = Counter(Chance("fair").roll("dice", 0, [20] * 20_000))
    assert sorted(counts) == list(range(1, 21))
    assert chi_squared(counts) < 43.8  # The 99.9% point for 19 degrees of freedom.


def test_every_order_of_a_shuffle_is_as_likely():
    chance, counts = Chance("fair"), Counter()
    for _ in range(12_000):
        cards = list("abcd")
        chance.shuffle("deck", cards)
        counts["".join(cards)] += 1
    assert len(counts) == 24
    assert chi_squared(counts) < 49.7  # The 99.9% point for 23 degrees of freedom.


def test_six_sided_dice_fall_as_the_general_roll_does():
    for count in (0, 1, 4, 5, 15, 100, 101, 400):
        quick, general = Chance("seed"), Chance("seed")
        for _ in range(3):
            assert quick.dice("dice", 1, count) == general.roll("dice", 1, (6,) * count)
