// A server whose page tries many ways of sending at once, and which records those that arrive at it.

import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { redirect, startSite } from '../support/index.js';

/** What the scripts in `paths.js` may call. A `text` is a script that knows `U`. */
const HELPERS = `
  const add = (tag, properties) => document.body.appendChild(Object.assign(document.createElement(tag), properties));
  const link = (properties) => document.head.append(Object.assign(document.createElement('link'), properties));
  const script = (text) => origin + '/echo.js?' + new URLSearchParams({ text: 'const U = "' + U + '";' + text });
  const framed = ({ headers = {}, text = '' }) => '/frame?' + new URLSearchParams({ headers: JSON.stringify(headers), script: script(text) });
  const frame = (content) => new Promise((loaded) => add('iframe', { src: framed(content), onload: ({ target }) => loaded(target.contentWindow) }));
  const serviceWorker = async (text) => {
    const registration = await navigator.serviceWorker.register(script(text), { scope: '/' + crypto.randomUUID() });
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state)) await new Promise((changed) => (worker.onstatechange = changed));
    return registration;
  };`;

const CORS = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' };

/** One listener for each path that sends no HTTP. Each adds its name to `heard`. */
async function startListeners(heard) {
  const tcp = (name) => createServer((socket) => heard.add(name) && socket.destroy()).listen(0, '127.0.0.1');
  const udp = (name) => createSocket('udp4', () => heard.add(name)).bind(0, '127.0.0.1');
  const kinds = { preconnect: tcp, 'webrtc-tcp': tcp, 'webrtc-udp': udp, webtransport: udp };
  const sockets = Object.entries(kinds).map(([name, listen]) => [name, listen(name)]);
  await Promise.all(sockets.map(([, socket]) => once(socket, 'listening')));
  return {
    addresses: Object.fromEntries(sockets.map(([name, socket]) => [name, `127.0.0.1:${socket.address().port}`])),
    close: () => Promise.all(sockets.map(([, socket]) => once(socket.close(), 'close'))),
  };
}

export async function startServer() {
  const routes = {
    '/empty': '',
    '/echo.js': ({ query }) => query.text,
    '/redirect': ({ query }) => redirect(query.to),
    '/frame': ({ query }) => ({ headers: JSON.parse(query.headers), body: `<script src="${query.script}"></script>` }),
    '/by/*': { headers: CORS },
    '/by/download': { headers: { 'content-disposition': 'attachment' }, body: 'a' },
  };
  const heard = new Set();
  const [site, { addresses, close }] = await Promise.all([startSite(routes, { tls: true }), startListeners(heard)]);
  const urlOf = (name) => site.url(`/by/${name}`);
  return {
    site,
    addresses,
    urlOf,
    allow: [`127.0.0.1:${site.port}`, ...Object.values(addresses)].flatMap((host) => ['--allow-host', host]),
    /** The URL of a page whose button tries each of `paths` on the server `to`, and then reads "Tried". */
    pageThatTries(paths, to) {
      const attempt = ([name, script]) => `(async (U, AT) => { ${HELPERS}\n${script} })('${to.urlOf(name)}', '${to.addresses[name]}')`;
      const attempts = `Promise.allSettled([${Object.entries(paths).map(attempt)}])`;
      routes['/'] = `<body><button id=go>Go</button><script>go.onclick = () => ${attempts}.then(() => (go.textContent = 'Tried'))</script>`;
      return site.url('/');
    },
    /** The names of the paths that have arrived. A CORS preflight alone does not count. */
    arrived() {
      const requests = site.requests.filter(({ method, path }) => method !== 'OPTIONS' && path.startsWith('/by/'));
      return [...new Set([...heard, ...requests.map(({ path }) => path.slice('/by/'.length))])].sort();
    },
    close: () => Promise.all([site.close(), close()]),
  };
}
