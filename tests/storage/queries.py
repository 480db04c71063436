"""Looks into a database of either kind, past the hall."""

from sqlalchemy import inspect, text

from dicehall.storage.database import connect


def query(database, statement, **values):
    engine = connect(str(database), create=True)
    try:
        with engine.begin() as connection:
            result = connection.execute(text(statement), values)
            return [tuple(row) for row in result] if result.returns_rows else None
    finally:
        engine.dispose()


def contents(database):
    engine = connect(str(database), create=False)
    names = inspect(engine).get_table_names()
    engine.dispose()
    return {name: sorted(query(database, f"SELECT * FROM {name}"), key=repr) for name in names}
