"""Whether the lab's study of a card tells the planted ones apart: too strong, useless and fair.

Each card of data/planted_cards.csv is added to the built-in pack alone, and studied as
`lab compare` does by default. Its flavour says which kind it was written to be.
"""

import argparse
import csv
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.tables import print_table
from dicehall.core.packs import Pack
from dicehall.core.registry import find_rules
from dicehall.lab.cards import DEALS, CardStudy, points
from dicehall.lab.study import Study
from dicehall.lab.workers import WorkerPool

PLANTED = Path(__file__).parent / "data/planted_cards.csv"


def studied(row: dict[str, str], seed: str, jobs: int | None) -> list[str]:
    built_in, began = find_rules("dice-mage").packs.built_in(), time.perf_counter()
    sheets = built_in.to_json()
    sheets["cards"].append({column: cell for column, cell in row.items() if cell})
    studies = [Study("dice-mage", pack, seed) for pack in (built_in, Pack.from_json(sheets))]
    with TemporaryDirectory() as folder:
        cards = CardStudy.of(Path(folder), studies, DEALS, games=0)
        assert cards
        for tasks in cards.rounds():
            list(cards.play(tasks, WorkerPool(jobs)))
    (card,) = cards.effects()
    effect = "{} ({} to {})".format(*map(points, (card.effect, *card.interval)))
    played, seconds = f"{card.played} of {card.deals}", f"{time.perf_counter() - began:.0f}"
    return [card.name, row["flavour"], card.verdict, effect, played, seconds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="0")
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    with PLANTED.open(encoding="utf-8", newline="") as file:
        rows = (studied(row, arguments.seed, arguments.jobs) for row in csv.DictReader(file))
        print_table(("Card", "Written as", "Verdict", "Effect", "Played in", "Seconds"), rows)


if __name__ == "__main__":
    main()
