// @ts-nocheck
// A loopback site made of inline pages and handlers, which records all that reaches it.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createSecureServer } from 'node:http2';
import { extname, join, normalize } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';
import { certificate } from './certificate.js';
import { chromeWith } from './chromium.js';

const HTML = 'text/html; charset=utf-8';
const TYPES = {
  '.html': HTML,
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.gif': 'image/gif',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

export const json = (value, status = 200) => ({
  status,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(value),
});

export const redirect = (location, status = 302) => ({ status, headers: { location } });

/** A handler that serves a folder, for a route such as `'/*'` or `'/docs/*'`. */
export const folder = (path) => async (request) => {
  const name = normalize(`/${decodeURIComponent(request.rest)}`).replace(/\/$/, '/index.html');
  const body = await readFile(join(path, name)).catch(() => undefined);
  const type = TYPES[extname(name)] ?? 'application/octet-stream';
  return body ? { headers: { 'content-type': type }, body } : { status: 404 };
};

/** The most exact route for a request, and the part of the path that its `*` stood for. */
function findRoute(routes, method, path) {
  const exact = routes[`${method} ${path}`] ?? routes[path];
  if (exact !== undefined) return { route: exact, rest: '' };
  const [prefix] = Object.keys(routes)
    .filter((key) => key.endsWith('*') && path.startsWith(key.slice(0, -1)))
    .sort((a, b) => b.length - a.length);
  return prefix ? { route: routes[prefix], rest: path.slice(prefix.length - 1) } : { route: { status: 404 } };
}

function send(response, path, reply) {
  const { status = 200, headers, body = '' } = typeof reply === 'string' ? { body: reply } : reply;
  const type = TYPES[extname(path)] ?? HTML;
  const doctype = typeof reply === 'string' && type === HTML && !/^\s*<!doctype/i.test(body);
  response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store', ...headers });
  response.end(doctype ? `<!doctype html>${body}` : body);
}

function describe(incoming, method, body) {
  const url = new URL(`http://site${incoming.url}`);
  const query = Object.fromEntries(url.searchParams);
  return { method, path: url.pathname, query, headers: incoming.headers, body, version: incoming.httpVersion };
}

/**
 * Serves `routes`, which may be changed later through `site.routes`.
 *
 * A key is `/path`, `POST /path`, `/prefix/*` or `WS /path`. A value is a page's text, a reply
 * `{ status, headers, body }`, or a function `(request, response)` that returns either, or returns
 * nothing and uses Node's `response` itself. A `WS` function gets the socket. Anything else is a 404.
 *
 * With `tls` the site speaks HTTPS and HTTP/2, and `allow` also makes a launched Chromium trust it.
 * It may be the server's own options, such as another certificate.
 */
export async function startSite(routes = {}, { tls = false } = {}) {
  const requests = [];
  const messages = [];
  const sockets = new Set();
  let connections = 0;

  async function handle(incoming, response) {
    const request = describe(incoming, incoming.method, '');
    const body = await buffer(incoming).catch(() => '');
    request.body = body.toString();
    requests.push(request);
    const { route, rest } = findRoute(routes, request.method, request.path);
    const reply = typeof route === 'function' ? await route({ ...request, rest }, response) : route;
    const isReply = typeof reply === 'string' || reply?.constructor === Object;
    if (isReply) send(response, request.path, reply);
  }

  const { key, cert, spki } = tls ? certificate() : {};
  const server = tls ? createSecureServer({ key, cert, allowHTTP1: true, ...tls }, handle) : createServer(handle);
  server.on('connection', (socket) => {
    connections += 1;
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });
  new WebSocketServer({ server }).on('connection', (socket, incoming) => {
    const request = describe(incoming, 'WS', '');
    requests.push(request);
    socket.on('error', () => {});
    socket.on('message', (data) => messages.push({ path: request.path, text: data.toString() }));
    routes[`WS ${request.path}`]?.(socket, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const { port } = server.address();
  const scheme = tls ? 'https' : 'http';
  const trust = tls ? [`--ignore-certificate-errors-spki-list=${spki}`] : [];
  return {
    port,
    routes,
    url: (path = '/') => `${scheme}://127.0.0.1:${port}${path}`,
    /** The same server under a name that the browser takes for another site. */
    crossUrl: (path = '/') => `${scheme}://localhost:${port}${path}`,
    /** Tabwarden's flags that let both names through. */
    allow: [
      ...['127.0.0.1', 'localhost'].flatMap((host) => ['--allow-host', `${host}:${port}`]),
      ...(tls ? ['--chrome', chromeWith(trust)] : []),
    ],
    /** Chromium's flags that make it trust the certificate, which all sites of a test file share. */
    trust,
    /** Each `{ method, path, query, headers, body, version }`; a WebSocket's method is `WS`. */
    requests,
    /** Each WebSocket message, as `{ path, text }`. */
    messages,
    hits: (path) => requests.filter((request) => request.path === path),
    writes: () => requests.filter((request) => !['GET', 'HEAD', 'OPTIONS', 'WS'].includes(request.method)),
    /** How many TCP connections were opened, whether or not they carried a request. */
    connections: () => connections,
    /** Forgets what was recorded. */
    clear() {
      requests.length = messages.length = connections = 0;
    },
    close() {
      const closed = new Promise((done) => server.close(() => done()));
      sockets.forEach((socket) => socket.destroy());
      return closed;
    },
  };
}
