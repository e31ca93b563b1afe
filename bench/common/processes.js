// What Linux says of a process, from /proc. It signals nothing.

import { readdirSync, readFileSync } from 'node:fs';

if (process.platform !== 'linux') throw new Error('The benchmarks read memory and CPU time from /proc, so they need Linux.');

/** The thread that runs Tabwarden's component. Linux cuts a name to 15 bytes. */
export const SESSION_THREAD = 'tabwarden-sessi';

/** Empty once the process has ended. @type {(pid: number | string, file: string) => string} */
function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** @type {(pid: number, field: string) => number} */
const mebibytes = (pid, field) => Number(new RegExp(`${field}:\\s+(\\d+)`).exec(read(pid, 'status'))?.[1]) / 1024;

/** @type {(pid: number) => number} */
export const residentMiB = (pid) => mebibytes(pid, 'VmRSS');

/** @type {(pid: number) => number} */
export const peakMiB = (pid) => mebibytes(pid, 'VmHWM');

/** @type {(pid: number) => string} */
export const commandOf = (pid) => read(pid, 'cmdline').replaceAll('\0', ' ');

/** The CPU time of the threads whose names begin so. @type {(pid: number, name: string) => number} */
export function threadCpuMs(pid, name) {
  const threads = readdirSync(`/proc/${pid}/task`).filter((id) => read(pid, `task/${id}/comm`).startsWith(name));
  const nanoseconds = threads.map((id) => parseInt(read(pid, `task/${id}/schedstat`)));
  return threads.length ? nanoseconds.reduce((sum, each) => sum + each) / 1e6 : NaN;
}

/** Every process that still runs. @type {() => { pid: number, parent: number }[]} */
export function running() {
  return readdirSync('/proc').flatMap((name) => {
    const [, state, parent] = (/^\d+$/.test(name) && /.*\) (\S) (\d+)/s.exec(read(name, 'stat'))) || [];
    return state && state !== 'Z' ? [{ pid: Number(name), parent: Number(parent) }] : [];
  });
}

/** Children first, then theirs. @type {(pid: number) => number[]} */
export function descendants(pid) {
  const all = running();
  const found = [pid];
  for (const parent of found) found.push(...all.filter((each) => each.parent === parent).map((each) => each.pid));
  return found.slice(1);
}
