PRAGMA journal_mode = WAL;

CREATE TABLE animals (
  chip TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  kind TEXT NOT NULL DEFAULT 'cat',
  notes TEXT NOT NULL DEFAULT '',
  version INTEGER NOT NULL DEFAULT 1
);
CREATE TABLE settings (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
CREATE TABLE rations (kind TEXT PRIMARY KEY, grams INTEGER NOT NULL);
CREATE TABLE censuses (id INTEGER PRIMARY KEY, animals INTEGER NOT NULL);
CREATE TABLE messages (id INTEGER PRIMARY KEY, role TEXT NOT NULL, content TEXT NOT NULL);
CREATE TABLE visits (slot TEXT PRIMARY KEY, visitor TEXT NOT NULL);
CREATE TABLE logins (username TEXT NOT NULL);

INSERT INTO animals (chip, name, kind) VALUES ('9001', 'Biscuit', 'dog');
INSERT INTO settings VALUES ('visitors', 0);
INSERT INTO rations VALUES ('cat', 60), ('dog', 300);
INSERT INTO visits VALUES ('samedi 10 h', 'Club canin');
