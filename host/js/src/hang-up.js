// Ends a connection. When a debugger goes, Chrome sends the requests that it had paused, and the page's
// last beacons too, so the session's browser context must end first. The driver cannot do that after a
// trap, which is why this module, alone in the package, knows some CDP.

import { within } from './waiting.js';

/** @import { Socket } from '../types/index.js' */

const HANG_UP_MS = 10_000;
const LAST_ID = 2 ** 31 - 1;
const CONTEXT_CREATED = /^\{\s*"id":\s*\d+,\s*"result":\s*\{\s*"browserContextId":\s*"([^"]+)"/;
const LAST_ANSWER = new RegExp(`^\\{\\s*"id":\\s*${LAST_ID}\\b`);

/**
 * Watches a socket from its start, and returns the function that closes it.
 * @param {Socket} socket
 * @returns {() => Promise<void>}
 */
export function prepareHangUp(socket) {
  /** @type {string | undefined} */
  let browserContextId;
  const over = new Promise((resolve) => {
    socket.addEventListener('message', ({ data }) => {
      browserContextId ??= CONTEXT_CREATED.exec(data)?.[1];
      if (LAST_ANSWER.test(data)) resolve(undefined);
    });
    socket.addEventListener('close', resolve);
    socket.addEventListener('error', resolve);
  });

  async function endContext() {
    if (!browserContextId) return;
    socket.send(JSON.stringify({ id: LAST_ID, method: 'Target.disposeBrowserContext', params: { browserContextId } }));
    await over;
  }

  // Either step fails on a socket that has closed already.
  return () => within(HANG_UP_MS, endContext).finally(() => socket.close()).catch(() => {});
}
