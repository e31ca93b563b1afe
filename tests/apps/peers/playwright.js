// Playwright MCP, as a peer. README.md in the folder above lists the members.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { startMcp } from '../../../bench/speed/driver.js';
import { apart, installed } from '../../../bench/speed/tools.js';
import { callLog } from './calls.js';

const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
const typeOf = (kind) => (['checkbox', 'combobox'].includes(kind) ? kind : 'textbox');

/** With `searches`, it takes no snapshots and looks with `browser_find`. With `settles`, an action waits as long as by default. */
export function playwright({ peers, node, chrome }, { searches, settles } = {}) {
  const { version, script } = installed(peers, '@playwright/mcp');
  const args = [script, '--headless', '--isolated', '--executable-path', chrome, '--viewport-size', '1280x720', '--codegen', 'none'];
  if (!settles) args.push('--timeout-settle', '0');
  if (searches) args.push('--snapshot-mode', 'none');

  async function start() {
    const place = apart();
    const mcp = await startMcp({ command: node, args, ...place });
    const { calls, record } = callLog();
    const call = (name, input = {}) => record(name, input, () => mcp.call(`browser_${name}`, input));
    const click = (target) => call('click', { target });
    const snapshot = () => call('snapshot');

    // An action leaves its snapshot in a file, and reading that is quicker than taking another.
    function readSnapshot() {
      const file = /\[Snapshot\]\((.+)\)/.exec(calls.findLast(({ stale }) => !stale).text)?.[1];
      return file ? record('read file', file, () => readFileSync(resolve(place.cwd, file), 'utf8')) : snapshot();
    }
    async function search(targets) {
      const words = targets.flat().flatMap(({ line, after }) => [line, after?.replaceAll('"', '') ?? []].flat());
      const answer = await call('find', { regex: `/${[...new Set(words)].map(escaped).join('|')}/i` });
      // The answer repeats the pattern, which is no line of the page.
      return answer.replace(/^(Found \d+|No) match.*/m, '');
    }

    return {
      calls,
      folder: place.cwd,
      close: mcp.close,
      open: (url) => call('navigate', { url }),
      look: searches ? search : readSnapshot,
      lookForText: async (text) => /^Found \d+ match/m.test(await call('find', { text, maxResults: 1 })),
      refOfLink: (name) => `role=link[name=${JSON.stringify(name)}]`,
      click,
      type: (target, text, submit) => call('type', { target, text, submit }),
      async fill(fields) {
        await call('fill_form', { fields: fields.map(({ ref, kind, value }) => ({ target: ref, name: kind, type: typeOf(kind), value })) });
        // Filling presses no key, so a picker would put its own date back.
        if (fields.at(-1).kind === 'date picker') await call('press_key', { key: 'End' });
      },
      upload: (target, path) => click(target).then(() => call('file_upload', { paths: [path] })),
      evaluate: async (code) => JSON.parse(/### Result\n(.*)/.exec(await call('evaluate', { function: `() => ${code}` }))[1]),
      refOfSelector: (selector) => selector,
      submit: click,
      readPage: snapshot,
    };
  }
  return { name: 'Playwright MCP', way: searches && 'searching', version, start };
}
