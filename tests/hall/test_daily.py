"""The day's deal and the ladder, at a table."""

import datetime

import pytest

import dicehall
from dicehall.core.daily import played_by_best
from tests.hall.calls import Table, open_hall

DAY = datetime.date(2027, 3, 14)


def daily_table(http, game, date=DAY, **more):
    opened = http.post("/api/daily", json={"game": game, "date": str(date), **more}).json()
    table = Table(http, "dicey-towers", join=False).at(opened)
    assert table.join("Ada", opened["host_token"]).json()["seat"] == 0
    return table


@pytest.mark.parametrize("game", ["dice-and-towers", "dice-mage", "dicey-towers"])
def test_the_hall_deals_the_librarys_game_and_the_first_attempt_counts(http, game):
    table = daily_table(http, game)
    table.act(0, "resign")
    seen = table.see(0)
    assert (seen["challenge"], seen["practice"]) == ({"kind": "daily", "key": "2027-03-14"}, False)
    dealt = dicehall.daily(game, DAY).record()
    assert all(table.record()[key] == dealt[key] for key in ("seed", "players", "options", "rules"))
    assert seen["pack"] is None
    assert table.moved_on(0).see()["challenge"] is None


def test_a_later_attempt_or_a_move_taken_back_is_practice_after_a_restart_too(db):
    with open_hall(db) as http:
        first, later = (daily_table(http, "dice-and-towers", practice=it) for it in (False, True))
        first.play(0, "roll")
        assert not first.see()["practice"]
        first.undo(0, take_back=True)
    with open_hall(db) as http:
        for table in (first, later):
            summary = http.get(f"{table.url}/summary").json()
            assert (summary["practice"], summary["challenge"]["key"]) == (True, "2027-03-14")


def test_a_days_deal_cannot_be_rearranged(http):
    opened = http.post("/api/daily", json={"game": "dice-mage", "date": str(DAY)}).json()
    table = Table(http, "dice-mage", join=False).at(opened)
    assert table.as_host("bots", seat=1, bot="random").status_code == 403
    assert table.as_host("settings", order=[1, 0]).status_code == 403


@pytest.mark.parametrize("date", ["", "today", "2027-02-30", "14/03/2027"])
def test_a_bad_date_is_named(http, date):
    answer = http.post("/api/daily", json={"game": "dice-mage", "date": date})
    assert answer.status_code == 422
    assert "A date is written as 2027-01-31" in answer.json()["detail"]


@pytest.mark.slow
def test_the_best_bot_plays_the_deal_from_its_start_whatever_the_player_did(http):
    table = daily_table(http, "dicey-towers")
    table.act(0, "resign")
    game = played_by_best(dicehall.daily("dicey-towers", DAY))
    assert http.get(f"{table.url}/best").json() == {
        "bot": "strong",
        "won": game.outcome.winners == (0,),
        "score": game.outcome.scores[0],
        "turns": game.turns,
    }
    assert http.get(f"{Table(http, 'dicey-towers').url}/best").status_code == 403


def test_a_rung_sits_under_its_own_name_and_stays_for_a_rematch(http):
    games = {game["name"]: game for game in http.get("/api/games").json()}
    first, second = games["dice-and-towers"]["ladder"][:2]
    assert (first["level"], first["bot"]) == (1, "level:1")
    seats = ("human", "level:1", "level:2", "level:2")
    table = Table(http, "dice-and-towers", seats, mode="odds")
    assert table.names() == ["Ada", first["name"], f"{second['name']} 3", f"{second['name']} 4"]
    table.act(0, "resign")
    assert tuple(seat["kind"] for seat in table.moved_on(0).see()["seats"]) == seats
    beyond = {"game": "dice-mage", "seats": ["human", "level:99"]}
    assert http.post("/api/tables", json=beyond).status_code == 422
