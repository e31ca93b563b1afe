"""Makes the database, and gives each case a row or table of its own."""

import sqlite3
from contextlib import closing

SCHEMA = """
CREATE TABLE packets (
    code TEXT PRIMARY KEY,
    variety TEXT NOT NULL,
    seeds INTEGER NOT NULL CHECK (typeof(seeds) = 'integer' AND seeds >= 0)
);
CREATE TABLE notes (id INTEGER PRIMARY KEY, author TEXT NOT NULL, body TEXT NOT NULL);
CREATE TABLE beds (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE old_labels (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE visitors (username TEXT PRIMARY KEY);
INSERT INTO packets VALUES
    ('P-1', 'Broad bean', 40),
    ('P-2', 'Leek', 200),
    ('P-3', 'Parsnip', 90),
    ('P-4', 'Sweet pea', 25);
INSERT INTO beds (name) VALUES ('By the shed');
"""

with closing(sqlite3.connect("library.db")) as db:
    db.executescript(SCHEMA)
