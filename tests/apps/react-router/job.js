// The warden lays out a plot and plans its crop, brings the chores up to date and offers the spare seed.

export function job({ sql }) {
  const has = (rows) => sql(`SELECT 1 FROM ${rows}`).length > 0;
  sql("INSERT INTO chores (text) VALUES ('Oil the gate'), ('Clear the orchard corner')");
  return {
    name: 'Lay out a plot, with its chores and spare seed',
    async play(agent) {
      await agent.open('/login');
      await agent.fill([['textbox "Name"', 'warden'], ['textbox "Password"', '{{secret:PASSWORD}}']]);
      await agent.click('button "Log in"');
      await agent.fill([['textbox "Name"', 'Orchard corner'], ['textbox "Area"', '120']]);
      await agent.click('button "Add plot"');
      await agent.type('textbox "Next crop"', 'runner beans');
      await agent.click('button "Save"');
      await agent.read('Crop saved.');

      await agent.click('link "Chores"');
      await agent.type('textbox "New chore"', 'Put up bean poles', { submit: true });
      await agent.type('textbox "New chore"', 'Mend the water butt', { clear: true, submit: true });
      await agent.click({ line: 'button "Done"', after: 'Clear the orchard corner' });

      await agent.click('link "Seed swap"');
      await agent.type('textbox "Looking for"', 'Scarlet Emperor', { submit: true });
      await agent.read('No seeds found.');
      await agent.fill([['textbox "Variety"', 'Scarlet Emperor'], ['textbox "Packets"', '4']]);
      await agent.click('button "Offer"');
      await agent.read('Scarlet Emperor × 4');
    },
    stored: {
      'the plot, with its crop': () => has("plots WHERE name = 'Orchard corner' AND area = 120 AND crop = 'runner beans'"),
      'the new chores': () => has("chores WHERE text = 'Put up bean poles'") && has("chores WHERE text = 'Mend the water butt'"),
      'the finished chore': () => !has("chores WHERE text = 'Clear the orchard corner'"),
      'the offer': () => has("seeds WHERE variety = 'Scarlet Emperor' AND packets = 4"),
    },
  };
}
