"""Lets a test of Dice & Towers read like a turn at the table."""

import pytest

import dicehall


class Story:
    def __init__(self, position="", players=2, mode="odds", seed=1, **options):
        self.game = dicehall.new_game(
            "dice-and-towers", players, seed, mode=mode, position=position, **options
        )

    def play(self, *moves):
        for move in moves:
            self.game.play(self.game.to_move[0], move)
        return self

    def refuses(self, move, because):
        before = self.game.record()
        with pytest.raises(dicehall.IllegalMove, match=because):
            self.play(move)
        assert self.game.record() == before

    def __getitem__(self, field):
        return self.game.view(None)[field]

    @property
    def legal(self):
        return self.game.legal_moves(self.game.to_move[0])

    def scores(self, seat=0):
        return [turn["score"] for turn in self["players"][seat]["turns"]]

    def events(self, kind):
        return [event for event in self.game.events(None) if event["type"] == kind]
