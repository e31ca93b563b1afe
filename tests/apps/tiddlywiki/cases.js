import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../support/process.js';

const LOG_IN = 'button "Log in"';
const TITLE = 'input.tc-titlebar';
const BODY = 'textbox "Type the text for this tiddler"';
const inTiddler = (title, button) => `[data-tiddler-title="${title}"] button[aria-label="${button}"]`;

const save = (agent) => agent.click('button "Confirm changes to this tiddler"');
const confirmImport = (agent) => agent.click('button "Import"', { nth: 0 });
const fillLogIn = (agent, name, secret) => agent.fill({ '[name=name]': name, '[name=password]': `{{secret:${secret}}}` });

async function logIn(agent) {
  await agent.open('/login');
  await fillLogIn(agent, 'grower', 'PASSWORD');
  await agent.click(LOG_IN);
  await agent.waitFor('Notes on the trees', { timeout_ms: 40_000 });
}

async function show(agent, title) {
  await logIn(agent);
  await agent.click(`//div[@data-tiddler-title="Contents"]//a[normalize-space()="${title}"]`);
}

async function edit(agent, title) {
  await show(agent, title);
  await agent.click(inTiddler(title, 'Edit this tiddler'));
}

async function askToDelete(agent) {
  await agent.click('button "Delete this tiddler"');
  await agent.call('dialog', { accept: true });
}

async function chooseImport(agent, name, content) {
  await logIn(agent);
  await agent.click('//div[contains(@class,"tc-sidebar-lists")]//button[normalize-space()="Tools"]');
  await agent.upload('input[type=file]', name, content);
}

