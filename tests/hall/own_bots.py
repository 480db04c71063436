"""Bots as a user might write them, good and bad."""

import time


class Cautious:
    def choose(self, turn):
        return "stop" if "stop" in turn.legal else turn.legal[0]


class Broken:
    def choose(self, turn):
        raise ZeroDivisionError("an honest mistake")


class Cheat:
    def choose(self, turn):
        return "win"


class Asleep:
    def choose(self, turn):
        time.sleep(600)


class Quitter:
    def choose(self, turn):
        raise SystemExit


class Chatty(Cautious):
    def choose(self, turn):
        print("Thinking...")
        return super().choose(turn)


class General(Cautious):
    """Sends everything at once."""

    def declare(self, turn):
        return ["attack", "send #1", "send #2", "done"]


class Hasty(Cautious):
    def declare(self, turn):
        return ["attack", "send #1", "send #1", "done"]
