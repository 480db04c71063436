import pytest

from tests.hall.calls import open_hall
from tests.pinned_cards import pin_cards


@pytest.fixture(autouse=True)
def pinned_cards(monkeypatch):
    pin_cards(monkeypatch)


@pytest.fixture
def db(tmp_path):
    return tmp_path / "hall.db"


@pytest.fixture
def http(db):
    with open_hall(db) as client:
        yield client
