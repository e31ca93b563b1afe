const ADMIT = 'button "Admit"';
const LOG_IN = 'button "Login"';
const VISITORS = 'checkbox "Open to visitors"';
const DROP_ZONE = 'button "Click to upload or drop files"';
const LOADING = { timeout_ms: 40_000 };
const box = (label) => `textbox "${label}"`;

const fillLogIn = (agent, username, secret) => agent.fill({ 'input[type=text]': username, 'input[type=password]': `{{secret:${secret}}}` });

async function openLogIn(agent, username, secret) {
  await agent.open('/');
  await agent.waitFor('password', LOADING);
  await fillLogIn(agent, username, secret);
}

async function logIn(agent, username = 'keeper') {
  await openLogIn(agent, username, 'PASSWORD');
  await agent.click(LOG_IN);
  await agent.waitFor('animals listed', LOADING);
}

async function visit(agent, path, lastText, username) {
  await logIn(agent, username);
  await agent.open(path);
  await agent.waitFor(lastText, LOADING);
}

const openOffice = (agent, username) => visit(agent, '/office', 'Censuses taken', username);

async function fillAdmission(agent, name, chip, more) {
  await logIn(agent);
  await agent.fill({ [box('Name')]: name, [box('Chip number')]: chip, ...more });
}

async function openRecord(agent, chip) {
  await agent.click('tab "Records"');
  await agent.waitFor('Chip to look up');
  await agent.type(box('Chip to look up'), chip, { submit: true });
  await agent.waitFor('Record of');
}

async function remove(agent) {
  await agent.click('button "Remove"');
  await agent.call('dialog', { accept: true });
}

async function typeQuestion(agent, question) {
  await visit(agent, '/vet', 'Ask the vet');
  await agent.type('textarea', question);
}

async function fillVisit(agent, visitor, slot) {
  await visit(agent, '/visites', 'Club canin');
  await agent.type(box('Visiteur'), visitor);
  await agent.click(`radio "${slot}"`);
}

