// Opens a WebSocket to the operator's browser. It knows nothing of the messages.

import { openSocket } from '#socket';
import { rentBrowser } from './binding.js';

/** @import { SessionOptions, Socket } from '../types/index.js' */
/** @typedef {Pick<SessionOptions, 'browser' | 'browserHeaders'>} Source */
/** @typedef {{ socket: Socket, release?: () => Promise<void> }} Connection `release` ends a browser that was rented. */

const OPEN = 1;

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

/**
 * `user:password@` becomes a header, since `fetch` and some WebSockets do not take it.
 * @type {(address: string, given: Source['browserHeaders']) => { url: URL, headers: Record<string, string> }}
 */
function withHeaders(address, given) {
  const [url, headers] = [new URL(address), new Headers(given)];
  if ((url.username || url.password) && !headers.has('authorization')) {
    const bytes = `${url.username}:${url.password}`.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
    headers.set('authorization', `Basic ${btoa(bytes)}`);
  }
  url.username = url.password = '';
  return { url, headers: Object.fromEntries(headers) };
}

/** @type {(url: URL, headers: Record<string, string>, signal: AbortSignal) => Promise<string>} */
async function socketAddress(url, headers, signal) {
  if (url.protocol.startsWith('ws')) return url.href;
  url.pathname = url.pathname.replace(/(\/json\/version)?\/?$/, '/json/version');
  const response = await fetch(url, { headers, signal, redirect: 'manual' });
  if (!response.ok) throw new Error(`/json/version answered ${response.status}`);
  const { webSocketDebuggerUrl } = /** @type {any} */ (await response.json());
  // Behind a tunnel, Chrome does not know the name by which it is reached. The headers thus stay with one origin.
  const { pathname, search } = new URL(webSocketDebuggerUrl);
  return `${url.origin.replace('http', 'ws')}${pathname}${search || url.search}`;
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

/**
 * @param {NonNullable<Source['browser']>} browser
 * @param {Source['browserHeaders']} browserHeaders
 * @param {AbortSignal} signal
 * @returns {Promise<Connection>}
 */
export async function connect(browser, browserHeaders, signal) {
  if (typeof browser === 'function') return whenOpen(await browser(), signal);
  if (typeof browser === 'object') return rentBrowser(browser, signal);
  const { url, headers } = withHeaders(browser, browserHeaders);
  const address = await socketAddress(url, headers, signal);
  const needsNoHelp = 'WebSocket' in globalThis && Object.keys(headers).length === 0;
  return whenOpen(needsNoHelp ? new WebSocket(address) : await openSocket(address, headers), signal);
}
