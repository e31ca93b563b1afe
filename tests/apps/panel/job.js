// A mechanic books in new parts, corrects the stock book, logs the repair that used them and pins a notice.

const [REPAIR, NOTICE] = ['New rear brake cable on the tandem', 'The tandem is ready to collect.'];

export const job = ({ has }) => ({
  name: 'Book in parts, and log a repair',
  async play(agent) {
    await agent.open('/workshop');
    await agent.fill([['textbox "username"', 'mechanic'], ['textbox "password"', '{{secret:PASSWORD}}']]);
    await agent.click('button "Login"');
    await agent.waitFor('Inner tube');
    await agent.fill([['textbox "Code"', 'B-2'], ['textbox "Part name"', 'Brake cable']]);
    await agent.click('button "Add part"');
    await agent.fill([[{ line: 'gridcell "1"', after: 'Brake cable' }, '11']]);
    await agent.upload('file', 'monday.csv', 'code,name\nB-3,Rim tape\nB-4,Chain\n');
    await agent.click('gridcell "Chain"');
    await agent.type('textbox value="Chain"', ' for eight gears', { submit: true });
    await agent.type('textbox "Filter by name"', 'tube', { submit: true });
    await agent.fill([[{ line: 'gridcell "1"', after: 'Inner tube' }, '6']]);

    await agent.type('textbox "Job"', REPAIR);
    await agent.click('button "Log job"');
    await agent.type('textbox "New notice"', NOTICE);
    await agent.click('button "Pin notice"');
    await agent.read('Saved.');
  },
  stored: {
    'the new part, with its stock': () => has("parts WHERE code = 'B-2' AND name = 'Brake cable' AND stock = 11"),
    'the delivery': () => has("parts WHERE code = 'B-3' AND name = 'Rim tape'"),
    'the renamed part': () => has("parts WHERE code = 'B-4' AND name = 'Chain for eight gears'"),
    'the counted part': () => has("parts WHERE code = 'B-1' AND stock = 6"),
    'the repair': () => has('jobs WHERE text = ?', REPAIR),
    'the notice': () => has('notice WHERE text = ?', NOTICE),
  },
});