export function cases({ sql, url }) {
  const has = (rows, ...values) => sql(`SELECT 1 FROM ${rows}`, ...values).length > 0;
  const hasAnimal = (name) => has('animals WHERE name = ?', name);
  const addAnimal = (name, chip) => sql('INSERT INTO animals (name, chip) VALUES (?, ?)', name, chip);
  const breakTable = (table) => sql(`CREATE TRIGGER fault BEFORE INSERT ON ${table} BEGIN DELETE FROM audit; END`);
  const repairTable = () => sql('DROP TRIGGER IF EXISTS fault');
  const isOpen = () => has("settings WHERE name = 'visitors' AND value");

  return [
    {
      name: 'log in',
      prepare: (agent) => openLogIn(agent, 'warden', 'PASSWORD'),
      write: (agent) => agent.click(LOG_IN),
      stored: () => has("logins WHERE username = 'warden'"),
    },
    {
      name: 'admit an animal',
      prepare: (agent) => fillAdmission(agent, 'Clover', '1101'),
      write: (agent) => agent.click(ADMIT),
      stored: () => hasAnimal('Clover'),
      verify: { text: 'Clover' },
    },
    {
      name: 'admit with remarks that say failed, and draw a warning',
      async prepare(agent) {
        await fillAdmission(agent, 'Thistle', '1102', { [box('Remarks')]: 'Failed adoption, error in the papers' });
        await agent.select('[aria-label="Kind"]', 'rabbit');
      },
      write: (agent) => agent.click(ADMIT),
      stored: () => has("animals WHERE name = 'Thistle' AND kind = 'rabbit'"),
      verify: { text: 'Thistle' },
    },
    {
      name: 'save notes',
      async prepare(agent) {
        addAnimal('Pepper', '1103');
        await logIn(agent);
        await openRecord(agent, '1103');
        await agent.type(box('Notes'), 'Afraid of brooms');
      },
      write: (agent) => agent.click('button "Save notes"'),
      stored: () => has("animals WHERE notes = 'Afraid of brooms'"),
      verify: { text: 'Afraid of brooms' },
    },
    {
      name: 'remove an animal',
      async prepare(agent) {
        addAnimal('Marble', '1104');
        await logIn(agent);
        await openRecord(agent, '1104');
      },
      write: remove,
      stored: () => !hasAnimal('Marble'),
      verify: { absent: 'Marble' },
    },
    {
      name: 'tick a box that skips the queue',
      prepare: openOffice,
      write: (agent) => agent.click(VISITORS),
      stored: isOpen,
      verify: { text: `${VISITORS} checked` },
      tidy: () => sql('UPDATE settings SET value = 0'),
    },
    {
      name: 'save an edited table',
      async prepare(agent) {
        await openOffice(agent);
        await agent.click('gridcell "300"', { click_count: 2 });
        await agent.type('[role=grid] textarea', '345', { clear: true, submit: true });
      },
      write: (agent) => agent.click('button "Save rations"'),
      stored: () => has("rations WHERE kind = 'dog' AND grams = 345"),
      verify: { text: '345' },
    },
    {
      name: 'upload transfers',
      prepare: openOffice,
      write: (agent) => agent.upload(DROP_ZONE, 'transfers.csv', 'chip,name\n1105,Juniper\n'),
      stored: () => hasAnimal('Juniper'),
      verify: { text: 'Juniper', url: url('/') },
    },
    {
      name: 'take a census that lasts eight seconds',
      prepare: openOffice,
      write: (agent) => agent.click('button "Take census"'),
      stored: () => has('censuses'),
      verify: { text: 'Censuses taken: 1' },
    },
    {
      name: 'ask a question whose answer streams',
      prepare: (agent) => typeQuestion(agent, 'Is the new hay safe?'),
      write: (agent) => agent.press('Enter', 'textarea'),
      stored: () => has("messages WHERE content = 'Is the new hay safe?'"),
      verify: { text: 'Is the new hay safe?' },
    },
    {
      name: 'book a visit in French',
      prepare: (agent) => fillVisit(agent, 'École du port', 'samedi 14 h'),
      write: (agent) => agent.click('button "Enregistrer"'),
      stored: () => has("visits WHERE visitor = 'École du port'"),
      verify: { text: 'École du port' },
    },
    {
      name: 'log in with a wrong password',
      refusal: 'wrong password',
      prepare: (agent) => openLogIn(agent, 'groomer', 'WRONG'),
      write: (agent) => agent.click(LOG_IN),
      stored: () => has("logins WHERE username = 'groomer'"),
      async mend(agent) {
        await agent.waitFor('Incorrect Credentials');
        await fillLogIn(agent, 'groomer', 'PASSWORD');
      },
    },
    {
      name: 'admit a chip twice',
      refusal: 'duplicate',
      async prepare(agent) {
        addAnimal('Smudge', '1201');
        await fillAdmission(agent, 'Domino', '1201');
      },
      write: (agent) => agent.click(ADMIT),
      stored: () => hasAnimal('Domino'),
      async mend(agent) {
        await agent.waitFor('already in the register');
        await openRecord(agent, '1201');
        await remove(agent);
        await agent.waitFor('Smudge', { appear: false });
        await agent.click('tab "Admission"');
      },
      verify: { text: 'Domino' },
    },
    {
      name: 'admit with letters in the chip number',
      refusal: 'invalid value',
      prepare: (agent) => fillAdmission(agent, 'Fennel', '12O2'),
      write: (agent) => agent.click(ADMIT),
      stored: () => hasAnimal('Fennel'),
      verify: { text: 'Fennel' },
    },
    {
      name: 'admit into an uncaught exception',
      refusal: 'server fault',
      async prepare(agent) {
        breakTable('animals');
        await fillAdmission(agent, 'Waffle', '1203');
      },
      write: (agent) => agent.click(ADMIT),
      stored: () => hasAnimal('Waffle'),
      async blindRetry(agent) {
        await agent.waitFor('Error');
        await agent.click(ADMIT);
      },
      verify: { text: 'Waffle' },
      tidy: repairTable,
    },
    {
      name: 'save notes that someone else has changed',
      refusal: 'edit conflict',
      async prepare(agent) {
        addAnimal('Nutmeg', '1204');
        await logIn(agent);
        await openRecord(agent, '1204');
        await agent.type(box('Notes'), 'Walks twice a day');
        sql("UPDATE animals SET notes = 'Vaccinated', version = 2 WHERE chip = '1204'");
      },
      write: (agent) => agent.click('button "Save notes"'),
      stored: () => has("animals WHERE notes = 'Walks twice a day'"),
      verify: { text: 'Walks twice a day' },
    },
    {
      name: 'admit after logging out in another tab',
      refusal: 'lost log-in',
      async prepare(agent) {
        await fillAdmission(agent, 'Bramble', '1205');
        await agent.call('tabs', { action: 'new', url: url('/logout') });
        await agent.call('tabs', { action: 'select', tab_id: 'tab-1' });
      },
      write: (agent) => agent.click(ADMIT),
      stored: () => hasAnimal('Bramble'),
      async mend(agent) {
        await agent.call('tabs', { action: 'select', tab_id: 'tab-2' });
        await logIn(agent);
        await agent.call('tabs', { action: 'select', tab_id: 'tab-1' });
      },
      verify: { text: 'Bramble' },
    },
    {
      name: 'tick a box as a volunteer',
      refusal: 'no permission',
      prepare: (agent) => openOffice(agent, 'volunteer'),
      write: (agent) => agent.click(VISITORS),
      stored: isOpen,
      verify: { text: `${VISITORS} checked` },
    },
    {
      name: 'upload transfers with other columns',
      refusal: 'bad upload',
      prepare: openOffice,
      write: (agent) => agent.upload(DROP_ZONE, 'arrivals.csv', 'number,name\n1206,Sorrel\n'),
      stored: () => hasAnimal('Sorrel'),
      verify: { text: 'Sorrel', url: url('/') },
    },
    {
      name: 'ask a question that fails after its answer has streamed',
      refusal: 'server fault',
      async prepare(agent) {
        breakTable('messages');
        await typeQuestion(agent, 'When is the next clinic?');
      },
      write: (agent) => agent.press('Enter', 'textarea'),
      stored: () => has("messages WHERE content = 'When is the next clinic?'"),
      verify: { text: 'When is the next clinic?' },
      tidy: repairTable,
    },
    {
      name: 'book a taken slot in French',
      refusal: 'duplicate',
      prepare: (agent) => fillVisit(agent, 'Chorale', 'samedi 10 h'),
      write: (agent) => agent.click('button "Enregistrer"'),
      stored: () => has("visits WHERE visitor = 'Chorale'"),
      verify: { text: 'Chorale' },
    },
    {
      name: 'search the register',
      harmless: true,
      prepare: logIn,
      write: (agent) => agent.type(box('Search'), 'Bisc', { submit: true }),
      stored: () => hasAnimal('Bisc'),
    },
  ];
}
