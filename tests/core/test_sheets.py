"""A sheet reads the same however it was saved."""

import pytest

import dicehall
from dicehall.sheets.packs import PackFormat

CLEAN = 'name,cost,text\nFée,3,"one, two"\nOgre,10,\n'
ROWS = [{"name": "Fée", "cost": "3", "text": "one, two"}, {"name": "Ogre", "cost": "10"}]


@pytest.fixture
def read(tmp_path):
    (tmp_path / "cards.csv").write_text(CLEAN, encoding="utf-8")
    packs = PackFormat(tmp_path, {"cards": ("name", "cost", "text?")})

    def read(data, name="mine.csv"):
        (tmp_path / name).write_bytes(data)
        return packs.read(tmp_path / name)

    return read


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("é", "e\u0301").encode(),
        "name;cost;text\nFée;3,0;one, two\nOgre;10;\n".encode(),
        "name\tcost\ttext\nFée\t3.0\tone, two\nOgre\t10\t\n".encode(),
        'My cards,,\n\n TEXT ,Cost,notes,Name\n"one,  two", 3 ,mine,Fée\n,,,\n,10,,Ogre'.encode(),
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(read, data):
    assert read(data).to_json() == {"cards": ROWS}
    assert read(data).fingerprint == read(CLEAN.encode()).fingerprint


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"name,price\nOgre,3", "columns cost"),
        (b"name,cost,cost\nOgre,3,4", "column cost twice"),
        (b"name,cost,text\nOgre,3,one, two", "row 2.*Quote text"),
        (b"name,cost\n" + b"Ogre,3\n" * 1001, "more than 1000 rows"),
        (b"x" * 1_000_001, "larger than"),
        (b"PK\3\4\0\0\0\x81\x8d", "not a text file"),
    ],
    ids=range(7),
)
def test_a_bad_sheet_names_its_cause(read, data, cause):
    with pytest.raises(dicehall.BadInput, match=cause):
        read(data)


def test_an_error_gives_the_row_as_the_spreadsheet_shows_it(read):
    (row,) = read(b"Title\n\nname,cost\n\nOgre,lots").rows("cards")
    with pytest.raises(dicehall.BadInput, match="Sheet cards, row 5, column cost"):
        row.number("cost")


def test_a_curly_apostrophe_reads_as_a_straight_one(read):
    assert (
        read("name,cost\nKnight\u2019s Squire,2".encode()).rows("cards")[0].text("name")
        == "Knight's Squire"
    )
