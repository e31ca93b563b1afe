import { readFileSync, renameSync, writeFileSync } from 'node:fs';

const FILE = 'storage/db.json';

export const read = () => JSON.parse(readFileSync(FILE, 'utf8'));

/** Stores what `edit` does to the data, unless it throws. */
export function change(edit) {
  const db = read();
  const result = edit(db);
  writeFileSync(`${FILE}.new`, JSON.stringify(db));
  renameSync(`${FILE}.new`, FILE);
  return result;
}

export const find = (table, id) => read()[table].find((record) => record.id === id);

export const insert = (table, values) =>
  change((db) => {
    const record = { id: Math.max(0, ...db[table].map(({ id }) => id)) + 1, ...values };
    db[table].push(record);
    return record;
  });

export const update = (table, id, values) => change((db) => Object.assign(db[table].find((record) => record.id === id), values));

export function remove(table, id) {
  change((db) => (db[table] = db[table].filter((record) => record.id !== id)));
}
