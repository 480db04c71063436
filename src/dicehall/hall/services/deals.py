"""Tables for known deals: the day's, one that was shared, or a moment of a finished game."""

import json
from dataclasses import dataclass
from typing import Final

from dicehall.core.registry import find_rules
from dicehall.hall.runtime.failures import stored
from dicehall.hall.runtime.runtime import Runtime
from dicehall.hall.services.catalogue import Catalogue
from dicehall.hall.services.seating import Opened
from dicehall.hall.table import deals, tokens
from dicehall.hall.table.daily import daily_table
from dicehall.hall.table.errors import NoSuchTable
from dicehall.hall.table.practice import practice_table
from dicehall.hall.table.state import Table

_ATTEMPTS_SHOWN: Final = 50


@dataclass(frozen=True)
class Deals:
    _runtime: Runtime
    _catalogue: Catalogue

    async def share(self, table_id: str) -> str:
        """Returns the id of the table's deal."""
        deal_id = deals.deal_id(await self._runtime.tables.read(table_id))
        if not await stored(self._runtime.storage.share_deal(deal_id, table_id)):
            raise NoSuchTable("There is no such table in this hall.")
        return deal_id

    async def results(self, deal_id: str) -> deals.Deal:
        first = await self._first_table(deal_id)
        later = await stored(self._runtime.storage.deal_results(deal_id, _ATTEMPTS_SHOWN))
        return {
            "game": first.game.name,
            "first": deals.results(first),
            "attempts": [json.loads(result) for result in later],
        }

    async def open_attempt(self, deal_id: str, seat: int, address: str) -> Opened:
        self._runtime.rates.tables.spend(address)
        first, token = await self._first_table(deal_id), tokens.new_token()
        table = deals.new_attempt(first, seat, self._catalogue.bots(first.game.name), token)
        await self._runtime.tables.create(table)
        return Opened(table.id, token)

    async def open_daily(self, game: str, date: str, is_practice: bool, address: str) -> Opened:
        self._runtime.rates.tables.spend(address)
        rules, token = find_rules(game), tokens.new_token()
        table = daily_table(rules, date, is_practice, self._catalogue.bots(game), token)
        await self._runtime.tables.create(table)
        return Opened(table.id, token)

    async def open_practice(self, table_id: str, at: int, seat: int, address: str) -> Opened:
        """A practice game from the moment after `at` moves of a finished one."""
        runtime = self._runtime
        runtime.rates.tables.spend(address)
        first, token = await runtime.tables.read(table_id), tokens.new_token()
        bots = self._catalogue.bots(first.game.name)
        table = await runtime.workers.threads.run(
            lambda: practice_table(first, at, seat, bots, token)
        )
        await runtime.tables.create(table)
        return Opened(table.id, token)

    async def _first_table(self, deal_id: str) -> Table:
        table_id = await stored(self._runtime.storage.deal_table(deal_id))
        if table_id is None:
            raise NoSuchTable("There is no such deal in this hall.")
        return await self._runtime.tables.read(table_id)
