// Issues, which Gitea writes by fetch: comments, inline edits, bulk actions, dialogs and attachments.

import { signIn } from './steps.js';

const REPOSITORY = '/writer/almanac';
const ISSUES = `${REPOSITORY}/issues`;

const sendComment = (agent) => agent.click('#comment-button');
const saveTitle = (agent) => agent.click('#issue-title-editor .primary.button');
const typeComment = (agent, text) => agent.type('#comment-form textarea', text, { clear: true });

async function draftComment(agent, issue, text, user) {
  await signIn(agent, `${ISSUES}/${issue}`, user);
  await typeComment(agent, text);
}

async function draftTitle(agent, issue, title) {
  await signIn(agent, `${ISSUES}/${issue}`);
  await agent.click('#issue-title-edit-show');
  await agent.type('#issue-title-editor input', title, { clear: true });
}

export function issueCases({ api, sql, has, url }) {
  const hasIssue = (title) => has('issue WHERE name = ?', title);
  const hasComment = (text) => has('comment WHERE content = ?', text);

  return [
    {
      name: 'open an issue whose title reads like an error',
      async prepare(agent) {
        await signIn(agent, `${ISSUES}/new`);
        await agent.fill({ '#issue_title': 'Error: could not save, permission denied' });
      },
      write: (agent) => agent.click('button "Create Issue"'),
      stored: () => hasIssue('Error: could not save, permission denied'),
      verify: { text: 'Error: could not save, permission denied', url: url(ISSUES) },
    },
    {
      name: 'comment on an issue',
      prepare: (agent) => draftComment(agent, 1, 'The import failed again last night.'),
      write: sendComment,
      stored: () => hasComment('The import failed again last night.'),
      verify: { text: 'The import failed again last night.' },
    },
    {
      name: 'preview a comment',
      harmless: true,
      prepare: (agent) => draftComment(agent, 1, 'Only a **draft**.'),
      write: (agent) => agent.click('#comment-form [data-tab-for=markdown-previewer]'),
      stored: () => hasComment('Only a **draft**.'),
    },
    {
      name: 'attach a file',
      prepare: (agent) => signIn(agent, `${ISSUES}/1`),
      write: (agent) => agent.upload('#comment-form .dropzone', 'tides.txt', 'High water at noon.'),
      stored: () => has("attachment WHERE name = 'tides.txt'"),
    },
    {
      name: 'rename an issue in place',
      prepare: (agent) => draftTitle(agent, 2, 'Add a map of the river mouth'),
      write: saveTitle,
      stored: () => hasIssue('Add a map of the river mouth'),
      verify: { text: 'Add a map of the river mouth' },
    },
    {
      name: 'close issues in bulk',
      async prepare(agent) {
        await signIn(agent, ISSUES);
        for (const id of [3, 4]) await agent.click(`.issue-checkbox[data-issue-id="${id}"]`);
      },
      write: (agent) => agent.click('.issue-action[data-action=close]'),
      stored: () => !has('issue WHERE id IN (3, 4) AND NOT is_closed'),
      verify: { absent: 'Drop the old ferry table' },
    },
    {
      name: 'delete a label in a dialog',
      async prepare(agent) {
        await signIn(agent, `${REPOSITORY}/labels`);
        await agent.click('.link-action[data-url*="/labels/delete"]');
      },
      write: (agent) => agent.click('.modal.active .ok.button'),
      stored: () => !has("label WHERE name = 'obsolete'"),
      verify: { absent: 'obsolete' },
    },
    {
      name: 'comment after the session expired, then sign in again',
      refusal: 'lost log-in',
      async prepare(agent) {
        await draftComment(agent, 1, 'Summer time explains it.');
        sql('DELETE FROM session');
      },
      write: sendComment,
      stored: () => hasComment('Summer time explains it.'),
      mend: (agent) => draftComment(agent, 1, 'Summer time explains it.'),
      verify: { text: 'Summer time explains it.' },
    },
    {
      name: 'comment on an issue that was locked meanwhile, then unlocked',
      refusal: 'no permission',
      async prepare(agent) {
        await draftComment(agent, 7, 'I like the blue one.', 'guest');
        await api('PUT', `/repos${ISSUES}/7/lock`, { lock_reason: 'Resolved' });
      },
      write: sendComment,
      stored: () => hasComment('I like the blue one.'),
      async mend(agent) {
        await api('DELETE', `/repos${ISSUES}/7/lock`);
        await agent.open(`${ISSUES}/7`);
        await typeComment(agent, 'I like the blue one.');
      },
    },
    {
      name: 'edit a description that a colleague changed meanwhile',
      refusal: 'edit conflict',
      async prepare(agent) {
        await signIn(agent, `${ISSUES}/5`);
        await agent.click('.comment.first .context-dropdown');
        await agent.click('.comment.first .edit-content');
        await agent.type('.edit-content-zone textarea', 'Sort them from north to south.', { clear: true });
        await api('PATCH', `/repos${ISSUES}/5`, { body: 'Sort them by name.' });
      },
      write: (agent) => agent.click('.edit-content-zone [type=submit]'),
      stored: () => has("issue WHERE content = 'Sort them from north to south.'"),
      verify: { text: 'Sort them from north to south.' },
    },
    {
      name: 'rename an issue that was deleted meanwhile',
      refusal: 'missing record',
      async prepare(agent) {
        await draftTitle(agent, 6, 'Proofread the foreword');
        await api('DELETE', `/repos${ISSUES}/6`);
      },
      write: saveTitle,
      stored: () => hasIssue('Proofread the foreword'),
      verify: { text: 'Proofread the foreword', url: url(ISSUES) },
    },
  ];
}
