// Takes the place of time-limit.js on Workers, where the CPU limit ends code that does not return.

/** @type {<T>(ms: number, work: () => T) => T} */
export const withTimeLimit = (_ms, work) => work();
