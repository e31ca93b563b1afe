// Chrome DevTools MCP, as a peer. README.md in the folder above lists the members.

import { devtools as benched } from '../../../bench/speed/tools.js';
import { tempDir } from '../../support/temp.js';
import { callLog } from './calls.js';

export function devtools(programs) {
  const { name, version, serve } = benched(programs);

  async function start() {
    const mcp = await serve();
    const { calls, record } = callLog();
    const call = (tool, input = {}) => record(tool, input, () => mcp.call(tool, input));
    const snapshot = () => call('take_snapshot');
    const evaluate = async (code) => JSON.parse(/```json\n(.*)/.exec(await call('evaluate_script', { function: `() => ${code}` }))[1]);

    return {
      calls,
      folder: tempDir(),
      close: mcp.close,
      // Every action but a navigation takes `includeSnapshot`.
      canLookWithin: (action) => action.name !== 'navigate_page',
      open: (url) => call('navigate_page', { url }),
      look: snapshot,
      click: (uid) => call('click', { uid }),
      async type(uid, text, submit) {
        await call('fill', { uid, value: text });
        if (submit) await call('press_key', { key: 'Enter' });
      },
      async fill(fields) {
        // Its `fill_form` cannot set a list that a script draws, and its snapshot does not show the options.
        const lists = fields.filter(({ kind }) => kind === 'drawn list');
        for (const { ref, value } of lists) {
          await call('click', { uid: ref });
          await call('type_text', { text: value, submitKey: 'Enter' });
        }
        const elements = fields.filter((field) => !lists.includes(field)).map(({ ref, value }) => ({ uid: ref, value }));
        if (elements.length > 0) await call('fill_form', { elements });
      },
      upload: (uid, path) => call('upload_file', { uid, filePaths: [path] }),
      evaluate,
      // It takes no selectors, but its snapshot marks the element that has the focus.
      async refOfSelector(selector) {
        await evaluate(`document.querySelector(${JSON.stringify(selector)}).focus() ?? true`);
        return [...(await snapshot()).matchAll(/uid=(\S+) .* focused\b/g)].at(-1)[1];
      },
      submit: (uid) => call('click', { uid, includeSnapshot: true }),
      readPage: snapshot,
    };
  }
  return { name, version, start };
}
