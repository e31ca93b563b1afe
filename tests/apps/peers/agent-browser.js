// agent-browser, as a peer. README.md in the folder above lists the members.

import { agentBrowserCommand, agentBrowserPlace, installed } from '../../../bench/speed/tools.js';
import { lineReader, start as startProgram } from '../../support/process.js';
import { callLog } from './calls.js';

const END = '\x01';
const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;
const isAfterPlainText = ({ after }) => after && !after.includes('"');

function commandsFor({ ref, kind, value }) {
  if (kind === 'checkbox') return [[value === 'true' ? 'check' : 'uncheck', ref]];
  if (kind === 'editor frame') return [['click', ref], ['keyboard', 'inserttext', value]];
  if (kind === 'drawn list') return [['click', ref], ['keyboard', 'type', value], ['press', 'Enter']];
  // Its `fill` presses no key, so the picker would put its own date back.
  if (kind === 'date picker') return [['fill', ref, value], ['press', 'End']];
  return [[kind === 'combobox' ? 'select' : 'fill', ref, value]];
}

/** With `settles`, opening and preparing wait until the network is quiet, as the other tools do by default. */
export function agentBrowser({ peers, chrome }, { settles } = {}) {
  const command = agentBrowserCommand(peers);

  async function start() {
    const place = agentBrowserPlace({ AGENT_BROWSER_EXECUTABLE_PATH: chrome });
    // A waiting shell starts the native command sooner than Node does.
    const shell = startProgram('sh', [], place);
    const nextLine = lineReader(shell);
    async function run(words, input) {
      shell.child.stdin.write(`printf %s ${quoted(input)} | ${[command, ...words].map(quoted).join(' ')} 2>&1; printf '\\n\\001%s\\n' $?\n`);
      const lines = [];
      while (!lines.at(-1)?.startsWith(END)) lines.push(await nextLine());
      const [status, text] = [lines.pop(), lines.join('\n').trim()];
      if (status !== `${END}0`) throw new Error(`${words[0]} failed: ${text}`);
      return text;
    }
    const { calls, record } = callLog();
    const call = (...words) => record(words[0], words.slice(1), () => run(words, ''));
    const batch = (commands) => record('batch', commands, () => run(['batch', '--bail'], JSON.stringify(commands)));
    const act = (...commands) => {
      if (settles) commands.push(['wait', '--load', 'networkidle']);
      return commands.length > 1 ? batch(commands) : call(...commands[0]);
    };
    const at = (ref) => (/^e\d+$/.test(ref) ? `@${ref}` : ref);

    return {
      calls,
      folder: place.cwd,
      close: () => run(['close'], '').finally(() => shell.child.stdin.end()),
      // Any command can be followed by another in the same batch.
      canLookWithin: () => true,
      open: (url) => act(['open', url]),
      // The interactive elements alone are cheapest, but leave out the plain text that tells like controls apart.
      look: (targets) => call('snapshot', targets.flat().some(isAfterPlainText) ? '-c' : '-i'),
      // Text can be there before the scripts that the next click needs.
      lookForText: (text) => batch([['wait', '--text', text], ['wait', '--load', 'load']]).then(() => true),
      click: (ref) => act(['click', at(ref)]),
      type: (ref, text, submit) => act(['fill', at(ref), text], ...(submit ? [['press', 'Enter']] : [])),
      fill: (fields) => act(...fields.flatMap((field) => commandsFor({ ...field, ref: at(field.ref) }))),
      upload: (ref, path) => act(['upload', at(ref), path]),
      evaluate: async (code) => JSON.parse(await call('eval', code)),
      refOfSelector: (selector) => selector,
      submit: (ref) => act(['click', at(ref)]),
      readPage: () => call('get', 'text', 'body'),
    };
  }
  return { name: 'agent-browser', version: installed(peers, 'agent-browser').version, start };
}
