// Starts the component on a runtime without JSPI. There an import that waits must block, so the component
// gets a thread, `thread.js`. Its imports are still served here, where the socket and the hooks are.

import { MessageChannel, Worker } from 'node:worker_threads';
import { CLOCKS } from './clocks.js';
import { functionsFor, loadWorld, namesIn } from './remote.js';

/** @import { Edge } from '#edge' */
/** @import { Imports, Running } from './instance.js' */
/** @import { Call, Report, Settled, ThreadData } from './remote.js' */

/** @type {import('./instance.js').Start} */
export async function startEdge(imports, { waits, records }) {
  const { coreFiles, coreModule, instantiate } = await loadWorld(records);
  if (!waits) return { edge: instantiate(coreModule, { ...CLOCKS, ...imports }) };
  return startThread(imports, { records, modules: Object.fromEntries(coreFiles.map((file) => [file, coreModule(file)])) });
}

/** @type {(imports: Imports, world: Pick<ThreadData, 'records' | 'modules'>) => Promise<Running>} */
async function startThread(imports, world) {
  const { port1: replies, port2 } = new MessageChannel();
  const hasReply = new Int32Array(new SharedArrayBuffer(4));
  /** @type {ThreadData} */
  const workerData = { ...world, imports: namesIn(imports), replies: port2, hasReply };
  // The process's own flags, such as --input-type or --import, are not meant for this thread.
  const worker = new Worker(new URL('./thread.js', import.meta.url), { workerData, transferList: [port2], execArgv: [] });
  /** @type {((result: Settled) => void) | undefined} */
  let settle;
  /** @type {Settled | undefined} */
  let death;

  /** @param {Call} call */
  const runImport = async ({ group, name, values }) => imports[group][name](...values);

  /** @param {Settled} result */
  function reply(result) {
    replies.postMessage(result);
    Atomics.store(hasReply, 0, 1);
    Atomics.notify(hasReply, 0);
  }

  worker.on('message', (/** @type {Report} */ report) => {
    if ('result' in report) settle?.(report.result);
    else if ('tell' in report) runImport(report.tell).catch(die);
    else runImport(report.ask).then((value) => reply({ value }), (thrown) => reply({ thrown })).catch(die);
  });
  worker.on('error', die);
  worker.on('exit', () => die(new Error("The component's thread ended.")));

  /** @param {unknown} thrown */
  function die(thrown) {
    death ??= { thrown };
    settle?.(death);
  }

  /** The thread keeps the process alive only while a result is awaited. */
  async function nextResult() {
    worker.ref();
    /** @type {Settled} */
    const result = death ?? (await new Promise((resolve) => (settle = resolve)));
    worker.unref();
    if ('thrown' in result) throw result.thrown;
    return result.value;
  }

  const stop = async () => void (await worker.terminate());
  const exports = await nextResult().catch(async (error) => {
    await stop();
    throw error;
  });
  const edge = functionsFor(exports, (call) => {
    worker.postMessage(call);
    return nextResult();
  });
  return { edge: /** @type {Edge} */ (edge), stop };
}
