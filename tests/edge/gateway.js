// Plays a vendor, or a person's own Chrome, on loopback in front of a real Chromium.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';

/**
 * `version` is the answer to /json/version, which is 404 without it. `handshake` may take its time, and gives
 * nothing to let the socket through, or the status line and headers that turn it down.
 * @param {import('node:test').TestContext} t
 * @param {{ wsEndpoint: string }} chrome
 * @param {{ version?: object | string, handshake?: () => any }} [behaviour]
 */
export async function startGateway(t, chrome, { version, handshake } = {}) {
  const [requests, sockets] = [[], new Set()];
  const server = createServer((request, response) => {
    requests.push(request);
    response.writeHead(version ? 200 : 404, { connection: 'close' }).end(typeof version === 'object' ? JSON.stringify(version) : version);
  });
  server.on('upgrade', async (request, near) => {
    requests.push(request);
    sockets.add(near.on('error', () => {}));
    const refusal = await handshake?.();
    if (refusal) return near.end(`HTTP/1.1 ${refusal}\r\ncontent-length: 0\r\n\r\n`);
    const { port, pathname } = new URL(chrome.wsEndpoint);
    const far = connect(Number(port), '127.0.0.1').on('error', () => near.destroy());
    sockets.add(far);
    const headers = ['upgrade', 'connection', 'sec-websocket-key', 'sec-websocket-version'].map((name) => `${name}: ${request.headers[name]}\r\n`);
    far.write(`GET ${pathname} HTTP/1.1\r\nhost: 127.0.0.1:${port}\r\n${headers.join('')}\r\n`);
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    sockets.forEach((socket) => socket.destroy());
    server.close();
  });
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { host: `127.0.0.1:${port}`, requests };
}
