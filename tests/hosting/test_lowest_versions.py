"""The lowest versions that pyproject.toml allows, really installed and run."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.hall.calls import Table
from tests.hosting.commands import run
from tests.hosting.sockets import seated
from tests.support.running import RunningHall

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]
EXTRAS = """
import distributed
from dicehall.envs import env
table = env("dice-and-towers")
table.reset(seed=7)
table.step(table.last()[0]["action_mask"].argmax())
"""


@pytest.fixture(scope="module")
def python():
    return subprocess.check_output([ROOT / "scripts/install_lowest.sh"], text=True).strip()


def serve_a_game(python, database, *flags):
    command = (python, "-m", "dicehall")
    with RunningHall(database, *flags, command=command, bot_seconds=60) as hall:
        table = Table(hall.http, "dice-and-towers")
        with seated(hall.url, table, 1) as (bo, _):
            seen = table.play(0, "roll")
            assert json.loads(bo.recv(30))["seq"] == 4
        assert table.play(0, seen["legal"][0])["seq"] == 5
        assert hall.metric("moves_total") == 2
        for path in ("/", "/api/games", "/api/doors", "/openapi.json"):
            assert hall.http.head(path).status_code == 200
        assert table.send(0, "roll", decision=[]).status_code == 422
        # Only a JSON body keeps another site's form from making a call.
        untyped = json.dumps({"game": "dice-mage", "seats": ["human"] * 2})
        assert hall.http.post("/api/tables", content=untyped).status_code == 422
        assert hall.http.post("/api/tables", content=" " * 70_000).status_code == 413
        hall.process.terminate()
        assert hall.process.wait(30) == 0


# One test, so that two test processes never install at once.
def test_the_hall_and_the_commands_run(python, postgres, tmp_path):
    def command(*words):
        status, said = run(*words, cwd=tmp_path, python=python)
        assert status == 0, said
        return said

    shared = postgres.new_database()
    serve_a_game(python, tmp_path / "hall.db")
    serve_a_game(python, shared, "--workers", "2")
    command("backup", "backup.db", "--db", shared)
    assert "Restored 1 table" in command("restore", "backup.db", "--db", "hall.db", "--replace")
    command("pack", "export", "dice-mage", "cards.xlsx")
    command("pack", "check", "cards.xlsx")
    command("print", "dice-and-towers", "--out", "towers.pdf")
    command("lab", "report", "dice-mage", "--games", 4, "--card-deals", 1, "--out", "report")
    subprocess.run([python, "-c", EXTRAS], check=True)
