// Looks for an application's planted bugs with every guard on, and judges by the answers' text alone.

import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { table } from '../../../bench/common/figures.js';
import { startSession } from '../../support/session.js';

/** Each bug is looked for in a session of its own. Resolves to `{ name, faults }` for each. */
export async function hunt(site, bugs, transcripts) {
  const results = [];
  for (const { name, look, says } of bugs) {
    const session = startSession(['--policy', site.policy, '--groups', 'debug,network,emulation']);
    const ask = async (tool, input = {}) => {
      const { text } = await session.call(`browser_${tool}`, input);
      if (transcripts) {
        mkdirSync(transcripts, { recursive: true });
        appendFileSync(join(transcripts, 'bugs.txt'), `> ${tool} ${JSON.stringify(input)}\n${text}\n\n`);
      }
      return text;
    };
    await ask('navigate', { url: site.url('/') });
    const text = await look(ask).finally(session.close);
    results.push({ name, faults: says.filter((pattern) => !RegExp(pattern, 'm').test(text)).map((pattern) => `no ${pattern} in:\n${text}`) });
  }
  return results;
}

export function huntSummary(hunts) {
  const row = ({ title, results }) => {
    const missed = results.filter(({ faults }) => faults.length > 0).map(({ name }) => name);
    return [title, `${results.length - missed.length} of ${results.length}`, missed.join('; ')];
  };
  return table(['Application', 'Bugs found', 'Bugs not found'], hunts.map(row));
}
