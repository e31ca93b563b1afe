// Opens a WebSocket to the operator's browser. It knows nothing of the messages.

/** @import { SessionOptions, Socket } from '../types/index.js' */

const OPEN = 1;

/** @param {SessionOptions['browser']} browser */
export function checkBrowser(browser) {
  if (browser === undefined || typeof browser === 'function') return;
  if (typeof browser === 'string' && /^(http|ws)s?:\/\//i.test(browser) && URL.canParse(browser)) return;
  throw new TypeError('The option browser must be a debugging address such as http://127.0.0.1:9222, or a function.');
}

/**
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function socketAddress(address, signal) {
  const url = new URL(address);
  if (url.protocol.startsWith('ws')) return url.href;
  url.pathname = url.pathname.replace(/(\/json\/version)?\/?$/, '/json/version');
  const response = await fetch(url, { signal, redirect: 'manual' });
  if (!response.ok) throw new Error(`/json/version answered ${response.status}`);
  const { webSocketDebuggerUrl } = /** @type {any} */ (await response.json());
  // Behind a tunnel, Chrome does not know the name by which it is reached.
  const { pathname, search } = new URL(webSocketDebuggerUrl);
  return `${url.origin.replace('http', 'ws')}${pathname}${search || url.search}`;
}

/**
 * @param {NonNullable<SessionOptions['browser']>} browser
 * @param {AbortSignal} signal
 * @returns {Promise<Socket>}
 */
export async function connect(browser, signal) {
  const socket = typeof browser === 'function' ? await browser() : new WebSocket(await socketAddress(browser, signal));
  if (signal.aborted) socket.close();
  signal.addEventListener('abort', () => socket.close());
  if (socket.readyState === OPEN) return socket;
  return new Promise((resolve, reject) => {
    socket.addEventListener('open', () => resolve(socket));
    socket.addEventListener('error', (event) => reject(new Error(event.message || 'the WebSocket failed')));
    socket.addEventListener('close', () => reject(new Error('the WebSocket closed')));
  });
}
