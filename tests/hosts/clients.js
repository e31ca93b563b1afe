// The real Playwright MCP, Chrome DevTools MCP and agent-browser through `browser serve`. Run by `./dev hosts-check`, outside CI.

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { lastMatch, startMcp } from '../../bench/speed/driver.js';
import { agentBrowserCommand, agentBrowserPlace, apart, installed } from '../../bench/speed/tools.js';
import { describeClient } from '../clients/journeys.js';
import { outside } from '../support/index.js';

const { TABWARDEN_PEERS: peers, TABWARDEN_NODE_JSPI: node } = process.env;
const startPeer = (name, ...args) => startMcp({ command: node, args: [installed(peers, name).script, ...args], ...apart() });

/** The steps of a tool that aims by the refs of a snapshot. `pattern` finds the ref on a line. */
function byRefs({ snapshot, pattern, open, click, enter, close }) {
  const ref = async (line) => lastMatch([await snapshot()], pattern(line));
  return {
    open,
    close,
    text: snapshot,
    click: async (name) => click(await ref(`button "${name}`)),
    enter: async (text) => enter(await ref('textbox'), text),
    tickLast: async () => click(await ref('checkbox')),
  };
}

async function playwrightMcp(address) {
  const { call, close } = await startPeer('@playwright/mcp', '--cdp-endpoint', address);
  return byRefs({
    close,
    snapshot: () => call('browser_snapshot'),
    pattern: (line) => RegExp(`${line}.*?\\[ref=(\\w+)\\]`),
    open: (url) => call('browser_navigate', { url }),
    click: (target) => call('browser_click', { target }),
    enter: (target, text) => call('browser_type', { target, text, submit: true }),
  });
}

async function devtoolsMcp(address) {
  const { call, close } = await startPeer('chrome-devtools-mcp', '--browserUrl', address, '--no-usage-statistics', '--no-performance-crux', '--no-page-id-routing');
  // It puts words of its own in place of a refusal, which its console has too.
  const withConsole = async (error) => Promise.reject(new Error(`${error.message}\n${await call('list_console_messages')}`));
  return byRefs({
    close,
    snapshot: () => call('take_snapshot'),
    pattern: (line) => RegExp(`uid=(\\S+) ${line}`),
    // It reports a failed navigation as an ordinary answer.
    open: (url) => call('navigate_page', { url }).then((text) => (text.startsWith('Unable') ? Promise.reject(new Error(text)) : text)),
    click: (uid) => call('click', { uid }).catch(withConsole),
    enter: (uid, value) => call('fill', { uid, value }).then(() => call('press_key', { key: 'Enter' }), withConsole),
  });
}

function agentBrowser(address) {
  const options = agentBrowserPlace();
  const call = async (...words) => (await promisify(execFile)(agentBrowserCommand(peers), ['--cdp', new URL(address).port, ...words], options)).stdout;
  return byRefs({
    close: () => call('close'),
    snapshot: () => call('snapshot'),
    pattern: (line) => RegExp(`${line}.*?ref=(e\\d+)`),
    open: (url) => call('open', url),
    click: (ref) => call('click', `@${ref}`),
    enter: (ref, text) => call('fill', `@${ref}`, text).then(() => call('press', 'Enter')),
  });
}

const todos = outside('todomvc');
describeClient('Playwright MCP', playwrightMcp, todos);
describeClient('Chrome DevTools MCP', devtoolsMcp, todos);
describeClient('agent-browser', agentBrowser, todos);
