// An operator's own rules: the worked example, and rules that misbehave.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { test } from 'node:test';
import { componentNew, parse } from '@bytecodealliance/jco-transpile/wasm-tools';
import { root, startSession, startSite, tabwarden, tempFile } from './support/index.js';

function policyWith(component) {
  const path = tempFile('policy.toml', readFileSync(join(root, 'examples/rule-component/policy.toml')));
  writeFileSync(join(dirname(path), 'no-deletes.wasm'), component);
  return ['--policy', path];
}

/** A rule that runs `body`, and then allows whatever it was asked. */
const ruleThat = (body) =>
  parse(`(component
    (core module $code
      (memory (export "memory") 1)
      (data (i32.const 0) "\\08\\00\\00\\00\\0e\\00\\00\\00{\\"allow\\":true}")
      (func (export "realloc") (param i32 i32 i32 i32) (result i32) (i32.const 1024))
      (func (export "run") (param i32 i32 i32 i32) (result i32) ${body} (i32.const 0)))
    (core instance $core (instantiate $code))
    (alias core export $core "memory" (core memory $memory))
    (alias core export $core "realloc" (core func $realloc))
    (alias core export $core "run" (core func $run))
    (func $validate (param "policy" string) (param "overrides" string) (result (result string (error string)))
      (canon lift (core func $run) (memory $memory) (realloc $realloc)))
    (func $decide (param "policy" string) (param "question" string) (result string)
      (canon lift (core func $run) (memory $memory) (realloc $realloc)))
    (instance $decisions (export "validate" (func $validate)) (export "decide" (func $decide)))
    (export "tabwarden:core/decisions@0.1.0" (instance $decisions)))`);

async function rulesAgainst(url, body) {
  const { stdout, stderr } = await tabwarden(['check', ...policyWith(await ruleThat(body))], { input: JSON.stringify({ url }) });
  assert.ok(stdout, stderr);
  return JSON.parse(stdout).rules;
}

test('a rule can only add refusals', async () => {
  assert.deepEqual(await rulesAgainst('https://example.com/', ''), []);
  assert.deepEqual(await rulesAgainst('http://localhost/', ''), ['url.private-host']);
});

test('a rule that traps, never ends or wants too much memory refuses', async () => {
  const grow = '(if (i32.lt_s (memory.grow (i32.const 16000)) (i32.const 0)) (then unreachable))';
  for (const body of ['unreachable', '(loop (br 0))', grow]) {
    assert.deepEqual(await rulesAgainst('https://example.com/', body), ['rule.failed'], body);
  }
});

test('the example stops a click and a request in a real browser', async (t) => {
  // Where Tabwarden's own components were built, so that the bindings' generator is not compiled again.
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? 'target', 'components');
  const build = ['build', '-q', '--locked', '-p', 'no-deletes', '--target', 'wasm32-unknown-unknown', '--profile', 'component-quick'];
  execFileSync('cargo', [...build, '--target-dir', target], { cwd: root });
  const component = await componentNew(readFileSync(join(target, 'wasm32-unknown-unknown/component-quick/no_deletes.wasm')), []);

  const button = (name, method) => `<button onclick="fetch('/project', { method: '${method}' })">${name}</button>`;
  const site = await startSite({ '/': button('Delete project', 'POST') + button('Tidy up', 'DELETE') + button('Rename', 'PUT') });
  const session = startSession([...site.allow, ...policyWith(component)]);
  t.after(() => Promise.all([session.close(), site.close()]));
  await session.ok('browser_navigate', { url: site.url('/') });
  for (const ref of ['Delete project', 'Tidy up']) {
    assert.deepEqual((await session.call('browser_click', { ref })).outcome.rules, ['example.no-deletes']);
  }
  await session.ok('browser_click', { ref: 'Rename' });
  assert.deepEqual(site.writes().map(({ method }) => method), ['PUT']);
});
