// Keeps what the hook `saveState` gets as `session.json`, and resumes from it. The npm package must have been generated.

import assert from 'node:assert/strict';
import { openSession } from 'tabwarden';
import { startChromium, startSite } from '../support/index.js';
import { post } from '../support/writes.js';

const POLICY = `version = 1
guards = ["repeat-write", "leak"]
max_writes = 2
allow_hosts = ["desk.test", "other.test"]

[[private]]
origins = ["http://desk.test"]`;

const ROUTES = {
  '/': ['Send', 'Keep', 'Note'].map((caption) => `<button onclick="${post(`/${caption.toLowerCase()}`)}">${caption}</button>`).join(''),
  'POST /send': { status: 504 },
  'POST /keep': { status: 204 },
  'POST /note': { status: 204 },
};

const navigate = (url) => ({ name: 'browser_navigate', input: { url } });
const click = (ref) => ({ name: 'browser_click', input: { ref } });

/** Each shows one thing that the state remembers: the private site, the refs given out, the doubtful write, and the count of writes. */
const RESUMED = [
  { ...navigate('http://other.test/'), result: 'leak.cross-site' },
  { ...navigate('http://desk.test/'), result: 'ok' },
  { ...click('e1'), result: 'stale_ref' },
  { ...click('Send'), result: 'repeat-write' },
  { ...click('Keep'), result: 'ok' },
  { ...click('Note'), result: 'budget.writes' },
];

/** Resolves to each call's rules, error code or status, and to the paths that the server saw written. */
export async function runSession(options, calls) {
  const site = await startSite(ROUTES);
  // The state knows a write by its URL, so the site needs one that outlasts its port.
  const chrome = await startChromium([`--host-resolver-rules=MAP *.test 127.0.0.1:${site.port}`, '--no-proxy-server']);
  const results = [];
  let session;
  try {
    session = await openSession({ ...options, browser: chrome.browserUrl });
    for (const { name, input } of calls) {
      const { outcome } = await session.run(name, input);
      results.push(outcome.rules?.join() ?? outcome.code ?? outcome.status);
    }
  } finally {
    await session?.close();
    await Promise.all([chrome.close(), site.close()]);
  }
  return { results, writes: site.writes().map(({ path }) => path) };
}

export async function recordSession() {
  let savedState;
  const saveState = (state) => void (savedState = state);
  const { writes } = await runSession({ policy: POLICY, saveState }, [navigate('http://desk.test/'), click('Send')]);
  assert.deepEqual(writes, ['/send']);
  return { options: { policy: POLICY, savedState }, calls: RESUMED, writes: ['/keep'] };
}
