// Fifty HTTP sessions in one Chrome: nothing is shared, and one's trouble is its own.

import assert from 'node:assert/strict';
import { dirname } from 'node:path';
import { after, test } from 'node:test';
import { refOf, startSite, tempDir } from './support/index.js';
import { startHttp } from './support/rpc.js';

const site = await startSite({
  '/': ({ query }) => ({
    headers: { 'set-cookie': `agent=${query.agent}` },
    body: `<form method=post action="/sent?agent=${query.agent}"><button>Send ${query.agent}</button></form>`,
  }),
  '/sent': 'Sent',
  '/hang': '<button onclick="for (;;);">Hang</button>',
  '/crash': `<button onclick="for (const all = []; ; ) all.push(new Array(1e6).fill(0.5))">Crash</button>`,
});
const limits = ['--memory-limit', '32', '--chrome-arg', '--js-flags=--max-old-space-size=64'];
const server = await startHttp([...site.allow, '--artifacts', tempDir(), ...limits]);
after(() => Promise.all([server.close(), site.close()]));

/** Runs `step` for each item, a few at a time, so that a small machine stays within each call's time. */
async function inBatches(items, step) {
  for (let first = 0; first < items.length; first += 5) await Promise.all(items.slice(first, first + 5).map(step));
}

async function ok(agent, name, input) {
  const answer = await agent.session.call(name, input);
  assert.equal(answer.outcome.status, 'ok', answer.text);
  return answer;
}

test('fifty sessions keep apart while three others hang, crash and run out of memory', async () => {
  const agents = Array.from({ length: 50 }, (_, index) => ({ id: String(index) }));
  await inBatches(agents, async (agent) => {
    agent.session = await (agent.id % 2 ? server.open() : server.connect());
    const page = await ok(agent, 'browser_navigate', { url: site.url(`/?agent=${agent.id}`) });
    agent.ref = refOf(page.text, 'button', `Send ${agent.id}`);
  });
  assert.equal(await server.sessions(), 50);
  assert.deepEqual(site.hits('/').filter((request) => request.headers.cookie), []);

  const clicks = [
    ['/hang', { selector: 'button' }],
    ['/crash', { selector: 'button' }],
    // Small on the wire, and larger than the cap once parsed.
    ['/sent', { selector: Array(45_000).fill([[[[[[[[[[0]]]]]]]]]]) }],
  ];
  const trouble = clicks.map(async ([path, input]) => {
    const agent = { session: await server.open() };
    assert.equal((await agent.session.call('browser_click', { ref: agents[0].ref })).outcome.status, 'error');
    await ok(agent, 'browser_navigate', { url: site.url(path) });
    return (await agent.session.call('browser_click', input)).outcome.code;
  });
  await inBatches(agents.slice(0, 25), (agent) => ok(agent, 'browser_click', { ref: agent.ref }));
  assert.deepEqual(await Promise.all(trouble), ['unconfirmed', 'tab_crashed', 'internal_error']);
  await inBatches(agents.slice(25), (agent) => ok(agent, 'browser_click', { ref: agent.ref }));

  const sent = site.writes().map(({ query, headers }) => [query.agent, headers.cookie]);
  assert.deepEqual(sent.sort(), agents.map(({ id }) => [id, `agent=${id}`]).sort());

  const folders = new Set();
  await inBatches(agents, async (agent) => {
    folders.add(dirname((await ok(agent, 'browser_screenshot')).outcome.artifact));
    await agent.session.close();
  });
  assert.equal(folders.size, 50);
});
