"""The lab's time for a default report, its gain from a second core, and its memory."""

import argparse
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from tempfile import TemporaryDirectory

import psutil

from benchmarks.tables import print_table
from dicehall.core.registry import game_names


def report(game: str, *flags: str) -> tuple[float, float]:
    """The whole command's seconds, and the peak megabytes of all its processes together."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "dicehall", "lab", "report", game, "--out", folder]
        command += ["--card-deals", "0"]  # benchmarks/planted_cards.py times those.
        began, peaks = time.perf_counter(), Counter[int]()
        study = psutil.Popen([*command, *flags], stdout=subprocess.DEVNULL)
        while study.poll() is None:
            with suppress(psutil.Error):
                family = [study, *study.children()]
                peaks |= Counter({it.pid: it.memory_info().rss for it in family})
            time.sleep(0.2)
    if study.returncode:
        sys.exit("The report failed.")
    return time.perf_counter() - began, peaks.total() / 1e6


def defaults() -> None:
    rows = ([f"`{game}`", f"{report(game)[0]:.0f}"] for game in game_names())
    print_table(("A default report", "Seconds"), rows)


def apart(copies: int) -> float:
    """The seconds that this many unrelated processes take, each to play the same games."""
    command = [sys.executable, "-m", "dicehall", "simulate", "dice-mage", "--jobs", "1"]
    command += ["--bots", "basic,basic", "--games", "400"]
    began = time.perf_counter()
    for process in [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(copies)]:
        if process.wait():
            sys.exit("The simulation failed.")
    return time.perf_counter() - began


def cores() -> None:
    """Three rounds, since the machine's speed drifts by more than the target's margin."""
    rows = []
    for _ in range(3):
        one, two = (report("dice-mage", "--jobs", jobs)[0] for jobs in "12")
        ceiling = 2 * apart(1) / apart(2)
        rows.append([f"{one:.0f}", f"{two:.0f}", f"{one / two:.2f}", f"{ceiling:.2f}"])
    print_table(("One process, s", "Two, s", "Gain", "Gain of two unrelated processes"), rows)


def memory() -> None:
    sizes = ("1000", "10000")
    rows = ([n, f"{report('dice-mage', '--games', n, '--jobs', '2')[1]:.0f}"] for n in sizes)
    print_table(("Games", "Peak MB"), rows)


def main() -> None:
    parts = {part.__name__: part for part in (defaults, cores, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    for part in [parts[only]] if only else parts.values():
        part()


if __name__ == "__main__":
    main()
