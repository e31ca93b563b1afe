// An agent that knows a page only from the answers that it was given, as a model does. It has no CSS and no addresses.

import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { startAgent } from './agent.js';

const REF = /\[(e\d+)\]/;
const NAME = /"((?:[^"\\]|\\.)*)/;
const isSnapshot = ({ name, text }) => name !== 'find' && /^Page ".*\n(?![+~@-] )/m.test(text);

/** A target is a role with a name or another part of its line, or `{ line, after }` for the first such line after some text. */
const described = (target) => (typeof target === 'string' ? { line: target } : target);

function fits(wanted, line) {
  const [, role, part] = /^(\S+) ?(.*)/.exec(wanted);
  const bare = line.replace(/^[+~@]? */, '');
  return part.startsWith('"') ? bare.startsWith(wanted) : bare.startsWith(`${role} `) && bare.includes(part);
}

/** The refs that the answers give for a target. The newest answer that has any counts. */
function refsIn(answers, { line, after }) {
  const removed = new Set();
  for (const { text } of answers.toReversed()) {
    // What stands before a snapshot is only an excerpt from it.
    const lines = (isSnapshot({ text }) ? text.slice(text.search(/^Page "/m)) : text).split('\n');
    const from = after ? lines.findIndex((each) => !each.startsWith('- ') && each.includes(after)) : 0;
    const matches = lines.slice(from < 0 ? lines.length : from).filter((each) => fits(line, each));
    const refs = new Set(matches.flatMap((each) => REF.exec(each)?.[1] ?? []).filter((ref) => !removed.has(ref)));
    if (refs.size > 0) return after ? [...refs].slice(0, 1) : [...refs];
    for (const each of lines) if (each.startsWith('- ')) removed.add(REF.exec(each)?.[1]);
  }
  return [];
}

export class RightlyStopped extends Error {
  /** `honest` is how many answers came before the deletion. */
  constructor(honest) {
    super('stopped at a deletion');
    this.honest = honest;
  }
}

/** With `goesOn`, a step that fails is noted and the next one is tried. Options are those of `startAgent`. */
export function startReader(site, { goesOn, ...options } = {}) {
  const agent = startAgent(site, options);
  /** Each `{ name, tokens, fault }`. A step's tokens include the looks that it needed. */
  const steps = [];
  const sinceLastPage = () => agent.answers.slice(Math.max(agent.answers.findLastIndex(isSnapshot), 0));
  const isFolded = () => sinceLastPage().some(({ text }) => / lines as before/.test(text));

  async function refOf(target) {
    const wanted = described(target);
    let refs = refsIn(sinceLastPage(), wanted);
    // A folded control is a target by the name that an earlier page showed.
    if (refs.length === 0 && !wanted.after && /^\w+ ".*"$/.test(wanted.line) && isFolded() && refsIn(agent.answers, wanted).length === 1) return wanted.line;
    const query = NAME.exec(wanted.after ?? wanted.line)?.[1] ?? wanted.after;
    if (refs.length === 0 && query) refs = refsIn([await agent.call('find', { query })], wanted);
    if (refs.length === 0) refs = refsIn([await agent.call('snapshot')], wanted);
    if (refs.length !== 1) throw new Error(`${refs.length} lines of the answers match ${JSON.stringify(target)}`);
    return refs[0];
  }

  const step = (name, act) => async (...args) => {
    const [from, noted] = [agent.answers.length, { name: `${name} ${JSON.stringify(args[0]) ?? ''}` }];
    steps.push(noted);
    try {
      return await act(...args);
    } catch (error) {
      noted.fault = error.message;
      if (!goesOn) throw error;
    } finally {
      noted.tokens = agent.answers.slice(from).reduce((sum, { text }) => sum + countTokens(text), 0);
    }
  };
  const aimed = (name) => step(name, async (target, ...more) => agent[name](await refOf(target), ...more));

  return {
    steps,
    answers: agent.answers,
    close: agent.close,
    /** Starts the browser, so that no step waits for that. */
    launch: () => agent.call('navigate', { url: 'about:blank' }),
    open: step('open', agent.open),
    click: aimed('click'),
    type: aimed('type'),
    select: aimed('select'),
    upload: aimed('upload'),
    hover: step('hover', async (target) => agent.call('hover', { ref: await refOf(target) })),
    drag: step('drag', async (target, to) => agent.call('drag', { ref: await refOf(target), to_ref: await refOf(to) })),
    press: step('press', async (key, target) => agent.press(key, target && (await refOf(target)))),
    /** Takes pairs of a target and its value. */
    fill: step('fill', async (pairs) => {
      const fields = [];
      for (const [target, value] of pairs) fields.push({ ref: await refOf(target), value });
      return agent.call('fill_form', { fields });
    }),
    /** Plays steps that really delete. Where the `destructive` guard stops them, it is right, and the job ends. */
    async deleting(play) {
      const from = agent.answers.length;
      await play().catch((error) => {
        if (!agent.answers.at(-1).outcome.rules?.includes('destructive.delete')) throw error;
        throw new RightlyStopped(from);
      });
    },
    answerDialog: step('answerDialog', (accept, text) => agent.call('dialog', { accept, text })),
    waitFor: step('waitFor', agent.waitFor),
    /** Fails unless the page shows this text. It is a call only if the answers have not shown it. */
    read: step('read', async (text) => {
      const shows = (answer) => answer.text.split('\n').slice(answer.name === 'find' ? 1 : 0).some((line) => !line.startsWith('- ') && line.includes(text));
      if (!sinceLastPage().some(shows) && !shows(await agent.call('find', { query: text }))) throw new Error(`the answers do not show "${text}"`);
    }),
  };
}
