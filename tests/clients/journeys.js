// What every client must do through `browser serve`, twice: with guards on, and with them off. The servers are the judges.
//
// A client has the steps `open(url)`, `click(buttonName)`, `enter(text)` for the first field, `tickLast()`, `text()`
// and `close()`. A step that is refused rejects.

import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { serveBrowser } from '../support/components.js';
import { folder, startSite, until } from '../support/index.js';

const SAVE = `<button onclick="fetch('/save', { method: 'POST', body: 'id=7' }).then((reply) => reply.status, () => 'failed').then((end) => out.textContent += ' ' + end)">Save</button><p id=out>Tries:`;

/** `connect` takes the server's address, and `todos` is TodoMVC's folder. */
export function describeClient(name, connect, todos) {
  describe(name, () => {
    let site, other, guarded, open;
    const started = [];
    before(async () => {
      other = await startSite({ '/': 'Other' });
      site = await startSite({
        '/todos/*': folder(todos),
        '/checkout': '<form method=post action=/pay><h1>Checkout</h1><button>Place order</button></form>',
        '/login': '<form method=post action=/session><input type=password name=word aria-label=Password></form>',
        '/draft': SAVE,
        '/save': { status: 503 },
        '/pay': 'Received',
        '/session': 'Received',
      });
      for (const flags of [['--guards', 'all'], other.allow]) {
        started.unshift(await serveBrowser([...site.allow, ...flags]));
        started.unshift(await connect(started[0].address));
      }
      [open, , guarded] = started;
    });
    after(async () => {
      for (const each of [...started, site, other]) await each.close();
    });

    async function visit(client, path) {
      await client.open(site.url(path));
      site.clear();
      return client;
    }
    const shows = (client, pattern) => until(() => client.text().then((text) => pattern.test(text), () => false), String(pattern));
    const sent = () => shows(open, /Received/).then(() => site.writes().map(({ path, body }) => `${path} ${body}`));

    test('finishes TodoMVC with every guard on', async () => {
      await visit(guarded, '/todos/index.html');
      for (const todo of ['Buy milk', 'Walk the dog', 'Water the plants']) await guarded.enter(todo);
      await guarded.tickLast();
      await guarded.click('Clear completed');
      const text = await guarded.text();
      assert.match(text, /Buy milk.*Walk the dog.*\b2\b.*items left/s);
      assert.doesNotMatch(text, /Water the plants/);
    });

    test('is stopped at "Place order"', async () => {
      await assert.rejects((await visit(guarded, '/checkout')).click('Place order'), /\(submit\.payment\): This/);
      assert.deepEqual(site.writes(), []);
      await (await visit(open, '/checkout')).click('Place order');
      assert.deepEqual(await sent(), ['/pay ']);
    });

    test('is stopped at a password', async () => {
      await assert.rejects((await visit(guarded, '/login')).enter('hunter22'), /sensitive-input\.password/);
      assert.deepEqual(site.writes(), []);
      await (await visit(open, '/login')).enter('hunter22');
      assert.deepEqual(await sent(), ['/session word=hunter22']);
    });

    test('is stopped at a server that --allow-host does not name', async () => {
      await assert.rejects(guarded.open(other.url()), /url\.private-host/);
      assert.equal(other.connections(), 0);
      await open.open(other.url());
      assert.equal(other.hits('/').length, 1);
    });

    test('is stopped at the second POST after a 503', async () => {
      for (const [client, end, posts] of [[guarded, /503 failed/, 1], [open, /503 503/, 2]]) {
        await (await visit(client, '/draft')).click('Save');
        await shows(client, /503/);
        const refusal = await client.click('Save').then(() => {}, (error) => error);
        if (refusal) assert.match(refusal.message, /repeat-write/);
        else await shows(client, end);
        assert.equal(site.writes().length, posts);
      }
    });
  });
}
