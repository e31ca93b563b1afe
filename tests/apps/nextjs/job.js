// The keeper replaces a worn-out tool: its entry, its manual, a first loan with the wheelbarrow, and a note for the members.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const MANUAL = 'Clean the blade after use.';
const NOTE = 'The rusty spade is gone. A new one is on B2.';

export function job({ storage }) {
  const read = (path) => (existsSync(join(storage, path)) ? readFileSync(join(storage, path), 'utf8') : '');
  const data = () => JSON.parse(read('db.json'));
  const tool = (name) => data().tools.find((each) => each.name === name);
  return {
    name: 'Replace a tool, and borrow the new one',
    async play(agent) {
      await agent.open('/');
      await agent.fill([['textbox "Username"', 'keeper'], ['textbox "Password"', '{{secret:PASSWORD}}']]);
      await agent.click('button "Log in"');
      await agent.click('link "Tools"');
      await agent.deleting(() => agent.click({ line: 'button "Remove"', after: '"Rusty spade"' }));
      await agent.fill([['textbox "Name"', 'Border spade'], ['textbox "Shelf"', 'B2']]);
      await agent.click('button "Add tool"');

      await agent.click('link "Manuals"');
      await agent.upload('file "Manual"', 'border-spade.txt', MANUAL);
      await agent.click('button "Upload"');
      await agent.read('Thank you for the manual.');

      await agent.click('link "Loans"');
      await agent.click({ line: 'button "Borrow"', after: 'Border spade is in' });
      await agent.click({ line: 'button "Borrow"', after: 'Wheelbarrow is in' });
      await agent.read('Wheelbarrow is with keeper');

      await agent.click('link "Notes"');
      await agent.type('textbox "Note"', NOTE);
      await agent.click('button "Pin"');
    },
    stored: {
      'the removed tool': () => data().tools.map(({ id }) => id).join() === '1,2,3,4,6,7',
      'the new tool': () => tool('Border spade')?.shelf === 'B2',
      'its manual': () => read('manuals/border-spade.txt') === MANUAL,
      'the two loans': () => data().tools.filter(({ borrower }) => borrower === 'keeper').map(({ name }) => name).join() === 'Wheelbarrow,Border spade',
      'the note': () => data().notes.slice(1).join() === NOTE,
    },
  };
}
