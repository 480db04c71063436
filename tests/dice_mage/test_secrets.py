"""M5: nothing that a seat is handed depends on a secret, and `imagine` keeps what it knows."""

import pytest

import dicehall

from .table import GUARD, KNIGHT, SCOUT, Table, cast, dealt, start

BOLT = "Lightning Bolt"
PUBLIC = {
    "pool": "Griffin Rider, Siege Lancer",
    "p1_units": f"{KNIGHT}, Longbow Sentry",
    "p1_hand": f"{BOLT}, Mist Caller",
    "p1_mana": "R U",
    "p1_gold": 3,
    "p2_units": f"{GUARD}, {SCOUT}",
    "next_rolls": "1 2 3 4 5",
}
SECRETS = [
    {"seed": 1, "p2_hand": "Duress, Earthquake", "p2_traps": "Counterspell, Unsummon"},
    {"seed": 2, "p2_hand": "Bloodlust, Soul Drain", "p2_traps": "Sureshot Snipe, Spider Web"},
]
STORY = [
    *(f"play {BOLT}", "target #3", "pass", "play Mist Caller", "pass", "attack", "pass"),
    *("send #1", "done", "pass", "done", "pass", "end", "roll", "end"),
]
PROBES = ["play Duress", "play Soul Drain", "fire Unsummon", "discard Earthquake", "take Duress"]


def refusal(game, move):
    with pytest.raises(dicehall.IllegalMove) as error:
        game.clone().play(0, move)
    return str(error.value)


def everything_in(game):
    t = Table(game)
    return game.view(0), game.view(1), game.events(1), [t.deck(name) for name in t.view["decks"]]


def handed_to_player_one(game):
    turn = game.turn(0)
    bots = ("basic", "random", "strong:10") if game.to_move == (0,) else ()
    return {
        "views": (game.view(0), game.view(None)),
        "events": (game.events(0), game.events(None), turn.history),
        "moves": (game.to_move, game.legal_moves(0)),
        "refusals": [refusal(game, move) for move in PROBES],
        "bots": [dicehall.bot("dice-mage", name).choose(game.turn(0)) for name in bots],
        "imagined": everything_in(turn.imagine()),
    }


def test_m5_two_games_that_differ_only_in_secrets_look_the_same_throughout():
    one, other = (start(**PUBLIC, **secrets) for secrets in SECRETS)
    assert one.game.view(1) != other.game.view(1)
    for move in STORY:
        seen = [handed_to_player_one(t.play(move).game) for t in (one, other)]
        assert seen[0] == seen[1], move


def test_m5_the_other_players_draws_and_choice_of_trap_stay_secret():
    scene = {"active": "p2", "pool": "", "p2_gold": 9, "p2_unlocked": "traps"}
    one, other = (start(seed=seed, **scene).play("open pyro 2", "buy trap") for seed in (1, 2))
    assert (one.p2["hand"], one.legal) != (other.p2["hand"], other.legal)
    assert handed_to_player_one(one.game) == handed_to_player_one(other.game)
    one.play(one.legal[0])
    other.play(other.legal[-1])
    assert handed_to_player_one(one.game) == handed_to_player_one(other.game)
    assert one.told("set", "cards", seat=1) == [one.p2["traps"]]
    assert one.told("drew", "cards", seat=1) == [one.p2["hand"]]


def test_m5_a_search_shows_the_other_player_nothing():
    scene = {"active": "p2", "pool": "", "p2_hand": "Demonic Tutor", "p2_mana": "B"}
    one, other = (start(seed=seed, **scene).play("play Demonic Tutor") for seed in (1, 2))
    assert handed_to_player_one(one.game) == handed_to_player_one(other.game)
    one.play("take Duress")
    other.play("take Blood Moon")
    assert handed_to_player_one(one.game) == handed_to_player_one(other.game)


def test_m5_duress_shows_the_hand_to_its_caster_alone():
    t = cast("Duress", p2_hand=f"{BOLT}, Archivist")
    assert t.told("looked", "cards", seat=0) == [["Archivist", BOLT]]
    assert "Archivist" not in str([t.view, t.game.events(None)])


def test_m44_passing_for_the_turn_is_secret_until_a_window_is_skipped():
    scene = {**PUBLIC, **SECRETS[0]}
    one, other = (start(**scene).play("play Mist Caller", move) for move in ("pass", "pass turn"))
    assert handed_to_player_one(one.game) == handed_to_player_one(other.game)
    assert Table(other.game.turn(0).imagine()).play("attack").asked == "p2 window"
    assert Table(other.game.turn(1).imagine()).play("attack").asked == "p1 attackers"


