// Saves a browser's state as `state.json`, and says what a site sees once that state is restored.

import { readFileSync } from 'node:fs';
import { startSession, startSite } from '../support/index.js';

/** A sample names this origin in place of the site's, whose port changes. */
const ORIGIN = 'http://127.0.0.1:8000';

const DONE = 'const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));';
const ROUTES = {
  '/store': {
    headers: { 'set-cookie': ['seen=yes; HttpOnly; SameSite=Lax', 'chip=yes; Secure; Partitioned; SameSite=None; Path=/'] },
    body: `<script type=module>${DONE}
      localStorage.theme = 'dark';
      sessionStorage.step = '2';
      const opening = indexedDB.open('desk', 3);
      opening.onupgradeneeded = () => opening.result.createObjectStore('notes', { keyPath: 'id' }).createIndex('by', 'author');
      const writing = (await done(opening)).transaction('notes', 'readwrite');
      writing.objectStore('notes').put({ id: 7, author: 'Ada', at: new Date(5), bytes: Uint8Array.of(1, 2) });
      writing.oncomplete = () => document.write('Ready');
    </script>`,
  },
  '/read': `<script type=module>${DONE}
    const stored = [localStorage.theme, sessionStorage.step];
    for (const { name, version } of await indexedDB.databases()) {
      const notes = (await done(indexedDB.open(name))).transaction('notes').objectStore('notes');
      const { id, at, bytes } = await done(notes.index('by').get('Ada'));
      stored.push(name, version, id, at.getTime(), bytes[1]);
    }
    await fetch('/stored', { method: 'POST', body: JSON.stringify(stored) });
    document.write('Ready');
  </script>`,
  '/stored': '',
  '/': 'Ready',
};

/** What a site must see of the state that `saveState` returns. */
export const SEEN = { cookies: ['chip=yes', 'seen=yes'], stored: ['dark', '2', 'desk', 3, 7, 5, 2] };

async function inBrowser(work) {
  const site = await startSite(ROUTES);
  const session = startSession([...site.allow, '--groups', 'storage']);
  async function visit(path) {
    await session.ok('browser_navigate', { url: site.url(path) });
    await session.ok('browser_wait_for_text', { text: 'Ready' });
  }
  async function save() {
    const { outcome } = await session.ok('browser_storage_state_save');
    return readFileSync(outcome.path, 'utf8').replaceAll(site.url(''), ORIGIN);
  }
  try {
    return await work({ site, session, visit, save });
  } finally {
    await Promise.all([session.close(), site.close()]);
  }
}

export const saveState = () => inBrowser(({ visit, save }) => visit('/store').then(save));

/** Restores a state in a new browser. Resolves to what the site has `seen`, and to the state when `savedAgain`. */
export const restoreState = (text) =>
  inBrowser(async ({ site, session, visit, save }) => {
    await visit('/');
    await session.ok('browser_storage_state_restore', { state_json: text.replaceAll(ORIGIN, site.url('')) });
    await visit('/read');
    const cookies = site.hits('/read').at(-1).headers.cookie?.split('; ').sort();
    return { seen: { cookies, stored: JSON.parse(site.hits('/stored').at(-1).body) }, savedAgain: JSON.parse(await save()) };
  });
