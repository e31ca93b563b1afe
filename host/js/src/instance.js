// One instance of the edge component at a time: never re-entered, and replaced after a trap.

import { startEdge } from '#start';
import { witError } from './errors.js';
import { queue } from './waiting.js';

/** @import { Edge } from '#edge' */
/** @typedef {Record<string, Record<string, Function>>} Imports */
/** @typedef {{ edge: Edge, stop?: () => Promise<void> }} Running `stop` frees what the garbage collector cannot. */
/** @typedef {(imports: Imports, needs: { waits: boolean, records?: boolean }) => Promise<Running>} Start */

/**
 * @param {object} parts
 * @param {Imports[string]} parts.channel
 * @param {Imports[string]} parts.services
 * @param {boolean} parts.waits Whether a job may reach an import that waits.
 * @param {boolean} [parts.records] Whether to run `recording`, which is `edge` with the recorder of audit packs.
 * @param {(edge: Edge) => Promise<void>} [parts.prepare] Runs on each new instance.
 * @param {(edge: Edge) => Promise<void>} [parts.finish] Runs on the instance that is retired.
 * @param {(trap: unknown) => void} [parts.onTrap]
 */
export function createInstance({ channel, services, waits, records, prepare, finish, onTrap }) {
  const imports = { 'tabwarden:core/channel': channel, 'tabwarden:core/services': services };
  const inTurn = queue();
  /** @type {Running | undefined} */
  let running;
  let isRetired = false;

  async function stop() {
    const old = running;
    running = undefined;
    await old?.stop?.();
  }

  async function start() {
    running = await startEdge(imports, { waits, records });
    try {
      await prepare?.(running.edge);
      return running;
    } catch (thrown) {
      await stop();
      throw thrown;
    }
  }

  return {
    /**
     * Runs a job with the instance, once the jobs before it are over.
     * @type {<T>(job: (edge: Edge) => Promise<T>) => Promise<T>}
     */
    enter: (job) =>
      inTurn(async () => {
        try {
          return await job((running ?? (await start())).edge);
        } catch (thrown) {
          const fault = witError(thrown);
          if (fault !== undefined) throw new Error(fault, { cause: thrown });
          onTrap?.(thrown);
          await stop();
          throw thrown;
        } finally {
          if (isRetired) await stop();
        }
      }),

    /**
     * Runs `last` after the jobs that wait, and stops the instance. A later job gets one for itself alone.
     * @param {() => Promise<void>} last
     */
    retire: (last) =>
      inTurn(async () => {
        isRetired = true;
        const finished = running && finish?.(running.edge).catch(onTrap);
        await Promise.all([last(), Promise.resolve(finished).finally(stop)]);
      }),
  };
}
