PRAGMA journal_mode = WAL;

CREATE TABLE expenses (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  receipt TEXT NOT NULL UNIQUE,
  description TEXT NOT NULL,
  category TEXT NOT NULL DEFAULT 'Travel',
  amount REAL NOT NULL DEFAULT 20,
  approved INTEGER NOT NULL DEFAULT 0,
  version INTEGER NOT NULL DEFAULT 1
);
CREATE TABLE budgets (category TEXT PRIMARY KEY, amount INTEGER NOT NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
CREATE TABLE reports (id INTEGER PRIMARY KEY, total REAL NOT NULL);
CREATE TABLE messages (id INTEGER PRIMARY KEY, role TEXT NOT NULL, content TEXT NOT NULL);
CREATE TABLE trips (id INTEGER PRIMARY KEY, destination TEXT NOT NULL, settled INTEGER NOT NULL);
CREATE TABLE sessions (token TEXT PRIMARY KEY, username TEXT NOT NULL);

INSERT INTO budgets VALUES ('Travel', 2000), ('Meals', 300), ('Hardware', 500);
INSERT INTO settings VALUES ('reminders', 0);
INSERT INTO trips (destination, settled) VALUES ('Ulm', 0), ('Bremen', 1), ('Kassel', 0);
INSERT INTO expenses (receipt, description, category, amount, approved) VALUES
  ('R-001', 'Train to Leeds', 'Travel', 84, 1),
  ('R-002', 'Standing desk', 'Hardware', 640, 1);
