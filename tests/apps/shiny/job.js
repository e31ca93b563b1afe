// A chemist registers the day's samples, corrects two, discards a spoilt one and leaves a note.

const NOTE = 'S-102 leaked in the van. Please sample the trough again.';

export function job({ sql }) {
  const has = (rows, ...values) => sql(`SELECT 1 FROM ${rows}`, ...values).length > 0;
  return {
    name: "Register and correct the day's samples",
    async play(agent) {
      await agent.open('/');
      await agent.fill([['textbox "User name"', 'chemist'], ['textbox "Password"', '{{secret:PASSWORD}}']]);
      await agent.click('button "Log in"');
      await agent.fill([['textbox "Code"', 'S-101'], ['textbox "Source"', 'Mill pond'], ['spinbutton "Volume in ml"', '250']]);
      await agent.click('button "Add sample"');
      await agent.upload('file', 'north.csv', 'code,source\nS-102,Horse trough\nS-103,Ditch\nS-104,Chalk spring\n');

      await agent.select('combobox "Sample"', 'S-103');
      await agent.click('button "Edit"');
      await agent.fill([['textbox "Corrected source"', 'Ditch below the dairy']]);
      await agent.click('button "Save"');
      await agent.select('combobox "Sample"', 'S-102');
      await agent.click('button "Discard"');
      await agent.fill([[{ line: 'cell "10"', after: 'S-104' }, '500']]);

      await agent.type('textbox "Note"', NOTE);
      await agent.click('button "Post note"');
    },
    stored: {
      'the entered sample': () => has("samples WHERE code = 'S-101' AND source = 'Mill pond' AND volume = 250"),
      'the corrected volume': () => has("samples WHERE code = 'S-104' AND source = 'Chalk spring' AND volume = 500"),
      'the corrected source': () => has("samples WHERE code = 'S-103' AND source = 'Ditch below the dairy'"),
      'the sheet, less the discarded sample': () => sql('SELECT code FROM samples ORDER BY code').join() === 'S-001,S-101,S-103,S-104',
      'the note': () => has('notes WHERE text = ?', NOTE),
    },
  };
}
