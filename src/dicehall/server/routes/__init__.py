"""The HTTP routes. Snapshots are already plain data, so they go out without a second check."""

from typing import Any

from fastapi import APIRouter

from dicehall.hall.hall import Hall
from dicehall.server import schemas
from dicehall.server.invite_addresses import InviteAddresses
from dicehall.server.metrics import PrometheusMetrics
from dicehall.server.routes import deals, general, packs, play, puzzles, records, seating, workshop


def http_routes(hall: Hall, addresses: InviteAddresses, metrics: PrometheusMetrics) -> APIRouter:
    problem: dict[str, Any] = {"model": schemas.Problem}
    router = APIRouter(responses={"4XX": problem, 422: problem, 503: problem})
    # Routes are tried in order, and moves are the most common call.
    play.add_routes(router, hall)
    general.add_routes(router, hall, addresses, metrics)
    seating.add_routes(router, hall, addresses)
    records.add_routes(router, hall)
    deals.add_routes(router, hall, addresses)
    puzzles.add_routes(router, hall, addresses)
    packs.add_routes(router, hall)
    workshop.add_routes(router, hall)
    return router
