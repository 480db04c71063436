"""H46: what a seat in a team can work out from what it has seen, and from all that was said."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Final, NamedTuple

from dicehall.core.log import Event
from dicehall.games.dicey_towers.box import GUESTS_DEALT, Box
from dicehall.games.dicey_towers.deduction import Request, deduce
from dicehall.games.dicey_towers.hotel import AREA_OF, AREA_SQUARES, AREAS
from dicehall.games.dicey_towers.language.reading import Reading, read
from dicehall.games.dicey_towers.language.talk import hear
from dicehall.games.dicey_towers.memory import Memory
from dicehall.games.dicey_towers.view import View
from dicehall.games.dicey_towers.whereabouts import Whereabouts

_TAKEN_AT_THEIR_WORD: Final = 200.0


class Given(NamedTuple):
    """A die that somebody else was given to write."""

    director: int
    recipient: int
    value: int
    reading: Reading
    whereabouts: Whereabouts
    passes: int

    def likeliest_hand(self) -> tuple[tuple[str, ...], float]:
        hands = self.whereabouts.hands(self.recipient, self.passes)
        return max(hands.items(), key=lambda item: item[1])


class Claim(NamedTuple):
    seat: int
    guest: str
    """Empty if the speaker did not say for whom."""


class Guess(NamedTuple):
    """The hotel as it probably is."""

    squares: dict[str, int]
    askers: dict[str, int]
    """Who wanted each number where it is. Junk, and a number that nothing explains, is absent."""
    unplaced: list[Given]
    """The dice for which the writer chose a square."""


class Beliefs(Memory):
    def __init__(self, box: Box, seat: int, people: Collection[int] = ()) -> None:
        self.box = box
        self.people = people
        self.holders = Whereabouts(seat, (len(AREAS),), people)
        """Replaced at each deal."""
        self.announced: set[str] = set()
        """What this seat has said that it holds, since the last pass."""
        self.askers: dict[str, int] = {}
        self.junk: set[str] = set()
        """The squares where this seat put a die that it had no use for."""
        self.given: list[Given] = []
        self.told: dict[int, str] = {}
        """Other players' guests, by place in the deal, as they gave them in a break."""
        self._requests: dict[str, tuple[int, Request]] = {}
        """Who started on each room and table, and every number that they have asked for there."""
        self._deduced: dict[int, list[str]] = {}
        self.claims: dict[str, Claim] = {}
        self.speakers: set[int] = set()
        """Who has named a guest in a break."""
        self.said: list[str] = []
        """This seat's own messages in the present break."""
        self.clue = Reading()
        """The latest clue."""
        self._pending: Given | None = None
        self._crossed: set[str] = set()
        self._last_units: dict[int, str] = {}
        self._traced: set[int] = set()
        """Which of the dice given have since been seen on a card."""
        self._seen_after = dict.fromkeys(AREAS, 0)
        """How many dice had been given to others when each area was last in sight."""
        super().__init__(seat, ())

    def take_in(self, events: Iterable[Event]) -> None:
        for event in events:
            self.note(event)

    def glance(self, view: View) -> None:
        """Takes in one view in place of a history, like a player who has just sat down."""
        if team := view["team"]:
            self.note({"type": "dealt", "hands": [staff["areas"] for staff in team["staff"]]})
            if team["clue"] and view["die"]:
                self.clue = read(team["clue"]["words"], view["die"], team["crossed"])
        self.guests = {guest["place"]: guest["name"] for guest in view["guests"]}
        self.take_in({"type": "saw area", **card} for card in view["areas"])

    def note(self, event: Event) -> None:
        match event["type"]:
            case "saw area" if self._hands:
                self._compare(event["area"], event["squares"])
                if event["area"] not in self.held:
                    self.holders.see(event["area"])
            case "dealt":
                self.holders = Whereabouts(self.seat, event["hands"], self.people)
            case "gave area":
                self.announced = set()
                self.holders.pass_on(event["area"])
            case "crossed":
                self._crossed.update(event["words"])
            case "clue":
                self._overhear(event)
            case "wrote" if self._pending and event["seat"] != self.seat:
                self.given.append(self._pending)
                self._seen_after |= dict.fromkeys(self.held, len(self.given))
            case "marked":
                self._mark(event["square"])
            case "break":
                self.said = []
            case "said":
                self._listen(event["seat"], event["said"])
        if event["type"] == "wrote":
            self._pending = None
        super().note(event)

    def _overhear(self, clue: Event) -> None:
        director, recipient, holders = clue["seat"], clue["recipient"], self.holders
        last = self._last_units.get(director, "")
        reading = self.clue = read(clue["words"], clue["value"], self._crossed, last)
        if len(units := {square[:2] for square in reading.fitting}) == 1:
            self._last_units[director] = units.pop()
        self._pending = Given(director, recipient, clue["value"], reading, holders, holders.passes)
        if len(reading.fitting) == 1 and reading.fitting[0][-1].isalpha():
            self._deduce(director, reading.fitting[0], clue["value"])
        if director == self.seat:
            self.announced.update(reading.holding)
            return
        for area in reading.holding:
            holders.suggest(director, area, _TAKEN_AT_THEIR_WORD)
        if len(areas := reading.areas) == 1:
            # Nobody directs to a card in their own hand, and their guess improves with each pass.
            holders.suggest(director, min(areas), 0.05)
            holders.suggest(recipient, min(areas), min(1.3 + 0.7 * holders.passes, 3.0))

    def _mark(self, square: str) -> None:
        self.askers.pop(square, None)
        self.junk.discard(square)
        if given := self._pending:
            if square in given.reading.squares(self.held, self.squares):
                self.askers[square] = given.director
            else:
                self.junk.add(square)

    def _compare(self, area: str, numbers: dict[str, int]) -> None:
        """Puts what is new on a card down to the clues that were given while it was away."""
        if area in self.held:
            return
        since = range(self._seen_after[area], len(self.given))
        self._seen_after[area] = len(self.given)
        for square in AREA_SQUARES[area]:
            value = numbers.get(square)
            if value != self.squares.get(square):
                self.askers.pop(square, None)
                self.junk.discard(square)
                self._trace(square, [n for n in since if self.given[n].value == value])

    def _trace(self, square: str, suspects: list[int]) -> None:
        """Finds the die that a number came from: that of the narrowest clue to fit, if any does."""
        fitting = {n: self.given[n].reading.fitting for n in suspects if n not in self._traced}
        if named := [n for n, squares in fitting.items() if square in squares]:
            index = min(named, key=lambda n: len(fitting[n]))
            self.askers[square] = self.given[index].director
            self._traced.add(index)
            return
        for index, squares in fitting.items():
            if not squares and AREA_OF[square] in self.given[index].likeliest_hand()[0]:
                self._traced.add(index)
                return

    def _listen(self, speaker: int, message: str) -> None:
        if speaker == self.seat:
            self.said.append(message)
        heard = hear(message, self.box.guests)
        places = self._places(speaker)
        for name, place in heard.guests.items():
            self.speakers.add(speaker)
            if speaker != self.seat and name not in (self.guests | self.told).values():
                # With no place left, the speaker is putting a mistake right.
                free = [n for n in places if n not in self.told] or places[-1:]
                self.told[place if place in places else free[0]] = name
        theirs = [name for place, name in (self.guests | self.told).items() if place in places]
        for unit in heard.given_up:
            if unit in self.claims and self.claims[unit].seat == speaker:
                del self.claims[unit]
        for unit, guest in heard.claims.items():
            if guest and guest not in theirs:
                continue
            claim = Claim(speaker, theirs[0] if theirs and len(places) == 1 else guest)
            if claim.guest:
                # A guest has one unit of each kind.
                self.claims = {
                    u: c for u, c in self.claims.items() if (u[0], c) != (unit[0], claim)
                }
            # A person's claim outranks a bot's, whoever spoke first.
            if speaker in self.people or self.claims.get(unit, claim).seat not in self.people:
                self.claims[unit] = claim

    def _places(self, seat: int) -> range:
        return range(seat + 1, GUESTS_DEALT + 1, len(self._hands))

    def _deduce(self, director: int, square: str, value: int) -> None:
        starter, request = self._requests.get(square[:2], (director, frozenset()))
        if starter == director:
            self._requests[square[:2]] = starter, request | {(square, value)}
        stated = self.told | self.guests
        if unknown := sum(place not in stated for place in self._places(director)):
            asked = frozenset(
                wanted for seat, wanted in self._requests.values() if seat == director
            )
            others = [n for seat, names in self._deduced.items() if seat != director for n in names]
            # A person may turn a pattern the wrong way, so one number proves nothing.
            proof = 2 if director in self.people else 1
            known = frozenset([*stated.values(), *others])
            self._deduced[director] = deduce(self.box, asked, known, unknown, proof)

    def deduced(self) -> dict[int, str]:
        """Guests whom nobody has named, but whose clues give them away. The place is a guess."""
        stated = self.told | self.guests
        found: dict[int, str] = {}
        for seat, names in self._deduced.items():
            places = [place for place in self._places(seat) if place not in stated]
            found |= dict(zip(places, [n for n in names if n not in stated.values()], strict=False))
        return found

    def guess(self, choose: Callable[[Given, Sequence[str]], str] | None = None) -> Guess:
        """Each card as last seen, with the clues since then followed.

        Where a clue left the writer a choice, `choose` may say which square they took.
        """
        guess = Guess(dict(self.squares), dict(self.askers), [])
        for index in range(min(self._seen_after.values()), len(self.given)):
            if index in self._traced:
                continue
            given = self.given[index]
            reading, (hand, chance) = given.reading, given.likeliest_hand()
            unseen = [area for area in hand if self._seen_after[area] <= index]
            meant = reading.squares(hand, guess.squares)
            if not meant and len(reading.fitting) == 1 and AREA_OF[reading.fitting[0]] in hand:
                # Whoever named a full square may know that it has since been erased.
                meant = [s for s in reading.fitting if s not in guess.askers]
            if not unseen or (chance < 0.4 and len(meant) != 1):
                continue
            square = meant[0] if len(meant) == 1 else ""
            if not square:
                guess.unplaced.append(given)
                free = [s for area in hand for s in AREA_SQUARES[area] if s not in guess.squares]
                square = choose(given, meant or free) if choose else ""
            if square and AREA_OF[square] in unseen and chance >= 0.4:
                guess.squares[square] = given.value
                guess.askers[square] = given.director if meant else given.recipient
        return guess
