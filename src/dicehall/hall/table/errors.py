"""Why the hall refuses a request, besides a wrong move or option. Each message names the cause."""


class Refusal(Exception):
    """The base of all the errors below."""


class NoSuchTable(Refusal):
    """The table, deal or picture does not exist, or has been deleted."""


class WrongToken(Refusal):
    """The token is missing, unknown or no longer valid."""


class NotAllowed(Refusal):
    """This caller may not do that."""


class NotNow(Refusal):
    """The table is not in a state for this: it is full, say, or has not started."""


class Outdated(NotNow):
    """The move answers a decision that is no longer open."""


class TooFast(Refusal):
    """A limit on rates, sockets or queued work has been reached."""


class Damaged(Refusal):
    """This table's log cannot be replayed. Other tables are not affected."""


class Unavailable(Refusal):
    """The hall itself failed, and the same request may be sent again."""
