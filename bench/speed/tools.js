// Tabwarden and its peers, each driven in its quickest way. It knows no page.

import { chmodSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { binary } from '../../tests/support/binary.js';
import { lineReader, start } from '../../tests/support/process.js';
import { tempDir } from '../../tests/support/temp.js';
import { lastMatch, line, startMcp } from './driver.js';

/** @typedef {import('./driver.js').Tool} Tool */
/** @typedef {{ peers: string, node: string, chrome: string }} Programs */

const VIEWPORT = '1280x720';
const NO_CALLS_HOME = {
  AGENT_BROWSER_NO_VERSION_CHECK: '1',
  CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1',
  CHROME_DEVTOOLS_MCP_NO_USAGE_STATISTICS: '1',
};

/** @type {(peers: string, name: string) => { folder: string, version: string, script: string }} */
export function installed(peers, name) {
  const folder = join(peers, 'node_modules', name);
  const { version, bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return { folder, version, script: join(folder, Object.values(bin)[0]) };
}

/** A peer gets a home of its own, so that it reads no settings and leaves no files. */
export function apart() {
  const home = tempDir();
  return { cwd: home, env: { ...NO_CALLS_HOME, HOME: home } };
}

/** @type {(programs: Programs, flags: string[]) => Tool} */
export function tabwarden({ chrome }, flags) {
  const env = /** @type {Record<string, string>} */ (process.env);
  const serve = () => startMcp({ command: binary, args: ['mcp', '--guards', 'all', '--chrome', chrome, ...flags], env });
  return {
    name: 'Tabwarden',
    serve,
    async start() {
      const { call, ...mcp } = await serve();
      const click = (/** @type {string} */ ref) => call('browser_click', { ref });
      return {
        ...mcp,
        open: (url) => call('browser_navigate', { url }),
        look: async () => {},
        snapshot: (whole) => call('browser_snapshot', whole ? { max_chars: 10_000_000 } : {}),
        hasBudget: true,
        showsChanges: true,
        ref: (role, name) => lastMatch(mcp.read, RegExp(`${line(role, name)}.*?\\[(e\\d+)\\]`)),
        enter: (ref, text) => call('browser_type', { ref, text, submit: true }),
        click,
        clickAndLook: click,
      };
    },
  };
}

/** @type {(programs: Programs) => Tool} */
export function playwright({ peers, node, chrome }) {
  const { version, script } = installed(peers, '@playwright/mcp');
  const args = [script, '--headless', '--isolated', '--executable-path', chrome, '--viewport-size', VIEWPORT];
  args.push('--codegen', 'none', '--timeout-settle', '0');
  return {
    name: 'Playwright MCP',
    version,
    serve: () => startMcp({ command: node, args, ...apart() }),
    async start() {
      const place = apart();
      const { call, ...mcp } = await startMcp({ command: node, args, ...place });
      // An action leaves its snapshot in a file, and reading that is quicker than taking another.
      async function look() {
        const file = /\[Snapshot\]\((.+)\)/.exec(mcp.read.at(-1) ?? '')?.[1];
        if (file) mcp.read.push(readFileSync(resolve(place.cwd, file), 'utf8'));
        else await call('browser_snapshot');
      }
      const click = (/** @type {string} */ target) => call('browser_click', { target });
      return {
        ...mcp,
        open: (url) => call('browser_navigate', { url }),
        look,
        snapshot: () => call('browser_snapshot'),
        ref: (role, name) => lastMatch(mcp.read, RegExp(`${line(role, name)}.*?\\[ref=(\\w+)\\]`)),
        enter: (target, text) => call('browser_type', { target, text, submit: true }),
        click,
        clickAndLook: (ref) => click(ref).then(look),
      };
    },
  };
}

/** @type {(programs: Programs) => Tool} */
export function devtools({ peers, node, chrome }) {
  const { version, script } = installed(peers, 'chrome-devtools-mcp');
  const args = [script, '--headless', '--isolated', '--executablePath', chrome, '--viewport', VIEWPORT];
  args.push('--no-usage-statistics', '--no-performance-crux', '--no-page-id-routing');
  const serve = () => startMcp({ command: node, args, ...apart() });
  return {
    name: 'Chrome DevTools MCP',
    version,
    serve,
    async start() {
      const { call, ...mcp } = await serve();
      return {
        ...mcp,
        open: (url) => call('navigate_page', { url }),
        look: () => call('take_snapshot'),
        snapshot: () => call('take_snapshot'),
        ref: (role, name) => lastMatch(mcp.read, RegExp(`uid=(\\S+) ${line(role, name)}`)),
        // Its one call that types and submits works at the focus, which TodoMVC gives to the field.
        enter: (_ref, text) => call('type_text', { text, submitKey: 'Enter' }),
        click: (uid) => call('click', { uid }),
        clickAndLook: (uid) => call('click', { uid, includeSnapshot: true }),
      };
    },
  };
}

/** @type {(peers: string) => string} */
export function agentBrowserCommand(peers) {
  const command = join(installed(peers, 'agent-browser').folder, `bin/agent-browser-${process.platform}-${process.arch}`);
  chmodSync(command, 0o755);
  return command;
}

export function agentBrowserPlace(more = {}) {
  const { cwd, env } = apart();
  const own = { AGENT_BROWSER_SOCKET_DIR: cwd, AGENT_BROWSER_SESSION: 'bench', ...more };
  // The daemon is no child of ours, so it must end by itself if the run is interrupted.
  return { cwd, env: { ...env, ...own, AGENT_BROWSER_IDLE_TIMEOUT_MS: '120000' } };
}

/**
 * Its native command, run by a waiting shell: the npm wrapper and its MCP server both add to that.
 * @type {(programs: Programs) => Tool}
 */
export function agentBrowser({ peers, chrome }) {
  const { version } = installed(peers, 'agent-browser');
  const command = agentBrowserCommand(peers);
  const place = () => agentBrowserPlace({ AGENT_BROWSER_EXECUTABLE_PATH: chrome });
  return {
    name: 'agent-browser',
    version,
    serve: () => startMcp({ command, args: ['mcp'], ...place() }),
    async start() {
      const options = place();
      const shell = start('sh', [], options);
      const nextLine = lineReader(shell);
      /** @type {string[]} */
      const read = [];
      /** @type {(...words: string[]) => Promise<string>} */
      async function call(...words) {
        const quoted = [command, ...words].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
        shell.child.stdin.write(`${quoted.join(' ')} </dev/null; printf '\\n\\001%s\\n' $?\n`);
        const lines = [];
        let last;
        while (!(last = await nextLine()).startsWith('\x01')) lines.push(last);
        const text = lines.join('\n').trim();
        if (last !== '\x010') throw new Error(`agent-browser ${words.join(' ')} failed: ${text}${shell.stderr()}`);
        read.push(text);
        return text;
      }
      /** @type {string[]} */
      let page = [];
      // Its cheapest form that has the page's text. It answers with a patch where that is shorter than the page.
      async function lookAtText() {
        const answer = await call('snapshot', '--delta');
        if (answer.startsWith('{')) {
          const { startLine = 0, deleteCount = 0, lines = [] } = JSON.parse(answer).treeChange ?? {};
          page = page.toSpliced(startLine, deleteCount, ...lines);
        } else if (!answer.startsWith('unchanged')) page = answer.split('\n');
      }
      return {
        read,
        open: (url) => call('open', url),
        look: (withText) => (withText ? lookAtText() : call('snapshot', '-i')),
        lastPage: () => page.join('\n'),
        snapshot: () => call('snapshot'),
        ref: (role, name) => `@${lastMatch(read, RegExp(`${line(role, name)}.*?ref=(e\\d+)`))}`,
        enter: (ref, text) => call('fill', ref, text).then(() => call('press', 'Enter')),
        click: (ref) => call('click', ref),
        clickAndLook: (ref) => call('click', ref).then(lookAtText),
        pid: () => parseInt(readFileSync(join(options.cwd, 'bench.pid'), 'utf8')),
        close: () => call('close').finally(() => shell.child.stdin.end()),
      };
    },
  };
}
