// Rule components in the npm package decide as they do in `tabwarden check`.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from '@bytecodealliance/jco-transpile/wasm-tools';
import { build } from 'esbuild';
import { policyWith, rule } from './edge/js-rules.js';
import { generatePackages } from './edge/packages.js';
import { startWorkerd } from './edge/workerd.js';
import { root, tabwarden, tempDir, tempFile } from './support/index.js';

generatePackages();
const { loadPolicy } = await import('tabwarden/policy');

const visit = (path) => ({ url: `https://example.com/${path}` });
const PAY = { action: 'click', element: { tag: 'button', names: ['Pay now'], url: 'https://example.com/' } };
const refusal = (id, ask) => JSON.stringify({ allow: false, rules: [id], reasons: [`Not ${id}, café.`], ask });
// The built-in policy is a component of the same world, made by the tools that make an operator's rule.
const BUILT_IN = join(root, 'host/python/tabwarden/generated/policy.wasm');
const BUILT_IN_CORE = join(root, 'host/js/generated/policy.core.wasm');

/** The decisions, which must be the binary's. Each engine has its own words for a trap. */
async function decisions(policy, questions) {
  const input = questions.map((question) => `${JSON.stringify(question)}\n`).join('');
  const { stdout, stderr } = await tabwarden(['check', '--policy', tempFile('policy.toml', policy)], { input });
  assert.ok(stdout, stderr);
  const own = questions.map(loadPolicy({ policy }).decide);
  const plain = (decision) => JSON.parse(JSON.stringify(decision).replace(/(could not decide\.)(?! Its answer)(\\.|[^"\\])*/g, '$1'));
  assert.deepEqual(own.map(plain), stdout.trim().split('\n').map((line) => plain(JSON.parse(line))));
  return own.map(({ allow, rules, ask }) => [allow ? 'allow' : ask ? 'ask' : 'refuse', ...rules].join(' '));
}

test('rules only add refusals, and a person may lift them only if all allow it', async () => {
  const rules = [rule({ when: 'soft', answer: refusal('soft', true) }), rule({ when: 'hard', answer: refusal('hard') }), rule({ when: 'Pay', answer: refusal('pay', true) })];
  const policy = `${policyWith(...(await Promise.all(rules)))}\nguards = "all"\nask = ["submit.payment"]`;
  assert.deepEqual(await decisions(policy, [visit(''), visit('soft'), visit('hard/soft'), { url: 'http://localhost/soft' }, PAY]), [
    'allow',
    'ask soft',
    'refuse soft hard',
    'refuse url.private-host soft',
    'ask submit.payment pay',
  ]);
});

test('a rule that traps, never ends or takes too much memory refuses, and starts afresh', async () => {
  const once = '(if (global.get $count) (then unreachable)) (global.set $count (i32.const 1))';
  const bodies = { once, loop: '(loop (br 0))', grow: '(drop (memory.grow (i32.const 1100)))', wild: '(return (i32.const -8))' };
  const policy = policyWith(...(await Promise.all(Object.entries(bodies).map(([when, body]) => rule({ when, body })))));
  const FAILED = 'refuse rule.failed';
  const paths = ['once', 'once', 'once', 'loop', 'grow', 'wild', ''];
  assert.deepEqual(await decisions(policy, paths.map(visit)), ['allow', FAILED, 'allow', FAILED, FAILED, FAILED, 'allow']);
  assert.deepEqual(await decisions(policyWith(await rule({ start: 'unreachable' })), [visit('')]), [FAILED]);
});

test('a rule that answers nonsense refuses', async () => {
  const answers = ['', 'true', 'null', '{}', '{"allow":"yes"}', '{"allow":true,"rules":[1]}', '{"allow":true,"ask":null}', '\uFEFF{"allow":true}', [0xff]];
  const policy = policyWith(...(await Promise.all(answers.map((answer) => rule({ answer })))));
  assert.deepEqual(await decisions(policy, [visit('')]), [`refuse${' rule.failed'.repeat(answers.length)}`]);
});

test('a compiled rule runs from its component, and from its core module', async () => {
  const policy = `${policyWith(readFileSync(BUILT_IN))}\nguards = "all"`;
  assert.deepEqual(await decisions(policy, [visit('é'), PAY]), ['allow', 'refuse submit.payment submit.payment']);
  const ruleModules = { 'own.wasm': new WebAssembly.Module(readFileSync(BUILT_IN_CORE)) };
  const given = loadPolicy({ policy: 'version = 1\nrule_components = ["own.wasm"]', guards: 'all', ruleModules });
  assert.deepEqual(given.decide(PAY), loadPolicy({ policy }).decide(PAY));
});

test('a rule that cannot run fails the policy, with the next step', async () => {
  const component = await rule({});
  const faults = [
    [readFileSync(BUILT_IN_CORE), /not a component.*`policy` world/],
    [component.subarray(0, 200), /cut short/],
    [await parse('(component)'), /does not export/],
    [await rule({ more: '(import "clock" (func))' }), /imports clock/],
    [await rule({ more: '(type $r (resource (rep i32))) (core func (canon resource.new $r))' }), /only the tabwarden binary/],
  ];
  for (const [bytes, message] of faults) assert.throws(() => loadPolicy({ policy: policyWith(bytes) }), message);
  const policy = 'version = 1\nrule_components = ["own.wasm"]';
  const empty = new WebAssembly.Module(await parse('(module)'));
  assert.throws(() => loadPolicy({ policy }), /own.wasm cannot be read.*working folder/);
  assert.throws(() => loadPolicy({ policy, ruleModules: { 'own.wasm': component } }), /WebAssembly.Module for own.wasm/);
  assert.throws(() => loadPolicy({ policy, ruleModules: { 'own.wasm': empty } }), /does not export/);
  assert.throws(() => loadPolicy({ ruleModules: { 'own.wasm': empty } }), /Add it to the policy's rule_components/);
});

test('a Worker runs a rule from an imported module, and its bundle has nothing of Node', async (t) => {
  const folder = tempDir();
  writeFileSync(join(folder, 'own.wasm'), readFileSync(BUILT_IN_CORE));
  writeFileSync(
    join(folder, 'main.js'),
    `import { openSession } from ${JSON.stringify(join(root, 'host/js/src/index.js'))};
    import { loadPolicy } from ${JSON.stringify(join(root, 'host/js/src/policy.js'))};
    import own from './own.wasm';
    const policy = 'version = 1\\nrule_components = ["own.wasm"]';
    export default {
      async fetch() {
        const { rules } = loadPolicy({ policy, ruleModules: { 'own.wasm': own } }).decide({ url: 'http://localhost/' });
        return Response.json({ rules, error: await openSession({ policy }).catch((error) => error.message) });
      },
    };`,
  );
  const worker = await startWorkerd({ main: join(folder, 'main.js'), compatibility_date: '2026-12-01', durable_objects: { bindings: [] } });
  t.after(worker.close);
  const { rules, error } = await (await fetch(worker.url)).json();
  assert.deepEqual(rules, ['url.private-host', 'url.private-host']);
  assert.match(error, /option ruleModules/);

  const options = { bundle: true, write: false, metafile: true, format: 'esm', conditions: ['workerd'], external: ['*.wasm', 'node:*', 'ws'] };
  const { metafile } = await build({ entryPoints: [join(folder, 'main.js')], ...options });
  const outside = Object.values(metafile.inputs).flatMap(({ imports }) => imports.filter(({ external }) => external).map(({ path }) => path));
  assert.deepEqual(outside.filter((path) => !path.endsWith('.wasm') && path !== '<runtime>'), []);
});
