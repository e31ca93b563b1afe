// Prints a crate's rustdoc JSON with the items that it re-exports from other crates as its own, since
// cargo-semver-checks reads one crate at a time. Usage: node .ci/api-inline.js CRATE.json OTHER.json...

import { readFileSync } from 'node:fs';

/**
 * @typedef {{ inner: { use?: { id: number | null } } }} Item
 * @typedef {{ crate_id: number, path: string[], kind: string }} Place
 * @typedef {{ index: Record<string, Item>, paths: Record<string, Place>, external_crates: Record<string, unknown> }} Crate
 */

const IDS_FOR_EACH_CRATE = 10_000_000;
const TABLES = /** @type {const} */ (['index', 'paths', 'external_crates']);

/** Every number is an id, but for places in the source and attributes. @type {(value: unknown, by: number, key?: string) => unknown} */
function shifted(value, by, key) {
  if (key === 'span' || key === 'attrs' || (key === 'crate_id' && value === 0)) return value;
  if (typeof value === 'number') return value + by;
  if (Array.isArray(value)) return value.map((each) => shifted(each, by));
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, shifted(each, by, name)]));
}

/** @type {Crate[]} */
const [crate, ...others] = process.argv.slice(2).map((file) => JSON.parse(readFileSync(file, 'utf8')));
others.forEach((other, nth) => {
  const by = (nth + 1) * IDS_FOR_EACH_CRATE;
  for (const table of TABLES) {
    for (const [id, entry] of Object.entries(other[table])) Object.assign(crate[table], { [Number(id) + by]: shifted(entry, by) });
  }
});

/** @param {Place} place */
const fullName = ({ kind, path }) => `${kind} ${path.join('::')}`;
const defined = new Map(Object.entries(crate.paths).flatMap(([id, place]) => (place.crate_id === 0 ? [[fullName(place), Number(id)]] : [])));
for (const { use } of Object.values(crate.index).map((item) => item.inner)) {
  const place = use && crate.paths[String(use.id)];
  if (use && place) use.id = defined.get(fullName(place)) ?? use.id;
}
console.log(JSON.stringify(crate));
