"""Opens tables, and changes who sits at them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from dicehall.core.plain import Json
from dicehall.core.registry import find_rules
from dicehall.hall import guests, handovers, lobby, tokens
from dicehall.hall.catalogue import Catalogue
from dicehall.hall.entries import Change
from dicehall.hall.floor import Floor
from dicehall.hall.limits import Limits, Rates
from dicehall.hall.presence import Presence
from dicehall.hall.shelf import Shelf
from dicehall.hall.snapshots import Snapshot
from dicehall.hall.table import Table


@dataclass(frozen=True)
class Reception:
    _floor: Floor
    _limits: Limits
    _rates: Rates
    _catalogue: Catalogue
    _shelf: Shelf
    _presence: Presence

    async def open_table(
        self,
        game: str,
        seats: Sequence[str],
        options: Mapping[str, object],
        seed: int | str | None,
        terms: Json,
        address: str,
    ) -> tuple[str, str]:
        """The new table's id, and its host's token. `terms` are `start`, `grow` and `clock`."""
        self._rates.tables.spend(address)
        token, rules, bots = tokens.new_token(), find_rules(game), self._catalogue.bots(game)
        host = tokens.hashed(token)
        chosen = dict(options)
        pack = await self._shelf.find(rules, chosen.pop("pack", None))
        table = lobby.open_table(rules, seats, bots, chosen, seed, pack, host=host, **terms)
        return await self._floor.create(table), token

    async def join(
        self, table_id: str, name: str, key: str | None, held: str | None, may_watch: bool
    ) -> tuple[int | None, str]:
        """A seat and its token. Whoever shows a token of their own here just gets it back."""
        table = await self._floor.table(table_id)
        is_back = held is not None and table.person(held) is not None
        token = held if held and is_back else tokens.token_for(key, table_id)
        is_host = table.is_host(held)
        self._rates.changes.spend((table_id, None))
        table = await self._floor.change(
            table_id, lambda it: guests.join(it, name, token, is_host, may_watch, self._limits)
        )
        return table.caller(token), token

    async def renew_token(
        self, table_id: str, held: str | None, person: int | None, key: str | None
    ) -> tuple[int | None, str]:
        token = tokens.token_for(key, table_id)
        self._rates.changes.spend((table_id, None))
        table = await self._floor.change(
            table_id, lambda it: guests.renew_token(it, held, person, token)
        )
        return table.caller(token), token

    async def act(
        self, table_id: str, token: str | None, judge: Callable[[Table], Change | None]
    ) -> Snapshot:
        """Commits what `judge` makes of the table. The answer has no events but the new ones."""
        person = (await self._floor.table(table_id)).person(token)
        self._rates.changes.spend((table_id, person))
        table = await self._floor.change(table_id, judge)
        # They may just have left.
        is_known = person is None or person in table.group
        return self._floor.show(table, token if is_known else None, table.seq - 1)

    async def hand_over(
        self, table_id: str, token: str | None, seat: int, to_bot: bool
    ) -> Snapshot:
        def judge(table: Table) -> Change | None:
            return handovers.hand_over(table, token, seat, to_bot, self._presence.at(table_id))

        return await self.act(table_id, token, judge)
