"""The built package serves the browser game from outside the checkout, compiled or not."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from scripts.build_hook import can_compile
from tests.hall.calls import Table
from tests.support.recordings import WILD, WILDWOOD
from tests.support.running import RunningHall

ROOT = Path(__file__).parent.parent
# Random play reaches every kind of question, and a pickled turn is what a hall's worker gets.
GAMES = """
import json, pickle, sys, dicehall

rich = "p1 gold: 30\\np2 gold: 30\\np1 mana: 4R 4U 4B\\np2 mana: 4R 4U 4B"
for seed, name in enumerate(["strong:4", "basic", "traps", "necro", *["random"] * 6, "strong:2"]):
    options = {"position": rich} if seed % 2 else {}
    if seed in (1, 7, 8, 10):
        options = {"add": sys.argv[1], "position": sys.argv[2]}
    game = dicehall.new_game("dice-mage", seed=seed, **options)
    bot, first = dicehall.bot("dice-mage", name), game.turns
    while not game.outcome and game.turns < first + 30:
        seat = game.to_move[0]
        turn = game.turn(seat)
        move = bot.choose(pickle.loads(pickle.dumps(turn)) if seed in (5, 7) else turn)
        print(move, json.dumps(turn.view))
        game.play(seat, move)
    print(json.dumps(game.events(0)), game.outcome)
"""


def python(site, *arguments, **environment):
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, cwd=site, env=os.environ | environment, text=True)


@pytest.mark.parametrize(
    "environment", [{"DICEHALL_PURE": "1"}, {"CC": "no-such-compiler"}, {"CC": "false"}]
)
def test_a_build_is_pure_if_asked_or_with_no_working_compiler(environment, monkeypatch):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert not can_compile()


@pytest.mark.slow
def test_a_wheel_built_from_a_clean_copy_serves_and_plays_as_the_sources_do(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    leave_out = shutil.ignore_patterns(
        ".venv", ".tools", ".git", "node_modules", "static", ".*_cache"
    )
    shutil.copytree(ROOT, source, ignore=leave_out)
    # Optimising the C would take several times as long.
    python(source, "-m", "hatchling", "build", "-t", "wheel", MYPYC_OPT_LEVEL="0")
    (wheel,) = (source / "dist").iterdir()
    zipfile.ZipFile(wheel).extractall(site)
    shutil.rmtree(source)

    # With `-m`, the current folder comes first on the path, ahead of the checkout.
    assert python(site, "-c", "import dicehall; print(dicehall.__file__)").startswith(str(site))
    with RunningHall(tmp_path / "hall.db", cwd=site) as hall:
        assets = re.findall(r'"\./(assets/[^"]+)"', hall.http.get("/").text)
        assert {Path(asset).suffix for asset in assets} >= {".js", ".css"}
        assert {hall.http.get(f"/{asset}").status_code for asset in assets} == {200}
        for game in ("dice-and-towers", "dice-mage", "dicey-towers"):
            assert Table(hall.http, game).see(0, board=True)["board"]["sections"]

    # The offline site needs no Node, and gets the sources of whatever was compiled.
    python(site, "-m", "dicehall", "site", tmp_path / "offline", PATH="")
    (packed,) = (tmp_path / "offline/engine").glob("*-dicehall.zip")
    names = zipfile.ZipFile(packed).namelist()
    assert "dicehall/games/dice_mage/engine/duel.py" in names
    assert not [name for name in names if name.endswith(".so")]

    if not can_compile() and os.environ.get("CI") != "true":
        pytest.skip("With no C compiler, there are no compiled modules to compare.")
    assert not wheel.name.endswith("-any.whl")
    version = ("-m", "dicehall", "--version")
    assert python(site, *version).endswith(" (compiled)\n")
    assert python(site, *version, DICEHALL_PURE="1").endswith(" (pure Python)\n")
    compiled, pure = (
        python(site, "-c", GAMES, WILDWOOD, WILD, DICEHALL_PURE=flag) for flag in "01"
    )
    assert compiled.count("\n") > 1000
    for one, other in zip(compiled.splitlines(), pure.splitlines(), strict=True):
        assert one == other
