// Medians, tables, and the marked places of the docs. It knows no measurement.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { binary, root } from '../../tests/support/binary.js';
import { chromium } from '../../tests/support/chromium.js';

export const DOCS = join(root, 'docs');
const LOAD_AT_START = loadavg()[0];

/** NaN for no values. @type {(values: number[]) => number} */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** @type {(value: number, unit?: string) => string} */
export function figure(value, unit = '') {
  if (!Number.isFinite(value)) return '–';
  return value.toLocaleString('en', { maximumFractionDigits: Math.abs(value) < 10 ? 1 : 0 }) + unit;
}

/** The first and the third, interpolated between neighbours. @type {(values: number[]) => number[]} */
export function quartiles(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return [0.25, 0.75].map((share) => {
    const place = share * (sorted.length - 1);
    const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
    return below + (above - below) * (place % 1);
  });
}

/** Such as "16 (14–19)". @type {(values: number[], show?: (value: number) => string) => string} */
export function withQuartiles(values, show = figure) {
  return values.length ? `${show(median(values))} (${quartiles(values).map((each) => show(each)).join('–')})` : '–';
}

/** @type {(head: string[], rows: string[][]) => string} */
export function table(head, rows) {
  const lines = [head, ...rows].map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`);
  return lines.toSpliced(1, 0, `|${'---|'.repeat(head.length)}`).join('\n');
}

/** @type {<T>(work: () => Promise<T>) => Promise<{ ms: number, value: T }>} */
export async function timed(work) {
  const began = performance.now();
  const value = await work();
  return { ms: performance.now() - began, value };
}

/** Reads a flag that counts something. @type {(flag: string, text: string) => number} */
export function count(flag, text) {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${flag} takes a whole number above 0, not "${text}".`);
  return Number(text);
}

/** Reads a flag that chooses among names by a pattern. @type {(flag: string, pattern: string, names: string[]) => string[]} */
export function matching(flag, pattern, names) {
  const chosen = names.filter((name) => RegExp(pattern, 'i').test(name));
  if (!chosen.length) throw new Error(`--${flag} "${pattern}" matches none of: ${names.join(', ')}.`);
  return chosen;
}

/** The flags that shaped a run, as a shell would take them. @type {(tokens: { kind: string, name?: string, value?: string }[], leftOut: string[]) => string[]} */
export const flagsGiven = (tokens, leftOut) =>
  tokens.flatMap(({ kind, name = '', value }) => {
    if (kind !== 'option' || leftOut.includes(name)) return [];
    return value === undefined ? [`--${name}`] : [`--${name}`, /^[\w-]+$/.test(value) ? value : `'${value}'`];
  });

/** @type {(text: string) => void} */
export const progress = (text) => console.error(`[${process.uptime().toFixed(0).padStart(4)} s] ${text}`);

/** @type {(program: string) => string} */
export function versionOf(program) {
  const said = execFileSync(program, ['--version'], { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });
  return /\d+(\.\d+)+/.exec(said)?.[0] ?? 'unknown';
}

/** When, with what and on what the figures were taken. @type {(command: string, versions?: string[]) => string} */
export function conditions(command, versions = []) {
  const software = [`Tabwarden ${versionOf(binary)}`, ...versions, `Chromium ${versionOf(chromium())}`];
  const machine = `${availableParallelism()} cores (${cpus()[0].model.trim()}), ${figure(totalmem() / 2 ** 30)} GiB, ${type()}`;
  return (
    `Measured on ${new Date().toISOString().slice(0, 10)} by \`${command}\` with ${software.join(', ')}.\n` +
    `Machine: ${machine}, with a load average of ${figure(LOAD_AT_START)} at the start.`
  );
}

/** Replaces what stands between the markers of this name. @type {(name: string, text: string, file?: string) => void} */
export function publish(name, text, file = 'performance.md') {
  const path = join(DOCS, file);
  const page = readFileSync(path, 'utf8');
  const [opening, closing] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  const [from, to] = [page.indexOf(opening), page.indexOf(closing)];
  if (from < 0 || to < from) throw new Error(`${path} lacks ${opening} and ${closing}.`);
  writeFileSync(path, `${page.slice(0, from)}${opening}\n${text}\n${page.slice(to)}`);
}
