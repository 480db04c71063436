import datetime

import pytest

import dicehall

DAY = datetime.date(2027, 3, 14)


def opening(game, date):
    """What seat 0 has seen after some moves that take no thought."""
    dealt = dicehall.daily(game, date)
    for _ in range(3):
        seat = dealt.to_move[0]
        dealt.play(seat, dealt.legal_moves(seat)[0])
    return repr((dealt.view(0), dealt.events(0)))


@pytest.mark.parametrize("game", ["dice-and-towers", "dice-mage", "dicey-towers"])
def test_the_deal_follows_from_the_date_alone(game):
    assert dicehall.daily(game, DAY).record()["seed"] == f"daily/{game}/2027-03-14"
    assert opening(game, DAY) == opening(game, datetime.datetime(2027, 3, 14, 23, 59))
    week = {opening(game, DAY + datetime.timedelta(days)) for days in range(7)}
    assert len(week) > 3


@pytest.mark.parametrize("date", ["2027-03-14", None, 20270314])
def test_the_day_must_be_a_date(date):
    with pytest.raises(dicehall.BadInput, match=r"The day is a datetime\.date"):
        dicehall.daily("dice-mage", date)
