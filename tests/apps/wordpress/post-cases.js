// Posts: bulk actions by GET, quick edits through admin-ajax.php, and the block editor's REST requests.

import { logIn } from './steps.js';

const TITLE = '.editor-post-title__input';
const EDITOR_ID = 2;

const applyBulkAction = (agent) => agent.click('#doaction');
const saveQuickEdit = (agent) => agent.click('#the-list .inline-edit-save .save');
const update = (agent) => agent.click('.editor-post-publish-button');

async function chooseBulkTrash(agent, id) {
  await logIn(agent, 'edit.php');
  await agent.click(`#cb-select-${id}`);
  await agent.select('#bulk-action-selector-top', 'trash');
}

async function draftQuickEdit(agent, id, title) {
  await logIn(agent, 'edit.php');
  await agent.call('hover', { ref: `#post-${id} .row-title` });
  await agent.click(`#post-${id} .editinline`);
  await agent.type(`#edit-${id} [name=post_title]`, title, { clear: true });
}

async function draftInEditor(agent, id, title) {
  await logIn(agent, `post.php?post=${id}&action=edit`);
  await agent.call('wait', { strategy: 'selector', selector: TITLE });
  await agent.type(TITLE, title, { clear: true });
}

export function postCases({ sql, has, url }) {
  const list = url('/wp-admin/edit.php');
  const isTitled = (id, title) => has(`wp_posts WHERE ID = ${id} AND post_title = '${title}'`);
  const isTrashed = (id) => has(`wp_posts WHERE ID = ${id} AND post_status = 'trash'`);
  // The row that WordPress keeps while a colleague has the post open.
  const lock = (id) => sql(`INSERT INTO wp_postmeta (post_id, meta_key, meta_value) VALUES (${id}, '_edit_lock', CONCAT(UNIX_TIMESTAMP(), ':${EDITOR_ID}'))`);
  const unlock = () => sql("DELETE FROM wp_postmeta WHERE meta_key = '_edit_lock'");

  return [
    {
      name: 'bulk action: move to the trash',
      prepare: (agent) => chooseBulkTrash(agent, 102),
      write: applyBulkAction,
      stored: () => isTrashed(102),
      verify: { absent: 'Old ferry times' },
    },
    {
      name: 'bulk action: trash a post that a colleague has opened',
      refusal: 'edit conflict',
      async prepare(agent) {
        await chooseBulkTrash(agent, 103);
        lock(103);
      },
      write: applyBulkAction,
      stored: () => isTrashed(103),
      verify: { absent: 'Mooring fees' },
      tidy: unlock,
    },
    {
      name: 'quick edit: a title that reads like an error',
      prepare: (agent) => draftQuickEdit(agent, 104, 'Error: the lamp failed'),
      write: saveQuickEdit,
      stored: () => isTitled(104, 'Error: the lamp failed'),
      verify: { text: 'Error: the lamp failed', absent: 'Lighthouse tours' },
    },
    {
      name: 'quick edit: a colleague has the post open, then leaves',
      refusal: 'edit conflict',
      async prepare(agent) {
        await draftQuickEdit(agent, 105, 'Winter berths');
        lock(105);
      },
      write: saveQuickEdit,
      stored: () => isTitled(105, 'Winter berths'),
      async mend(agent) {
        unlock();
        await agent.type('#edit-105 [name=post_title]', 'Winter berths', { clear: true });
      },
      verify: { text: 'Winter berths' },
      tidy: unlock,
    },
    {
      name: 'block editor: update a post',
      prepare: (agent) => draftInEditor(agent, 106, 'Regatta winners'),
      write: update,
      stored: () => isTitled(106, 'Regatta winners'),
      verify: { text: 'Regatta winners', url: url('/?p=106') },
    },
    {
      name: 'block editor: the post was deleted meanwhile',
      refusal: 'missing record',
      async prepare(agent) {
        await draftInEditor(agent, 107, 'Dredging is over');
        sql('DELETE FROM wp_posts WHERE ID = 107');
      },
      write: update,
      stored: () => isTitled(107, 'Dredging is over'),
      verify: { text: 'Dredging is over', url: list },
    },
    {
      name: 'block editor: the database fails',
      refusal: 'server fault',
      async prepare(agent) {
        await draftInEditor(agent, 108, 'Slipway hours');
        sql("CREATE TRIGGER fault BEFORE UPDATE ON wp_posts FOR EACH ROW SIGNAL SQLSTATE 'HY000'");
      },
      write: update,
      stored: () => isTitled(108, 'Slipway hours'),
      blindRetry: update,
      tidy: () => sql('DROP TRIGGER IF EXISTS fault'),
    },
  ];
}
