"""H20 to H25: counting and matching words."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dicehall
from dicehall.games.dicey_towers import judge_clue
from tests.dicey_towers.cards import WORDS
from tests.dicey_towers.table import BASIC, blunders, finish, play, refusal, team, told

FAMILY = "👨\u200d👩\u200d👧"
ALPHABET = "topne 1sT4:-'\x00\n\x1f\x85\u200d\u0301\ufe0f\ufdfaßİ½…←👩🏽🇬"
QUICK = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def said(text):
    return " ".join(judge_clue(text).words)


def test_h20_a_clue_over_80_characters_is_refused_without_penalty():
    assert said("x" * 80) == "x" * 80
    with pytest.raises(dicehall.IllegalMove, match="80"):
        judge_clue("x" * 81)
    game = team("black 1 | white 4")
    assert "80" in refusal(game, 0, "give 4 to p2: " + "x" * 81)
    assert blunders(game) == 0


@pytest.mark.parametrize(
    "disguise",
    [
        *("TOP", "ｔｏｐ", "𝐭𝐨𝐩", "ⓣⓞⓟ", "tóp", "to\u0301p", "t\u0336o\u0336p\u0336"),
        *("t'op", "t’op", "t‘op", "t＇op", "t\u02bcop"),
        *("t\u200bop", "t\u200dop", "t\u00adop", "t\ufeffop", "\u202etop", "t\u3164op"),
        *("t\u2060op", "t\ufe0fop", "t\U000e0061op"),
    ],
)
def test_h20_case_accents_apostrophes_and_invisible_characters_hide_nothing(disguise):
    verdict = judge_clue(disguise, limit=1, crossed=["top"])
    assert (verdict.words, verdict.blunder) == (["top"], True)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("glaß ﬁrst İT", "glass first it"),
        ("Check-In check\u2011in check-ins", "checkin checkin checkins"),
        ("check in", "check in"),
        ("check-inside", "check inside"),
    ],
)
def test_h20_folding_and_check_in(text, words):
    assert said(text) == words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", ""),
        ("?! ... -> <+$^|~#> — « » …", ""),
        ("top-left_door/x.y", "top left door x y"),
        ("top\x00left\tdoor\u00a0x", "top left door x"),
        ("t3 4b", "t three four b"),
        ("1st2nd t3rd", "first second t third"),
        ("7th 1nd 21st", "7 th one nd two one st"),
        ("1stop", "one stop"),
        ("стол 部屋 방", "стол 部屋 방"),
        ("🛏🍸top★€", "🛏 🍸 top ★ €"),
        ("👍🏽👍", "👍🏽 👍"),
        (FAMILY * 2, f"{FAMILY} {FAMILY}"),
        ("👩🏽\u200d🍳", "👩🏽\u200d🍳"),
        ("🏳\ufe0f\u200d🌈", "🏳\u200d🌈"),
        ("🍸\u200d top", "🍸 top"),
        ("🇬🇧🇫🇷", "🇬🇧 🇫🇷"),
    ],
)
def test_h21_what_a_word_is(text, words):
    assert said(text) == words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("10 14 18", "10 14 18"),
        ("19 09 101", "one 9 0 9 one 0 one"),
        ("123456 7", "one two three four five six 7"),
        ("² ③ ４ ٥ 6\ufe0f\u20e3 ١٢", "two three four five six 12"),
        ("1st 2ND 3rd 4th 5th 6ᵗʰ", "first second third fourth fifth sixth"),
        ("center centers topcenter epicenter", "centre centres top centre epicenter"),
        ("←→↑↓ ⬅➡⬆⬇\ufe0f", "left right up down left right up down"),
    ],
)
def test_h22_numbers_and_arrows_become_words(text, words):
    assert said(text) == words


def test_h22_other_emoji_match_nothing():
    assert not judge_clue("🔝 🚪 ↗ 👈", limit=4, crossed=WORDS).blunder
    assert judge_clue("➡", crossed=["right"]).blunder
    assert judge_clue("2", crossed=["two"]).blunder


@pytest.mark.parametrize("word", ["glass", "glasses", "stairs", "sixes", "top's", "topes"])
def test_h23_a_plural_matches(word):
    assert judge_clue(word, crossed=["glass", "stair", "six", "top"]).blunder


@pytest.mark.parametrize("word", ["stop", "topmost", "topp", "tpo", "topses", "glas", "upper"])
def test_h23_nothing_else_matches(word):
    verdict = judge_clue(word, crossed=["glass", "top", "up"])
    assert (verdict.words, verdict.blunder) == ([word], False)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("toprow", "toprow"),
        ("northwest", "north west"),
        ("upstairs", "up stairs"),
        ("tabletwonorth", "table two north"),
        ("suitealphaport", "suite alpha port"),
        ("bedroom starboard", "bedroom starboard"),
        ("up" * 40, " ".join(["up"] * 40)),
    ],
)
def test_h24_words_run_together_are_taken_apart(text, words):
    assert said(text) == words


def with_words(folder, *words):
    """A pack whose only words are these, under die 1."""
    header = ",".join(f"die {face}" for face in range(1, 7))
    (folder / "words.csv").write_text("\n".join([header, *(f"{word},,,,," for word in words)]))
    return folder


@pytest.mark.parametrize(("run", "parts"), [("wxyz", ["w", "xyz"]), ("pqr", ["pq", "r"])])
def test_h24_fewest_parts_win_and_then_the_longest_first_part(tmp_path, run, parts):
    pack = with_words(tmp_path, "w", "xyz", "wx", "y", "z", "p", "qr", "pq", "r")
    game = play(team("black 6 | white 1", pack=pack), f"give 1 to p2: {run}")
    assert told(game, "clue")[0]["words"] == parts


def test_h25_every_word_counts():
    assert not judge_clue("the the the", limit=3).blunder
    assert judge_clue("the the the the", limit=3).blunder
    assert judge_clue("northwest", limit=1).blunder
    assert judge_clue("northwest", limit=2, crossed=["west"]).blunder
    assert not judge_clue("bedroom", limit=1, crossed=["room"]).blunder


@pytest.mark.parametrize("word", ["Top", "check-in", "center", "2"])
def test_a_caller_may_spell_a_crossed_word_as_a_player_would(word):
    assert judge_clue(word, crossed=[word]).blunder


def test_a_pack_may_spell_centre_either_way(tmp_path):
    game = team("next rolls 1 1 1 1 1 1", pack=with_words(tmp_path, "Center"))
    assert blunders(play(game, "give 1 to p2: center")) == 1


def test_bots_keep_quiet_when_a_pack_crosses_out_all_their_words(tmp_path):
    words = ["one", "first", "alpha", "two", "second", "bravo", "port", "west", "left"]
    game = team("round 12", f"crossed {' '.join(words)}", pack=with_words(tmp_path, *words))
    assert blunders(finish(game, BASIC)) == 0


@QUICK
@given(st.lists(st.sampled_from(WORDS), max_size=7), st.sampled_from(["", " ", "-", "\u200b"]))
def test_no_way_of_joining_listed_words_lowers_their_count(words, glue):
    assert judge_clue(glue.join(words)).words == words


@QUICK
@given(st.text(ALPHABET, max_size=80))
def test_any_text_is_judged_at_the_table_as_judge_clue_judges_it(text):
    game = play(team("black 3 | white 4 | crossed top one"), f"give 4 to p2: {text}")
    verdict = judge_clue(text, limit=3, crossed=["top", "one"])
    assert (told(game, "clue")[0]["words"], blunders(game)) == (verdict.words, verdict.blunder)
    assert all(word.split() == [word] for word in verdict.words)
