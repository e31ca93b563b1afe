// The thread in which the component runs without JSPI. Each import is a message to the session's thread,
// and this one sleeps until the reply. Its first result is the names of the exports.

import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { CLOCKS } from './clocks.js';
import { witError } from './errors.js';
import { functionsFor, loadWorld, namesIn } from './remote.js';

/** @import { Call, Report, Settled, ThreadData } from './remote.js' */

/** These return nothing, so there is nothing to wait for. */
const ONE_WAY = ['send', 'log', 'markSecret'];

const { records, modules, imports, replies, hasReply } = /** @type {ThreadData} */ (workerData);
const { instantiate } = await loadWorld(records);

/** @param {Report} message */
const report = (message) => parentPort?.postMessage(message);

/** @param {Call} call */
function callImport(call) {
  if (ONE_WAY.includes(call.name)) return report({ tell: call });
  Atomics.store(hasReply, 0, 0);
  report({ ask: call });
  // The wake-up for an earlier reply may come late.
  while (Atomics.load(hasReply, 0) === 0) Atomics.wait(hasReply, 0, 0);
  /** @type {Settled} */
  const reply = receiveMessageOnPort(replies)?.message;
  if ('thrown' in reply) throw reply.thrown;
  return reply.value;
}

/** @type {Record<string, any>} */
const edge = instantiate((file) => modules[file], { ...CLOCKS, ...functionsFor(imports, callImport) });

parentPort?.on('message', (/** @type {Call} */ { group, name, values }) => {
  try {
    report({ result: { value: edge[group][name](...values) } });
  } catch (thrown) {
    // A copy of an error loses its `payload`, so a WIT error goes as bare text.
    report({ result: { thrown: witError(thrown) ?? thrown } });
  }
});
report({ result: { value: namesIn(edge) } });
