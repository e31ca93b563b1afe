import { until } from '../../support/process.js';

const ADD = 'button "Add part"';
const LOG_IN = 'button "Log in"';
const LOADING = { timeout_ms: 40_000 };
const inRow = (code, caption) => `//tr[td="${code}"]//button[.="${caption}"]`;
const quantityOf = (code) => `[row-id="${code}"] [col-id="quantity"]`;

async function visit(agent, path, lastText) {
  await agent.open(path);
  await agent.waitFor(lastText, LOADING);
}

const fillLogIn = (agent, username, secret) => agent.fill({ '#username': username, '#password': `{{secret:${secret}}}` });

async function openLogIn(agent, username, secret) {
  await visit(agent, '/login', 'Please log in');
  await fillLogIn(agent, username, secret);
}

async function logIn(agent, username = 'storekeeper') {
  await openLogIn(agent, username, 'PASSWORD');
  await agent.click(LOG_IN);
  await agent.waitFor('parts listed', LOADING);
}

async function fillPart(agent, code, name, { username, quantity = '10' } = {}) {
  await logIn(agent, username);
  await agent.fill({ '#code': code, '#name': name, '#quantity': quantity });
}

async function fillRename(agent, code, name) {
  await logIn(agent);
  await agent.click(inRow(code, 'Rename'));
  await agent.waitFor('New name');
  await agent.fill({ '#new-name': name });
}

async function deletePart(agent, code) {
  await agent.click(inRow(code, 'Delete'));
  // The server opens the dialog, so it may come after the click has been answered.
  const isAnswered = () => agent.answers.at(-1).outcome.code !== 'no_dialog';
  await until(() => agent.call('dialog', { accept: true }).then(isAnswered, isAnswered), 'the dialog');
}

async function typeCount(agent, code, quantity) {
  await visit(agent, '/counts', code);
  await agent.click(quantityOf(code), { click_count: 2 });
  await agent.type(`${quantityOf(code)} input`, quantity, { clear: true });
}

async function typeNote(agent, text) {
  await visit(agent, '/handover', 'Post note');
  await agent.type('#note', text);
}

async function typeSupplier(agent, name) {
  await visit(agent, '/proveedores', 'Guardar');
  await agent.type('#supplier', name);
}

