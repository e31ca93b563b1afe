// Rule components in the Python package. `tabwarden check` is the judge of each decision.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from '@bytecodealliance/jco-transpile/wasm-tools';
import { generatePackages } from './edge/packages.js';
import { startPython } from './python/bridge.js';
import { root, startChromium, startSite, tabwarden, tempFile } from './support/index.js';

generatePackages();

const ALLOW = '{"allow":true}';
const refusing = (more) => JSON.stringify({ allow: false, rules: ['own'], reasons: ['Not here.'], ...more });

/** A rule that runs `body`, and then gives `answer`. The body may return 8 to allow instead. */
const rule = (answer, body = '') =>
  parse(`(component
    (core module $code
      (memory (export "memory") 4)
      (data (i32.const 8) "\\10\\00\\00\\00\\0e\\00\\00\\00${ALLOW.replaceAll('"', '\\"')}")
      (data (i32.const 64) ${JSON.stringify(answer)})
      (func (export "realloc") (param i32 i32 i32 i32) (result i32) (i32.const 1024))
      (func (export "run") (param i32 i32) (param $at i32) (param $left i32) (result i32)
        ${body}
        (i32.store (i32.const 0) (i32.const 64))
        (i32.store (i32.const 4) (i32.const ${answer.length}))
        (i32.const 0)))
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

/** A round takes about five units of fuel. */
const spin = (rounds) => `(local.set $left (i32.const ${rounds})) (loop (br_if 0 (local.tee $left (i32.sub (local.get $left) (i32.const 1)))))`;
const growTo = (pages) => `(if (i32.lt_s (memory.grow (i32.sub (i32.const ${pages}) (memory.size))) (i32.const 0)) (then unreachable))`;

async function policyWith(components) {
  const paths = (await Promise.all(components)).map((bytes) => tempFile('own.wasm', bytes));
  return `version = 1\nrule_components = ${JSON.stringify(paths)}`;
}

test('rules decide as they do in the binary', async (t) => {
  const python = startPython(t);
  const questions = [{ url: 'https://example.com/' }, { url: 'http://localhost/' }];
  const cases = {
    allows: [[rule(ALLOW)], []],
    refuses: [[rule(refusing())], ['own']],
    asks: [[rule(refusing({ ask: true }))], ['own']],
    'one asks and one does not': [[rule(refusing({ ask: true })), rule(refusing())], ['own', 'own']],
    'the built-in policy as a rule': [[readFileSync(join(root, 'host/python/tabwarden/generated/policy.wasm'))], []],
    traps: [[rule(ALLOW, 'unreachable')], ['rule.failed']],
    'stays within its fuel': [[rule(ALLOW, spin(150e6))], []],
    'runs out of fuel': [[rule(ALLOW, spin(250e6))], ['rule.failed']],
    'stays within its memory': [[rule(ALLOW, growTo(1024))], []],
    'gives no decision': [
      ['yes', '{}', '{"allow":"no"}', '{"allow":true,"rules":[1]}', '{"allow":false,"allow":true}'].map((answer) => rule(answer)),
      Array(5).fill('rule.failed'),
    ],
  };
  for (const [name, [components, rules]] of Object.entries(cases)) {
    const policy = await policyWith(components);
    const input = questions.map((question) => `${JSON.stringify(question)}\n`).join('');
    const { stdout } = await tabwarden(['check', '--policy', tempFile('policy.toml', policy)], { input });
    const wanted = stdout.trim().split('\n').map((line) => ({ reasons: [], ask: false, ...JSON.parse(line) }));
    assert.deepEqual(wanted[0].rules, rules, name);
    assert.deepEqual(await python('decide', questions.map((question) => ({ policy, question }))), wanted, name);
  }
  const [greedy] = await python('decide', [{ policy: await policyWith([rule(ALLOW, growTo(1025))]), question: questions[0] }]);
  assert.deepEqual(greedy.rules, ['rule.failed']);
});

test('a file that is not a rule is turned down when the policy is loaded', async (t) => {
  const python = startPython(t);
  for (const component of ['(component)', parse('(module)'), parse('(component)')]) {
    await assert.rejects(python('open', { policy: await policyWith([component]) }), /PolicyError: .*own\.wasm: .*`policy` world/s);
  }
});

test('a rule stops a request in a session', async (t) => {
  const unlessDelete = `(block $found (loop $next
    (br_if $found (i32.eq (i32.load (local.get $at)) (i32.const ${Buffer.from('DELE').readInt32LE()})))
    (local.set $at (i32.add (local.get $at) (i32.const 1)))
    (br_if $next (local.tee $left (i32.sub (local.get $left) (i32.const 1))))
    (return (i32.const 8))))`;
  const button = (name, method) => `<button onclick="fetch('/project', { method: '${method}' })">${name}</button>`;
  const [site, chrome] = await Promise.all([startSite({ '/': button('Tidy up', 'DELETE') + button('Rename', 'PUT') }), startChromium()]);
  t.after(() => Promise.all([site.close(), chrome.close()]));
  const python = startPython(t);
  const policy = await policyWith([rule(refusing(), unlessDelete)]);
  await python('open', { browser: chrome.wsEndpoint, policy, allowHosts: [`127.0.0.1:${site.port}`] });
  await python('run', 'browser_navigate', { url: site.url('/') });
  assert.deepEqual((await python('run', 'browser_click', { ref: 'Tidy up' })).outcome.rules, ['own']);
  await python('run', 'browser_click', { ref: 'Rename' });
  assert.deepEqual(site.writes().map(({ method }) => method), ['PUT']);
});
