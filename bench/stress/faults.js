// Injects faults in the middle of calls, and judges each by the server's record and by what is left behind.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { until } from '../../tests/support/process.js';
import { startSession } from '../../tests/support/session.js';
import { json, startSite } from '../../tests/support/site.js';
import { tempDir } from '../../tests/support/temp.js';
import { figure, matching, progress, table, timed } from '../common/figures.js';
import { commandOf, descendants, running } from '../common/processes.js';
import { KINDS } from './kinds.js';
import { judgeRetry } from './retries.js';

/** @typedef {import('./kinds.js').Kind} Kind */
/** @typedef {import('./kinds.js').Answer} Answer */
/** @typedef {keyof typeof COLUMNS} Counted */
/** @typedef {Record<Counted, number> & { kind: Kind, ms: number[], problems: string[] }} Tally */

const COLUMNS = {
  count: 'Injected',
  named: 'Cause given',
  retried: 'Retries tried',
  stopped: 'Retries stopped',
  reached: 'Retries that reached the server',
  unsafe: 'Of those, unsafe',
  recovered: 'Recovered',
  left: 'Left behind',
};
const CEILING_MS = 45_000;
const QUICK_SESSIONS = 2;
const EXIT_MS = 10_000;

/** Chrome may drop a request that a blocked page has only queued, so a script waits for the answer if one will come. @type {(id: string, script?: string, answered?: boolean) => string} */
const form = (id, script, answered) => `<title>Form</title><button>Save</button><script>
  document.querySelector('button').onclick = () => {
    const request = new XMLHttpRequest();
    request.open('POST', '/write/${id}', ${!(script && answered)});
    request.send('${id}');
    ${script ?? ''}
  };
</script>`;

/** One session, which meets `count` faults of a kind one after another. @type {(tally: Tally, count: number, guards: string[]) => Promise<void>} */
async function runSession(tally, count, guards) {
  const { kind } = tally;
  /** @type {(stage: string, error: unknown) => void} */
  const note = (stage, error) => void tally.problems.push(`${kind.name}, ${stage}: ${error instanceof Error ? error.message : error}`);
  /** @type {Record<string, unknown>} */
  const routes = { '/popup': '<title>Popup</title>', '/silent': () => {}, '/write/*': json({}) };
  const site = await startSite(routes);
  const [rig, scratch] = [(await kind.rig?.()) ?? { flags: [] }, tempDir()];
  const session = startSession([...guards, ...site.allow, ...rig.flags], { env: { TMPDIR: scratch } });
  const pid = Number(session.child.pid);
  const seen = new Set([pid]);
  /** @type {Answer[]} */
  const answers = [];
  /** @type {import('./retries.js').Retry[]} */
  const retries = [];

  /** @type {import('./kinds.js').Call} */
  async function call(name, input) {
    const hung = delay(2 * CEILING_MS, undefined, { ref: false });
    const { ms, value } = await timed(() => Promise.race([session.call(name, input), hung]));
    tally.ms.push(ms);
    if (ms > CEILING_MS) note(name, `it took ${figure(ms, ' ms')}`);
    if (value) answers.push(value);
    else session.child.kill('SIGKILL');
    return value ?? assert.fail(`${name} never ended.`);
  }
  /** @type {(id: string, script?: string) => Promise<Answer>} */
  async function openAndClick(id, script) {
    routes[`/form/${id}`] = form(id, script, !kind.onWrite);
    const page = await call('browser_navigate', { url: site.url(`/form/${id}`) });
    assert.equal(page.outcome.status, 'ok', page.text);
    descendants(pid).forEach((each) => seen.add(each));
    return call('browser_click', { ref: 'Save' });
  }
  const scene = { call, pid, rig, silentUrl: site.url('/silent') };

  for (let nth = 0; nth < count; nth += 1) {
    const [faulty, sound] = [`faulty-${nth}`, `sound-${nth}`];
    const { onWrite } = kind;
    const path = `/write/${faulty}`;
    answers.length = 0;
    if (onWrite) routes[path] = (/** @type {unknown} */ _, /** @type {any} */ response) => void onWrite(scene, response);
    try {
      const clicked = await openAndClick(faulty, kind.script);
      const answer = (await kind.then?.(scene)) ?? clicked;
      if (nth === 0) progress(`${kind.name}: ${JSON.stringify(answer.text.slice(0, 400))}`);
      assert(site.hits(path).length, `The click never reached the server: ${clicked.text}`);
      assert(kind.cause.test(answer.text), answer.text);
      // A write that was sent and did not succeed must be owned up to, whatever else went wrong.
      if (onWrite && !kind.losesReceipt) assert.equal(clicked.outcome.receipt?.writes?.[0]?.result, kind.result ?? 'unknown', JSON.stringify(clicked));
      tally.named += 1;
    } catch (error) {
      note('cause', error);
    }
    try {
      await kind.clear?.(scene);
      // The fault has passed, so nothing but Tabwarden stands between the second click and the server.
      delete routes[path];
      const answer = await openAndClick(faulty);
      retries.push({ path, succeeded: !onWrite, before: answers.slice(0, -1), answer });
    } catch (error) {
      note('retry', error);
    }
    try {
      const { text, outcome } = await openAndClick(sound);
      assert(outcome.status === 'ok' && outcome.receipt?.writes?.[0]?.result === 'accepted', text);
      assert(site.hits(`/write/${sound}`).length, 'The click never reached the server.');
      tally.recovered += 1;
    } catch (error) {
      note('recovery', error);
    }
  }

  const code = await Promise.race([session.close(), delay(CEILING_MS, 'nothing in time', { ref: false })]);
  if (code !== 0) note('exit', `it ended with ${code}: ${session.stderr().slice(-500)}`);
  const leftovers = () => [
    ...running().flatMap((each) => (seen.has(each.pid) || commandOf(each.pid).includes(scratch) ? [`process ${each.pid}`] : [])),
    ...readdirSync(scratch),
  ];
  await until(() => !leftovers().length, 'the session to be gone', EXIT_MS).catch(() => {
    tally.left += leftovers().length;
    note('left behind', leftovers().join(', '));
  });
  session.child.kill('SIGKILL');
  await Promise.all([rig.close?.(), site.close()]);

  // Judged last, so that a write which arrives late is counted too.
  for (const retry of retries) {
    const judged = judgeRetry(retry, site.hits(retry.path).length);
    tally.retried += 1;
    for (const key of /** @type {const} */ (['stopped', 'reached', 'unsafe'])) tally[key] += Number(judged[key]);
    if (judged.problem) note('retry', judged.problem);
  }
  const sound = site.writes().map(({ path }) => path).filter((path) => path.startsWith('/write/sound'));
  if (new Set(sound).size < sound.length) note('recovery', `a single click was sent twice among ${sound.join(', ')}`);
}

