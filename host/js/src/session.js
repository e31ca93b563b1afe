// A session: queues calls, pumps between them, and takes a rule's question to the approver. It knows no tool.

import { HAS_MESSAGE_LIMIT } from '#socket';
import { readAudit } from './audit.js';
import { Channel } from './channel.js';
import { checkBrowser } from './connect.js';
import { readPolicy } from './decisions.js';
import { checkOptions, messageOf } from './errors.js';
import { createInstance } from './instance.js';
import { SESSION_OPTIONS } from './options.js';
import { createServices } from './services.js';
import { turnResults } from './turns.js';
import { queue, unless } from './waiting.js';

/** @import { Edge, WireAnswer } from '#edge' */
/** @import { CallOptions, OpenedSession, SessionOptions } from '../types/index.js' */

const STOPPED =
  'The component stopped, and its tabs were closed. Input may have been sent, and earlier refs are stale. ' +
  'Navigate again and read the page before you act.';

/** @type {(code: string, text: string) => WireAnswer} */
const failure = (code, text) => ({ text: `Error (${code}): ${text}`, outcome: JSON.stringify({ status: 'error', code }), images: [] });
const CLOSED = failure('cancelled', 'The session is closed. Open a new one.');

/** @type {(options?: SessionOptions) => Promise<OpenedSession>} */
export async function openSession(options = {}) {
  checkOptions(options, SESSION_OPTIONS);
  const source = { browser: options.browser, browserHeaders: options.browserHeaders };
  checkBrowser(source);
  const { tools, groups, inlineImages } = options;
  const { effective, rules } = readPolicy(options);
  const audit = readAudit(options);
  const config = JSON.stringify({ tools, groups: typeof groups === 'string' ? [groups] : groups, inlineImages, policy: effective, audit: Boolean(options.record), rules: rules.length > 0, limitedMessages: HAS_MESSAGE_LIMIT, pack: audit?.settings });

  const services = createServices(options, JSON.parse(effective), rules, audit?.serve);
  const channel = new Channel(source, pumpSoon, services.log);
  const { enter, retire } = createInstance({
    channel: channel.imports,
    services: services.imports,
    waits: true,
    records: Boolean(audit),
    prepare: (edge) => edge.session.open(config, services.savedState()),
    finish: async (edge) => edge.sealing?.seal(),
    onTrap(trap) {
      services.log(`The component stopped, and a new instance takes over: ${messageOf(trap)}`);
      // The driver went with it, so nothing would answer this connection's paused requests.
      channel.close();
    },
  });
  const inOrder = queue();
  const closing = new AbortController();
  let pumpIsDue = false;

  function pumpSoon() {
    if (pumpIsDue || !channel.hasWaiting) return;
    pumpIsDue = true;
    const pump = async (/** @type {Edge} */ edge) => {
      pumpIsDue = false;
      if (channel.hasWaiting) await edge.session.pump();
    };
    // A trap has been logged, and there is no caller to tell.
    enter(pump).then(pumpSoon, () => (pumpIsDue = false));
  }

  /** @type {(start: (edge: Edge) => Promise<WireAnswer>, signal: AbortSignal) => Promise<WireAnswer>} */
  const invoke = (start, signal) =>
    enter(async (edge) => {
      if (closing.signal.aborted) return CLOSED;
      if (signal.aborted) return failure('cancelled', 'The call was cancelled before it started.');
      const cancel = () => channel.cancel();
      signal.addEventListener('abort', cancel);
      try {
        return await start(edge);
      } finally {
        signal.removeEventListener('abort', cancel);
        channel.forgetCancel();
      }
    })
      .catch(() => failure('internal_error', STOPPED))
      .finally(pumpSoon);

  /**
   * Later calls wait while a person thinks, but the instance is free, so the page's requests do not.
   * @param {(edge: Edge) => Promise<WireAnswer>} start
   * @param {CallOptions} [callOptions]
   */
  function act(start, { signal: callerSignal, approve = options.approve } = {}) {
    const signal = AbortSignal.any(callerSignal ? [closing.signal, callerSignal] : [closing.signal]);
    return inOrder(async () => {
      // Entering would start an instance only to say so.
      if (closing.signal.aborted) return CLOSED;
      let answer = await invoke(start, signal);
      while (answer.approval && approve) {
        const { question, token } = answer.approval;
        const verdict = await unless(signal, () => approve(question)).catch((error) => {
          services.log(`The approver gave no answer, which counts as no: ${messageOf(error)}`);
        });
        if (verdict !== true) break;
        answer = await invoke((edge) => edge.session.redeem(token), signal);
      }
      return answer;
    });
  }

  /** @type {OpenedSession['runTurnWithOutcomes']} */
  async function runTurnWithOutcomes(blocks, callOptions) {
    if (!Array.isArray(blocks)) throw new TypeError("A turn is an array of tool_use blocks, or a computer-use model's output or parts.");
    const json = JSON.stringify(blocks);
    const answer = await act((edge) => edge.session.runTurn(json), callOptions);
    const { calls = [], ...outcome } = JSON.parse(answer.outcome);
    return { results: await turnResults(tools, blocks, answer.text, outcome), calls, outcome };
  }

  await enter(async () => {});
  return {
    tools: async (format = 'mcp') => JSON.parse(await enter((edge) => edge.session.listTools(String(format)))),

    async run(name, input = {}, callOptions) {
      const json = typeof input === 'string' ? input : String(JSON.stringify(input));
      const { text, outcome, images } = await act((edge) => edge.session.call(String(name), json), callOptions);
      return { text, outcome: JSON.parse(outcome), images: [...images] };
    },

    runTurn: async (blocks, callOptions) => (await runTurnWithOutcomes(blocks, callOptions)).results,
    runTurnWithOutcomes,

    async close() {
      closing.abort();
      await inOrder(() => retire(() => channel.close()));
    },
  };
}
