// Many ordinary calls in one session, with the host's memory sampled.

import assert from 'node:assert/strict';
import { refOf } from '../../tests/support/refs.js';
import { startSession } from '../../tests/support/session.js';
import { json, startSite } from '../../tests/support/site.js';
import { figure, median, progress, table, withQuartiles } from '../common/figures.js';
import { descendants, residentMiB } from '../common/processes.js';

const SAMPLES = 100;
const CYCLES_A_PAGE = 20;
const MOST_GROWTH_MIB = 2;
const NOTES = `<title>Notes</title><input aria-label="Note"><button>Save</button><a href="#top">Top</a><ul></ul><script>
  const [field, button, list] = document.querySelectorAll('input, button, ul');
  button.onclick = async () => {
    const note = field.value;
    await fetch('/notes/' + note, { method: 'POST', body: note });
    console.log('saved', note);
    list.innerHTML = '<li><a href="#' + note + '">Saved ' + note + '</a>';
  };
</script>`;

/**
 * An agent's calls without end, each with what its answer must show. Every cycle makes new refs, a
 * write to a new URL and a console line, so that whatever keeps those would grow.
 * @param {string} url
 * @returns {Generator<[string, object, string], never, string>}
 */
function* script(url) {
  for (let cycle = 0; ; ) {
    const page = yield ['browser_navigate', { url: `${url}?from=${cycle}` }, 'Save'];
    const [field, save] = [refOf(page, 'textbox', 'Note'), refOf(page, 'button', 'Save')];
    do {
      const note = `n${cycle}`;
      yield ['browser_type', { ref: field, text: note, clear: true }, note];
      yield ['browser_snapshot', { interactive: true }, note];
      yield ['browser_click', { ref: save }, `Saved ${note}`];
      yield ['browser_wait_for_text', { text: `Saved ${note}` }, ''];
      yield ['browser_snapshot', {}, `Saved ${note}`];
      yield ['browser_find', { query: note }, `Saved ${note}`];
      yield ['browser_console', {}, `saved ${note}`];
      yield ['browser_tabs', { action: 'list' }, 'Notes'];
    } while (++cycle % CYCLES_A_PAGE);
  }
}

/** @type {(calls: number) => Promise<import('../stress.js').Findings>} */
export async function longSession(calls) {
  const site = await startSite({ '/': NOTES, '/notes/*': json({ saved: true }), '/favicon.ico': { status: 204 } });
  const session = startSession(['--guards', 'all', ...site.allow]);
  const pid = Number(session.child.pid);
  const steps = script(site.url('/'));
  /** @type {{ host: number, chrome: number }[]} */
  const memory = [];
  const problems = [];
  const began = performance.now();
  let [made, clicks, text] = [0, 0, ''];
  try {
    for (; made < calls; made += 1) {
      const [name, input, shown] = steps.next(text).value;
      if (name === 'browser_click') clicks += 1;
      ({ text } = await session.ok(name, input));
      assert(text.includes(shown), `${name} did not show "${shown}": ${text}`);
      if (made >= (memory.length * calls) / SAMPLES) {
        const chrome = descendants(pid).reduce((sum, each) => sum + (residentMiB(each) || 0), 0);
        memory.push({ host: residentMiB(pid), chrome });
      }
      if ((made + 1) % 1000 === 0) progress(`${made + 1} calls, ${figure(residentMiB(pid), ' MiB')}`);
    }
  } catch (error) {
    problems.push(`Call ${made + 1}: ${error}`);
  }
  const seconds = (performance.now() - began) / 1000;
  await Promise.all([session.close(), site.close()]);

  const writes = site.writes().map(({ body }) => body);
  const once = writes.length === clicks && new Set(writes).size === clicks;
  /** The samples of one fifth of the run. @type {(which: 'host' | 'chrome', nth: number) => number[]} */
  const fifth = (which, nth) => memory.filter((_, at) => Math.floor((5 * at) / memory.length) === nth).map((each) => each[which]);
  /** @type {(which: 'host' | 'chrome') => string} */
  const course = (which) => [0, 1, 2, 3, 4].map((nth) => withQuartiles(fifth(which, nth), (mib) => mib.toFixed(which === 'host' ? 1 : 0))).join(', ');
  const growth = median(fifth('host', 4)) - median(fifth('host', 1));
  const flat = growth <= MOST_GROWTH_MIB;
  if (!once) problems.push(`${clicks} clicks made ${writes.length} writes.`);
  if (!flat) problems.push(`Memory grew by ${figure(growth, ' MiB')} after warm-up.`);
  const rows = [
    ['Calls answered rightly', `${figure(made)} of ${figure(calls)}, in ${figure(seconds, ' s')}`],
    ['Writes at the server', `${figure(writes.length)} for ${figure(clicks)} clicks`],
    ["Tabwarden's memory in each fifth, MiB", course('host')],
    ["Chrome's processes, summed, MiB", course('chrome')],
  ];
  return { text: table(['One session', 'Measured'], rows), problems };
}
