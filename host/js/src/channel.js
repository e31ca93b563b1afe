// The `channel` import: moves messages between a socket and the component, and reads none of them.
// jco takes a thrown string for a WIT error, which here is text for the model and never holds the address.

import { withoutAddresses } from './address.js';
import { NoBrowserFree } from './binding.js';
import { connect, Declined } from './connect.js';
import { messageOf } from './errors.js';
import { prepareHangUp } from './hang-up.js';

/** @import { Socket } from '../types/index.js' */
/** @import { Source } from './connect.js' */

const CANCELLED = '';
const CLOSED = 'The browser closed the connection.';
const TOO_LARGE = 'The browser sent a message that is too large for this host, as it does when a page sends many megabytes at once. Do not repeat that step.';

export class Channel {
  #source;
  #onWaiting;
  #log;
  /** @type {Socket | undefined} */
  #socket;
  #hangUp = async () => {};
  /** @type {string[]} */
  #inbox = [];
  /** @type {string | undefined} Why the socket has closed, while the component has yet to hear of it. */
  #lost;
  /** @type {AbortController | undefined} */
  #connecting;
  #isCancelled = false;
  /** @type {(() => void) | undefined} */
  #wake;

  /**
   * @param {Source} source
   * @param {() => void} onWaiting Called when something arrives that the component is not waiting for.
   * @param {(message: string) => void} log
   */
  constructor(source, onWaiting, log) {
    this.#source = source;
    this.#onWaiting = onWaiting;
    this.#log = log;
  }

  imports = {
    open: (/** @type {string | undefined} */ endpoint) => this.#open(endpoint),
    send: (/** @type {string} */ message) => this.#send(message),
    receive: (/** @type {number} */ timeoutMs) => this.#receive(timeoutMs),
  };

  get hasWaiting() {
    return this.#inbox.length > 0 || this.#lost !== undefined;
  }

  cancel() {
    this.#isCancelled = true;
    this.#connecting?.abort();
    this.#wake?.();
  }

  /** Drops a cancellation that came too late, so that it cannot reach the next call. */
  forgetCancel() {
    this.#isCancelled = false;
  }

  /** The component hears nothing more from now on. Resolves once the session's tabs are gone. */
  close() {
    this.#socket = undefined;
    this.#inbox = [];
    this.#lost = undefined;
    const hungUp = this.#hangUp();
    this.#hangUp = () => hungUp;
    return hungUp;
  }

  /** @param {string | undefined} endpoint */
  async #open(endpoint) {
    const { browser, browserHeaders } = this.#source;
    // An address from the model would be a way to send requests that no policy judges.
    if (endpoint !== undefined && endpoint !== browser) {
      throw 'This host uses only the browser that its operator chose. Leave out the address.';
    }
    if (!browser) throw 'This session has no browser. The operator must give one in the option browser.';
    await this.close();
    const connection = await this.#connect(browser, browserHeaders);
    const { socket } = connection;
    this.#socket = socket;
    this.#hangUp = prepareHangUp(connection);
    socket.addEventListener('message', ({ data }) => {
      if (this.#socket !== socket || typeof data !== 'string' || data === CANCELLED) return;
      this.#inbox.push(data);
      this.#announce();
    });
    socket.addEventListener('close', () => this.#lose(socket));
    socket.addEventListener('error', ({ message }) => this.#lose(socket, /too large|max payload/i.test(message) ? TOO_LARGE : CLOSED));
  }

  /** @type {(browser: NonNullable<Source['browser']>, headers: Source['browserHeaders']) => ReturnType<connect>} */
  async #connect(browser, headers) {
    const { signal } = (this.#connecting = new AbortController());
    if (this.#isCancelled) this.#connecting.abort();
    try {
      return await connect(browser, headers, signal);
    } catch (/** @type {any} */ error) {
      if (signal.aborted) throw 'The call was cancelled before the browser answered.';
      this.#log(`The browser could not be reached: ${withoutAddresses(messageOf(error.cause ?? error))}`);
      if (error instanceof NoBrowserFree) throw 'The browser service is at its limit for this account. Try again in a minute.';
      if (error instanceof Declined) throw 'The person declined the connection to their Chrome. Ask them to press Allow, then retry.';
      throw 'The browser could not be reached. Try again, and tell the operator if it goes on.';
    } finally {
      this.#connecting = undefined;
    }
  }

  /** @param {Socket} socket */
  #lose(socket, cause = CLOSED) {
    if (this.#socket !== socket) return;
    const unread = this.#inbox;
    this.close();
    this.#inbox = unread;
    this.#lost = cause;
    if (cause === TOO_LARGE) this.#log("A message of the browser's was too large, which ended the connection. Requests that were waiting may have left unjudged.");
    this.#announce();
  }

  #announce() {
    (this.#wake ?? this.#onWaiting)();
  }

  /** @param {string} message */
  #send(message) {
    const socket = this.#socket;
    try {
      socket?.send(message);
    } catch {
      if (socket) this.#lose(socket);
    }
  }

  /** @param {number} timeoutMs */
  async #receive(timeoutMs) {
    if (!this.hasWaiting && !this.#isCancelled && timeoutMs > 0) {
      await new Promise((resolve) => {
        const timer = setTimeout(() => this.#wake?.(), timeoutMs);
        this.#wake = () => {
          clearTimeout(timer);
          this.#wake = undefined;
          resolve(undefined);
        };
      });
    }
    if (this.#isCancelled) this.#inbox.push(CANCELLED);
    this.#isCancelled = false;
    if (this.#inbox.length > 0 || !this.#lost) return this.#inbox.splice(0);
    const cause = this.#lost;
    this.#lost = undefined;
    throw cause;
  }
}
