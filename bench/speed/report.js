// The samples as tables. It measures nothing, and leaves out what was not measured.

import { figure, median, table, withQuartiles } from '../common/figures.js';

/** @typedef {import('./sampling.js').Sample} Sample */
/** @typedef {{ name: string, role: 'ours' | 'peer' | 'floor', samples: Record<string, Sample[] | undefined> }} Column */
/** @typedef {(text: string) => number} CountTokens */

const TIMED = [
  { row: 'huge-snapshot', title: 'Huge page that keeps changing: whole snapshot' },
  { row: 'huge-click', title: 'Huge page that keeps changing: click and learn what changed' },
  { row: 'huge-still', title: 'Huge page standing still: whole snapshot' },
  { row: 'huge-first', title: 'Huge page: first whole snapshot after loading' },
  { row: 'dashboard', title: 'Dashboard that keeps changing: whole snapshot' },
  { row: 'small-click', title: 'Small page: click and learn what changed' },
  { row: 'journey', title: 'TodoMVC: open, add three, tick one, filter' },
  { row: 'start', title: 'Start to first snapshot' },
];
/** The other snapshots of the huge page have nearly the same text as the first of these. */
const READ = ['huge-snapshot', 'huge-click', 'dashboard', 'small-click', 'journey'];
const CUT = [
  { row: 'huge-snapshot-cut', title: 'Huge page that keeps changing' },
  { row: 'huge-first-cut', title: 'Huge page, first after loading' },
];

/** @type {(column: Column, row: string) => number[]} */
export const valuesOf = ({ samples }, row) => samples[row]?.map(({ value }) => value) ?? [];

/** @type {(columns: Column[]) => typeof TIMED} */
export const timedRows = (columns) => TIMED.filter(({ row }) => columns.some(({ samples }) => samples[row]));

/** The answers of the run that is in the middle by length. @type {(column: Column, row: string) => string[] | undefined} */
export function typicalAnswers({ samples }, row) {
  const runs = (samples[row] ?? []).flatMap(({ read }) => (read ? [read] : []));
  return runs.sort((a, b) => a.join('').length - b.join('').length)[runs.length >> 1];
}

/** @type {(head: string[], rows: string[][]) => string[]} */
const tableIfAny = (head, rows) => (rows.length ? [table(head, rows)] : []);

/** @type {(columns: Column[]) => string[]} */
function times(columns) {
  const ours = columns.find(({ role }) => role === 'ours');
  const peers = columns.filter(({ role }) => role === 'peer');
  const compares = ours && peers.length > 0;
  const rows = timedRows(columns).map(({ row, title }) => {
    const ms = (/** @type {Column} */ column) => median(valuesOf(column, row));
    const counts = columns.map((column) => valuesOf(column, row).length);
    return [
      title,
      ...columns.map((column) => withQuartiles(valuesOf(column, row))),
      // Rounded down, so that it never flatters.
      ...(compares ? [`${(Math.floor((100 * Math.min(...peers.map(ms))) / ms(ours)) / 100).toFixed(2)}×`] : []),
      [...new Set([Math.min(...counts), Math.max(...counts)])].join('–'),
    ];
  });
  return tableIfAny(['Time, ms', ...columns.map(({ name }) => name), ...(compares ? ["Speed over the best peer's"] : []), 'Samples a tool'], rows);
}

/** @type {(columns: Column[], countTokens: CountTokens) => string[]} */
function costs(columns, countTokens) {
  /** @type {(title: string, row: string, cell: (column: Column) => string) => string[][]} */
  const line = (title, row, cell) => (columns.some(({ samples }) => samples[row]) ? [[title, ...columns.map(cell)]] : []);
  /** @type {(column: Column, row: string) => string} */
  const tokens = (column, row) => figure(countTokens(typicalAnswers(column, row)?.join('\n') ?? ''));
  const rows = [
    ...TIMED.filter(({ row }) => READ.includes(row)).flatMap(({ row, title }) =>
      line(`${title}, tokens (calls)`, row, (column) => `${tokens(column, row)} (${typicalAnswers(column, row)?.length})`),
    ),
    ...line('TodoMVC: journeys that needed a second look at the end', 'looked-again', (column) => {
      const values = valuesOf(column, 'looked-again');
      return `${values.filter(Boolean).length} of ${values.length}`;
    }),
    ...line('Tool list, tokens', 'tool-list', (column) => tokens(column, 'tool-list')),
    ...line('Memory after the huge page, without Chrome, MiB', 'memory', (column) => withQuartiles(valuesOf(column, 'memory'))),
  ];
  return tableIfAny(['Cost', ...columns.map(({ name }) => name)], rows);
}

/** @type {(ours: Column, countTokens: CountTokens) => string[]} */
function cutSnapshots(ours, countTokens) {
  const rows = CUT.filter(({ row }) => ours.samples[row]).map(({ row, title }) => [
    title,
    withQuartiles(valuesOf(ours, row)),
    figure(countTokens(typicalAnswers(ours, row)?.join('\n') ?? '')),
  ]);
  return tableIfAny(["Tabwarden's default snapshot, which is cut and shows only part of the page", 'Time, ms', 'Tokens'], rows);
}

/** @type {(columns: Column[], countTokens: CountTokens) => string[]} */
export const report = (columns, countTokens) => [
  ...times(columns),
  ...costs(columns.filter(({ role }) => role !== 'floor'), countTokens),
  ...columns.flatMap((column) => cutSnapshots(column, countTokens)),
];
