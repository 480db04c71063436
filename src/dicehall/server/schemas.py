"""What callers may send, and the answers that are not snapshots."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from dicehall.hall.table.commands.moves import Submission
from dicehall.hall.table.people import Colour
from dicehall.server.tunnel.cloudflared import State

Key = Annotated[
    str, Field(min_length=22, max_length=128, description="128 random bits, to retry safely.")
]
ClientId = Annotated[str, Field(min_length=1, max_length=64)]
Clock = Annotated[int, Field(ge=1, le=604_800, description="Seconds for each decision.")]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewTable(Strict):
    game: str
    seats: list[str] = Field(description="For each seat, `human` or the name of a bot.")
    options: dict[str, Any] | None = None
    seed: int | str | None = None
    start: Literal["full", "host"] | None = None
    grow: bool = Field(False, description="Whether the lobby adds a seat for each new guest.")
    clock: Clock | None = None


class Daily(Strict):
    game: str
    date: str = Field(description="The player's own, as YYYY-MM-DD.")
    practice: bool = Field(False, description="True for any attempt but the player's first.")


class TableOpened(BaseModel):
    id: str
    invite_url: str
    host_token: str


class Invite(BaseModel):
    invite_url: str


class Door(BaseModel):
    url: str
    reach: Literal["here", "wifi", "internet"]


class TunnelInfo(BaseModel):
    state: State
    may_change: bool = Field(description="Whether this caller may start and stop it.")
    cause: str = Field(description="Why it failed, for a caller who may change it.")


class WaysIn(BaseModel):
    doors: list[Door]
    may_open: bool
    tunnel: TunnelInfo | None = Field(None, description="None if this hall can have no tunnel.")


class OpenDoor(Strict):
    """A JSON body is asked for so that no other site's page can make this call."""

    reach: Literal["wifi", "internet"]


class Join(Strict):
    name: str
    key: Key | None = None
    or_watch: bool = Field(False, description="Join the group even if no seat is free.")


class Joined(BaseModel):
    table: str = Field(description="The group's live table, to which `seat` refers.")
    seat: int | None
    token: str


class NewToken(Strict):
    person: int | None = None
    key: Key | None = None


class Profile(Strict):
    name: str | None = None
    colour: Colour | None = None


class Remove(Strict):
    person: int


class SeatPerson(Strict):
    person: int
    seated: bool


class Settings(Strict):
    order: list[int] | None = None
    options: dict[str, Any] | None = None
    clock: Clock | None = None


class Handover(Strict):
    seat: int
    to: Literal["bot", "person"]


class Undo(Strict):
    id: ClientId
    take_back: bool = False


class Say(Strict):
    id: Annotated[ClientId, Field(pattern=r"^[ -~]*$")]
    text: str


class NextTable(Strict):
    game: str | None = None
    pack: str | None = None
    same_deal: bool = False
    options: dict[str, Any] = {}


class TryDeal(Strict):
    seat: int = 0


class Practice(Strict):
    at: int
    seat: int = 0


class Made(BaseModel):
    id: str


class SeatBot(Strict):
    seat: int
    bot: str


class Move(Strict):
    id: ClientId
    decision: str | None
    move: str | Annotated[list[str], Field(min_length=1)]
    preview: bool = False

    @property
    def submission(self) -> Submission:
        moves = [self.move] if isinstance(self.move, str) else self.move
        return Submission(self.decision, moves, self.id)


class Notes(Strict):
    changes: dict[str, str]


class Remark(Strict):
    text: str


class Problem(BaseModel):
    detail: str


class Hello(Strict):
    type: Literal["hello"]
    token: str | None = None
    since: int | None = None
    board: bool = False
    display: bool = False
    company: bool = False
    changes: bool = False
    beside: list[str] = Field([], max_length=16)


class SocketMove(Move):
    type: Literal["move"]


class SocketSignal(Strict):
    type: Literal["signal"]
    numbers: list[Annotated[float, Field(ge=-1e6, le=1e6)]]


class Ping(Strict):
    type: Literal["ping"]


MESSAGE: TypeAdapter[Hello | SocketMove | SocketSignal | Ping] = TypeAdapter(
    Annotated[Hello | SocketMove | SocketSignal | Ping, Field(discriminator="type")]
)
