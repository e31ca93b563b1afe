"""The register's database. Run this file to create it."""

import sqlite3
from contextlib import closing

FILE = "lab.sqlite3"
SCHEMA = """
CREATE TABLE samples (
    code TEXT PRIMARY KEY,
    source TEXT NOT NULL,
    volume INTEGER NOT NULL DEFAULT 10,
    version INTEGER NOT NULL DEFAULT 1
);
CREATE TABLE notes (text TEXT NOT NULL);
CREATE TABLE sessions (token TEXT PRIMARY KEY, username TEXT NOT NULL);
INSERT INTO samples (code, source) VALUES ('S-001', 'Village pump');
"""


def query(statement, *values):
    with closing(sqlite3.connect(FILE, timeout=30)) as db:
        return db.execute(statement, values).fetchall()


def execute(statement, *values):
    """Return how many rows changed."""
    with closing(sqlite3.connect(FILE, timeout=30)) as db, db:
        return db.execute(statement, values).rowcount


if __name__ == "__main__":
    with closing(sqlite3.connect(FILE)) as db:
        db.executescript(SCHEMA)
