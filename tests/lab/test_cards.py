"""The study of a card. benchmarks/planted_cards.py tries many more, on many more deals."""

import csv
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

import dicehall
from benchmarks.planted_cards import PLANTED
from dicehall.core.game import state_of
from dicehall.core.packs import Pack
from dicehall.core.studies import Dealt
from dicehall.games.dice_mage.bots import policy
from dicehall.games.dice_mage.bots.evaluation import trained_network
from dicehall.games.dice_mage.bots.planner import Planner
from dicehall.games.dice_mage.bots.styles import EASY
from dicehall.games.dice_mage.cards.catalogue import PACKS
from dicehall.games.dice_mage.study.card_tester import CardTester
from dicehall.games.dice_mage.study.dealing import changed_cards
from dicehall.games.dice_mage.study.plan import offered_to
from dicehall.lab import cards as lab_cards
from dicehall.lab.cards import CardStudy, gain_interval
from dicehall.lab.study import Study
from dicehall.lab.workers import WorkerPool
from tests.dice_mage import table

PINNED = PACKS.read(table.PINNED)
ROWS = {row["name"]: row for row in csv.DictReader(PLANTED.read_text().splitlines())}


def with_cards(*names, **edits):
    sheets = PINNED.to_json()
    sheets["cards"] += [{key: cell for key, cell in ROWS[name].items() if cell} for name in names]
    for row in sheets["cards"]:
        row |= edits.get(row["name"], {})
    return Pack.from_json(sheets)


def card_study(folder, pack, deals, other_deals=0):
    study = Study("dice-mage", pack, "0")
    return CardStudy(folder, study, study.plan.cards, PINNED, deals, other_deals)


def searcher_of(game, card):
    planner = Planner(trained_network().log_odds, rng := Random(1))
    return CardTester(state_of(game).catalogue.cards[card], EASY, planner, rng)


def effects(cards):
    for tasks in cards.rounds():
        list(cards.play(tasks, WorkerPool(1)))
    return {card.name: card for card in cards.effects()}


@pytest.mark.slow
def test_planted_cards_are_told_apart(tmp_path):
    pack = with_cards("Plague Idol", "Gilded Page", "Pikeman")
    found = effects(card_study(tmp_path, pack, deals=24))
    assert found["Plague Idol"].verdict == "too strong"
    assert found["Gilded Page"].effect < 0 < found["Gilded Page"].played
    assert found["Pikeman"].verdict != "too strong"
    assert found["Gilded Page"].effect < found["Pikeman"].effect < found["Plague Idol"].effect


def test_a_card_that_cannot_be_paid_for_is_said_never_to_have_been_played(tmp_path):
    (card,) = effects(card_study(tmp_path, with_cards("King's Ransom"), deals=1)).values()
    assert str(card).startswith("King's Ransom was never played in its 1 deal,")


@pytest.mark.parametrize(
    ("card", "position", "moves"),
    [
        ("Ashfall", "p1 hand: Ashfall\np1 mana: R", ["play Ashfall"]),
        ("Wither Mage", "p1 units: Wither Mage #9", ["use #9", "target #2"]),
        ("Pitfall", "p1 traps: Pitfall\nactive: p2\nphase: combat", ["fire Pitfall"]),
    ],
)
def test_the_search_uses_a_card_that_the_rules_of_thumb_pass_over(card, position, moves):
    enemies = "\np2 units: Guard Infantry #1, Crimson Hellkite #2\np1 life: 15"
    game = dicehall.new_game(
        "dice-mage", seed=1, pack=with_cards(card), position=position + enemies
    )
    duel, tester = state_of(game), searcher_of(game, card)
    assert policy.choose(duel, EASY)[0] != moves[0]
    for move in moves:
        assert tester.choose(duel) == (move,)
        game.play(0, move)


def test_the_search_can_weigh_a_card_that_is_paid_for_with_its_own_second_copy():
    pack = with_cards(**{"Mind Over Matter": {"copies": "2"}})
    position = "p1 hand: Mind Over Matter, Mind Over Matter\np1 mana: 9U\np2 units: Scout Archer"
    game = dicehall.new_game("dice-mage", seed=1, pack=pack, position=position)
    assert searcher_of(game, "Mind Over Matter").choose(state_of(game))[0] in game.legal_moves(0)


def test_a_card_is_changed_by_its_rules_or_its_token_and_not_by_its_looks():
    edits = {"Dragon": {"atk": "9"}, "Duress": {"cost": "9B"}, "Unsummon": {"flavour": "Gone."}}
    changed = changed_cards(with_cards("Ashfall", **edits), PINNED)
    assert sorted(changed) == ["Ashfall", "Dragon Rider", "Duress"]


def test_a_card_counts_as_drawn_if_the_seat_drew_it_or_it_was_on_sale():
    position = (
        "p1 gold: 40\np1 unlocked: Knight\npool: Siege Lancer\nmercenaries deck: Griffin Rider\n"
        "pyro deck: Earthquake"
    )
    game = dicehall.new_game("dice-mage", seed=1, pack=PINNED, position=position)
    game.play(0, "recruit Siege Lancer")
    game.play(0, "open pyro 2")
    mine, theirs = (offered_to(game, seat, state_of(game).catalogue) for seat in (0, 1))
    basic = {"Guard Infantry", "Scout Archer", "Worthy Knight"}
    assert (theirs - basic, mine - theirs) == ({"Siege Lancer", "Griffin Rider"}, {"Earthquake"})


def test_effects_are_paired_by_deal_a_doubtful_card_gets_more_and_a_stop_loses_nothing(
    tmp_path, monkeypatch
):
    """On made-up games: Ashfall wins 3 deals in 20 that others lose, and Duress wins none."""
    played = []

    def play(study, task):
        played.append(task)
        best = {"Ashfall": 13, "Duress": 0}.get(task.dealt, 10)
        return Dealt(float(task.deal % 20 < best), True)

    monkeypatch.setattr(lab_cards, "_play", play)
    pack = with_cards("Ashfall")
    stopped = card_study(tmp_path, pack, 40, 20)
    next(stopped.play(next(stopped.rounds()), WorkerPool(1)))
    found = effects(card_study(tmp_path, pack, 40, 20))
    assert len(played) == len(set(played))
    ashfall = found["Ashfall"]
    assert (ashfall.effect, ashfall.deals, ashfall.verdict) == (0.15, 160, "unclear")
    assert (found["Duress"].effect, found["Unsummon"].effect) == (-0.5, 0)
    assert replace(ashfall, limit=0.05).verdict == "too strong"


@pytest.mark.parametrize(("wins_in_ten", "warnings"), [(6, 0), (9, 1)])
def test_a_deck_that_wins_whatever_is_dealt_is_named(tmp_path, monkeypatch, wins_in_ten, warnings):
    monkeypatch.setattr(lab_cards, "_play", lambda _, task: Dealt(task.deal % 10 < wins_in_ten, 1))
    cards = card_study(tmp_path, with_cards("Ashfall"), 50)
    assert effects(cards)["Ashfall"].effect == 0
    assert [text[:28] for text in cards.deck_warnings()] == [
        "The Pyromancy deck is too st"
    ] * warnings


@pytest.mark.parametrize("deals", [5, 150])
def test_the_interval_holds_the_true_effect_about_95_times_in_100(deals):
    rng = Random(1)
    samples = [rng.choices([1, 0, -1], [0.2, 0.75, 0.05], k=deals) for _ in range(600)]
    assert fmean(low <= 0.15 <= high for low, high in map(gain_interval, samples)) >= 0.935
