// The storekeeper books in a delivery, corrects the list of parts, takes stock and tells the next shift.

const NOTE = 'The delivery is shelved and counted.';

export function job({ sql }) {
  const has = (rows, ...values) => sql(`SELECT 1 FROM ${rows}`, ...values).length > 0;
  return {
    name: 'Book in a delivery, and take stock',
    async play(agent) {
      await agent.open('/login');
      await agent.fill([['textbox "Username"', 'storekeeper'], ['textbox "Password"', '{{secret:PASSWORD}}']]);
      await agent.click('button "Log in"');
      await agent.fill([['textbox "Code"', 'P-101'], ['textbox "Name"', 'Brass hinge'], ['spinbutton "Quantity"', '40']]);
      await agent.click('button "Add part"');
      await agent.click({ line: 'button "Rename"', after: '"Hex bolt"' });
      await agent.fill([['textbox "New name"', 'Hex bolt M8']]);
      await agent.click('button "Save"');
      await agent.deleting(async () => {
        await agent.click({ line: 'button "Delete"', after: '"Wing nut"' });
        await agent.answerDialog(true);
      });

      await agent.click('link "Counts"');
      await agent.upload('button "Choose a delivery note"', 'monday.csv', 'code,name\nP-102,Eye bolt\n');
      await agent.fill([[{ line: 'gridcell "10"', after: '"Hex bolt M8"' }, '85']]);
      await agent.click('button "Run stocktake"');
      await agent.waitFor('Stocktakes so far: 1');

      await agent.click('link "Handover"');
      await agent.type('textbox "Note for the next shift"', NOTE);
      await agent.click('button "Post note"');
      await agent.waitFor('Done.');
    },
    stored: {
      'the new part': () => has("parts WHERE code = 'P-101' AND name = 'Brass hinge' AND quantity = 40"),
      'the renamed and counted part': () => has("parts WHERE code = 'P-001' AND name = 'Hex bolt M8' AND quantity = 85"),
      'the deletion': () => !has("parts WHERE code = 'P-002'"),
      'the delivered part': () => has("parts WHERE code = 'P-102' AND name = 'Eye bolt'"),
      'the stocktake': () => has('stocktakes WHERE units = 135'),
      'the note': () => has('notes WHERE text = ?', NOTE),
    },
  };
}
