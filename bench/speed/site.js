// The pages that every tool is given, and the record of what was done to them. It knows no tool.

import { until } from '../../tests/support/process.js';
import { folder, startSite } from '../../tests/support/site.js';
import { CLOCK, SAYS_WHEN_PAINTED, SAYS_WHEN_SETTLED, VOTING, WITNESS } from './additions.js';

const HAND_IN = `<title>Record</title><script>
  document.write('<img src="/record?stored=' + encodeURIComponent(JSON.stringify(localStorage)) + '">');
  localStorage.clear();
</script>`;
const WAITING_ROOM = `<title>Waiting</title><p>Waiting for the signal</p><script>
  new EventSource('/signal').onmessage = ({ data }) => location.assign(data);
</script>`;
const HUGE_CONTENT = '<div class="body" role="main">';

/** @typedef {{ clicks: number, filter?: string, todos: { title: string, completed: boolean }[] }} Record */
/** @typedef {Awaited<ReturnType<typeof startPages>>} Pages */
/** @typedef {(url: string) => Promise<unknown>} Open */

/**
 * Serves a folder without the web fonts that would leave the machine, and with `extra` after the tag `place`.
 * @type {(path: string, place: string, extra: string) => Function}
 */
const offline = (path, place, extra) => async (/** @type {{ rest: string }} */ request) => {
  const reply = await folder(path)(request);
  if (!reply.body || !/\.(html|css)$/.test(request.rest)) return reply;
  const body = reply.body
    .toString()
    .replace(/<link[^>]*href="https?:[^>]*>|@import url\(["']?https?:[^)]*\);/g, '')
    .replace(place, place + extra);
  return { ...reply, body };
};

/** @param {{ todos: string, dashboard: string, huge: string }} folders */
export async function startPages(folders) {
  /** @type {import('node:http').ServerResponse[]} */
  const listeners = [];
  const site = await startSite({
    '/todos/*': offline(folders.todos, '</title>', WITNESS),
    '/dashboard/*': offline(folders.dashboard, '<section class="content">', CLOCK + SAYS_WHEN_SETTLED),
    '/still/*': offline(folders.huge, HUGE_CONTENT, SAYS_WHEN_PAINTED),
    '/changing/*': offline(folders.huge, HUGE_CONTENT, CLOCK + VOTING + WITNESS + SAYS_WHEN_PAINTED),
    '/waiting-room': WAITING_ROOM,
    '/signal': (/** @type {unknown} */ _, /** @type {import('node:http').ServerResponse} */ response) => {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
      listeners.push(response);
    },
    '/ready': { status: 204 },
    '/hand-in': HAND_IN,
    '/record': { status: 204 },
    '/favicon.ico': { status: 204 },
  });
  return {
    allow: site.allow,
    todos: site.url('/todos/index.html'),
    dashboard: site.url('/dashboard/index.html'),
    hugeStill: site.url('/still/library/stdtypes.html'),
    hugeChanging: site.url('/changing/library/stdtypes.html'),
    /**
     * Opens a small page, which goes to `url` by itself on the server's signal, and waits until that says it is ready.
     * So the tool has not seen the page at `url`, whether or not its own navigation reads what it opens.
     * @type {(open: Open, url: string) => Promise<void>}
     */
    async arriveUnseen(open, url) {
      listeners.length = 0;
      await open(site.url('/waiting-room'));
      const listener = await until(() => listeners[0], 'the waiting room to listen');
      site.clear();
      listener.end(`data: ${url}\n\n`);
      await until(() => site.hits('/ready').length, `${url} to be ready`);
    },
    /** Opens a page, and waits until it says that it is ready. @type {(open: Open, url: string) => Promise<void>} */
    async openUntilReady(open, url) {
      site.clear();
      await open(url);
      await until(() => site.hits('/ready').length, `${url} to be ready`);
    },
    /**
     * What the pages stored since the last time, as it reached the server.
     * @type {(open: Open) => Promise<Record>}
     */
    async record(open) {
      site.clear();
      await open(site.url('/hand-in'));
      const stored = JSON.parse((await until(() => site.hits('/record')[0], "the page's record")).query.stored);
      const { todos = [] } = JSON.parse(stored['todos-vanillajs'] ?? '{}');
      return { clicks: Number(stored.clicks ?? 0), filter: stored.filter, todos };
    },
    close: site.close,
  };
}
