// How time and memory grow from a usual page to one of ten times its size.

import assert from 'node:assert/strict';
import { chromeWith } from '../../tests/support/chromium.js';
import { startSession } from '../../tests/support/session.js';
import { startSite } from '../../tests/support/site.js';
import { figure, progress, table, timed } from '../common/figures.js';
import { raw } from '../speed/raw.js';
import { peakMiB, SESSION_THREAD, threadCpuMs } from '../common/processes.js';

const FACTOR = 10;
/** Each size is measured once, so a fifth is allowed for noise. */
const MOST_GROWTH = FACTOR * 1.2;
const END = 'End of the page';

/** @typedef {{ unit: string, size: number, page: (size: number) => string, shows?: (size: number) => string }} Shape */

/** @type {(size: number, part: (nth: number) => string) => string} */
const many = (size, part) => Array.from({ length: size }, (_, nth) => part(nth + 1)).join('');

/** @type {Shape[]} */
const SHAPES = [
  {
    unit: 'nodes',
    size: 200_000,
    page: (size) => many(size / 4, (nth) => `<p>Row ${nth} <a href="#${nth}">Link ${nth}</a></p>`),
    shows: (size) => `Link ${Math.floor(size / 4)}`,
  },
  {
    unit: 'levels',
    size: 2000,
    // The HTML parser stops nesting at 512.
    page: (size) => `<main></main><script>
      let at = document.querySelector('main');
      for (let level = 0; level < ${size}; level++) at = at.appendChild(document.createElement('div'));
      at.append('Innermost');
    </script>`,
    shows: () => 'Innermost',
  },
  { unit: 'bytes in a text node', size: 10_000_000, page: (size) => `<p>${'long text '.repeat(size / 10)}</p>`, shows: () => 'long text' },
  {
    unit: 'frames',
    size: 100,
    page: (size) => many(size, (nth) => `<iframe src="/frame/${nth}"></iframe>`),
    shows: (size) => `Frame ${size}`,
  },
  {
    unit: 'requests',
    size: 10_000,
    page: (size) => `<script>
      let [asked, answered] = [0, 0];
      for (let lane = 0; lane < 6; lane++) (async () => {
        while (asked < ${size}) { await fetch('/data/' + asked++); answered++; }
        if (answered === ${size}) document.body.append('Answered ' + answered);
      })();
    </script>`,
    shows: (size) => `Answered ${size}`,
  },
  { unit: 'console lines', size: 10_000, page: (size) => `<script>for (let nth = 1; nth <= ${size}; nth++) console.log('Line', nth);</script>` },
];

/** What a warm Chromium needs by itself to load the page and list its text. @type {(site: { url: (path: string) => string }) => Promise<number>} */
async function bareMs(site) {
  const flags = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const driver = await raw({ chrome: chromeWith(flags) }).start();
  try {
    await driver.open(site.url('/warm'));
    return (await timed(() => driver.open(site.url('/')).then(() => driver.look()))).ms;
  } finally {
    await driver.close();
  }
}

/** Opens the page in a warm session of its own, and reads all of it. @type {(shape: Shape, size: number) => Promise<{ ms: number, cpu: number, mib: number, bare: number }>} */
async function measure(shape, size) {
  const site = await startSite({
    '/warm': '<p>Warm</p>',
    '/': `<title>Large</title>${shape.page(size)}<p>${END}</p>`,
    '/frame/*': (/** @type {{ rest: string }} */ { rest }) => `<button>Frame ${rest}</button>`,
    '/data/*': { status: 204 },
  });
  const session = startSession(['--guards', 'all', ...site.allow]);
  try {
    await session.ok('browser_navigate', { url: site.url('/warm') });
    const pid = Number(session.child.pid);
    const cpuBefore = threadCpuMs(pid, SESSION_THREAD);
    const shown = shape.shows?.(size) ?? END;
    const { ms, value: text } = await timed(async () => {
      await session.ok('browser_navigate', { url: site.url('/') });
      // A wait is shorter than the requests may take, so it is renewed while the server sees more of them.
      for (let before = -1; shape.unit === 'requests' && site.requests.length > before; ) {
        before = site.requests.length;
        if ((await session.call('browser_wait_for_text', { text: shown })).outcome.status === 'ok') break;
      }
      return (await session.ok('browser_snapshot', { max_chars: 100_000_000 })).text;
    });
    for (const phrase of [shown, END]) assert(text.includes(phrase), `The snapshot lacks "${phrase}": …${text.slice(-300)}`);
    if (shape.unit === 'console lines') assert.match((await session.ok('browser_console')).text, RegExp(`Line ${size}\\b`));
    const [cpu, mib] = [threadCpuMs(pid, SESSION_THREAD) - cpuBefore, peakMiB(pid)];
    await session.close();
    return { ms, cpu, mib, bare: shape.unit === 'requests' ? NaN : await bareMs(site) };
  } finally {
    await Promise.all([session.close(), site.close()]);
  }
}

/** @type {(percent: number, only?: string) => Promise<import('../stress.js').Findings>} */
export async function largePages(percent, only = '') {
  const rows = [];
  const problems = [];
  for (const shape of SHAPES.filter(({ unit }) => RegExp(only, 'i').test(unit))) {
    const usual = Math.ceil((shape.size * percent) / 100 / FACTOR);
    const name = `${figure(usual * FACTOR)} ${shape.unit}`;
    try {
      const [small, large] = [await measure(shape, usual), await measure(shape, usual * FACTOR)];
      const growth = (/** @type {'ms' | 'cpu' | 'mib' | 'bare'} */ what) =>
        Number.isNaN(large[what]) ? '' : `${figure(small[what])} → ${figure(large[what])} (${figure(large[what] / small[what], '×')})`;
      const mostTime = Math.max(MOST_GROWTH, large.bare / small.bare || 0);
      const holds = large.ms / small.ms <= mostTime && large.mib / small.mib <= MOST_GROWTH;
      if (!holds) problems.push(`${name}: time or memory grew faster than the page.`);
      rows.push([name, growth('ms'), growth('bare'), growth('cpu'), growth('mib')]);
    } catch (error) {
      progress(String(error));
      problems.push(`${name}: ${error}`);
      rows.push([name, 'not read', '', '', '']);
    }
    progress(rows[rows.length - 1].join('; '));
  }
  const head = ['Page', 'Time from a tenth of it, ms', 'Bare Chromium, ms', "The session's CPU time, ms", 'Peak memory, MiB'];
  return { text: table(head, rows), problems };
}
