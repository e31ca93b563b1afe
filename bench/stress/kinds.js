// The kinds of fault: how each is caused, what the answer must say, and how an agent goes on.

import assert from 'node:assert/strict';
import { commandOf, descendants } from '../common/processes.js';
import { cuttableLink, fullDisk } from './rigs.js';

/** @typedef {{ text: string, outcome: any }} Answer */
/** @typedef {(name: string, input?: object) => Promise<Answer>} Call */
/** @typedef {{ call: Call, pid: number, rig: import('./rigs.js').Rig, silentUrl: string }} Scene */

/**
 * Every fault starts with a click on a button that posts to the server.
 * @typedef {object} Kind
 * @property {string} name
 * @property {number} share Of 200
 * @property {number} [sessions] Set for a fault that waits out a time-out: it runs beside the rest, in so many sessions
 * @property {() => Promise<import('./rigs.js').Rig>} [rig]
 * @property {string} [script] What the page does once it has posted
 * @property {(scene: Scene, response: import('node:http').ServerResponse) => void} [onWrite] In place of the server's answer
 * @property {'rejected'} [result] What the receipt must call the write after `onWrite`, if not `unknown`
 * @property {boolean} [losesReceipt] Whether the fault leaves the click with no receipt at all
 * @property {(scene: Scene) => Promise<Answer>} [then] The call that meets the fault, if the click does not
 * @property {RegExp} cause
 * @property {(scene: Scene) => Promise<unknown>} [clear] What the agent does before it navigates again
 */

const POPUPS = 12;
const DIALOGS = 10;
/** The page grows past what the component has the memory to read. */
const TRAP = {
  rig: async () => ({ flags: ['--memory-limit', '8'] }),
  script: `for (let nth = 0; nth < 60; nth++) document.body.appendChild(document.createElement('p')).append('word '.repeat(16000));`,
  cause: /component failed.*memory/,
  losesReceipt: true,
};

/** @type {(pids: number[]) => void} */
function kill(pids) {
  assert(pids.length, 'There was no process to kill.');
  for (const pid of pids) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ESRCH') throw error;
    }
  }
}

/** @type {(call: Call) => Promise<string[]>} */
const tabs = async (call) => (await call('browser_tabs', { action: 'list' })).text.match(/\btab-\d+/g) ?? [];

/** @type {Kind[]} */
export const KINDS = [
  {
    name: 'Chrome killed',
    share: 20,
    onWrite: ({ pid }) => kill(descendants(pid).slice(0, 1)),
    cause: /connection_lost/,
  },
  {
    name: 'Tab crashed',
    share: 20,
    onWrite: ({ pid }) => kill(descendants(pid).filter((each) => commandOf(each).includes('--type=renderer'))),
    cause: /crashed/,
  },
  {
    name: "Chrome's socket cut",
    share: 20,
    rig: cuttableLink,
    onWrite({ rig }, response) {
      rig.strike?.();
      // The tab lives on, and unanswered requests would use up Chrome's six connections to the site.
      response.end();
    },
    cause: /connection_lost/,
  },
  {
    name: "Server's socket cut",
    share: 20,
    // After an interim answer, Chrome itself does not send the request again.
    onWrite: (_, response) => response.socket?.end('HTTP/1.1 102 Processing\r\n\r\n'),
    cause: /unknown/i,
  },
  {
    name: 'Server answers 500',
    share: 8,
    onWrite: (_, response) => response.writeHead(500).end(),
    result: 'rejected',
    cause: /500/,
  },
  {
    name: 'Endless loop',
    share: 8,
    sessions: 1,
    script: 'for (;;);',
    cause: /script was stopped/,
  },
  {
    name: 'Write never answered',
    share: 15,
    sessions: 1,
    onWrite: () => {},
    cause: /unknown/i,
  },
  {
    name: 'Page never answered',
    share: 9,
    sessions: 3,
    then: ({ call, silentUrl }) => call('browser_navigate', { url: silentUrl }),
    cause: /Could not load|still (waiting|loading)|Gave up/i,
  },
  {
    name: 'Dialog storm',
    share: 20,
    script: "for (let nth = 1; ; nth++) alert('Alert ' + nth);",
    cause: /dialog is open/,
    async clear({ call }) {
      for (let nth = 1; nth <= DIALOGS; nth += 1) await call('browser_dialog', { accept: true });
      await call('browser_tabs', { action: 'close' });
    },
  },
  {
    name: 'Popup storm',
    share: 12,
    rig: async () => ({ flags: ['--chrome-arg=--disable-popup-blocking'] }),
    script: `for (let nth = 0; nth < ${POPUPS}; nth++) open('/popup');`,
    cause: /new tab/,
    async clear({ call }) {
      const [own, ...popups] = await tabs(call);
      assert.equal(popups.length, POPUPS, 'The list lacks popups.');
      for (const popup of popups) await call('browser_tabs', { action: 'close', tab_id: popup });
      assert.deepEqual(await tabs(call), [own]);
    },
  },
  {
    name: 'Artifact disk full',
    share: 20,
    rig: fullDisk,
    then: ({ call }) => call('browser_screenshot'),
    cause: /could not be saved/,
  },
  { name: 'Component trapped', share: 20, ...TRAP },
  { name: 'Component trapped, write never answered', share: 8, sessions: 1, ...TRAP, onWrite: () => {} },
];
