// The floor: a bare Chromium, the fewest CDP messages, and a walk that only lists what is visible.

import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { tempDir } from '../../tests/support/temp.js';
import { lastMatch } from './driver.js';

const FLAGS = [
  '--headless',
  '--remote-debugging-pipe',
  '--no-first-run',
  '--disable-extensions',
  '--disable-field-trial-config',
  '--disable-component-extensions-with-background-pages',
  '--disable-features=PaintHolding,WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  '--password-store=basic',
];
const WALK = `{
  const lines = [];
  globalThis.seen = [];
  const visit = (node) => {
    if (node.nodeType === 3 && node.data.trim()) lines.push(node.data.trim());
    if (node.nodeType !== 1 || !node.checkVisibility()) return;
    if (node.matches('a, button, input, select, textarea')) {
      const role = node.localName === 'a' ? 'link' : node.type === 'text' ? 'textbox' : node.type;
      lines.push(role + ' "' + node.textContent.trim() + '" #' + (seen.push(node) - 1) + (node.checked ? ' checked' : ''));
    }
    for (let child = node.firstChild; child; child = child.nextSibling) visit(child);
  };
  visit(document.body);
  lines.join('\\n');
}`;

/** @param {string} chrome */
function launch(chrome) {
  const child = spawn(chrome, [...FLAGS, `--user-data-dir=${tempDir()}`, 'about:blank'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  const ended = once(child, 'exit');
  const output = /** @type {import('node:stream').Writable} */ (child.stdio[3]);
  const input = /** @type {import('node:stream').Readable} */ (child.stdio[4]);
  const events = new EventEmitter();
  let [unread, lastId] = ['', 0];
  input.setEncoding('utf8').on('data', (chunk) => {
    const parts = chunk.split('\0');
    parts[0] = unread + parts[0];
    unread = parts.pop();
    for (const message of parts.map(JSON.parse)) events.emit(String(message.id ?? message.method), message);
  });
  /** @type {(name: string) => Promise<any>} */
  const next = async (name) => (await once(events, name, { signal: AbortSignal.timeout(120_000) }))[0];
  /** @type {(method: string, params?: object, sessionId?: string) => Promise<any>} */
  async function send(method, params = {}, sessionId = undefined) {
    output.write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
    const { result, error } = await next(String(lastId));
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }
  function close() {
    output.end();
    return ended;
  }
  return { send, next, close };
}

/** @type {(programs: { chrome: string }) => import('./driver.js').Tool} */
export const raw = ({ chrome }) => ({
  name: 'Raw CDP',
  async start() {
    const browser = launch(chrome);
    const [{ params }] = await Promise.all([
      browser.next('Target.attachedToTarget'),
      browser.send('Target.setAutoAttach', { autoAttach: true, flatten: true, waitForDebuggerOnStart: false, filter: [{ type: 'page' }] }),
    ]);
    /** @type {(method: string, params?: object) => Promise<any>} */
    const send = (method, input) => browser.send(method, input, params.sessionId);
    await send('Page.enable');
    await send('Emulation.setDeviceMetricsOverride', { width: 1280, height: 720, deviceScaleFactor: 1, mobile: false });

    /** @type {string[]} */
    const read = [];
    /** @type {(expression: string) => Promise<any>} */
    const run = async (expression) => (await send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
    const snapshot = async () => read[read.push(await run(WALK)) - 1];
    /** @param {string} ref */
    async function click(ref) {
      const point = await run(`{ const box = seen[${ref}].getBoundingClientRect(); ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }) }`);
      const press = (/** @type {string} */ type) => send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 });
      await Promise.all(['mousePressed', 'mouseReleased'].map(press));
    }
    return {
      read,
      async open(url) {
        await send('Page.navigate', { url });
        const expression = `document.readyState === 'complete' || new Promise((done) => addEventListener('load', done))`;
        await send('Runtime.evaluate', { expression, awaitPromise: true });
      },
      look: snapshot,
      snapshot,
      ref: (role, name = '') => lastMatch(read, RegExp(`${role} "${name}" #(\\d+)`)),
      async enter(ref, text) {
        await run(`seen[${ref}].focus()`);
        await send('Input.insertText', { text });
        await send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Enter', text: '\r', windowsVirtualKeyCode: 13 });
      },
      click,
      clickAndLook: (ref) => click(ref).then(snapshot),
      close: browser.close,
    };
  },
});
