// One session, as a Durable Object. All that must outlive an eviction is in storage: its client, its state, its artifacts.

import { DurableObject } from 'cloudflare:workers';
import { Calls } from './calls.js';
import { Resends } from './resends.js';
import { Steps } from './steps.js';
import { openToolset } from './toolset.js';

/** @import { Call } from './calls.js' */
/** @import { Step } from './steps.js' */

/**
 * @typedef {object} Env
 * @property {DurableObjectNamespace} SESSIONS
 * @property {string} [TOKEN] What clients must send.
 * @property {import('tabwarden').BrowserBinding | string} [BROWSER] Cloudflare's binding, or a debugging address.
 * @property {string} [BROWSER_HEADERS] Headers for that address, one `NAME: VALUE` a line.
 * @property {string} [ALLOWED_ORIGINS] The web pages that may call, separated by commas.
 * @property {string} POLICY A policy file's text.
 * @property {string} IDLE_SECONDS
 */
/** @typedef {{ showsForms?: boolean }} Client What `initialize` said, which later requests do not repeat. */
/** @typedef {Exclude<keyof BrowserSession, keyof DurableObject>} Method */
/** @typedef {{ [M in Method]: (...values: Parameters<BrowserSession[M]>) => Promise<Awaited<ReturnType<BrowserSession[M]>>> }} SessionStub */

// An object that hears nothing for 70 seconds may be evicted, with its tabs and its open question. Alarms prevent that.
const AWAKE_MS = 30_000;

/** @type {(env: Env, handle: string) => SessionStub} */
const stubOf = (env, handle) => /** @type {any} */ (env.SESSIONS.getByName(handle));

/**
 * Any handle of the right shape has an object. `touch` tells whether a session lives in it.
 * @type {(env: Env, handle: unknown) => SessionStub | undefined}
 */
export const findSession = (env, handle) => (typeof handle === 'string' && /^[\da-f]{32}$/.test(handle) ? stubOf(env, handle) : undefined);

/** @type {(env: Env, client?: Client) => Promise<string>} */
export async function createSession(env, client = {}) {
  const handle = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
  await stubOf(env, handle).begin(handle, client);
  return handle;
}

/** @extends {DurableObject<Env>} */
export class BrowserSession extends DurableObject {
  /** @type {Promise<import('tabwarden').Session> | undefined} */
  #toolset;
  #calls = new Calls(() => this.#openToolset());
  #steps = new Steps(this.#calls);
  #resends = new Resends(() => this.#openToolset());

  #openToolset() {
    // A call that crossed with the end would otherwise rent a browser that nobody closes.
    if (!this.ctx.storage.kv.get('client')) throw new Error('The session has ended. Open a new one.');
    return (this.#toolset ??= openToolset(this.env, this.ctx.storage));
  }

  /** @type {(handle: string, client: Client) => Promise<void>} */
  async begin(handle, client) {
    this.ctx.storage.kv.put('handle', handle);
    this.ctx.storage.kv.put('client', client);
    await this.touch();
  }

  /**
   * Puts off the idle session's end, and gives its client. Gives nothing if there is no session.
   * @type {() => Promise<Client | undefined>}
   */
  async touch() {
    /** @type {Client | undefined} */
    const client = this.ctx.storage.kv.get('client');
    if (!client) return undefined;
    const endsAt = Date.now() + 1000 * Number(this.env.IDLE_SECONDS);
    this.ctx.storage.kv.put('endsAt', endsAt);
    await this.#wakeBy(endsAt);
    return client;
  }

  /** @type {Calls['run']} */
  run(call, ask) {
    return this.#calls.run(call, ask);
  }

  /** @type {Calls['reply']} */
  reply(id, yes) {
    return this.#calls.reply(id, yes);
  }

  /** @type {Calls['cancel']} */
  cancel(id) {
    this.#calls.cancel(id);
  }

  /** @type {(call: Call, requestId: Call['id'], canAsk: boolean) => Promise<Step | undefined>} */
  start(call, requestId, canAsk) {
    return this.#resends.once(call, [requestId], () => this.#steps.start(call, canAsk));
  }

  /** @type {(repeat: Call, requestId: Call['id'], questionId: string, yes: boolean) => Promise<Step | undefined>} */
  resume(repeat, requestId, questionId, yes) {
    return this.#resends.once(repeat, [requestId, questionId, yes], () => this.#steps.resume(repeat, questionId, yes));
  }

  /** @type {(path: string) => Uint8Array | undefined} */
  artifact(path) {
    return this.ctx.storage.kv.get(path);
  }

  async alarm() {
    const endsAt = Number(this.ctx.storage.kv.get('endsAt'));
    if (this.#calls.isBusy) await this.touch();
    else await (Date.now() < endsAt ? this.#wakeBy(endsAt) : this.end());
  }

  /** @param {number} time */
  #wakeBy(time) {
    return this.ctx.storage.setAlarm(Math.min(time, Date.now() + AWAKE_MS));
  }

  /** Closing the toolset closes a browser that was rented through the binding. */
  async end() {
    const { storage } = this.ctx;
    storage.kv.delete('client');
    await this.#toolset?.then((toolset) => toolset.close(), () => {});
    this.#toolset = undefined;
    await storage.deleteAlarm();
    await storage.deleteAll();
  }
}
