// What `--audit` adds to a click on the small page.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tabwarden as run } from '../../tests/support/binary.js';
import { tempDir } from '../../tests/support/temp.js';
import { median, table, withQuartiles } from '../common/figures.js';
import { pause, PAUSE_MS } from './sampling.js';
import { toggling } from './todos.js';
import { tabwarden } from './tools.js';

/** @typedef {import('./tools.js').Programs} Programs */
/** @typedef {import('./site.js').Pages} Pages */

const [WARM_UPS, CLICKS] = [5, 10];
const PACES = [
  { name: 'Back to back', wait: async () => {} },
  { name: `${PAUSE_MS} ms apart`, wait: pause },
];

/** A recording that left clicks out would look cheap. @type {(pack: string, clicks: number) => Promise<void>} */
async function mustHaveRecorded(pack, clicks) {
  const { code, stdout, stderr } = await run(['audit', 'verify', pack]);
  assert.equal(code, 0, stdout + stderr);
  const records = readFileSync(join(pack, 'records.jsonl'), 'utf8').trim().split('\n').map((line) => JSON.parse(line));
  assert.equal(records.filter(({ kind, data }) => kind === 'call' && data.tool === 'browser_click').length, clicks);
  assert(records.some(({ kind }) => kind === 'screenshot'), 'The pack has no screenshot.');
}

/** One session's times, for each pace. @type {(programs: Programs, pages: Pages, pack?: string) => Promise<number[][]>} */
async function session(programs, pages, pack) {
  const driver = await tabwarden(programs, [...pages.allow, ...(pack ? ['--audit', pack] : [])]).start();
  const times = PACES.map(() => /** @type {number[]} */ ([]));
  let clicks;
  try {
    const { toggle, prove } = await toggling(driver, pages);
    for (const [at, { wait }] of PACES.entries()) {
      for (let done = 0; done < WARM_UPS + CLICKS; done += 1) {
        await wait();
        const { value } = await toggle();
        if (done >= WARM_UPS) times[at].push(value);
      }
    }
    clicks = await prove();
  } finally {
    await driver.close();
  }
  if (pack) await mustHaveRecorded(pack, clicks);
  return times;
}

/** @type {(programs: Programs, pages: Pages, rounds: number) => Promise<string>} */
export async function compareAudit(programs, pages, rounds) {
  /** @type {number[][][][]} */
  const [plain, audited] = [[], []];
  for (let done = 0; done < rounds; done += 1) {
    plain.push(await session(programs, pages));
    audited.push(await session(programs, pages, join(tempDir(), 'pack')));
  }
  const rows = PACES.map(({ name }, at) => {
    const [without, within] = [plain, audited].map((sessions) => sessions.flatMap((times) => times[at]));
    return [name, withQuartiles(without), withQuartiles(within), `${(median(within) / median(without)).toFixed(2)}×`];
  });
  return table(["Tabwarden's clicks on the small page", 'Without `--audit`, ms', 'With `--audit`, ms', 'Times as long'], rows);
}
