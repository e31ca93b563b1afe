// The medians as tables, and each target's verdict. It measures nothing.

import { figure, table, verdict } from '../common/figures.js';

/** @typedef {{ value: number, mean: number, calls: number, tokens: number }} Result NaN where there is none */
/** @typedef {{ name: string, result: (work: string) => Result }} Column */
/** @typedef {{ ours: Column, peers: Column[], floor: Column }} Columns */
/** @typedef {{ handshakeMs: number, newSessionMs: number, decisions: { rate: number, questions: number } }} Alone */

/** @type {{ work: string, title: string, faster: number, calls?: number, tokens?: number }[]} */
export const TIMED = [
  { work: 'click', title: 'Click and learn what changed', faster: 2, calls: 1 },
  { work: 'dashboard', title: 'Dashboard snapshot', faster: 4 },
  { work: 'dashboard?restless', title: 'Dashboard snapshot, just changed', faster: 4 },
  { work: 'huge', title: 'Huge page, default snapshot', faster: 12, tokens: 4000 },
  { work: 'huge?restless', title: 'Huge page, default snapshot, just changed', faster: 12 },
  { work: 'whole', title: 'Huge page, whole', faster: 4 },
  { work: 'whole?restless', title: 'Huge page, whole, just changed', faster: 4 },
  { work: 'journey', title: 'TodoMVC: open, add three, tick one, filter', faster: 3, calls: 6, tokens: 700 },
  { work: 'start', title: 'Start to first snapshot', faster: 1 },
];
const MOST_LIST_TOKENS = 2000;
const MOST_MEMORY_MIB = 50;
const MOST_SANDBOX_COST = 0.1;
const FEWEST_DECISIONS = 20_000;

/** @type {(columns: Columns) => string} */
function times({ ours, peers, floor }) {
  const columns = [ours, ...peers, floor];
  const rows = TIMED.map(({ work, title, faster }) => {
    const ms = (/** @type {Column} */ column) => column.result(work).value;
    const ratio = Math.min(...peers.map(ms)) / ms(ours);
    const cells = columns.map((column) => figure(ms(column)));
    const shown = (Math.floor(ratio * 100) / 100).toFixed(2);
    return [title, ...cells, figure(ms(ours) / ms(floor), '×'), `${shown}×`, `${faster}×: ${verdict(ratio >= faster)}`];
  });
  const head = ['Median time, ms', ...columns.map(({ name }) => name), 'Times the floor', "Speed over the best peer's", 'Target'];
  return table(head, rows);
}

/** @type {(columns: Columns) => string} */
function costs({ ours, peers }) {
  const columns = [ours, ...peers];
  /** @type {(title: string, work: string, what: keyof Result, most?: number) => string[]} */
  const row = (title, work, what, most) => [
    title,
    ...columns.map((column) => figure(column.result(work)[what])),
    most ? `${figure(most)}: ${verdict(ours.result(work)[what] <= most)}` : '',
  ];
  const rows = TIMED.filter(({ work }) => !/start|restless/.test(work)).flatMap(({ work, title, calls, tokens }) => [
    ...(calls ? [row(`${title}: calls`, work, 'calls', calls)] : []),
    row(`${title}: tokens`, work, 'tokens', tokens),
  ]);
  rows.push(['TodoMVC: last answer still had the old list', ...columns.map(({ result }) => figure(100 * result('stale').mean, '%')), '']);
  rows.push(row('Tool list: tokens', 'list', 'tokens', MOST_LIST_TOKENS));
  rows.push(row('Memory after the huge page, without Chrome: MiB', 'memory', 'value', MOST_MEMORY_MIB));
  return table(['Cost', ...columns.map(({ name }) => name), 'At most'], rows);
}

/** @type {(ours: Column, alone: Alone) => string} */
function ownFigures(ours, { handshakeMs, newSessionMs, decisions }) {
  const share = ours.result('share').value;
  const bound = share / (1 - share);
  // A bound above the target does not show that the cost is.
  const sandbox = bound <= MOST_SANDBOX_COST ? 'met' : '**not shown**';
  return table(
    ['Tabwarden alone', 'Measured', 'Target'],
    [
      ['Start to tool list, with a Chrome that never answers', figure(handshakeMs, ' ms'), `does not wait for Chrome: ${verdict(handshakeMs < 5000)}`],
      ['Instantiating and opening a session', `${newSessionMs.toFixed(2)} ms`, `1 ms: ${verdict(newSessionMs <= 1)}`],
      ['Cost of the sandbox in a journey', `at most ${figure(bound * 100, '%')}`, `${MOST_SANDBOX_COST * 100}%: ${sandbox}`],
      [
        `Policy decisions a second on one core, over ${decisions.questions} questions`,
        figure(decisions.rate),
        `${figure(FEWEST_DECISIONS)}: ${verdict(decisions.rate >= FEWEST_DECISIONS)}`,
      ],
    ],
  );
}

/** @type {(columns: Columns, alone: Alone) => string} */
export const report = (columns, alone) => [times(columns), costs(columns), ownFigures(columns.ours, alone)].join('\n\n');
