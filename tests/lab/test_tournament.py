"""`dicehall tournament`, and its ratings."""

import json
from itertools import combinations
from math import log, log10, sqrt
from random import Random
from statistics import fmean, stdev

import pytest

import dicehall
from dicehall.cli.tournament import tournament
from dicehall.lab.ratings import Meeting, rate
from tests.test_cli import TOWERS, as_json

INF = float("inf")


def played(ratings, deals, rng, luck=0.0):
    """Games on Elo's own curve. On a share `luck` of the deals, one die decides every game."""
    meetings = []
    for deal in range(deals):
        die = rng.random() if rng.random() < luck else None
        for one, other in combinations(range(len(ratings)), 2):
            chance = 1 / (1 + 10 ** ((ratings[other] - ratings[one]) / 400))
            rolls = (rng.random(), rng.random()) if die is None else (die, 1 - die)
            meetings += [Meeting(deal, one, other, float(roll < chance)) for roll in rolls]
    return meetings


def by_zermelo(players, meetings):
    """The same model by Zermelo's iteration, which shares nothing with `rate`."""
    wins, met = [(players - 1) / 2] * players, dict.fromkeys(combinations(range(players), 2), 1)
    for _, one, other, result in meetings:
        wins[one], wins[other] = wins[one] + result, wins[other] + 1 - result
        met[one, other] += 1
    power = [1.0] * players
    for _ in range(150):
        for player in range(players):
            weights = (n / (power[a] + power[b]) for (a, b), n in met.items() if player in (a, b))
            power[player] = wins[player] / sum(weights)
    elo = [400 * log10(it) for it in power]
    return [1500 + it - fmean(elo) for it in elo]


def test_ratings_and_intervals_match_another_method_and_the_jackknife():
    deals = 80
    meetings = played([1700, 1550, 1450, 1300], deals, Random(1), luck=0.6)
    without = [by_zermelo(4, [m for m in meetings if m.deal != deal]) for deal in range(deals)]
    for rating, expected, others in zip(
        rate(4, meetings), by_zermelo(4, meetings), zip(*without, strict=True), strict=True
    ):
        error = stdev(others) * (deals - 1) / sqrt(deals)
        assert rating.value == pytest.approx(expected, abs=0.01)
        assert rating.interval[1] - rating.value == pytest.approx(1.99 * error, rel=0.05)


@pytest.mark.parametrize(("deals", "luck"), [(5, 0), (30, 0.8)])
def test_about_95_intervals_in_100_hold_the_true_rating(deals, luck):
    truth, rng = [1650, 1500, 1350], Random(2)
    found = [rate(3, played(truth, deals, rng, luck)) for _ in range(200)]
    holds = [low < truth[n] < high for it in found for n, (_, (low, high)) in enumerate(it)]
    assert 0.93 <= fmean(holds) <= 0.99


@pytest.mark.parametrize("games", [2, 100, 20_000])
def test_a_bot_that_wins_everything_gets_a_finite_rating_and_a_wide_interval(games):
    best, worst = rate(2, [Meeting(n // 2, 0, 1, 1) for n in range(games)])
    assert best.value - worst.value == pytest.approx(400 / log(10) * log((games + 0.5) / 0.5))
    assert best.interval[1] - best.value > 200
    assert (best.interval[0] > worst.interval[1]) == (games > 2)


@pytest.mark.slow
def test_every_pair_plays_the_same_deals_from_both_seats_and_the_table_is_its_records(tmp_path):
    bots = ["random", "basic", "tests.hall.own_bots:Cautious"]
    words = ("tournament", *TOWERS, "--bots", ",".join(bots), "--games", 20)
    result = as_json(*words, "--records", tmp_path)
    records = [json.loads(path.read_text()) for path in tmp_path.iterdir()]
    seatings = [(a, b, f"0/{n}") for a in bots for b in bots if a != b for n in range(10)]
    assert sorted((*it["names"], it["seed"]) for it in records) == sorted(seatings)
    ratings = [bot["rating"] for bot in result["bots"]]
    assert result["bots"][0]["name"] == "basic" and ratings == sorted(ratings, reverse=True)
    for bot in result["bots"]:
        for rival, cell in bot["results"].items():
            met = [it for it in records if {*it["names"]} == {bot["name"], rival}]
            wins = [
                dicehall.load(it).outcome.winners == (it["names"].index(bot["name"]),) for it in met
            ]
            assert (cell["wins"], cell["draws"] + cell["losses"]) == (sum(wins), 20 - sum(wins))


def test_teammates_are_rated_by_the_mean_score_of_their_teams(tmp_path, capsys):
    late = ["position=round: 14"]
    flags = {"games": 3, "option": late, "jobs": 1, "move_seconds": INF}
    tournament("dicey-towers", "random,basic", **flags, records=tmp_path, as_json=True)
    records = [json.loads(path.read_text()) for path in tmp_path.iterdir()]
    assert len(records) == 9
    for bot in json.loads(capsys.readouterr().out)["bots"]:
        scores = [dicehall.load(r).outcome.scores[0] for r in records if bot["name"] in r["names"]]
        assert bot["rating"] == pytest.approx(fmean(scores))
    tournament("dicey-towers", "random,basic", **flags)
    assert "each team of two" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("bots", "cause"),
    [
        ("basic", "2 to 32 bots"),
        ("basic,random,basic", "basic twice"),
        ("basic,bsic", "mean basic"),
    ],
)
def test_a_wrong_list_of_bots_is_refused(bots, cause):
    with pytest.raises(dicehall.BadInput, match=cause):
        tournament("dice-mage", bots)
