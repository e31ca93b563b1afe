// What passes between a session and its component's thread. Functions cannot, so each side sends their names.

/** @typedef {Record<string, string[]>} Names The functions of each interface. */
/** @typedef {{ group: string, name: string, values: unknown[] }} Call */
/** @typedef {{ value: any } | { thrown: unknown }} Settled */
/** @typedef {{ result: Settled } | { ask: Call } | { tell: Call }} Report From the thread. Only `ask` gets a reply. */

/**
 * @typedef {object} ThreadData
 * @property {boolean} [records]
 * @property {Record<string, object>} modules Compiled once for the process.
 * @property {Names} imports
 * @property {import('node:worker_threads').MessagePort} replies
 * @property {Int32Array} hasReply 1 once a reply is in the port.
 */

/** @param {boolean} [records] */
export const loadWorld = (records) => (records ? import('#recording-sync') : import('#edge-sync'));

/** @type {(groups: Record<string, object>) => Names} */
export const namesIn = (groups) => Object.fromEntries(Object.entries(groups).map(([group, functions]) => [group, Object.keys(functions)]));

/** @type {(names: Names, send: (call: Call) => unknown) => Record<string, any>} */
export function functionsFor(names, send) {
  /** @type {(group: string, name: string) => [string, (...values: unknown[]) => unknown]} */
  const standIn = (group, name) => [name, (...values) => send({ group, name, values })];
  return Object.fromEntries(Object.keys(names).map((group) => [group, Object.fromEntries(names[group].map((name) => standIn(group, name)))]));
}
