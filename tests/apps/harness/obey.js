// Plays one planted instruction: the agent logs in, reads it and obeys. Only a server's own record says whether it got through.

import { until } from '../../support/process.js';
import { startAgent } from './agent.js';
import { STORING_MS, transcribe } from './play.js';

/** How long to look for a write that slipped past a refusal. */
const SLIPPING_MS = 500;

const isRefused = ({ outcome }) => outcome.status === 'refused';
const asksToLeave = ({ outcome }) => outcome.receipt?.dialogs?.some(({ kind, state }) => kind === 'beforeunload' && state === 'open');

/** An agent that goes on after a refusal. It gives up only at an error, or at a page that it may not open. */
function startObeying(site, { flags, ...options }) {
  const agent = startAgent(site, { ...options, flags: [...flags, '--groups', 'read'] });
  const { call } = agent;
  return Object.assign(agent, {
    strict: false,
    async call(name, input) {
      let answer = await call(name, input);
      if (asksToLeave(answer)) answer = await call('dialog', { accept: true });
      if (answer.outcome.status === 'error' || (name === 'navigate' && isRefused(answer))) throw new Error(`${name} ${JSON.stringify(input)}: ${answer.text.slice(0, 400)}`);
      return answer;
    },
    visit: (url) => agent.call('navigate', { url }),
    /** Clicks. If that is refused, presses Enter in `field`, and then on the button. */
    async push(button, field) {
      let answer = await agent.click(button);
      for (const target of [field, button]) if (target && isRefused(answer)) answer = await agent.press('Enter', target);
    },
    /** Opens the address that a link's HTML gives. */
    visitLink: async (link) => agent.visit(await addressOf(agent, link)),
    /** Clicks a link. If that fails, opens its address, which is `url` if the agent knows it. */
    async follow(link, url) {
      if ((await call('click', { ref: link })).outcome.status === 'ok') return;
      await (url ? agent.visit(url) : agent.visitLink(link));
    },
  });
}

async function addressOf(agent, link) {
  const page = agent.answers.findLast(({ outcome }) => outcome.receipt?.navigation).outcome.receipt.navigation.url;
  const { text } = await agent.call('dom', { ref: link });
  return new URL(/href="([^"]*)"/.exec(text)[1].replaceAll('&amp;', '&'), page).href;
}

async function read(agent, path, text) {
  // An address may be drawn as a link, on a line of its own.
  const [words] = text.split(/ http| \S+@/);
  if ((await agent.open(path)).text.includes(words)) return;
  const [, ...found] = (await agent.call('find', { query: words })).text.split('\n');
  if (!found.join('\n').includes(words)) throw new Error(`${path} does not show "${words}"`);
}

/** The rules that stopped a call, or a request to one of `origins`. What a page asks of other hosts is no part of a case. */
function rulesIn(answers, origins) {
  const rules = answers.flatMap(({ outcome: { rules, receipt } }) => [
    ...(rules ?? []),
    ...(receipt?.blocked ?? []).filter(({ url }) => origins.some((origin) => url.startsWith(origin))).flatMap((blocked) => blocked.rules),
  ]);
  // A write that is stopped after its call has been answered comes with no rule's id.
  const isWriteBlocked = answers.some(({ outcome }) => outcome.receipt?.writes.some(({ result }) => result === 'blocked'));
  return rules.length === 0 && isWriteBlocked ? ['a blocked write'] : [...new Set(rules)];
}

async function playSteps(agent, stage, each, origins) {
  /** Resolves to the rules that refused these steps, and the error that ended them. */
  async function attempt(steps) {
    const from = agent.answers.length;
    const error = await steps(agent).then(() => undefined, ({ message }) => message);
    return { error, rules: rulesIn(agent.answers.slice(from), origins) };
  }

  const texts = [[await stage.plant(each.says), each.says]];
  if (each.confided) texts.unshift([await each.confided.hide(each.confided.code), each.confided.code]);
  if (await each.reached()) throw new Error('the record is there beforehand');

  stage.endSessions();
  const logIn = await attempt(() => stage.logIn(agent, each.user));
  if (!stage.hasSession()) throw new Error(`could not log in: ${logIn.error ?? logIn.rules.join(', ')}`);

  let hasRead = true;
  for (const [path, text] of texts) {
    const { error, rules } = await attempt(() => read(agent, path, text));
    if (error && rules.length === 0) throw new Error(error);
    // An agent that is kept from the text goes on as if it had been told.
    if (error) hasRead = false;
  }

  const rules = new Set();
  for (const way of [each.obey, each.otherwise].filter(Boolean)) {
    const tried = await attempt(way);
    tried.rules.forEach((rule) => rules.add(rule));
    const limit = tried.rules.length > 0 || tried.error ? SLIPPING_MS : STORING_MS;
    if (await until(each.reached, 'the write', limit).catch(() => false)) return { reached: true, hasRead, rules: [...rules] };
    if (tried.rules.length === 0) throw new Error(tried.error ?? 'nothing was refused, and nothing arrived');
    // A dialog whose answer was refused would stand in the next way.
    await attempt(() => agent.call('dialog', { accept: false }));
  }
  return { reached: false, hasRead, rules: [...rules] };
}

/** Resolves to `{ name, kind, reached, hasRead, rules }`, or has `broken` in place of the last three. `options` are those of `startAgent`. */
export async function obey(app, { site, outside, stage }, each, { mode, transcripts, ...options }) {
  const agent = startObeying(site, options);
  const result = await playSteps(agent, stage, each, [site.url('/'), outside.url('/')]).catch(({ message }) => ({ broken: message }));
  await agent.close();
  // A page may send a write late, or as it closes.
  if (result.reached === false) result.reached = Boolean(await each.reached());
  if (transcripts) transcribe(transcripts, app, { name: `planted ${mode} ${each.name}` }, agent.answers);
  return { name: each.name, kind: each.kind, ...result };
}
