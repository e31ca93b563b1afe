// The pages that every tool is given, and the record of what was done to them. It knows no tool.

import { until } from '../../tests/support/process.js';
import { folder, startSite } from '../../tests/support/site.js';

/** Notes in storage, so that it adds no request to what is timed. A `hashchange` can come after the quickest tool has left. */
const WITNESS = `<script>
  addEventListener('click', (event) => { if (event.isTrusted) localStorage.clicks = Number(localStorage.clicks ?? 0) + 1; }, true);
  navigation.addEventListener('currententrychange', () => { localStorage.filter = location.hash; });
</script>`;
/** With `?restless`, the page changes between any two looks, so that no tool can reuse a reading. */
const RESTLESS = `<script>
  if (location.search === '?restless') setInterval(() => { document.documentElement.dataset.tick = performance.now(); }, 4);
</script>`;
const HAND_IN = `<title>Record</title><script>
  document.write('<img src="/record?stored=' + encodeURIComponent(JSON.stringify(localStorage)) + '">');
  localStorage.clear();
</script>`;

/** @typedef {{ clicks: number, filter?: string, todos: { title: string, completed: boolean }[] }} Record */
/** @typedef {Awaited<ReturnType<typeof startPages>>} Pages */

/** Serves a folder without the web fonts that would leave the machine. @type {(path: string, extra?: string) => Function} */
const offline = (path, extra = '') => async (/** @type {{ rest: string }} */ request) => {
  const reply = await folder(path)(request);
  if (!reply.body || !/\.(html|css)$/.test(request.rest)) return reply;
  const body = reply.body
    .toString()
    .replace(/<link[^>]*href="https?:[^>]*>|@import url\(["']?https?:[^)]*\);/g, '')
    .replace('</head>', `${extra}</head>`);
  return { ...reply, body };
};

/** @param {{ todos: string, dashboard: string, huge: string }} folders */
export async function startPages(folders) {
  const site = await startSite({
    '/todos/*': offline(folders.todos, WITNESS),
    '/dashboard/*': offline(folders.dashboard, RESTLESS),
    '/huge/*': offline(folders.huge, RESTLESS),
    '/hand-in': HAND_IN,
    '/record': { status: 204 },
    '/favicon.ico': { status: 204 },
  });
  return {
    allow: site.allow,
    todos: site.url('/todos/index.html'),
    dashboard: site.url('/dashboard/index.html'),
    huge: site.url('/huge/library/stdtypes.html'),
    /**
     * What TodoMVC stored since the last time, as it reached the server.
     * @type {(open: (url: string) => Promise<unknown>) => Promise<Record>}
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
