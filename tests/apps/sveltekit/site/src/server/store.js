import { DatabaseSync } from 'node:sqlite';

const db = new DatabaseSync('club.sqlite3', { timeout: 30_000 });
db.exec(`
  CREATE TABLE IF NOT EXISTS books (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL UNIQUE,
    summary TEXT NOT NULL DEFAULT '',
    version INTEGER NOT NULL DEFAULT 1
  );
  CREATE TABLE IF NOT EXISTS remarks (book INTEGER NOT NULL, text TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS meetings (place TEXT NOT NULL, seats INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS sessions (token TEXT PRIMARY KEY, username TEXT NOT NULL);
`);

export const all = (query, ...values) => db.prepare(query).all(...values).map((row) => ({ ...row }));

/** Returns how many rows changed. */
export const run = (query, ...values) => db.prepare(query).run(...values).changes;
