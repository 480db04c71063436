"""The cards' pictures that people upload. Each is kept once, and known by a hash of its file."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial

from dicehall.core.packs import is_picture_name
from dicehall.hall.runtime.failures import stored
from dicehall.hall.runtime.runtime import Runtime
from dicehall.hall.table.errors import NoSuchTable, Unavailable
from dicehall.sheets.pictures import read_picture


@dataclass(frozen=True)
class Pictures:
    _runtime: Runtime

    async def upload(self, data: bytes, name: str, address: str) -> str:
        """Stores a picture, and returns the name by which a card's cell can have it."""
        self._runtime.rates.pictures.spend(address)
        try:
            picture = await self._runtime.workers.files.run(partial(read_picture, data, name))
        except TimeoutError as error:
            raise Unavailable("The hall could not read that picture in time.") from error
        await self.save(dict([picture]))
        return picture.name

    async def save(self, pictures: Mapping[str, bytes]) -> None:
        most = self._runtime.limits.pictures
        if pictures and not await stored(self._runtime.storage.save_pictures(pictures, most)):
            raise Unavailable(f"The hall keeps at most {most:,} pictures. Its host can prune them.")

    async def get(self, name: str) -> bytes:
        if found := await self.among([name]):
            return found[name]
        raise NoSuchTable("The hall does not have that picture.")

    async def among(self, names: Iterable[str]) -> dict[str, bytes]:
        """Returns those that the hall has."""
        wanted = sorted(set(filter(is_picture_name, names)))
        return await stored(self._runtime.storage.pictures(wanted)) if wanted else {}
