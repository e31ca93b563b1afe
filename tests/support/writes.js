// @ts-nocheck
// Small pages that write, and short forms of what a receipt says of them.

import { after } from 'node:test';
import { assertFitsSchema } from './outcome-schema.js';
import { until } from './process.js';
import { startSession } from './session.js';
import { startSite } from './site.js';
import { tempFile } from './temp.js';

export const post = (path, body = "'a=1'") => `fetch('${path}', { method: 'POST', body: ${body} })`;
export const button = (script, more = '') => `<body><button id=go>Go</button><p id=out></p>${more}<script>go.onclick = async () => { ${script} }</script>`;
export const go = (session) => session.call('browser_click', { selector: '#go' });
export const policy = (text) => ['--policy', tempFile('policy.toml', `version = 1\n${text}`)];

const lines = (writes) => writes.map(({ method, url, status, result }) => `${method} ${new URL(url).pathname} ${status} ${result}`);
/** The agent's writes in an answer, each like `POST /save 200 accepted`. */
export const brief = ({ outcome }) => lines(outcome.receipt?.writes.filter((write) => write.by === 'action') ?? []);
export const pagesOwn = ({ outcome }) => lines(outcome.receipt?.writes.filter((write) => write.by === 'page') ?? []);

/** Reads the page until an answer has a write. */
export async function nextWrite(session) {
  let answer;
  await until(async () => (answer = await session.call('browser_snapshot')).outcome.receipt?.writes.length);
  return answer;
}

/** The session, with each outcome held against the published schema. */
function checked(session) {
  const { call } = session;
  session.call = async (name, input) => {
    const answer = await call(name, input);
    assertFitsSchema(answer.outcome);
    return answer;
  };
  return session;
}

/** A site for one test file, with a session that has no guard and one that has `repeat-write`. */
export async function useWritingSite(routes = {}) {
  const site = await startSite(routes);
  const sessions = [];
  const start = (...flags) => sessions[sessions.push(checked(startSession([...site.allow, ...flags]))) - 1];
  const [open, guarded] = [start(), start('--guards', 'repeat-write')];
  after(() => Promise.all([...sessions.map((session) => session.close()), site.close()]));

  async function show(session, page, path = '/') {
    site.routes[path] = page;
    const answer = await session.ok('browser_navigate', { url: site.url(path) });
    site.clear();
    return answer;
  }
  return {
    site,
    open,
    guarded,
    start,
    show,
    async press(page, session = open) {
      await show(session, page);
      return go(session);
    },
    /** Makes a route that answers only when told to. */
    held(path) {
      const gate = {};
      const opened = new Promise((resolve) => (gate.open = resolve));
      site.routes[`POST ${path}`] = () => opened;
      return gate;
    },
  };
}
