"""The workshop's database. Run this file to create it."""

import sqlite3
from contextlib import closing, contextmanager

SCHEMA = """
CREATE TABLE parts (code TEXT PRIMARY KEY, name TEXT NOT NULL, stock INTEGER NOT NULL DEFAULT 1);
CREATE TABLE jobs (text TEXT NOT NULL);
CREATE TABLE notice (text TEXT NOT NULL, version INTEGER NOT NULL);
CREATE TABLE shifts (username TEXT PRIMARY KEY);
INSERT INTO parts (code, name) VALUES ('B-1', 'Inner tube');
INSERT INTO notice VALUES ('Open from nine.', 1);
"""


@contextmanager
def transaction():
    with closing(sqlite3.connect("workshop.sqlite3", timeout=30)) as db, db:
        yield db


def rows(statement, *values):
    with transaction() as db:
        return db.execute(statement, values).fetchall()


def change(statement, *values):
    """Return how many rows changed."""
    with transaction() as db:
        return db.execute(statement, values).rowcount


if __name__ == "__main__":
    with transaction() as db:
        db.executescript(SCHEMA)
