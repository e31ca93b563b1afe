// Tells the errors that a component returns from its traps, and a caller's misspelt options from none.

/**
 * The text of a WIT error. jco throws it bare or as a `payload`; anything else is a trap.
 * @param {any} thrown
 * @returns {string | undefined}
 */
export const witError = (thrown) => [thrown, thrown?.payload].find((value) => typeof value === 'string');

/** @param {unknown} thrown */
export const messageOf = (thrown) => (thrown instanceof Error ? thrown.message : String(thrown));

/**
 * A misspelt option must not leave a guard off in silence.
 * @param {object} options
 * @param {string[]} known
 */
export function checkOptions(options, known) {
  if (typeof options !== 'object') throw new TypeError(`The options must be an object with any of ${known.join(', ')}.`);
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown) throw new TypeError(`There is no option ${unknown}. Use any of ${known.join(', ')}.`);
}
