"""The SQLite file. Run as a script, this creates it."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def transaction():
    with closing(sqlite3.connect("stock.sqlite3", timeout=30)) as db, db:
        db.row_factory = sqlite3.Row
        yield db


def query(sql, *values):
    with transaction() as db:
        return [dict(row) for row in db.execute(sql, values)]


def execute(sql, *values):
    """Returns the number of rows changed."""
    with transaction() as db:
        return db.execute(sql, values).rowcount


if __name__ == "__main__":
    with transaction() as db:
        db.executescript(Path("schema.sql").read_text())
