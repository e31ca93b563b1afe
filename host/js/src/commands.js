// The few CDP commands that the host sends itself. The driver counts its ids from 1, and ignores answers to these.

/** @import { Socket } from '../types/index.js' */

const OPEN = 1;
const IDS = { 'Target.disposeBrowserContext': 2 ** 31 - 1, 'Browser.close': 2 ** 31 - 2, 'Browser.getVersion': 2 ** 31 - 3 };

/**
 * Returns whether the command left.
 * @type {(socket: Socket, method: keyof typeof IDS, params?: object) => boolean}
 */
export function tell(socket, method, params = {}) {
  try {
    if (socket.readyState !== OPEN) return false;
    socket.send(JSON.stringify({ id: IDS[method], method, params }));
    return true;
  } catch {
    return false;
  }
}

/**
 * Resolves on the answer, or once none can come. It leaves listeners behind, so it is for a socket's last commands.
 * @type {(socket: Socket, method: keyof typeof IDS, params?: object) => Promise<unknown>}
 */
export const ask = (socket, method, params) =>
  new Promise((resolve) => {
    const answer = new RegExp(`^\\{\\s*"id":\\s*${IDS[method]}\\b`);
    socket.addEventListener('message', ({ data }) => answer.test(data) && resolve(undefined));
    socket.addEventListener('close', resolve);
    socket.addEventListener('error', resolve);
    if (!tell(socket, method, params)) resolve(undefined);
  });
