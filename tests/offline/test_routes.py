"""The offline hall answers as a server does, here over SQLite and without a browser."""

import asyncio
import json
import re

import pytest

from dicehall.offline.app import OfflineHall
from dicehall.storage.database import open_database
from dicehall.storage.sql import SqlStorage
from tests.hall.calls import Table, bearer, open_hall

NEEDS_A_SERVER = re.compile(
    r"/(healthz|metrics|api/(doors|packs|pictures|drafts|deals)|api/games$)|.*/(invite|token|deal|changes|workbook|pdf|trial)$"
)


def ask_offline(db, *requests):
    """Each request is a method, an address, a token and a body. Returns statuses and bodies."""

    async def ask():
        app = OfflineHall(NoBrowser(), SqlStorage(open_database(str(db))))
        await app.hall.open()
        answers = [
            await app.request(method, address, token or "", memoryview(json.dumps(body).encode()))
            for method, address, token, body in requests
        ]
        await app.hall.close()
        return [(int(answer[:3]), json.loads(answer[4:])) for answer in answers]

    return asyncio.run(ask())


class NoBrowser:
    load_physics = None


@pytest.fixture
def db(tmp_path):
    return tmp_path / "hall.db"


def test_every_route_is_served_unless_it_needs_a_server(db):
    with open_hall(db) as http:
        paths = http.get("/openapi.json").json()["paths"]
    routes = [(method.upper(), path) for path, methods in paths.items() for method in methods]
    answers = ask_offline(db, *((method, path, None, {}) for method, path in routes))
    refused = [route for route, (status, _) in zip(routes, answers, strict=True) if status == 403]
    assert refused == [route for route in routes if NEEDS_A_SERVER.match(route[1])]


def test_a_table_reads_the_same_and_its_moves_reach_a_server(db):
    with open_hall(db) as http:
        table = Table(http, "dice-mage", position="p1 gold: 6")
        seen = table.play(0, "buy die")
        token, url = table.tokens[0], table.url
        reads = [
            *(f"{url}{it}" for it in ("?since=3&display=true&board=true", "/summary", "/chat")),
            *(f"{url}/moment?{it}" for it in ("at=0&seat=0", "event=0&events_from=1", "at=9")),
            *(f"{url}/record", "/api/games/dice-mage/reference", "/api/tables/gone"),
        ]
        answers = [http.get(address, headers=bearer(token)) for address in reads]
    move = {"id": "a", "decision": seen["decision"], "move": "end"}
    *read, previewed, moved, late = ask_offline(
        db,
        *(("GET", address, token, None) for address in reads),
        ("POST", f"{url}/moves", token, {**move, "preview": True}),
        ("POST", f"{url}/moves", token, move),
        ("POST", f"{url}/moves", token, {**move, "id": "b"}),
    )
    assert read == [(answer.status_code, answer.json()) for answer in answers]
    assert (previewed[0], late[0]) == (422, 409)
    with open_hall(db) as table.http:
        assert moved == (200, table.see(0, since=seen["seq"]))


def test_a_lobby_is_arranged_played_and_followed_by_another(db):
    new = {"game": "dice-mage", "seats": ["human"] * 2, "start": "host"}
    [(_, opened)] = ask_offline(db, ("POST", "/api/tables", None, new))
    url = f"/api/tables/{opened['id']}"
    [(_, ada)] = ask_offline(db, ("POST", f"{url}/join", opened["host_token"], {"name": "Ada"}))
    acts = [
        ("profile", {"name": "Bea", "colour": None}),
        ("bots", {"seat": 1, "bot": "basic"}),
        ("seats", {"person": 0, "seated": False}),
        ("seats", {"person": 0, "seated": True}),
        ("settings", {"order": [1, 0]}),
        ("chat", {"id": "1", "text": "Hello"}),
        ("start", {}),
        ("handover", {"seat": 1, "to": "person"}),
        ("resign", {}),
        ("next", {"game": "dicey-towers"}),
    ]
    answers = ask_offline(db, *(("POST", f"{url}/{name}", ada["token"], it) for name, it in acts))
    assert [status for status, _ in answers] == [200] * len(acts)
    last = answers[-1][1]
    assert [seat["name"] for seat in last["seats"]] == ["Bot 1", "Bea"]
    assert (last["outcome"]["winners"], bool(last["next"])) == ([0], True)
