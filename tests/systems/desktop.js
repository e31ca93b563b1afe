// For .ci/desktop.sh: what differs between systems, in a form that runs on each of them.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { connectMcp, startSite, tabwarden } from '../support/index.js';

const site = await startSite({
  '/': '<form method=post action=/save><input name=title aria-label=Title value=Old><button>Save</button></form>',
  '/save': '<h1>Saved</h1>',
});
after(site.close);

test('a shell session outlives its command, and stops', async (t) => {
  const session = ['--session', `test-${process.pid}`];
  const ok = async (...words) => {
    const { code, stdout, stderr } = await tabwarden(words);
    assert.equal(code, 0, stdout + stderr);
    return stdout;
  };
  t.after(() => tabwarden(['session', 'stop', ...session]));
  site.clear();
  await ok('open', site.url(), ...site.allow, ...session);
  assert.ok((await ok('session', 'list')).includes(session[1]));
  await ok('click', 'Save', ...session);
  assert.deepEqual(site.writes().map(({ body }) => body), ['title=Old']);
  await ok('session', 'stop', ...session);
  assert.ok(!(await ok('session', 'list')).includes(session[1]));
});

test("this system's shortcut selects a field's text, over MCP", async (t) => {
  const session = await connectMcp(site.allow);
  t.after(session.close);
  site.clear();
  await session.ok('browser_navigate', { url: site.url() });
  await session.ok('browser_click', { ref: 'Title' });
  await session.ok('browser_press_key', { key: process.platform === 'darwin' ? 'Meta+a' : 'Control+a' });
  await session.ok('browser_press_key', { key: 'Backspace' });
  await session.ok('browser_click', { ref: 'Save' });
  assert.deepEqual(site.writes().map(({ body }) => body), ['title=']);
});
