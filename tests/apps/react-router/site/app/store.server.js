import { DatabaseSync } from 'node:sqlite';

const db = new DatabaseSync('allotments.sqlite3', { timeout: 30_000 });
db.exec(`
  CREATE TABLE IF NOT EXISTS plots (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    area INTEGER NOT NULL,
    crop TEXT NOT NULL DEFAULT 'nothing',
    version INTEGER NOT NULL DEFAULT 1
  );
  CREATE TABLE IF NOT EXISTS chores (id INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE);
  CREATE TABLE IF NOT EXISTS seeds (id INTEGER PRIMARY KEY, variety TEXT NOT NULL, packets INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS sessions (token TEXT PRIMARY KEY, username TEXT NOT NULL);
`);

export const all = (query, ...values) => db.prepare(query).all(...values).map((row) => ({ ...row }));

export const run = (query, ...values) => db.prepare(query).run(...values);
