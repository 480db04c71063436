import pytest

from tests.hall.calls import open_hall


@pytest.fixture
def db(tmp_path):
    return tmp_path / "hall.db"


@pytest.fixture
def http(db):
    with open_hall(db) as client:
        yield client
