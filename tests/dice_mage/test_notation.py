"""How moves may be typed, what a refusal says, and what the view and the events tell."""

import pytest

from .table import GUARD, KNIGHT, SCOUT, cast, several, start, unit_card


def last_move(t):
    return t.game.record()["moves"][-1]["move"]


@pytest.mark.parametrize("typed", ["send #2", " SEND   scout archer ", "send Scout Archer #2"])
def test_a_unit_is_named_by_number_name_or_both(typed):
    t = start(p1_units=f"{GUARD}, {SCOUT}", p2_units=SCOUT).play("attack", typed)
    assert last_move(t) == "send #2"


def test_names_are_told_apart_by_their_place_in_a_block():
    t = start(p1_units=GUARD, p2_units=GUARD).attack(1).play(f"block {GUARD} with {GUARD}")
    assert last_move(t) == "block #1 with #2"


def test_a_curly_apostrophe_is_forgiven():
    assert last_move(start(p1_units="Knight's Squire").play("use knight’s squire")) == "use #1"


def test_a_name_that_fits_two_units_asks_for_a_number():
    t = start(p1_units=several(GUARD, 2)).play("attack")
    t.refuses(f"send {GUARD}", "could be send #1 or send #2")
    t.refuses(f"send {SCOUT} #1", "is not a move now")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("BUY DIE", "It costs 4 gold, and you have 1."),
        ("upgrade knight atk", "Unlock Knight first."),
        ("recruit guard infantry", "Unlock Infantry first."),
        ("recruit Archivist", "No such unit is in the stacks or the pool."),
        ("play duress", "It costs 1 black mana, and you have 0."),
        ("play Bloodlust", "No such card is in your hand."),
        ("use archivist", "Archivist #2 is tapped."),
        ("use #1", "You have no such ability."),
        ("attack", "None of your units is ready"),
        ("dance", "'dance' is not a move now."),
        ("", "Play end."),
    ],
)
def test_a_refused_action_names_its_cause(move, reason):
    units = f"{GUARD} (sick), Archivist (tapped)"
    start(p1_gold=1, p1_hand="Duress", p1_units=units).refuses(move, reason)


def test_a_refusal_is_about_your_own_unit_of_that_name():
    t = start(
        active="p2",
        p1_units=f"{GUARD}, Longbow Sentry, {KNIGHT}",
        p2_units=f"{GUARD} (sick), Longbow Sentry (tapped), Griffin Rider",
    )
    t.refuses("use Longbow Sentry", "Longbow Sentry #5 is tapped")
    t.play("attack").refuses(f"send {GUARD}", f"{GUARD} #4 has summoning sickness")
    t.refuses(f"send {KNIGHT}", f"{KNIGHT} #3 is not yours")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (f"block Griffin Rider with {KNIGHT}", "Only a FLYING or RANGED unit can block"),
        (f"block {GUARD} with {GUARD}", f"{GUARD} #4 is tapped"),
        (f"block {SCOUT} with #5", f"{SCOUT} #3 is not attacking"),
        ("block #1 with #3", f"{SCOUT} #3 is not yours"),
        ("block #2 with #6", f"{SCOUT} #6 is already blocking"),
        ("block", "is not a move now"),
    ],
)
def test_a_refused_block_names_its_cause(move, reason):
    theirs = f"{GUARD} (tapped), {KNIGHT}, {SCOUT}"
    t = start(p1_units=f"{GUARD}, Griffin Rider, {SCOUT}", p2_units=theirs).attack(1, 2)
    t.play("block #1 with #6").refuses(move, reason)


def test_a_refused_target_quotes_the_step():
    t = cast("Pyro Blast", p2_units=f"{GUARD}, Dragon")
    t.refuses("target Dragon", "not a target for: destroy a Cryomancy or neutral unit")


def test_two_abilities_of_one_unit_are_numbered():
    cards = [unit_card("Idol", "END: tap self & ACT: gain 1 gold & ACT(gold 5): gain 1 life")]
    t = start(cards, p1_units="Idol")
    t.refuses("use idol 2", "It costs 5 gold")
    assert t.play("use idol 1").p1["gold"] == 1


def test_an_offer_has_no_objection_exactly_when_it_is_legal():
    t = start(
        p1_gold=4,
        p1_mana="B",
        p1_unlocked="Archer",
        p1_hand="Duress, Bloodlust",
        p1_units="Archivist, Longbow Sentry (sick)",
    )
    offers = t.game.view(0)["offers"]
    assert {o["move"] for o in offers if not o["why_not"]} == set(t.legal) - {"attack", "end"}
    assert {"play Bloodlust", "use #2", "buy face 3"} <= {o["move"] for o in offers if o["why_not"]}
    assert t.game.view(1)["offers"] == t.view["offers"] == []


def test_actions_are_counted_for_one_turn():
    t = start(p1_gold=9, p1_units=GUARD).play("buy die").attack(1)
    assert (t.view["actions"], t.next_turn().view["actions"]) == (2, 0)


def test_the_events_tell_the_story_of_a_combat():
    t = start(p1_units=f"{KNIGHT}, {SCOUT}", p2_units=GUARD).attack(1, 2)
    events = t.play("block #1 with #3", "done").game.events(None)
    assert [{k: v for k, v in event.items() if k != "text"} for event in events] == [
        {"type": "combat", "seat": 0},
        {"type": "attacked", "unit": 1},
        {"type": "attacked", "unit": 2},
        {"type": "blocked", "unit": 1, "source": 3},
        {"type": "damaged", "unit": 3, "source": 1, "amount": 3},
        {"type": "damaged", "unit": 1, "source": 3, "amount": 1},
        {"type": "damaged", "seat": 1, "source": 2, "amount": 2},
        {"type": "died", "seat": 1, "unit": 3},
    ]
