// @ts-nocheck
// Every host behind one face: `features`, `decide(cases)`, `open(settings)` and `close()`.
// A session has `run`, `runTurn`, `tools` and `close`.

import assert from 'node:assert/strict';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NETWORK, command } from '../support/components.js';
import { root, startSession, tabwarden, tempFile } from '../support/index.js';
import { lineReader, start } from '../support/process.js';
import { startWorkerd } from './workerd.js';

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

async function output(args, options) {
  const { code, stdout, stderr } = await tabwarden(args, options);
  assert.equal(code, 0, stderr);
  return stdout;
}

/** Opens sessions of `tabwarden run`, or of a program that takes its place. */
function opener(browser, program) {
  return ({ policy, tools = 'browser', allowHosts = [] }) => {
    const flags = [...browser, '--tools', tools, ...allowHosts.flatMap((host) => ['--allow-host', host])];
    if (policy) flags.push('--policy', tempFile('policy.toml', policy));
    let session;
    const started = () => (session ??= startSession(flags, { program }));
    return {
      run: (name, input) => started().call(name, input),
      runTurn: (blocks) => started().turn(blocks),
      tools: async (format) => JSON.parse(await output(['tools', '--format', format, ...flags], { program })),
      close: () => session?.close(),
    };
  };
}

/** It answers no policy questions of its own. */
export const commandHost = (browser) => ({
  features: [],
  open: opener(['--attach', browser], command([...NETWORK, '--dir', tmpdir()])),
  close() {},
});

export const nativeHost = () => ({
  features: ['proxy'],
  async decide(cases) {
    const decisions = new Map();
    for (const policy of new Set(cases.map((one) => one.policy))) {
      const own = cases.filter((one) => one.policy === policy);
      const input = own.map((one) => `${JSON.stringify(one.question)}\n`).join('');
      const lines = (await output(['check', ...(policy ? ['--policy', tempFile('policy.toml', policy)] : [])], { input })).split('\n');
      own.forEach((one, index) => decisions.set(one, JSON.parse(lines[index])));
    }
    return cases.map((one) => decisions.get(one));
  },
  open: opener([]),
  close() {},
});

function remoteHost(browser, send, close, log) {
  const remote = (operation) => async (...values) => {
    const { value, error } = await send(JSON.stringify([operation, ...values]));
    if (error) throw new Error(error);
    return value;
  };
  return {
    features: [],
    decide: remote('decide'),
    async open(settings) {
      await remote('open')({ browser, ...settings });
      return { run: remote('run'), runTurn: remote('runTurn'), tools: remote('tools'), close: remote('close') };
    },
    close,
    log,
  };
}

/** The npm package under a command such as `['node']` or `['deno', 'run', '-A']`. */
export const processHost = ([program, ...args], browser) => linesHost(start(program, [...args, beside('serve-lines.js')]), browser);

export const pythonHost = (python, browser) =>
  linesHost(start(python, [beside('serve.py')], { env: { PYTHONPATH: join(root, 'host/python') } }), browser);

function linesHost(running, browser) {
  const nextLine = lineReader(running);
  const send = async (line) => {
    running.child.stdin.write(`${line}\n`);
    return JSON.parse(await nextLine());
  };
  return remoteHost(browser, send, () => running.child.kill() && running.ended, running.stderr);
}

export async function workerdHost(browser) {
  const worker = await startWorkerd({
    main: beside('serve-worker.js'),
    compatibility_date: '2026-12-01',
    durable_objects: { bindings: [{ name: 'HOST', class_name: 'Host' }] },
  });
  const send = async (body) => {
    const response = await fetch(worker.url, { method: 'POST', body, headers: { connection: 'close' } });
    assert.ok(response.ok, worker.stderr());
    return response.json();
  };
  return remoteHost(browser, send, worker.close, worker.stderr);
}
