"""A whole bot. Try: dicehall serve --bot examples.cautious:Cautious"""

from dicehall import Turn


class Cautious:
    def choose(self, turn: Turn) -> str:
        if "stop" in turn.legal and turn.view["worth"] > 25:
            return "stop"
        return turn.legal[0]
