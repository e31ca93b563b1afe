// One instance of the edge component at a time: never re-entered, and replaced after a trap.

import { coreModule, instantiate } from '#edge';
import { witError } from './errors.js';
import { queue } from './waiting.js';

/** @import { Edge } from '#edge' */

const NEEDS_JSPI =
  "Tabwarden's tools need WebAssembly JSPI, which this runtime lacks. Use Node 26, Node 24 with " +
  '--experimental-wasm-jspi, or Workers. The entry tabwarden/policy works without it.';

const CLOCKS = {
  'wasi:clocks/monotonic-clock': { now: () => BigInt(Math.round(performance.now() * 1e6)) },
  'wasi:clocks/wall-clock': {
    now() {
      const ms = Date.now();
      return { seconds: BigInt(Math.floor(ms / 1000)), nanoseconds: (ms % 1000) * 1e6 };
    },
  },
};

/**
 * Returns a function that runs its job with the instance, once the jobs before it are over.
 * @param {object} parts
 * @param {object} parts.channel
 * @param {object} parts.services
 * @param {(edge: Edge) => Promise<void>} [parts.prepare] Runs on each new instance.
 * @param {(trap: unknown) => void} [parts.onTrap]
 * @returns {<T>(job: (edge: Edge) => Promise<T>) => Promise<T>}
 */
export function createInstance({ channel, services, prepare, onTrap }) {
  if (!('Suspending' in Reflect.get(globalThis, 'WebAssembly'))) throw new Error(NEEDS_JSPI);
  const imports = { ...CLOCKS, 'tabwarden:core/channel': channel, 'tabwarden:core/services': services };
  const inTurn = queue();
  /** @type {Edge | undefined} */
  let edge;

  async function start() {
    const fresh = await instantiate(coreModule, imports);
    await prepare?.(fresh);
    return fresh;
  }

  return (job) =>
    inTurn(async () => {
      try {
        return await job((edge ??= await start()));
      } catch (thrown) {
        const fault = witError(thrown);
        if (fault !== undefined) throw new Error(fault, { cause: thrown });
        edge = undefined;
        onTrap?.(thrown);
        throw thrown;
      }
    });
}
