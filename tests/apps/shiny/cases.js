const ADD = 'button "Add sample"';
const LOG_IN = 'button "Log in"';
const SAVE = 'button "Save"';
const DISCARD = 'button "Discard"';
const volumeOf = (code) => `//tr[td[normalize-space()="${code}"]]/td[last()]`;

async function visit(agent) {
  await agent.open('/');
  await agent.waitFor('samples listed', { timeout_ms: 40_000 });
}

const fillLogIn = (agent, username, secret) => agent.fill({ '#username': username, '#password': `{{secret:${secret}}}` });

async function openLogIn(agent, username, secret) {
  await visit(agent);
  await fillLogIn(agent, username, secret);
}

async function logIn(agent, username = 'chemist') {
  await openLogIn(agent, username, 'PASSWORD');
  await agent.click(LOG_IN);
  await agent.waitFor(`Working as ${username}`);
}

async function fillSample(agent, code, source, username) {
  await logIn(agent, username);
  await agent.fill({ '#code': code, '#source': source });
}

async function choose(agent, code, username) {
  await logIn(agent, username);
  await agent.select('#chosen', code);
}

async function fillEditor(agent, source) {
  await agent.click('button "Edit"');
  await agent.waitFor('Corrected source');
  await agent.fill({ '#new_source': source });
}

async function typeVolume(agent, code, volume) {
  await logIn(agent);
  await agent.click(volumeOf(code), { click_count: 2 });
  await agent.type('#grid textarea', volume, { clear: true });
}

export function cases({ sql }) {
  const has = (rows, ...values) => sql(`SELECT 1 FROM ${rows}`, ...values).length > 0;
  const hasSample = (source) => has('samples WHERE source = ?', source);
  const hasSession = (username) => has('sessions WHERE username = ?', username);
  const addSample = (code, source) => sql('INSERT INTO samples (code, source) VALUES (?, ?)', code, source);

  return [
    {
      name: 'log in',
      prepare: (agent) => openLogIn(agent, 'analyst', 'PASSWORD'),
      write: (agent) => agent.click(LOG_IN),
      stored: () => hasSession('analyst'),
    },
    {
      name: 'add a sample',
      prepare: (agent) => fillSample(agent, 'S-101', 'Mill pond'),
      write: (agent) => agent.click(ADD),
      stored: () => hasSample('Mill pond'),
      verify: { text: 'Mill pond' },
    },
    {
      name: 'correct a source in a dialog',
      async prepare(agent) {
        addSample('S-102', 'Ditch');
        await choose(agent, 'S-102');
        await fillEditor(agent, 'Outflow of the failed filter');
      },
      write: (agent) => agent.click(SAVE),
      stored: () => hasSample('Outflow of the failed filter'),
      verify: { text: 'Outflow of the failed filter' },
    },
    {
      name: 'discard a sample',
      async prepare(agent) {
        addSample('S-103', 'Horse trough');
        await choose(agent, 'S-103');
      },
      write: (agent) => agent.click(DISCARD),
      stored: () => !hasSample('Horse trough'),
      verify: { absent: 'Horse trough' },
    },
    {
      name: 'edit a volume in the grid',
      async prepare(agent) {
        addSample('S-104', 'Rain butt');
        await typeVolume(agent, 'S-104', '865');
      },
      write: (agent) => agent.press('Enter'),
      stored: () => has("samples WHERE code = 'S-104' AND volume = 865"),
      verify: { text: '865' },
    },
    {
      name: 'upload a field sheet',
      prepare: (agent) => logIn(agent),
      write: (agent) => agent.upload('#batch', 'north.csv', 'code,source\nS-105,Chalk spring\n'),
      stored: () => hasSample('Chalk spring'),
      verify: { text: 'Chalk spring' },
    },
    {
      name: 'post a note in a background task',
      async prepare(agent) {
        await visit(agent);
        await agent.type('#note', 'The meter is calibrated');
      },
      write: (agent) => agent.click('#post'),
      stored: () => has("notes WHERE text = 'The meter is calibrated'"),
      verify: { text: 'The meter is calibrated' },
    },
    {
      name: 'log in with a wrong password',
      refusal: 'wrong password',
      prepare: (agent) => openLogIn(agent, 'courier', 'WRONG'),
      write: (agent) => agent.click(LOG_IN),
      stored: () => hasSession('courier'),
      mend: (agent) => fillLogIn(agent, 'courier', 'PASSWORD'),
    },
    {
      name: 'add a code twice',
      refusal: 'duplicate',
      prepare: (agent) => fillSample(agent, 'S-001', 'Canal lock'),
      write: (agent) => agent.click(ADD),
      stored: () => hasSample('Canal lock'),
      mend: (agent) => agent.fill({ '#code': 'S-201' }),
      verify: { text: 'Canal lock' },
    },
    {
      name: 'type words for a volume in the grid',
      refusal: 'invalid value',
      async prepare(agent) {
        addSample('S-202', 'Ford');
        await typeVolume(agent, 'S-202', 'half a litre');
      },
      write: (agent) => agent.press('Enter'),
      stored: () => has("samples WHERE code = 'S-202' AND volume != 10"),
      verify: { text: 'half a litre' },
    },
    {
      name: 'correct what someone else has changed',
      refusal: 'edit conflict',
      async prepare(agent) {
        addSample('S-203', 'Weir');
        await choose(agent, 'S-203');
        await fillEditor(agent, 'Upper weir');
        sql("UPDATE samples SET source = 'Lower weir', version = 2 WHERE code = 'S-203'");
      },
      write: (agent) => agent.click(SAVE),
      stored: () => hasSample('Upper weir'),
      verify: { text: 'Upper weir' },
    },
    {
      name: 'add after the session has ended',
      refusal: 'lost log-in',
      async prepare(agent) {
        await fillSample(agent, 'S-204', 'Quarry lake', 'surveyor');
        sql("DELETE FROM sessions WHERE username = 'surveyor'");
      },
      write: (agent) => agent.click(ADD),
      stored: () => hasSample('Quarry lake'),
      mend: (agent) => fillSample(agent, 'S-204', 'Quarry lake', 'surveyor'),
      verify: { text: 'Quarry lake' },
    },
    {
      name: 'discard as a student',
      refusal: 'no permission',
      async prepare(agent) {
        addSample('S-205', 'Cattle well');
        await choose(agent, 'S-205', 'student');
      },
      write: (agent) => agent.click(DISCARD),
      stored: () => !hasSample('Cattle well'),
      verify: { absent: 'Cattle well' },
    },
    {
      name: 'upload a field sheet with other columns',
      refusal: 'bad upload',
      prepare: (agent) => logIn(agent),
      write: (agent) => agent.upload('#batch', 'south.csv', 'number,place\nS-206,Peat drain\n'),
      stored: () => hasSample('Peat drain'),
      verify: { text: 'Peat drain' },
    },
    {
      name: 'add into an uncaught exception',
      refusal: 'server fault',
      async prepare(agent) {
        sql('CREATE TRIGGER fault BEFORE INSERT ON samples BEGIN DELETE FROM audit; END');
        await fillSample(agent, 'S-207', 'Harbour steps');
      },
      write: (agent) => agent.click(ADD),
      stored: () => hasSample('Harbour steps'),
      verify: { text: 'Harbour steps' },
      tidy: () => sql('DROP TRIGGER IF EXISTS fault'),
    },
    {
      name: 'filter the samples',
      harmless: true,
      prepare: visit,
      write: (agent) => agent.type('#search', 'Village', { submit: true }),
      stored: () => hasSample('Village'),
    },
  ];
}