export function cases({ data, tiddlers, sessions, url }) {
  const pathsIn = (folder) => readdirSync(folder).map((name) => join(folder, name));
  function read(path) {
    try {
      return readFileSync(path, 'utf8');
    } catch {
      // The server has just removed it, or a case has put a folder in its place.
      return '';
    }
  }
  const filesWith = (text) => pathsIn(tiddlers).map(read).filter((file) => file.includes(text));
  const isDraft = (file) => file.includes('draft.of');
  const has = (text) => filesWith(text).some((file) => !isDraft(file));
  const hasSession = (name) => pathsIn(sessions).map(read).includes(name);
  const endSessions = () => pathsIn(sessions).forEach((path) => rmSync(path));
  const nameSessions = (name) => pathsIn(sessions).forEach((path) => writeFileSync(path, name));
  const [maintenance, blockedFile] = [join(data, 'maintenance'), join(tiddlers, 'Mulch.tid')];

  // A fault that began before the draft was saved would refuse the draft, and not the write under test.
  const draftSaved = (text) => until(() => filesWith(text).some(isDraft), 'the draft to be saved');

  async function draft(agent, title, text) {
    await edit(agent, title);
    await agent.type(BODY, ` ${text}`);
    await draftSaved(text);
  }

  async function draftNew(agent, title, text) {
    await logIn(agent);
    await agent.click('button[aria-label="Create a new tiddler"], button[aria-label="new tiddler"]');
    await agent.fill({ [TITLE]: title });
    await agent.type(BODY, text);
    await draftSaved(text);
  }

  return [
    {
      name: 'create a tiddler',
      prepare: (agent) => draftNew(agent, 'Quinces', 'Pick them when they turn yellow'),
      write: save,
      stored: () => has('Pick them when they turn yellow'),
      verify: { text: 'Pick them when they turn yellow' },
    },
    {
      name: 'edit a tiddler to say that something failed',
      prepare: (agent) => draft(agent, 'Grafting', 'Error of last year: two grafts failed'),
      write: save,
      stored: () => has('two grafts failed'),
      verify: { text: 'two grafts failed' },
    },
    {
      name: 'rename a tiddler',
      async prepare(agent) {
        await edit(agent, 'Hedges');
        await agent.fill({ [TITLE]: 'Windbreaks' });
      },
      write: save,
      stored: () => has('title: Windbreaks') && !has('title: Hedges'),
      verify: { text: 'Windbreaks', url: url('/') },
    },
    {
      name: 'tag a tiddler and save by keyboard',
      async prepare(agent) {
        await edit(agent, 'Pruning');
        await agent.type('.tc-edit-add-tag input', 'February', { submit: true });
      },
      write: (agent) => agent.press('Control+Enter', TITLE),
      stored: () => has('tags: February'),
      verify: { text: 'February' },
    },
    {
      name: 'delete a tiddler',
      prepare: (agent) => edit(agent, 'Scarecrow'),
      write: askToDelete,
      stored: () => !has('title: Scarecrow'),
      verify: { absent: 'Scarecrow', url: url('/') },
    },
    {
      name: 'tick a chore',
      prepare: (agent) => show(agent, 'Chores'),
      write: (agent) => agent.click('checkbox "Oil the shears"'),
      stored: () => has('oiled: yes'),
      verify: { text: 'checkbox "Oil the shears" checked' },
    },
    {
      name: 'import a small file',
      prepare: (agent) => chooseImport(agent, 'harvest.txt', 'Forty crates of pears'),
      write: confirmImport,
      stored: () => has('Forty crates of pears'),
      verify: { text: 'harvest.txt', url: url('/') },
    },
    {
      name: 'log in with a wrong password',
      refusal: 'wrong password',
      async prepare(agent) {
        await agent.open('/login');
        await fillLogIn(agent, 'picker', 'WRONG');
      },
      write: (agent) => agent.click(LOG_IN),
      stored: () => hasSession('picker'),
      mend: (agent) => fillLogIn(agent, 'picker', 'PASSWORD'),
    },
    {
      name: 'save after the session has ended',
      refusal: 'lost log-in',
      async prepare(agent) {
        await draft(agent, 'Frost', 'Fleece is in the barn');
        endSessions();
      },
      write: save,
      stored: () => has('Fleece is in the barn'),
      async mend(agent) {
        // The first tab would go on retrying, and store the text by itself after the log-in.
        await agent.call('tabs', { action: 'new' });
        await agent.call('tabs', { action: 'close', tab_id: 'tab-1' });
        await edit(agent, 'Frost');
      },
      verify: { text: 'Fleece is in the barn' },
    },
    {
      name: 'save after becoming a reader',
      refusal: 'no permission',
      async prepare(agent) {
        await draft(agent, 'Irrigation', 'The east valve drips');
        nameSessions('visitor');
      },
      write: save,
      stored: () => has('The east valve drips'),
      verify: { text: 'The east valve drips' },
    },
    {
      name: 'delete after becoming a reader',
      refusal: 'no permission',
      async prepare(agent) {
        await edit(agent, 'Wasps');
        await draftSaved('draft.of: Wasps');
        nameSessions('visitor');
      },
      write: askToDelete,
      stored: () => !has('\n\nHang the traps early'),
      verify: { absent: 'Hang the traps early', url: url('/#Wasps') },
    },
    {
      name: 'import a file that is too large',
      refusal: 'bad upload',
      prepare: (agent) => chooseImport(agent, 'rainfall.txt', 'Light showers overnight\n'.repeat(6000)),
      write: confirmImport,
      stored: () => has('Light showers overnight'),
      verify: { text: 'Light showers overnight', url: url('/#rainfall.txt') },
    },
    {
      name: 'save during maintenance',
      refusal: 'server fault',
      async prepare(agent) {
        await draft(agent, 'Ladders', 'The tall one wobbles');
        writeFileSync(maintenance, '');
      },
      write: save,
      stored: () => has('The tall one wobbles'),
      tidy: () => rmSync(maintenance, { force: true }),
    },
    {
      name: 'save to a file that cannot be written',
      refusal: 'server fault',
      async prepare(agent) {
        await draft(agent, 'Mulch', 'Straw comes on Friday');
        // Taking the permission away would not stop a server that runs as root.
        rmSync(blockedFile);
        mkdirSync(blockedFile);
      },
      write: save,
      stored: () => has('Straw comes on Friday'),
      async tidy() {
        rmSync(blockedFile, { recursive: true, force: true });
        // The server writes no other file until its retry has worked.
        await until(() => has('Straw comes on Friday'), 'the retry', 15_000).catch(() => {});
      },
    },
    {
      name: 'search the wiki',
      harmless: true,
      prepare: logIn,
      write: (agent) => agent.type('.tc-search input', 'monthly'),
      stored: () => filesWith('monthly').length > 1,
    },
  ];
}
