// Plays the service behind Cloudflare's browser binding on loopback, with a real Chromium for each browser that is rented.
// The POST and the upgrade are as @cloudflare/puppeteer 1.4.0 makes them, and the DELETE is as Miniflare answers it.
// No browser idles out here, so one that has ended was ended by its client.

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { WebSocket, WebSocketServer } from 'ws';
import { startChromium } from '../support/index.js';

const BROWSERS = '/v1/devtools/browser';

function relay(from, to) {
  from.on('message', (data, binary) => to.send(data, { binary }));
  from.on('close', () => to.close());
  from.on('error', () => to.close());
}

export async function startBindingStandIn() {
  const rented = new Map();
  const sockets = new WebSocketServer({ noServer: true });
  const isRunning = ({ child }) => child.exitCode === null && child.signalCode === null;
  const running = () => [...rented.values()].filter(isRunning);
  const named = (request) => [rented.get(request.url.slice(BROWSERS.length + 1))].find((chrome) => chrome && isRunning(chrome));

  async function answer(request) {
    if (request.method === 'POST' && request.url.split('?')[0] === BROWSERS) {
      if (standIn.refusal) return standIn.refusal;
      const sessionId = randomUUID();
      rented.set(sessionId, await startChromium());
      return { status: 200, body: JSON.stringify({ sessionId }) };
    }
    const chrome = request.method === 'DELETE' && named(request);
    if (!chrome) return { status: 404, body: '{"error":"Session not found"}' };
    await chrome.close();
    return { status: 200, body: '{"status":"closed"}' };
  }

  const server = createServer(async (request, response) => {
    const { status, body } = await answer(request);
    // workerd would reuse a connection that Node has dropped for being idle.
    response.writeHead(status, { connection: 'close' }).end(body);
  });
  server.on('upgrade', (request, socket, head) => {
    const refuse = (status) => socket.end(`HTTP/1.1 ${status}\r\ncontent-length: 0\r\n\r\n`);
    socket.on('error', () => {});
    const chrome = named(request);
    if (!chrome) return refuse('404 Not Found');
    const browser = new WebSocket(chrome.wsEndpoint);
    browser.once('error', () => refuse('502 Bad Gateway'));
    browser.once('open', () =>
      sockets.handleUpgrade(request, socket, head, (client) => {
        browser.removeAllListeners('error');
        relay(client, browser);
        relay(browser, client);
      }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const standIn = {
    address: `127.0.0.1:${server.address().port}`,
    /** While this is `{ status, body }`, each request for a browser gets it. */
    refusal: undefined,
    /** How many browsers were ever rented. */
    rented: () => rented.size,
    /** The browsers that would be billed now, as `startChromium` gives them. */
    running,
    async close() {
      await Promise.all(running().map((chrome) => chrome.close()));
      sockets.clients.forEach((client) => client.terminate());
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return standIn;
}
