// A WebSocket by way of `fetch`, which is how Workers send headers and reach a binding.

/** @import { BrowserBinding, Socket } from '../types/index.js' */

/** Workers close a socket at a message over 32 MiB. */
export const HAS_MESSAGE_LIMIT = true;

/** @type {(address: string, headers: Record<string, string>, through?: BrowserBinding) => Promise<Socket>} */
export async function openSocket(address, headers, through = globalThis) {
  const request = { headers: { ...headers, upgrade: 'websocket' }, redirect: 'manual' };
  const { status, webSocket } = await through.fetch(address.replace(/^ws/, 'http'), request);
  if (!webSocket) throw new Error(`the WebSocket's handshake was answered with ${status}`);
  webSocket.accept();
  return webSocket;
}
