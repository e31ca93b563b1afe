// Turns the operator's debugging address into that of a WebSocket. Its token and headers stay with its host.

/** @typedef {Record<string, string>} Sent Headers. */

// A Chrome whose remote debugging was turned on at chrome://inspect has no /json/version, and answers here.
export const BROWSER_PATH = '/devtools/browser';

/** @param {URL} url */
export const isLoopback = ({ hostname }) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/**
 * Some runtimes quote the address in their errors, token and all.
 * @param {string} text
 */
export const withoutAddresses = (text) => text.replace(/\b(http|ws)s?:\/\/\S+/gi, '[address]');

/**
 * `user:password@` becomes a header, since `fetch` and some WebSockets do not take it.
 * @type {(address: string, given?: Readonly<Sent>) => { url: URL, headers: Sent }}
 */
export function withHeaders(address, given) {
  const [url, headers] = [new URL(address), new Headers(given)];
  if ((url.username || url.password) && !headers.has('authorization')) {
    const bytes = `${url.username}:${url.password}`.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
    headers.set('authorization', `Basic ${btoa(bytes)}`);
  }
  url.username = url.password = url.hash = '';
  return { url, headers: Object.fromEntries(headers) };
}

/**
 * Adds the operator's parameters that the found address lacks, spelt as they were given.
 * @type {(found: URL, given: URL) => string}
 */
function mergeQueries(found, given) {
  const [own, carried] = [found, given].map(({ search }) => search.slice(1).split('&').filter(Boolean));
  const names = own.map((pair) => pair.split('=')[0]);
  return [...own, ...carried.filter((pair) => !names.includes(pair.split('=')[0]))].join('&');
}

/** @type {(url: URL, headers: Sent, signal: AbortSignal) => Promise<URL>} */
export async function discover(url, headers, signal) {
  const version = new URL(url);
  version.pathname = url.pathname.replace(/(\/json\/version)?\/?$/, '/json/version');
  const response = await fetch(version, { headers, signal, redirect: 'manual' });
  const body = await response.text();
  // Behind a tunnel, Chrome does not know the name by which it is reached, so the host that it names is not used.
  const onSameHost = (/** @type {URL} */ found) =>
    Object.assign(new URL(url.origin.replace('http', 'ws')), { pathname: found.pathname, search: mergeQueries(found, url) });
  if (response.status === 404 && version.pathname === '/json/version') return onSameHost(new URL(BROWSER_PATH, url));
  if (!response.ok) throw new Error(`/json/version answered ${response.status}`);
  try {
    return onSameHost(new URL(JSON.parse(body).webSocketDebuggerUrl));
  } catch {
    // The parser's own error would quote the answer, which may hold the token.
    throw new Error('/json/version named no WebSocket, so this may not be a debugging address');
  }
}
