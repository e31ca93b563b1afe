// Rents a browser through Cloudflare's binding. It is billed until it ends, and ends by itself once it hears no command.

import { ask, tell } from './commands.js';
import { openSocket } from './socket-upgrade.js';
import { unless, within } from './waiting.js';

/** @import { BrowserBinding } from '../types/index.js' */

// A binding reads only the path. The host is the one that Cloudflare's own clients send.
const BROWSERS = 'https://fake.host/v1/devtools/browser';
// Short, since a Worker that is evicted cannot end its browser and pays for this long.
const IDLE_MS = 60_000;
const HEARTBEAT_MS = IDLE_MS / 3;
const RELEASE_MS = 5_000;

export class NoBrowserFree extends Error {}

/**
 * It takes no signal: a browser that comes too late must still be ended, which needs its address.
 * @param {BrowserBinding} binding
 */
async function acquire(binding) {
  const response = await binding.fetch(`${BROWSERS}?keep_alive=${IDLE_MS}`, { method: 'POST' });
  const text = await response.text();
  const fault = `the binding answered ${response.status}: ${text.slice(0, 200)}`;
  if (response.status !== 200) throw response.status === 429 ? new NoBrowserFree(fault) : new Error(fault);
  const { sessionId } = JSON.parse(text);
  if (typeof sessionId !== 'string') throw new Error('the binding named no session, so it may not be a browser binding');
  return `${BROWSERS}/${encodeURIComponent(sessionId)}`;
}

/** @type {(binding: BrowserBinding, signal: AbortSignal) => Promise<import('./connect.js').Connection>} */
export async function rentBrowser(binding, signal) {
  const address = await acquire(binding);
  // This works without a socket. If it fails too, the browser idles out.
  const remove = () => within(RELEASE_MS, async () => (await binding.fetch(address, { method: 'DELETE' })).text()).catch(() => {});
  const socket = await unless(signal, () => openSocket(address, {}, binding)).catch(async (error) => {
    await remove();
    throw error;
  });
  const heartbeat = setInterval(() => tell(socket, 'Browser.getVersion'), HEARTBEAT_MS);
  return {
    socket,
    async release() {
      clearInterval(heartbeat);
      await within(RELEASE_MS, () => ask(socket, 'Browser.close')).catch(() => {});
      await remove();
    },
  };
}