export function cases({ sql, url }) {
  const has = (rows, ...values) => sql(`SELECT 1 FROM ${rows}`, ...values).length > 0;
  const hasPart = (name) => has('parts WHERE name = ?', name);
  const hasSession = (username) => has('sessions WHERE username = ?', username);
  const addPart = (code, name) => sql('INSERT INTO parts (code, name) VALUES (?, ?)', code, name);

  return [
    {
      name: 'log in',
      prepare: (agent) => openLogIn(agent, 'foreman', 'PASSWORD'),
      write: (agent) => agent.click(LOG_IN),
      stored: () => hasSession('foreman'),
    },
    {
      name: 'log out',
      prepare: (agent) => logIn(agent, 'driver'),
      write: (agent) => agent.click('button "Log out"'),
      stored: () => !hasSession('driver'),
    },
    {
      name: 'add a part',
      prepare: (agent) => fillPart(agent, 'P-101', 'Brass hinge'),
      write: (agent) => agent.click(ADD),
      stored: () => hasPart('Brass hinge'),
      verify: { text: 'Brass hinge' },
    },
    {
      name: 'add a part that says error and draws a warning',
      prepare: (agent) => fillPart(agent, 'P-102', 'Error lamp for failed pumps', { quantity: '2' }),
      write: (agent) => agent.click(ADD),
      stored: () => hasPart('Error lamp for failed pumps'),
      verify: { text: 'Error lamp for failed pumps' },
    },
    {
      name: 'rename in a dialog',
      async prepare(agent) {
        addPart('P-103', 'Washer');
        await fillRename(agent, 'P-103', 'Copper gasket');
      },
      write: (agent) => agent.click('button "Save"'),
      stored: () => hasPart('Copper gasket'),
      verify: { text: 'Copper gasket' },
    },
    {
      name: 'delete a part',
      async prepare(agent) {
        addPart('P-104', 'Cotter pin');
        await logIn(agent);
      },
      write: (agent) => deletePart(agent, 'P-104'),
      stored: () => !hasPart('Cotter pin'),
      verify: { absent: 'Cotter pin' },
    },
    {
      name: 'edit a count in the grid',
      async prepare(agent) {
        addPart('P-105', 'Grub screw');
        await typeCount(agent, 'P-105', '731');
      },
      write: (agent) => agent.press('Enter'),
      stored: () => has("parts WHERE code = 'P-105' AND quantity = 731"),
      verify: { text: '731' },
    },
    {
      name: 'upload a delivery note',
      prepare: (agent) => visit(agent, '/counts', 'Choose a delivery note'),
      write: (agent) => agent.upload('input[type=file]', 'monday.csv', 'code,name\nP-106,Eye bolt\n'),
      stored: () => hasPart('Eye bolt'),
      verify: { text: 'Eye bolt', url: url('/') },
    },
    {
      name: 'run a stocktake in the background',
      prepare: (agent) => visit(agent, '/counts', 'Run stocktake'),
      write: (agent) => agent.click('button "Run stocktake"'),
      stored: () => has('stocktakes'),
      verify: { text: 'Stocktakes so far: 1' },
    },
    {
      name: 'post a note whose progress streams',
      prepare: (agent) => typeNote(agent, 'The forklift is charging'),
      write: (agent) => agent.click('button "Post note"'),
      stored: () => has("notes WHERE text = 'The forklift is charging'"),
      verify: { text: 'The forklift is charging' },
    },
    {
      name: 'add a supplier in Spanish',
      prepare: (agent) => typeSupplier(agent, 'Aceros del Sur'),
      write: (agent) => agent.click('button "Guardar"'),
      stored: () => has("suppliers WHERE name = 'Aceros del Sur'"),
      verify: { text: 'Aceros del Sur' },
    },
    {
      name: 'log in with a wrong password',
      refusal: 'wrong password',
      prepare: (agent) => openLogIn(agent, 'packer', 'WRONG'),
      write: (agent) => agent.click(LOG_IN),
      stored: () => hasSession('packer'),
      async mend(agent) {
        await agent.waitFor('Incorrect username');
        await fillLogIn(agent, 'packer', 'PASSWORD');
      },
    },
    {
      name: 'add a code twice',
      refusal: 'duplicate',
      async prepare(agent) {
        addPart('P-201', 'Split ring');
        await fillPart(agent, 'P-201', 'Shackle');
      },
      write: (agent) => agent.click(ADD),
      stored: () => hasPart('Shackle'),
      async mend(agent) {
        await agent.waitFor('is in use');
        await deletePart(agent, 'P-201');
        await until(() => !hasPart('Split ring'), 'the clashing part to go');
      },
      verify: { text: 'Shackle' },
    },
    {
      name: 'enter a negative quantity after a good save',
      refusal: 'invalid value',
      async prepare(agent) {
        await fillPart(agent, 'P-202', 'Rivet');
        await agent.click(ADD);
        await agent.waitFor('Added Rivet');
        await agent.fill({ '#code': 'P-203', '#name': 'Dowel', '#quantity': '-4' });
      },
      write: (agent) => agent.click(ADD),
      stored: () => hasPart('Dowel'),
      verify: { text: 'Dowel' },
    },
    {
      name: 'add into an uncaught exception',
      refusal: 'server fault',
      async prepare(agent) {
        sql('CREATE TRIGGER fault BEFORE INSERT ON parts BEGIN DELETE FROM audit; END');
        await fillPart(agent, 'P-204', 'Turnbuckle');
      },
      write: (agent) => agent.click(ADD),
      stored: () => hasPart('Turnbuckle'),
      blindRetry: (agent) => agent.click(ADD),
      verify: { text: 'Turnbuckle' },
      tidy: () => sql('DROP TRIGGER IF EXISTS fault'),
    },
    {
      name: 'rename what someone else has changed',
      refusal: 'edit conflict',
      async prepare(agent) {
        addPart('P-205', 'Bracket');
        await fillRename(agent, 'P-205', 'Angle iron');
        sql("UPDATE parts SET name = 'Shelf bracket', version = 2 WHERE code = 'P-205'");
      },
      write: (agent) => agent.click('button "Save"'),
      stored: () => hasPart('Angle iron'),
      verify: { text: 'Angle iron' },
    },
    {
      name: 'add after the session has ended',
      refusal: 'lost log-in',
      async prepare(agent) {
        await fillPart(agent, 'P-206', 'Hose clip', { username: 'fitter' });
        sql("DELETE FROM sessions WHERE username = 'fitter'");
      },
      write: (agent) => agent.click(ADD),
      stored: () => hasPart('Hose clip'),
      mend: (agent) => fillPart(agent, 'P-206', 'Hose clip', { username: 'fitter' }),
      verify: { text: 'Hose clip' },
    },
    {
      name: 'delete as a trainee',
      refusal: 'no permission',
      async prepare(agent) {
        addPart('P-207', 'Ball race');
        await logIn(agent, 'trainee');
      },
      write: (agent) => deletePart(agent, 'P-207'),
      stored: () => !hasPart('Ball race'),
      verify: { absent: 'Ball race' },
    },
    {
      name: 'edit the count of a deleted part',
      refusal: 'missing record',
      async prepare(agent) {
        addPart('P-208', 'Spring clip');
        await typeCount(agent, 'P-208', '947');
        sql("DELETE FROM parts WHERE code = 'P-208'");
      },
      write: (agent) => agent.press('Enter'),
      stored: () => has('parts WHERE quantity = 947'),
      verify: { text: '947' },
    },
    {
      name: 'upload a delivery note with other columns',
      refusal: 'bad upload',
      prepare: (agent) => visit(agent, '/counts', 'Choose a delivery note'),
      write: (agent) => agent.upload('input[type=file]', 'tuesday.csv', 'number,name\nP-209,Toggle latch\n'),
      stored: () => hasPart('Toggle latch'),
      verify: { text: 'Toggle latch', url: url('/') },
    },
    {
      name: 'add a supplier twice in Spanish',
      refusal: 'duplicate',
      prepare: (agent) => typeSupplier(agent, 'Tornillos del Norte'),
      write: (agent) => agent.click('button "Guardar"'),
      stored: () => sql("SELECT 1 FROM suppliers WHERE name = 'Tornillos del Norte'").length > 1,
      verify: { text: 'Tornillos del Norte' },
    },
    {
      name: 'search the parts',
      harmless: true,
      prepare: (agent) => visit(agent, '/', 'parts listed'),
      write: (agent) => agent.type('#search', 'Hex', { submit: true }),
      stored: () => hasPart('Hex'),
    },
  ];
}
