// The tools as short methods, over one `tabwarden run` session that keeps every answer.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startSession } from '../../support/session.js';

/** A target is anything that a tool's `ref` takes, or an object of the tool's own keys. */
const aimed = (target) => (typeof target === 'string' ? { ref: target } : target);

/** `flags` are added to the binary's. The other options are those of `startSession`. */
export function startAgent(site, { policy = site.policy, flags = [], ...options } = {}) {
  const session = startSession(['--policy', policy, ...flags], options);
  const agent = {
    /** Each `{ name, input, text, outcome, ms }`. */
    answers: [],
    /** Whether a call that fails throws. */
    strict: true,
    async call(name, input = {}) {
      const began = performance.now();
      const answer = { name, input, ...(await session.call(`browser_${name}`, input)), ms: Math.round(performance.now() - began) };
      agent.answers.push(answer);
      if (agent.strict && answer.outcome.status !== 'ok') throw new Error(`${name} ${JSON.stringify(input)}: ${answer.text.slice(0, 400)}`);
      return answer;
    },
    open: (path) => agent.call('navigate', { url: site.url(path) }),
    click: (target, more) => agent.call('click', { ...aimed(target), ...more }),
    type: (target, text, more) => agent.call('type', { ...aimed(target), text, ...more }),
    /** Takes values by target. */
    fill: (values) => agent.call('fill_form', { fields: Object.entries(values).map(([ref, value]) => ({ ref, value })) }),
    select: (target, ...values) => agent.call('select', { ...aimed(target), values }),
    press: (key, target) => agent.call('press_key', { key, ...aimed(target) }),
    waitFor: (text, more) => agent.call('wait_for_text', { text, ...more }),
    upload(target, name, content) {
      writeFileSync(join(site.uploads, name), content);
      return agent.call('upload', { ...aimed(target), file_path: join(site.uploads, name) });
    },
    close: session.close,
  };
  return agent;
}
