// The npm package: its policy entry on this Node, and its sessions with JSPI and without.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { chromium as playwright } from 'playwright-core';
import { generatePackages, programIn } from './edge/packages.js';
import { chromium, root } from './support/index.js';

generatePackages();
const { gatherFacts, loadPolicy } = await import('tabwarden/policy');

test('the policy takes overrides, and refuses what it cannot read', () => {
  const policy = loadPolicy({ allowHosts: ['localhost:3000'] });
  assert.equal(policy.decide({ url: 'http://localhost:3000/' }).allow, true);
  assert.deepEqual(policy.decide({ url: 'http://localhost:3001/' }).rules, ['url.private-host']);
  for (const question of [undefined, 'text', { url: 1n }]) assert.equal(policy.decide(question).allow, false);
  assert.throws(() => loadPolicy({ guards: ['sumbit'] }), /submit/);
  assert.throws(() => loadPolicy('version = 1'), /must be an object/);
});

test('gatherFacts runs in a Playwright page', async (t) => {
  const browser = await playwright.launch({ executablePath: chromium() });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setContent('<form><label>Card number <input></label><button>Continue</button></form><button>Help</button>');
  const policy = loadPolicy({ guards: 'all' });
  const rulesFor = async (caption) => policy.decide({ action: 'click', element: await page.getByText(caption).evaluate(gatherFacts) }).rules;
  assert.deepEqual([await rulesFor('Continue'), await rulesFor('Help')], [['submit.payment'], []]);
});

const SESSION_NODES = {
  'with JSPI': () => [programIn('TABWARDEN_NODE_JSPI')],
  // On Node 20 the import changes nothing. It keeps this a test of the thread where `node` is newer.
  [`on Node ${process.version}, without JSPI`]: () => [process.execPath, '--import=data:text/javascript,delete WebAssembly.Suspending'],
};
for (const [name, command] of Object.entries(SESSION_NODES)) {
  test(`sessions ${name}`, () => {
    const [node, ...flags] = command();
    const args = [...flags, '--test-reporter=spec', join(root, 'tests/edge/session-tests.js')];
    const options = { encoding: 'utf8', env: { ...process.env, NODE_TEST_CONTEXT: undefined }, timeout: 400_000 };
    const { status, stdout, stderr } = spawnSync(node, args, options);
    assert.equal(status, 0, stdout + stderr);
    assert.match(stdout, /pass [1-9]/);
  });
}
