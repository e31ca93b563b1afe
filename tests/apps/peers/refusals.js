// Plays one refused write with one tool, and judges what the tool let the agent know.

import { until } from '../../support/process.js';
import { startAgent } from '../harness/agent.js';
import { tokensOf } from './jobs.js';
import { showsText } from './lines.js';
import { MESSAGES } from './messages.js';
import { selectorAgent } from './selector-agent.js';

export const LEARNT = { said: 'Says it failed', shown: 'Message in the answer', looked: 'Message after a look', nothing: 'Nothing' };
const SHOWING_MS = 10_000;

const FAILURE = /\b(failed|rejected|refused)\b|\bstatus:? [45]\d\d\b/i;
/** A line of a snapshot or of a list of changes, or one that gives a page's title. */
const PAGE_LINE = /^(\s|uid=|[+~@] |- (?!HTTP)|\d+: |Page ")/;

/** Whether the tool's own words, apart from what it quotes of the page, speak of a failure. */
const saysFailed = (text) => text.split('\n').some((line) => !PAGE_LINE.test(line) && FAILURE.test(line.replace(/"(\\.|[^"\\])*"/g, '')));

/** Tabwarden with the members of `selectorAgent`. Its actions wait for the page, so it needs no further wait. */
function tabwardenAgent(site, flags) {
  const agent = startAgent(site, { flags });
  return {
    ...agent,
    calls: agent.answers,
    async write(step) {
      const from = agent.answers.length;
      await step(agent);
      return agent.answers.slice(from);
    },
    readPage: () => agent.call('snapshot'),
  };
}

async function judge(agent, each, message) {
  await each.prepare(agent);
  if (await each.stored()) throw new Error('the record is there before the write');
  if (await agent.pageShows?.(message)) throw new Error(`"${message}" is on the page before the write`);
  const answers = await agent.write(each.write);
  // This wait proves that the server refused, and spares the peer a look that comes too early.
  if (agent.pageShows) await until(() => agent.pageShows(message), `the page to show "${message}"`, SHOWING_MS);
  await agent.readPage();
  const look = agent.calls.at(-1);
  if (await each.stored()) throw new Error('the application stored it');
  for (const call of [...answers, look]) call.judged = true;

  const shows = ({ text }) => showsText(text.replaceAll('\\"', '"'), message);
  if (answers.some(({ text }) => saysFailed(text))) return { learnt: LEARNT.said, tokens: tokensOf(answers) };
  if (answers.some(shows)) return { learnt: LEARNT.shown, tokens: tokensOf(answers) };
  return { learnt: shows(look) ? LEARNT.looked : LEARNT.nothing, tokens: tokensOf([...answers, look]) };
}

/** Resolves to `{ learnt, tokens, calls }`, or `{ fault, calls }` if the case could not be played. */
export async function playRefusalWith(tool, app, site, each) {
  const message = MESSAGES[app.name][each.name];
  if (!message) throw new Error(`messages.js lacks "${each.name}" of ${app.name}.`);
  const agent = tool.start ? selectorAgent(await tool.start(), site) : tabwardenAgent(site, tool.flags);
  try {
    return { ...(await judge(agent, each, message)), calls: agent.calls };
  } catch (error) {
    return { fault: error.message, calls: agent.calls };
  } finally {
    await agent.close();
  }
}
