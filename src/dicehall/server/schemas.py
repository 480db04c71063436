"""What callers may send, and the answers that are not snapshots."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewTable(Strict):
    game: str
    seats: list[str] = Field(description="For each seat, `human` or the name of a bot.")
    options: dict[str, Any] | None = None
    seed: int | str | None = None
    start: Literal["full", "host"] | None = None


class TableOpened(BaseModel):
    id: str
    invite_url: str
    host_token: str


class Invite(BaseModel):
    invite_url: str


class Join(Strict):
    name: str
    key: str | None = Field(
        None, min_length=22, max_length=128, description="128 random bits, to retry safely."
    )


class Joined(BaseModel):
    seat: int
    token: str


class SeatBot(Strict):
    seat: int
    bot: str


class Move(Strict):
    id: str = Field(min_length=1, max_length=64)
    decision: str | None
    move: str | Annotated[list[str], Field(min_length=1)]
    preview: bool = False

    @property
    def batch(self) -> list[str]:
        return [self.move] if isinstance(self.move, str) else self.move


class Remark(Strict):
    text: str


class Problem(BaseModel):
    detail: str


class Hello(Strict):
    type: Literal["hello"]
    token: str | None = None
    since: int | None = None
    board: bool = False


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
