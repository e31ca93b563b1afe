PRAGMA journal_mode = WAL;

CREATE TABLE parts (
  code TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  quantity INTEGER NOT NULL DEFAULT 10,
  version INTEGER NOT NULL DEFAULT 1
);
CREATE TABLE stocktakes (id INTEGER PRIMARY KEY, units INTEGER NOT NULL);
CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE suppliers (name TEXT PRIMARY KEY);
CREATE TABLE sessions (token TEXT PRIMARY KEY, username TEXT NOT NULL);

INSERT INTO parts (code, name) VALUES ('P-001', 'Hex bolt'), ('P-002', 'Wing nut');
INSERT INTO suppliers VALUES ('Tornillos del Norte');
