// Ends a connection. When a debugger goes, Chrome sends the requests that it had paused, and the page's
// last beacons too, so the session's browser context must end first. The driver cannot do that after a
// trap, which is why the host knows some CDP.

import { ask } from './commands.js';
import { within } from './waiting.js';

const HANG_UP_MS = 10_000;
const CONTEXT_CREATED = /^\{\s*"id":\s*\d+,\s*"result":\s*\{\s*"browserContextId":\s*"([^"]+)"/;

/**
 * Watches a connection from its start, and returns the function that closes it.
 * @param {import('./connect.js').Connection} connection
 * @returns {() => Promise<void>}
 */
export function prepareHangUp({ socket, release }) {
  /** @type {string | undefined} */
  let browserContextId;
  socket.addEventListener('message', ({ data }) => {
    browserContextId ??= CONTEXT_CREATED.exec(data)?.[1];
  });
  const endContext = () => (browserContextId ? ask(socket, 'Target.disposeBrowserContext', { browserContextId }) : undefined);

  // Each step is taken even if the one before it failed, as they do on a socket that has closed already.
  return () =>
    within(HANG_UP_MS, endContext)
      .finally(release)
      .finally(() => socket.close())
      .then(() => {}, () => {});
}
