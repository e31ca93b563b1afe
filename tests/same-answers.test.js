// The case files on every host. Each must meet a case's expectations, and answer as the native host does to the letter.
// TABWARDEN_EXTRA_HOSTS adds runtimes for the npm package, such as `bun,deno run -A`.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import Ajv from 'ajv';
import { commandHost, nativeHost, processHost, pythonHost, workerdHost } from './edge/hosts.js';
import { generatePackages, programIn } from './edge/packages.js';
import { root, startChromium, startSite } from './support/index.js';

generatePackages();
const [chrome, site] = await Promise.all([startChromium(), startSite()]);
const extra = process.env.TABWARDEN_EXTRA_HOSTS?.split(',') ?? [];
const hosts = {
  native: nativeHost(),
  command: commandHost(chrome.browserUrl),
  'node with JSPI': processHost([programIn('TABWARDEN_NODE_JSPI')], chrome.browserUrl),
  [`node ${process.version}`]: processHost([process.execPath], chrome.browserUrl),
  python: pythonHost(programIn('TABWARDEN_PYTHON'), chrome.browserUrl),
  workerd: await workerdHost(chrome.wsEndpoint),
  ...Object.fromEntries(extra.map((command) => [command, processHost(command.split(' '), chrome.browserUrl)])),
};
after(() => Promise.all([...Object.values(hosts), chrome, site].map((one) => one.close())));

function casesIn(files) {
  const folder = join(root, 'tests/cases');
  const names = readdirSync(folder).filter((name) => files.test(name));
  assert.ok(names.length > 0);
  return names.flatMap((name) => {
    const file = JSON.parse(readFileSync(join(folder, name), 'utf8').replaceAll('$PORT', site.port));
    assert.equal(file.version, 1, name);
    return file.cases;
  });
}

/** What `actual` has of the members that `wanted` names. A list counts whole. */
function pick(actual, wanted) {
  if (typeof actual !== 'object' || actual === null || typeof wanted !== 'object') return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => pick(item, wanted[index]));
  return Object.fromEntries(Object.keys(wanted).map((key) => [key, pick(actual[key], wanted[key])]));
}

function assertSays(text, { says = [] }) {
  for (const words of says) assert.ok(text.includes(words), `No ${words} in: ${text}`);
}

async function takeStep(session, step) {
  if (step.turn) {
    const results = await session.runTurn(step.turn);
    assert.deepEqual(results.map((result) => result.is_error ?? false), step.errors, JSON.stringify(results));
    assertSays(JSON.stringify(results), step);
    return results;
  }
  const { text, outcome } = await session.run(step.call, step.input ?? {});
  const wanted = { status: 'ok', ...step.outcome };
  assert.deepEqual(pick(outcome, wanted), wanted, `${step.call}: ${text}\n${JSON.stringify(outcome)}`);
  assertSays(text, step);
  return { text, outcome };
}

async function play(host, { policy, tools, allow = [`127.0.0.1:${site.port}`], steps, writes, unreached = [] }) {
  site.clear();
  const session = await host.open({ policy, tools, allowHosts: allow });
  const answers = [];
  try {
    for (const step of steps) answers.push(await takeStep(session, step));
  } finally {
    await session.close();
  }
  assert.deepEqual(site.writes().map(({ method, path, body }) => `${method} ${path} ${body}`.trim()), writes);
  assert.deepEqual(unreached.flatMap(site.hits), []);
  return answers;
}

for (const one of casesIn(/^(?!policy-).*\.json$/)) {
  test(one.name, async (t) => {
    for (const key of Object.keys(site.routes)) delete site.routes[key];
    Object.assign(site.routes, { '/favicon.ico': { status: 204 } }, one.site);
    const able = Object.entries(hosts).filter(([, host]) => (one.needs ?? []).every((need) => host.features.includes(need)));
    assert.ok(able.length > 0, `No host has ${one.needs}`);
    let first;
    for (const [name, host] of able) {
      await t.test(name, async () => {
        const answers = await play(host, one);
        if (first) assert.deepEqual(answers, first);
        first ??= answers;
      });
    }
  });
}

test('every host lists the same tools', async () => {
  const lists = [];
  for (const host of Object.values(hosts)) {
    const session = await host.open({});
    lists.push(await Promise.all(['mcp', 'anthropic', 'openai', 'openai-responses', 'gemini'].map((format) => session.tools(format))));
    await session.close();
  }
  assert.ok(lists[0][0].some((tool) => tool.name === 'browser_click'));
  for (const list of lists.slice(1)) assert.deepEqual(list, lists[0]);
});

test('the policy cases get the same decisions', async (t) => {
  const cases = casesIn(/^policy-/);
  const whole = ({ allow, rules, reasons = [], ask = false }, index) => ({ name: cases[index].name, allow, rules, reasons, ask });
  const wanted = cases.map(({ name, rules, ask = false }) => ({ name, allow: rules.length === 0, rules, ask }));
  let first;
  for (const [name, host] of Object.entries(hosts).filter(([, { decide }]) => decide)) {
    await t.test(name, async () => {
      const decisions = (await host.decide(cases)).map(whole);
      assert.deepEqual(pick(decisions, wanted), wanted);
      if (first) assert.deepEqual(decisions, first);
      first ??= decisions;
    });
  }
});

test('the published schema fits the questions that can be read, and the decisions', async () => {
  const ajv = new Ajv({ validateFormats: false }).addSchema(JSON.parse(readFileSync(join(root, 'docs/question.schema.json'))), 'question');
  const cases = casesIn(/^policy-/);
  const decisions = await hosts.native.decide(cases);
  const readable = cases.filter(({ rules }) => !rules.includes('question.invalid'));
  assert.deepEqual(readable.filter(({ question }) => !ajv.validate('question', question)), []);
  assert.deepEqual(decisions.filter((decision) => !ajv.validate('question#/definitions/Decision', decision)), []);
  for (const wrong of [{}, { action: 'click' }, { action: 'fly', url: '' }, { action: 'key', element: { names: 'Pay' }, key: 'a' }]) {
    assert.equal(ajv.validate('question', wrong), false, JSON.stringify(wrong));
  }
});
