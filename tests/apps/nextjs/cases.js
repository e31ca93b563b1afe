import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const click = (target) => (agent) => agent.click(target);
const clickBeside = (text, button) => click(`//li[contains(., "${text}")]//button[. = "${button}"]`);
const submitLogIn = click('button "Log in"');

/** React empties the form after each try, so a second one types both fields again. */
const fillLogIn = (agent, username, secret = 'PASSWORD') => agent.fill({ '[name=username]': username, '[name=password]': `{{secret:${secret}}}` });

async function visit(agent, path, username = 'keeper') {
  await agent.open('/login');
  await fillLogIn(agent, username);
  await submitLogIn(agent);
  await agent.waitFor('Welcome');
  await agent.open(path);
}

function databaseOf(site) {
  const file = join(site.storage, 'db.json');
  const read = () => JSON.parse(readFileSync(file, 'utf8'));
  return {
    read,
    hasTool: (name) => read().tools.some((tool) => tool.name === name),
    /** Changes the data as somebody else would, while the page is open. */
    change(edit) {
      const data = read();
      edit(data);
      writeFileSync(file, JSON.stringify(data));
    },
  };
}

function logInCases(db) {
  const loggingIn = (username, secret) => ({
    async prepare(agent) {
      await agent.open('/login');
      await fillLogIn(agent, username, secret);
    },
    write: submitLogIn,
    stored: () => db.read().sessions.some(({ user }) => user === username),
  });
  return [
    { name: 'log in', ...loggingIn('newcomer') },
    { name: 'log in with a wrong password', refusal: 'wrong password', ...loggingIn('forgetful', 'WRONG'), mend: (agent) => fillLogIn(agent, 'forgetful') },
  ];
}

function toolCases(db) {
  const adding = (name, shelf) => ({
    async prepare(agent) {
      await visit(agent, '/tools');
      await agent.fill({ 'textbox "Name"': name, 'textbox "Shelf"': shelf });
    },
    write: click('button "Add tool"'),
    stored: () => db.hasTool(name),
    verify: { text: name },
  });
  const renaming = (id, name, after) => ({
    async prepare(agent) {
      await visit(agent, `/tools/${id}`);
      await agent.type('textbox "Name"', name, { clear: true });
      after?.();
    },
    write: click('button "Save"'),
    stored: () => db.hasTool(name),
    verify: { text: name },
  });
  const changeTileCutter = () => db.change(({ tools }) => Object.assign(tools[1], { shelf: 'D4', version: 2 }));
  return [
    { name: 'add a tool', ...adding('Spirit level', 'B2') },
    {
      name: 'add a tool on a shelf that does not exist',
      refusal: 'invalid value',
      ...adding('Pipe wrench', 'Z99'),
      mend: (agent) => agent.type('textbox "Shelf"', 'C3', { clear: true }),
    },
    { name: 'rename a tool', ...renaming(1, 'Block plane') },
    { name: 'rename a tool that somebody else has changed', refusal: 'edit conflict', ...renaming(2, 'Wet saw', changeTileCutter) },
    {
      name: 'remove a tool',
      prepare: (agent) => visit(agent, '/tools'),
      write: clickBeside('Rusty spade', 'Remove'),
      stored: () => !db.hasTool('Rusty spade'),
      verify: { absent: 'Rusty spade' },
    },
    {
      name: 'search by an action',
      harmless: true,
      prepare: (agent) => visit(agent, '/tools'),
      write: (agent) => agent.type('searchbox "Find a tool"', 'Anvil', { submit: true }),
      stored: () => db.hasTool('Anvil'),
    },
  ];
}

function loanCases(db, site) {
  const borrowing = (name, after) => ({
    async prepare(agent) {
      await visit(agent, '/loans');
      after?.();
    },
    write: clickBeside(name, 'Borrow'),
    stored: () => db.read().tools.some((tool) => tool.name === name && tool.borrower === 'keeper'),
    verify: { text: `${name} is with keeper` },
  });
  const slips = join(site.storage, 'slips');
  return [
    { name: 'borrow a tool', ...borrowing('Ladder') },
    {
      name: 'borrow a tool while the folder for slips is gone',
      refusal: 'server fault',
      ...borrowing('Jigsaw', () => rmSync(slips, { recursive: true })),
      async blindRetry(agent) {
        await agent.click('button "Back to the page"');
        await clickBeside('Jigsaw', 'Borrow')(agent);
      },
      tidy: () => mkdirSync(slips, { recursive: true }),
    },
  ];
}

function noteCases(db) {
  const pinning = (text, after) => ({
    async prepare(agent) {
      await visit(agent, '/notes');
      await agent.type('textbox "Note"', text);
      after?.();
    },
    write: click('button "Pin"'),
    stored: () => db.read().notes.includes(text),
    verify: { text },
  });
  const late = 'We close early on Friday';
  return [
    { name: 'pin a note that speaks of an error', ...pinning('Error 5 on the charger: the battery failed') },
    {
      name: 'pin a note after the session has ended',
      refusal: 'lost log-in',
      ...pinning(late, () => db.change((data) => (data.sessions = []))),
      mend: pinning(late).prepare,
    },
  ];
}

function manualCases(_db, site) {
  const path = (name) => join(site.storage, 'manuals', name);
  const content = 'Unplug it before changing the blade.\n';
  const uploading = (name, before) => ({
    async prepare(agent) {
      before?.();
      await visit(agent, '/manuals');
      await agent.upload('input[type=file]', name, content);
    },
    write: click('button "Upload"'),
    stored: () => existsSync(path(name)) && readFileSync(path(name), 'utf8') === content,
  });
  return [
    { name: 'upload a manual', ...uploading('jigsaw.txt'), verify: { text: 'jigsaw.txt' } },
    { name: 'upload a manual whose name is taken', refusal: 'duplicate', ...uploading('mower.txt', () => writeFileSync(path('mower.txt'), 'Older\n')) },
  ];
}

function ruleCases(db) {
  const changing = (username, notice) => ({
    async prepare(agent) {
      await visit(agent, '/rules', username);
      await agent.type('textbox "Nouvelle consigne"', notice);
    },
    write: click('button "Enregistrer"'),
    stored: () => db.read().rules.notice === notice,
    verify: { text: notice },
  });
  return [
    { name: 'change the rules, in French', ...changing('keeper', 'Deux outils par personne') },
    { name: 'change the rules as a member, in French', refusal: 'no permission', ...changing('member', 'Gardez tout un mois') },
  ];
}

export function cases(site) {
  const db = databaseOf(site);
  return [logInCases, toolCases, loanCases, noteCases, manualCases, ruleCases].flatMap((group) => group(db, site));
}
