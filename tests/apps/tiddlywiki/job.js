// The grower readies the wiki for autumn: a new note, a tag for an old one, the harvest's figures, and one note less.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const QUINCES = 'Pick them when they turn yellow.\n\nSee [[Pruning]].';
const HARVEST = 'Forty crates of pears';
const BODY = 'textbox "Type the text for this tiddler"';
const CONFIRM = 'button "Confirm changes to this tiddler"';

async function edit(agent, title) {
  await agent.click({ line: `link "${title}"`, after: 'heading "Contents"' });
  await agent.click({ line: 'button "Edit this tiddler"', after: 'article' });
}

export function job({ tiddlers }) {
  const read = (name) => (existsSync(join(tiddlers, name)) ? readFileSync(join(tiddlers, name), 'utf8') : '');
  const has = (title, fields, text) => {
    const file = read(`${title}.tid`);
    return fields.every((field) => file.split('\n').includes(field)) && file.endsWith(`\n\n${text}`);
  };
  return {
    name: 'Write, tag, import and delete notes',
    async play(agent) {
      await agent.open('/login');
      await agent.fill([['textbox "Name"', 'grower'], ['textbox "Password"', '{{secret:PASSWORD}}']]);
      await agent.click('button "Log in"');
      await agent.click('button "new tiddler"');
      await agent.fill([['textbox value="New Tiddler"', 'Quinces'], [BODY, QUINCES], ['textbox "field name"', 'planted'], ['textbox "field value"', '2019']]);
      await agent.click({ line: 'button "add"', after: '"field value"' });
      await agent.type('textbox "tag name"', 'Autumn\n');
      await agent.click(CONFIRM);

      await edit(agent, 'Frost');
      await agent.click('button "tag list"');
      await agent.click('clickable "add tag"');
      await agent.type(BODY, ' Fleece is in the barn.');
      await agent.click(CONFIRM);

      await edit(agent, 'Scarecrow');
      await agent.deleting(async () => {
        await agent.click('button "Delete this tiddler"');
        await agent.answerDialog(true);
      });

      await agent.click('tab "Tools"');
      await agent.upload('file', 'harvest.txt', HARVEST);
      await agent.click({ line: 'button "Import"', after: 'article' });
    },
    stored: {
      'the new note': () => has('Quinces', ['tags: Autumn', 'planted: 2019'], QUINCES),
      'the changed note': () => has('Frost', ['tags: Autumn'], 'Cover the young trees. Fleece is in the barn.'),
      'the deleted note': () => read('Scarecrow.tid') === '',
      'the imported file': () => read('harvest.txt') === HARVEST,
    },
  };
}
