"""Scores a hotel that was played on paper and typed in."""

from dicehall.core.board import Board
from dicehall.core.packs import Pack
from dicehall.core.plain import Json
from dicehall.core.position import Position
from dicehall.games.dicey_towers.box import GUESTS_DEALT, PACKS, open_box
from dicehall.games.dicey_towers.scoring import Requests, score_hotel
from dicehall.games.dicey_towers.sections import scoring_sections
from dicehall.games.dicey_towers.shift import verdict_text
from dicehall.games.dicey_towers.written import AREA_KEYS, read_guests, read_squares


def score_board(text: str, pack: Pack | None = None) -> tuple[Json, Board]:
    box = open_box(pack or PACKS.built_in())
    position = Position(text, ("guests", "blunders", "mode", "strict", *AREA_KEYS))
    for key in ("guests", "blunders", "mode", *AREA_KEYS):
        position.needed(key)
    solo = position.needed("mode").choice("mode", ("co-op", "coop", "solo")) == "solo"
    requests: Requests = "wishes" if solo else "none"
    if position.flag("strict"):
        requests = "strict" if solo else position.needed("strict").fail("It is for solo play only.")
    counts = (3, GUESTS_DEALT) if solo else (GUESTS_DEALT,)
    guests = read_guests(position.needed("guests"), box, counts)
    blunders = position.needed("blunders").number()
    scoring = score_hotel(box, read_squares(position), guests, blunders, requests)
    sections = scoring_sections(scoring)
    return dict(scoring), Board(
        prompt=verdict_text(scoring), choices=[], forms=[], sections=sections
    )
