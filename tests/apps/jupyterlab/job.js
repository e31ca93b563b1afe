// An analyst makes a folder for rain readings, sums them in a notebook, and describes the folder in a README.

import { projectOf } from './project.js';

const READINGS = 'day,mm\n1,4\n2,11\n3,6\n';
const CODE = 'import csv\nwith open("rain.csv") as file:\n    total = sum(int(row["mm"]) for row in csv.DictReader(file))\ntotal';
const FINDING = 'It rained 21 mm in three days.';
const README = '# Rainfall\n\nThe readings are in rain.csv, and their sum is in totals.ipynb.';

export function job(site) {
  const project = projectOf(site, 'rainfall');
  const cell = (at) => JSON.parse(project.text('totals.ipynb') || '{}').cells?.[at];
  const isCell = (at, type, source) => cell(at)?.cell_type === type && cell(at).source.join('') === source;
  return {
    name: 'Sum uploaded readings in a new notebook',
    async play(agent) {
      await agent.open('/');
      await agent.type('textbox "Password:"', '{{secret:PASSWORD}}', { submit: true });
      await agent.waitFor('Markdown File');
      await agent.click('button "New Folder"');
      await agent.type('textbox value="Untitled Folder"', 'rainfall', { clear: true, submit: true });
      await agent.click('button "rainfall"', { click_count: 2 });
      await agent.upload('button "Upload Files"', 'rain.csv', READINGS);

      await agent.click('tab "Launcher"');
      await agent.click({ line: 'button Python 3', after: 'heading "Notebook"' });
      await agent.type('textbox cm-content', CODE);
      await agent.press('Shift+Enter');
      await agent.waitFor('[1]:');
      await agent.select('combobox "Cell type"', 'Markdown');
      await agent.type('textbox Markdown', FINDING);
      await agent.press('Control+s');
      await agent.type('textbox "File name"', 'totals.ipynb', { clear: true, submit: true });

      await agent.click('menuitem "File"');
      await agent.click('listitem "New"');
      await agent.click('menuitem "Markdown File"');
      await agent.type('textbox cm-lineWrapping', README);
      await agent.press('Control+s');
      await agent.type('textbox "File name"', 'README.md', { clear: true, submit: true });
    },
    stored: {
      'the readings': () => project.text('rain.csv') === READINGS,
      'the code, with its result': () => isCell(0, 'code', CODE) && cell(0).outputs[0]?.data['text/plain'].join('') === '21',
      'the finding': () => isCell(1, 'markdown', FINDING),
      'the README': () => project.text('README.md') === README,
    },
  };
}
