// @ts-nocheck
// Stand-ins for a company's proxy. Each takes every name for loopback, and reaches only the ports that it is given.

import { once } from 'node:events';
import { createServer as createHttpServer, request } from 'node:http';
import { connect, createServer } from 'node:net';

async function listen(t, server, scheme, asked) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    sockets.forEach((socket) => socket.destroy());
    server.close();
  });
  const address = `127.0.0.1:${server.address().port}`;
  return { asked, address, url: (login = '') => `${scheme}://${login && `${login}@`}${address}` };
}

function join(near, port, greeting) {
  const far = connect(port, '127.0.0.1', () => {
    near.write(greeting);
    near.pipe(far).pipe(near);
  });
  far.on('error', () => near.destroy());
  near.on('close', () => far.destroy());
}

/** Like most, it tunnels only to the ports of TLS. `asked` lists each `METHOD TARGET`. */
export function startHttpProxy(t, { plain = [], tunnelled = [], login } = {}) {
  const asked = [];
  const isIn = ({ headers }) => !login || headers['proxy-authorization'] === `Basic ${btoa(login)}`;
  const server = createHttpServer((incoming, response) => {
    asked.push(`${incoming.method} ${incoming.url}`);
    if (!isIn(incoming)) return response.writeHead(407, { 'proxy-authenticate': 'Basic realm="corp"' }).end();
    const { port, pathname, search } = new URL(incoming.url);
    if (!plain.includes(Number(port))) return response.writeHead(403).end();
    const headers = { ...incoming.headers };
    delete headers['proxy-authorization'];
    const options = { host: '127.0.0.1', port, method: incoming.method, path: pathname + search, headers, agent: false };
    const onward = request(options, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
    incoming.pipe(onward.on('error', () => response.destroy()));
  });
  server.on('connect', (incoming, near) => {
    asked.push(`CONNECT ${incoming.url}`);
    const port = Number(incoming.url.split(':').at(-1));
    if (isIn(incoming) && tunnelled.includes(port)) return join(near, port, 'HTTP/1.1 200 OK\r\n\r\n');
    near.end(`HTTP/1.1 ${isIn(incoming) ? '403 Forbidden' : '407 Log in'}\r\n\r\n`);
  });
  return listen(t, server, 'http', asked);
}

/** `asked` lists each `HOST:PORT`. */
export function startSocksProxy(t, { ports, login }) {
  const asked = [];
  const server = createServer(async (near) => {
    const next = () => new Promise((resolve) => near.once('data', resolve));
    if (!(await next()).subarray(2).includes(2)) return near.end(Buffer.of(5, 255));
    near.write(Buffer.of(5, 2));
    const sent = await next();
    if (`${sent.subarray(2, 2 + sent[1])}:${sent.subarray(3 + sent[1])}` !== login) return near.end(Buffer.of(1, 1));
    near.write(Buffer.of(1, 0));
    const target = await next();
    const port = target.readUInt16BE(target.length - 2);
    asked.push(`${target[3] === 3 ? target.subarray(5, -2) : target.subarray(4, 8).join('.')}:${port}`);
    const answer = (status) => Buffer.of(5, status, 0, 1, 0, 0, 0, 0, 0, 0);
    if (ports.includes(port)) join(near, port, answer(0));
    else near.end(answer(2));
  });
  return listen(t, server, 'socks5', asked);
}