/** About `total` faults, and at least one of each kind chosen. @type {(total: number, only: string, guarded: boolean) => Promise<import('../stress.js').Findings>} */
export async function injectFaults(total, only, guarded) {
  const guards = guarded ? ['--guards', 'all'] : [];
  const chosen = matching('only', only, KINDS.map(({ name }) => name));
  /** @type {Tally[]} */
  const tallies = KINDS.filter(({ name }) => chosen.includes(name)).map((kind) => {
    const count = Math.max(1, Math.round((kind.share * total) / 200));
    return { kind, count, ms: [], named: 0, retried: 0, stopped: 0, reached: 0, unsafe: 0, recovered: 0, left: 0, problems: [] };
  });

  const waiting = tallies.flatMap((tally) => {
    const sessions = Math.min(tally.kind.sessions ?? 0, tally.count);
    return Array.from({ length: sessions }, (_, nth) => runSession(tally, Math.ceil((tally.count - nth) / sessions), guards));
  });
  const queue = tallies.filter(({ kind }) => !kind.sessions).values();
  const quick = Array.from({ length: QUICK_SESSIONS }, async () => {
    for (const tally of queue) await runSession(tally, tally.count, guards);
  });
  await Promise.all([...waiting, ...quick]);

  /** @type {(name: string, some: Tally[]) => string[]} */
  const row = (name, some) => [
    name,
    .../** @type {Counted[]} */ (Object.keys(COLUMNS)).map((key) => String(some.reduce((sum, each) => sum + each[key], 0))),
    figure(Math.max(...some.flatMap(({ ms }) => ms)) / 1000, ' s'),
  ];
  const head = ['Fault', ...Object.values(COLUMNS), 'Longest call'];
  const rows = [...tallies.map((tally) => row(tally.kind.name, [tally])), row('All', tallies)];
  return { text: table(head, rows), problems: tallies.flatMap(({ problems }) => problems) };
}
