"""Bots as a user might write them, good and bad."""

import ctypes
import os
import signal
import subprocess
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


class Stuck(Cautious):
    """Hangs at its second turn, in C code that keeps the interpreter's lock and heeds no signal."""

    def choose(self, turn):
        if turn.view["round"] == 2:
            signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
            ctypes.PyDLL(None).sleep(600)
        return super().choose(turn)


class Delegator:
    """Waits for another program, which holds the command's output open while it lives."""

    def choose(self, turn):
        subprocess.run(["sleep", "600"])


class Crasher:
    def choose(self, turn):
        os._exit(3)


class Ditherer:
    def choose(self, turn):
        return "close" if "close" in turn.legal else "check 1"
