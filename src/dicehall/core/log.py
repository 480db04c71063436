"""The story of a game, as each seat is told it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeAlias

Event: TypeAlias = Mapping[str, Any]
# The public version, then the seat that gets a fuller one, and that version.
_Told: TypeAlias = tuple[Event, int | None, Event]


class Log:
    """Events, which clients are sent, and glimpses, which only a bot's memory keeps.

    Every seat gets some version of every event, so the log's length betrays nothing.
    """

    __slots__ = ("_glimpses", "_told", "reveals")

    def __init__(self) -> None:
        self._told: list[_Told] = []
        self._glimpses: list[tuple[int, int, Event]] = []
        self.reveals = 0

    def __len__(self) -> int:
        return len(self._told)

    def clone(self) -> Log:
        twin = Log.__new__(Log)
        twin._told = self._told.copy()
        twin._glimpses = self._glimpses.copy()
        twin.reveals = self.reveals
        return twin

    def tell(self, event: Event) -> None:
        self._told.append((event, None, event))

    def confide(self, seat: int, secret: Event, public: Event) -> None:
        """Tells one seat more than the others."""
        self._told.append((public, seat, secret))

    def show(self, seat: int, glimpse: Event) -> None:
        """Notes what a seat saw in passing, where remembering it is part of the game."""
        self._glimpses.append((len(self._told), seat, glimpse))

    def reveal(self) -> None:
        """Notes that a player learnt something, so the move cannot be previewed."""
        self.reveals += 1

    def events(self, seat: int | None, since: int = 0) -> list[Event]:
        return [secret if owner == seat else public for public, owner, secret in self._told[since:]]

    def history(self, seat: int) -> list[Event]:
        """The seat's events with its glimpses in their places."""
        story = self.events(seat)
        for index, viewer, glimpse in reversed(self._glimpses):
            if viewer == seat:
                story.insert(index, glimpse)
        return story

    def known_to(self, seat: int) -> Log:
        """A copy without other seats' secrets, for a world that this seat imagines."""
        twin = Log()
        twin._told = [
            (public, owner, secret) if owner == seat else (public, None, public)
            for public, owner, secret in self._told
        ]
        twin._glimpses = [glimpse for glimpse in self._glimpses if glimpse[1] == seat]
        return twin
