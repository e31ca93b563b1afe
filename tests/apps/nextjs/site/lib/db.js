import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import process from 'node:process';

export const inStorage = (path) => `${process.env.STORAGE}/${path}`;

export const read = () => JSON.parse(readFileSync(inStorage('db.json'), 'utf8'));

/** By a rename, so that a case never reads half a file. */
export function save(data) {
  writeFileSync(inStorage('db.next'), JSON.stringify(data));
  renameSync(inStorage('db.next'), inStorage('db.json'));
}
