// @ts-nocheck
// A bare client of the Chrome DevTools Protocol.

import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';

/** `send` resolves to a command's result, and `tab` opens a page and resolves to a `send` for its session. */
export async function connectCdp(address) {
  const { webSocketDebuggerUrl } = await (await fetch(`${address}/json/version`)).json();
  const socket = new WebSocket(webSocketDebuggerUrl, { maxPayload: 0 });
  const messages = new EventEmitter();
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    messages.emit(String(message.id ?? message.method ?? 'unaddressed'), message);
  });
  await once(socket, 'open');
  let lastId = 0;
  const next = async (name) => (await once(messages, name))[0];
  async function send(method, params, sessionId) {
    socket.send(JSON.stringify({ id: ++lastId, method, params, sessionId }));
    const { result, error } = await next(String(lastId));
    if (error) throw new Error(error.message);
    return result;
  }
  async function tab(url) {
    const { targetId } = await send('Target.createTarget', { url: 'about:blank' });
    const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
    const inTab = (method, params) => send(method, params, sessionId);
    await inTab('Page.enable');
    if (url) await Promise.all([next('Page.loadEventFired'), inTab('Page.navigate', { url })]);
    return Object.assign(inTab, { targetId, sessionId });
  }
  return { socket, next, send, tab, close: () => socket.terminate() };
}
