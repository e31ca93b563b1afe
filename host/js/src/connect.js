// Opens a WebSocket to the operator's browser. It knows nothing of the messages.

import { openSocket } from '#socket';
import { BROWSER_PATH, discover, isLoopback, withHeaders } from './address.js';
import { rentBrowser } from './binding.js';
import { messageOf } from './errors.js';
import { within } from './waiting.js';

/** @import { SessionOptions, Socket } from '../types/index.js' */
/** @typedef {Pick<SessionOptions, 'browser' | 'browserHeaders'>} Source */
/** @typedef {{ socket: Socket, release?: () => Promise<void> }} Connection `release` ends a browser that was rented. */

const OPEN = 1;
const CONNECT_MS = 20_000;
// A person's own Chrome holds the handshake until they press Allow.
const ALLOW_MS = 120_000;
const FORBIDDEN = /(response:|answered with) 403$/;

export class Declined extends Error {}

/** @param {Source} source */
export function checkBrowser({ browser, browserHeaders }) {
  const isAddress = typeof browser === 'string' && /^(http|ws)s?:\/\//i.test(browser) && URL.canParse(browser);
  const isBinding = typeof browser === 'object' && typeof browser?.fetch === 'function';
  if (!isAddress && !isBinding && browser !== undefined && typeof browser !== 'function') {
    throw new TypeError('The option browser must be a debugging address such as http://127.0.0.1:9222, a browser binding, or a function.');
  }
  if (browserHeaders === undefined) return;
  if (!isAddress) throw new TypeError('The option browserHeaders is sent to an address. Give one in the option browser.');
  if (!areHeaders(browserHeaders)) throw new TypeError("The option browserHeaders must be an object such as { authorization: 'Bearer TOKEN' }.");
}

/**
 * The runtime's own error would quote the value, which is a credential.
 * @param {Record<string, string>} headers
 */
function areHeaders(headers) {
  try {
    new Headers(headers);
    return Object.values(headers).every((value) => typeof value === 'string');
  } catch {
    return false;
  }
}

/** @type {(socket: Socket, signal: AbortSignal) => Promise<Connection>} */
function whenOpen(socket, signal) {
  return new Promise((resolve, reject) => {
    socket.addEventListener('open', () => resolve({ socket }));
    socket.addEventListener('error', (event) => reject(new Error(event.message || 'the WebSocket failed')));
    socket.addEventListener('close', () => reject(new Error('the WebSocket closed')));
    if (signal.aborted) socket.close();
    signal.addEventListener('abort', () => socket.close());
    if (socket.readyState === OPEN) resolve({ socket });
  });
}

/** @type {(address: string, given: Source['browserHeaders'], stop: AbortSignal) => Promise<Connection>} */
async function connectTo(address, given, stop) {
  const { url, headers } = withHeaders(address, given);
  const isSocket = url.protocol.startsWith('ws');
  const target = isSocket ? url : await within(CONNECT_MS, (signal) => discover(url, headers, signal), stop);
  const mayAskPerson = isLoopback(target) && (isSocket ? target.pathname.startsWith(BROWSER_PATH) : target.pathname === BROWSER_PATH);
  // The standard WebSocket neither sends headers nor tells the status of a failed handshake.
  const needsNoHelp = 'WebSocket' in globalThis && Object.keys(headers).length === 0 && !mayAskPerson;
  const open = async (/** @type {AbortSignal} */ signal) => whenOpen(needsNoHelp ? new WebSocket(target.href) : await openSocket(target.href, headers), signal);
  return within(isLoopback(target) ? ALLOW_MS : CONNECT_MS, open, stop).catch((error) => {
    throw mayAskPerson && FORBIDDEN.test(messageOf(error)) ? new Declined(messageOf(error)) : error;
  });
}

/**
 * @param {NonNullable<Source['browser']>} browser
 * @param {Source['browserHeaders']} browserHeaders
 * @param {AbortSignal} stop Ends the wait for an address. A rented browser is waited for, so that it can be ended.
 * @returns {Promise<Connection>}
 */
export function connect(browser, browserHeaders, stop) {
  if (typeof browser === 'string') return connectTo(browser, browserHeaders, stop);
  return within(CONNECT_MS, async (signal) => (typeof browser === 'function' ? whenOpen(await browser(), signal) : rentBrowser(browser, signal)));
}
