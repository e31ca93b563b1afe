// The foreman plans a task with steps, a sketch and a blocker, and moves that blocker to Ready.

import { sqlite } from '../harness/serve.js';

const DUE = '03/14/2031 17:00';

export function job({ database }) {
  const sql = (query) => sqlite(database, query);
  const has = (rows) => sql(`SELECT 1 FROM ${rows}`).length > 0;
  return {
    name: 'Plan a task, and move the one that blocks it',
    async play(agent) {
      await agent.open('/');
      await agent.fill([['textbox "Username"', 'admin'], ['textbox "Password"', '{{secret:PASSWORD}}']]);
      await agent.click('button "Sign in"');
      await agent.click('link "Workshop"');
      await agent.click({ line: 'link "Add a new task"', after: 'columnheader' });
      await agent.fill([
        ['textbox "Title"', 'Build a tool rack'],
        ['textbox "Description"', 'For the **chisels**.'],
        [{ line: 'combobox', after: '"Tags"' }, 'urgent'],
        ['combobox "Yellow"', 'Green'],
        ['combobox "Assignee"', 'helper'],
        ['textbox "Due Date"', DUE],
      ]);
      await agent.click('button "Save"');

      await agent.click('link "Build a tool rack"');
      await agent.click('link "Add a sub-task"');
      await agent.type('textbox "Title"', 'Cut the boards\nDrill the holes');
      await agent.click('button "Save"');
      await agent.click('link "Add internal link"');
      await agent.select('combobox "Label"', 'is blocked by');
      await agent.type('textbox "Task"', 'saws');
      await agent.click('listitem "Workshop > #5 Sharpen the saws"');
      await agent.click('button "Save"');
      await agent.click('link "Attach a document"');
      await agent.upload('link "choose files"', 'rack.txt', 'Twelve holes, 40 mm apart.');
      await agent.click('button "Upload files"');
      await agent.click('button "Close this window"');

      await agent.click('link "Board"');
      // An empty column has no name. The first one is Ready.
      await agent.drag('link "Sharpen the saws"', { line: 'clickable board-task-list', after: '"Build a tool rack"' });
    },
    stored: {
      'the task': () => has(`tasks JOIN users ON users.id = owner_id WHERE tasks.id = 6 AND title = 'Build a tool rack' AND description = 'For the **chisels**.'
        AND color_id = 'green' AND username = 'helper' AND strftime('%m/%d/%Y %H:%M', date_due, 'unixepoch') = '${DUE}'`),
      'its tag': () => has("task_has_tags JOIN tags ON tags.id = tag_id WHERE task_id = 6 AND name = 'urgent'"),
      'its steps': () => sql('SELECT title FROM subtasks WHERE task_id = 6 ORDER BY position').join() === 'Cut the boards,Drill the holes',
      'its blocker': () => has("task_has_links JOIN links ON links.id = link_id WHERE task_id = 6 AND opposite_task_id = 5 AND label = 'is blocked by'"),
      'its file': () => has("task_has_files WHERE task_id = 6 AND name = 'rack.txt' AND size = 26"),
      'the moved task': () => has("tasks JOIN columns ON columns.id = column_id WHERE tasks.id = 5 AND columns.title = 'Ready'"),
    },
  };
}
