import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sqlite } from '../harness/serve.js';

const click = (target) => (agent) => agent.click(target);
const submitLogIn = click('button "Sign in"');
const submitDialog = click('#modal-box .form-actions button');
const waitForElement = (agent, selector) => agent.call('wait', { strategy: 'selector', selector });

const BOARD = '/?controller=BoardViewController&action=show&project_id=1';
const TAGS = '/?controller=ProjectTagController&action=index&project_id=1';
const taskPage = (id) => `/?controller=TaskViewController&action=show&task_id=${id}`;

async function fillLogIn(agent, path, username, secret = 'PASSWORD') {
  await agent.open(path);
  await agent.type('#form-username', username);
  await agent.type('#form-password', `{{secret:${secret}}}`);
}

/** After the log-in, Kanboard goes on to the page that was asked for. */
async function visit(agent, path, username = 'admin') {
  await fillLogIn(agent, path, username);
  await submitLogIn(agent);
}

async function openDialog(agent, link) {
  await agent.click(link);
  await waitForElement(agent, '#modal-box .form-actions button');
}

function logInCases(db) {
  const loggingIn = (username, secret) => ({
    prepare: (agent) => fillLogIn(agent, '/', username, secret),
    write: submitLogIn,
    stored: () => db.has('last_logins JOIN users ON users.id = user_id WHERE username = ?', username),
  });
  return [
    { name: 'log in', ...loggingIn('newcomer') },
    {
      name: 'log in with a wrong password',
      refusal: 'wrong password',
      ...loggingIn('forgetful', 'WRONG'),
      mend: (agent) => agent.type('#form-password', '{{secret:PASSWORD}}', { clear: true }),
    },
  ];
}

function taskCases(db) {
  const adding = (title, { username, fields, after } = {}) => ({
    async prepare(agent) {
      await visit(agent, BOARD, username);
      await openDialog(agent, { selector: '.board-add-icon a', nth: 0 });
      await agent.fill({ '#form-title': title, ...fields });
      after?.();
    },
    write: submitDialog,
    stored: () => db.has('tasks WHERE title = ?', title),
    verify: { text: title },
  });
  const removeFromProject = () => db.sql("DELETE FROM project_has_users WHERE user_id = (SELECT id FROM users WHERE username = 'helper')");
  return [
    { name: 'add a task whose title speaks of an error', ...adding('Error: the drill failed to start') },
    {
      name: 'add a task with an estimate in words',
      refusal: 'invalid value',
      ...adding('Build a shelf', { fields: { '#form-time_estimated': 'two days' } }),
      mend: (agent) => agent.type('#form-time_estimated', '16', { clear: true }),
    },
    {
      name: 'add a task after being taken off the project',
      refusal: 'no permission',
      ...adding('Fix the vice', { username: 'helper', after: removeFromProject }),
      async write(agent) {
        await submitDialog(agent);
        await agent.call('dialog', { accept: true });
      },
    },
    {
      name: 'drag a task to another column',
      prepare: (agent) => visit(agent, BOARD),
      write: (agent) => agent.call('drag', { ref: '.task-board[data-task-id="1"]', to_ref: '.board-task-list[data-column-id="2"]' }),
      stored: () => db.has('tasks WHERE id = 1 AND column_id = 2'),
    },
    {
      name: 'remove a task',
      async prepare(agent) {
        await visit(agent, taskPage(4));
        await openDialog(agent, '.sidebar a[href*=TaskSuppressionController]');
      },
      write: submitDialog,
      stored: () => !db.has('tasks WHERE id = 4'),
      verify: { absent: 'Scrap the old bench' },
    },
    {
      name: 'preview a comment',
      harmless: true,
      async prepare(agent) {
        await visit(agent, taskPage(2));
        await openDialog(agent, '.sidebar a[href*=CommentController]');
        await agent.type('#modal-box textarea', 'Only a **draft**');
      },
      write: click('//*[@id="modal-box"]//a[contains(., "Preview")]'),
      stored: () => db.has("comments WHERE comment LIKE '%draft%'"),
    },
  ];
}

function commentCases(db) {
  const commenting = (text, after) => ({
    async prepare(agent) {
      await visit(agent, taskPage(2));
      await openDialog(agent, '.sidebar a[href*=CommentController]');
      await agent.type('#modal-box textarea', text);
      after?.();
    },
    write: submitDialog,
    stored: () => db.has('comments WHERE comment = ?', text),
    verify: { text },
  });
  // Either table would keep the browser logged in.
  const endSessions = () => ['sessions', 'remember_me'].forEach((table) => db.sql(`DELETE FROM ${table}`));
  const late = 'The washers are in the top drawer';
  return [
    { name: 'comment on a task', ...commenting('The brass ones are done') },
    {
      name: 'comment on a task after the session has ended',
      refusal: 'lost log-in',
      ...commenting(late, endSessions),
      mend: commenting(late).prepare,
    },
  ];
}

function attachmentCases(db, site) {
  const attaching = (task, name, after) => ({
    async prepare(agent) {
      await visit(agent, taskPage(task));
      await openDialog(agent, '.sidebar a:has-text("Attach a document")');
      await agent.upload('#modal-box input[type=file]', name, 'Two coats, a day apart\n');
      after?.();
    },
    write: submitDialog,
    stored: () => db.has('task_has_files WHERE name = ?', name),
    verify: { text: name },
  });
  const folder = join(site.attachments, 'tasks/5');
  function putFileInPlaceOfFolder() {
    mkdirSync(join(site.attachments, 'tasks'), { recursive: true });
    writeFileSync(folder, '');
  }
  return [
    { name: 'attach a file', ...attaching(3, 'paint.txt') },
    {
      name: 'attach a file while its folder cannot be made',
      refusal: 'server fault',
      ...attaching(5, 'blades.txt', putFileInPlaceOfFolder),
      tidy: () => rmSync(folder, { force: true }),
    },
  ];
}

function projectCases(db) {
  const tagging = (name) => ({
    async prepare(agent) {
      await visit(agent, TAGS, 'german');
      await openDialog(agent, 'a[href*="ProjectTagController&action=create"]');
      await agent.type('#form-name', name);
    },
    write: submitDialog,
  });
  const editing = (project, field, value) => ({
    async prepare(agent) {
      await visit(agent, `/?controller=ProjectEditController&action=show&project_id=${project}`);
      await agent.type(`#form-${field}`, value, { clear: true });
    },
    write: click('button "Save"'),
    stored: () => db.has(`projects WHERE id = ? AND ${field} = ?`, project, value),
  });
  return [
    { name: 'add a tag, in German', ...tagging('Holzarbeit'), stored: () => db.has("tags WHERE name = 'Holzarbeit'"), verify: { text: 'Holzarbeit' } },
    {
      name: 'add a tag that exists, in German',
      refusal: 'duplicate',
      ...tagging('urgent'),
      stored: () => db.sql("SELECT id FROM tags WHERE name = 'urgent'").length > 1,
    },
    { name: 'rename a project', ...editing(2, 'name', 'Front shop'), verify: { text: 'Front shop' } },
    { name: 'give a project an identifier that is taken', refusal: 'duplicate', ...editing(1, 'identifier', 'SHOW') },
  ];
}

export function cases(site) {
  const sql = (query, ...values) => sqlite(site.database, query, ...values);
  const db = { sql, has: (rows, ...values) => sql(`SELECT 1 FROM ${rows}`, ...values).length > 0 };
  return [logInCases, taskCases, commentCases, attachmentCases, projectCases].flatMap((group) => group(db, site));
}