def worlds(t, seat=0):
    turn = t.game.turn(seat)
    return [Table(turn.imagine()) for _ in range(12)]


def hands(t):
    return {tuple(world.p2["hand"]) for world in worlds(t)}


def test_imagine_draws_afresh_all_that_is_unknown():
    t = start(**{**PUBLIC, **SECRETS[0]})
    imagined = worlds(t)
    assert all(w.game.view(0) == t.game.view(0) and w.census() == t.census() for w in imagined)
    assert len({tuple(w.p2["hand"]) for w in imagined}) > 6
    assert len({tuple(w.p2["traps"]) for w in imagined}) > 6
    assert len({tuple(w.deck("mercenaries")) for w in imagined}) == 12
    assert len({tuple(w.next_turn().p2["roll"]) for w in imagined}) > 6


def test_imagine_keeps_the_hand_that_duress_showed():
    t = cast("Duress", p2_hand=f"{BOLT}, Archivist, Earthquake")
    assert hands(t) == {("Archivist", "Earthquake", BOLT)}
    assert hands(t.play("pluck Archivist")) == {("Earthquake", BOLT)}


def bounced_mist_caller():
    t = start(
        active="p2", p2_units="Mist Caller", p2_hand="Mist Caller", p2_mana="U", p1_traps="Unsummon"
    )
    return t.play("attack", "pass", "send #1", "done", "fire Unsummon", "target #1")


def test_imagine_keeps_a_bounced_card_in_the_hand():
    imagined = hands(bounced_mist_caller())
    assert all("Mist Caller" in hand for hand in imagined)
    assert len(imagined) > 3


def test_imagine_lets_go_of_a_known_card_once_a_copy_is_played():
    assert len(hands(bounced_mist_caller().play("play Mist Caller"))) > 3


def test_imagine_keeps_what_went_under_a_deck_until_it_is_shuffled():
    t = cast(BOLT, p2_units="Ember Pyromaniac", p1_gold=6).play("target #1")
    for seat in (0, 1):
        assert {tuple(w.deck("pyro")[-2:]) for w in worlds(t, seat)} == {(BOLT, "Ember Pyromaniac")}
    assert len({w.deck("pyro")[-1] for w in worlds(t.play("open pyro 2"))}) > 3


def test_imagine_follows_a_known_card_from_the_deck_to_the_hand():
    t = cast(BOLT, p2_units="Mist Caller", p2_hand="Archivist", cryo_deck="").play("target #1")
    assert hands(t) == {("Archivist", "Mist Caller")}


def test_imagine_keeps_the_traps_put_back_for_their_buyer_only():
    t = start(p1_gold=3, p1_unlocked="traps").play("buy trap")
    assert all(world.legal == t.legal for world in worlds(t))
    under = tuple(t.play(t.legal[0]).deck("traps")[-2:])
    assert {tuple(world.deck("traps")[-2:]) for world in worlds(t, 0)} == {under}
    assert len({tuple(world.deck("traps")[-2:]) for world in worlds(t, 1)}) > 6


def test_imagine_deduces_the_other_hand_from_a_search():
    t = cast("Demonic Tutor", p2_hand="Blood Moon, Soul Drain")
    assert all(world.legal == t.legal for world in worlds(t))
    assert hands(t.play("take Duress")) == {("Blood Moon", "Soul Drain")}


def test_imagine_keeps_what_the_end_of_the_game_showed():
    t = start(p1_units=GUARD, p2_life=1, p2_hand="Duress, Earthquake").attack(1)
    assert hands(t) == {("Duress", "Earthquake")}


@pytest.mark.parametrize("seed", range(3))
def test_an_imagined_game_fits_the_seat_at_every_moment(seed):
    t, bot = dealt(seed), dicehall.bot("dice-mage", "random")
    box = t.census()
    while t.game.outcome is None:
        game, mover = t.game, t.game.to_move[0]
        t.play(bot.choose(game.turn(mover)))
        for seat in (0, 1):
            world = game.turn(seat).imagine()
            assert world.view(seat) == game.view(seat)
            assert world.legal_moves(seat) == game.legal_moves(seat)
        assert Table(world).census() == box
