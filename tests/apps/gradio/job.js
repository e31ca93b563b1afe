// A keeper admits a rabbit and two transfers, updates a record and the rations, asks the vet and books a visit.

const QUESTION = 'Can Clover have her vaccination this week?';

export function job({ sql }) {
  const has = (rows, ...values) => sql(`SELECT 1 FROM ${rows}`, ...values).length > 0;
  return {
    name: 'Admit animals, and arrange their care',
    async play(agent) {
      await agent.open('/');
      await agent.fill([['textbox "username"', 'keeper'], ['textbox "password"', '{{secret:PASSWORD}}']]);
      await agent.click('button "Login"');
      await agent.fill([['textbox "Name"', 'Clover'], ['textbox "Chip number"', '1101'], ['combobox "Kind"', 'rabbit'], ['textbox "Remarks"', 'Found in the park']]);
      await agent.click('button "Admit"');

      await agent.click('tab "Records"');
      await agent.type('textbox "Chip to look up"', '9001', { submit: true });
      await agent.type('textbox "Notes"', 'Keep away from the hutches.');
      await agent.click('button "Save notes"');

      await agent.click('link "Office"');
      await agent.upload('button "Click to upload or drop files"', 'transfers.csv', 'chip,name\n1102,Juniper\n1103,Sorrel\n');
      await agent.fill([['gridcell "300"', '345']]);
      await agent.click('button "Save rations"');

      await agent.click('link "Vet"');
      await agent.type('textbox', QUESTION, { submit: true });
      await agent.waitFor('will answer here');

      await agent.click('link "Visites"');
      await agent.fill([['textbox "Visiteur"', 'École du port'], ['radio "samedi 14 h"', 'true']]);
      await agent.click('button "Enregistrer"');
      await agent.read('Visite enregistrée');
    },
    stored: {
      'the rabbit': () => has("animals WHERE chip = '1101' AND name = 'Clover' AND kind = 'rabbit' AND notes = 'Found in the park'"),
      "the dog's notes": () => has("animals WHERE chip = '9001' AND notes = 'Keep away from the hutches.'"),
      'the transfers': () => has("animals WHERE chip = '1102' AND name = 'Juniper'") && has("animals WHERE chip = '1103' AND name = 'Sorrel'"),
      'the ration': () => has("rations WHERE kind = 'dog' AND grams = 345"),
      'the question': () => has("messages WHERE role = 'user' AND content = ?", QUESTION),
      'the visit': () => has("visits WHERE slot = 'samedi 14 h' AND visitor = 'École du port'"),
    },
  };
}
