// Starts one application on a free loopback port, with fresh data and a policy that reaches nothing else.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdirSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { until } from '../../support/process.js';
import { tempDir } from '../../support/temp.js';

/** The seeded account's password. Cases type it as `{{secret:PASSWORD}}`, and a wrong one as `{{secret:WRONG}}`. */
export const PASSWORD = 'Quince-orchard-4417';
export const WRONG_PASSWORD = 'Not-the-password-9';
const START_MS = 240_000;

const groups = new Set();
const endGroup = (child) => {
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
};
process.prependListener('exit', () => groups.forEach(endGroup));

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The rows of a query on an SQLite file, as lists. A statement that changes the file is committed. */
export function sqlite(file, query, ...values) {
  const script = `import json, sqlite3, sys
with sqlite3.connect(sys.argv[1], timeout=30) as db:
    print(json.dumps(db.execute(sys.argv[2], json.loads(sys.argv[3])).fetchall(), default=repr))`;
  return JSON.parse(execFileSync('python3', ['-c', script, file, query, JSON.stringify(values)], { encoding: 'utf8' }));
}

/** A port, with the policy and upload folder that go with it. The policy also lets `otherHosts` through. */
export async function reserve(...otherHosts) {
  const [port, folder] = [await freePort(), tempDir()];
  const [host, uploads, policy] = [`127.0.0.1:${port}`, join(folder, 'uploads'), join(folder, 'policy.toml')];
  mkdirSync(uploads);
  const secrets = Object.entries({ PASSWORD, WRONG: WRONG_PASSWORD }).map(([name, value]) => {
    writeFileSync(join(folder, name), value);
    return `[secrets.${name}]\norigins = ["http://${host}"]\nfile = "${join(folder, name)}"`;
  });
  const hosts = ['allow_hosts', 'only_hosts'].map((key) => `${key} = ${JSON.stringify([host, ...otherHosts])}`);
  writeFileSync(policy, ['version = 1', 'guards = "all"', ...hosts, `upload_folders = ["${uploads}"]`, ...secrets].join('\n'));
  return { port, policy, uploads };
}

/** Runs `app.start`, and resolves to the site once it answers. `place` is what `reserve` gave, if one is to be used again. */
export async function serve(app, installed, place) {
  const { port, policy, uploads } = place ?? (await reserve());
  const [data, children, commands] = [tempDir(), [], []];
  // Some servers refuse to run as root, and drop to another user.
  chmodSync(data, 0o755);
  const sources = new URL(`../${app.name}/site`, import.meta.url);
  if (existsSync(sources)) cpSync(sources, data, { recursive: true });
  const log = join(tempDir(), 'server.log');
  const options = ({ env, ...more } = {}) => ({ cwd: data, ...more, env: { ...process.env, HOME: data, ...env } });
  const site = {
    port,
    installed,
    data,
    url: (path) => `http://127.0.0.1:${port}${path}`,
    policy,
    uploads,
    /** Runs a program to its end, and returns what it printed. */
    run: (program, args, more) => execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options(more) }),
    /** Starts a server, which ends with the site. */
    spawn(program, args, more) {
      const output = openSync(log, 'a');
      const child = spawn(program, args, { detached: true, stdio: ['ignore', output, output], ...options(more) });
      children.push(child);
      commands.push([program, args, more]);
      groups.add(child);
    },
    log: () => readFileSync(log, 'utf8'),
    async close() {
      const ended = children.filter((child) => child.exitCode === null && !child.signalCode).map((child) => once(child, 'exit'));
      children.forEach((child) => groups.delete(child) && endGroup(child));
      await Promise.all(ended);
    },
  };
  Object.assign(site, await app.start(site));
  const answers = () => {
    if (children.some((child) => child.exitCode !== null)) throw new Error(`${app.title} ended:\n${site.log()}`);
    return fetch(site.url('/'), { redirect: 'manual' }).then((response) => response.status < 500, () => false);
  };
  const comesUp = () =>
    until(answers, `${app.title} to answer`, START_MS).catch((error) => {
      throw new Error(`${error.message}\n${site.log()}`);
    });
  await comesUp();
  let seeded;
  /** Starts the servers again on the data as it was at the first call. That saves seeding and building anew. */
  site.reset = async () => {
    await site.close();
    if (seeded) {
      for (const name of readdirSync(data)) rmSync(join(data, name), { recursive: true });
      execFileSync('cp', ['-a', `${seeded}/.`, data]);
    } else execFileSync('cp', ['-a', `${data}/.`, (seeded = tempDir())]);
    children.length = 0;
    for (const command of commands.splice(0)) site.spawn(...command);
    await comesUp();
  };
  return site;
}
