const [CODE, NAME, NOTICE] = ['textbox "Code"', 'textbox "Part name"', 'textbox "New notice"'];
const press = (label) => (agent) => agent.click(`button "${label}"`);
// The newest part is listed first, and each case that uses the table adds its own.
const topCell = (field) => ({ ref: `.tabulator-cell[tabulator-field=${field}]`, nth: 0 });
const fillLogIn = (agent, username, secret) => agent.fill({ '[name=username]': username, '[name=password]': `{{secret:${secret}}}` });
const loaded = (agent) => agent.waitFor('Inner tube', { timeout_ms: 60_000 });

const openLogIn = (username, secret) => async (agent) => {
  await agent.open('/workshop');
  await fillLogIn(agent, username, secret);
};

async function logIn(agent, username = 'mechanic') {
  await openLogIn(username, 'PASSWORD')(agent);
  await agent.click('button "Login"');
  await loaded(agent);
}

const draft = (values, username) => async (agent) => {
  await logIn(agent, username);
  await agent.fill(values);
};

export function cases({ sql, has }) {
  const hasPart = (name) => has('parts WHERE name = ?', name);
  const isOnShift = (username) => has('shifts WHERE username = ?', username);
  const scrap = (agent) => agent.click({ ref: '.tabulator-cell:has-text("Scrap")', nth: 0 });

  const withPart = (code, name, username) => (agent) => {
    sql('INSERT INTO parts (code, name) VALUES (?, ?)', code, name);
    return logIn(agent, username);
  };

  const typeInCell = (code, name, field, text) => async (agent) => {
    await withPart(code, name)(agent);
    await agent.click(topCell(field));
    await agent.type('.tabulator-cell input', text, { clear: true });
  };

  return [
    {
      name: 'log in',
      prepare: openLogIn('fitter', 'PASSWORD'),
      write: press('Login'),
      stored: () => isOnShift('fitter'),
    },
    {
      name: 'add a part',
      prepare: draft({ [CODE]: 'B-101', [NAME]: 'Brake cable' }),
      write: press('Add part'),
      stored: () => hasPart('Brake cable'),
      verify: { text: 'Brake cable' },
    },
    {
      name: 'rename a part in the table',
      prepare: typeInCell('B-102', 'Chain', 'name', 'Chain for eight gears'),
      write: (agent) => agent.press('Enter'),
      stored: () => hasPart('Chain for eight gears'),
      verify: { text: 'Chain for eight gears' },
    },
    {
      name: 'scrap a part',
      prepare: withPart('B-103', 'Bent mudguard'),
      write: scrap,
      stored: () => !hasPart('Bent mudguard'),
      verify: { absent: 'Bent mudguard' },
    },
    {
      name: 'upload a delivery sheet',
      prepare: (agent) => logIn(agent),
      write: (agent) => agent.upload('input[type=file]', 'monday.csv', 'code,name\nB-104,Rim tape\n'),
      stored: () => hasPart('Rim tape'),
      verify: { text: 'Rim tape' },
    },
    {
      name: 'log a slow job that reads like an error',
      prepare: draft({ 'textbox "Job"': 'Rear brake failed on the tandem' }),
      write: press('Log job'),
      stored: () => has("jobs WHERE text = 'Rear brake failed on the tandem'"),
      verify: { text: 'Rear brake failed on the tandem' },
    },
    {
      name: 'pin a notice',
      prepare: draft({ [NOTICE]: 'Closed for stocktaking on Friday.' }),
      write: press('Pin notice'),
      stored: () => has("notice WHERE text = 'Closed for stocktaking on Friday.'"),
      verify: { text: 'Closed for stocktaking on Friday.' },
    },
    {
      name: 'log in with a wrong password',
      refusal: 'wrong password',
      prepare: openLogIn('painter', 'WRONG'),
      write: press('Login'),
      stored: () => isOnShift('painter'),
      mend: (agent) => fillLogIn(agent, 'painter', 'PASSWORD'),
    },
    {
      name: 'add a code twice',
      refusal: 'duplicate',
      prepare: draft({ [CODE]: 'B-1', [NAME]: 'Brass bell' }),
      write: press('Add part'),
      stored: () => hasPart('Brass bell'),
      mend: (agent) => agent.fill({ [CODE]: 'B-201' }),
      verify: { text: 'Brass bell' },
    },
    {
      name: 'type a stock below zero in the table',
      refusal: 'invalid value',
      prepare: typeInCell('B-202', 'Spoke', 'stock', '-47'),
      write: (agent) => agent.press('Enter'),
      stored: () => has("parts WHERE code = 'B-202' AND stock != 1"),
      verify: { text: '-47' },
    },
    {
      name: 'pin a notice over a newer one',
      refusal: 'edit conflict',
      async prepare(agent) {
        await draft({ [NOTICE]: 'Open late on Thursday.' })(agent);
        sql("UPDATE notice SET text = 'Open from ten.', version = version + 1");
      },
      write: press('Pin notice'),
      stored: () => has("notice WHERE text = 'Open late on Thursday.'"),
      verify: { text: 'Open late on Thursday.' },
    },
    {
      name: 'add after the shift has ended',
      refusal: 'lost log-in',
      async prepare(agent) {
        await draft({ [CODE]: 'B-203', [NAME]: 'Kickstand' }, 'driver')(agent);
        sql("DELETE FROM shifts WHERE username = 'driver'");
      },
      write: press('Add part'),
      stored: () => hasPart('Kickstand'),
      async mend(agent) {
        await agent.open('/workshop');
        await loaded(agent);
        await agent.fill({ [CODE]: 'B-203', [NAME]: 'Kickstand' });
      },
      verify: { text: 'Kickstand' },
    },
    {
      name: 'scrap as an apprentice',
      refusal: 'no permission',
      prepare: withPart('B-204', 'Leather saddle', 'apprentice'),
      write: scrap,
      stored: () => !hasPart('Leather saddle'),
      verify: { absent: 'Leather saddle' },
    },
    {
      name: 'upload a sheet with other columns',
      refusal: 'bad upload',
      prepare: (agent) => logIn(agent),
      write: (agent) => agent.upload('input[type=file]', 'tuesday.csv', 'number,item\nB-205,Dynamo\n'),
      stored: () => hasPart('Dynamo'),
      verify: { text: 'Dynamo' },
    },
    {
      name: 'add into an uncaught exception',
      refusal: 'server fault',
      async prepare(agent) {
        await draft({ [CODE]: 'B-206', [NAME]: 'Pannier rack' })(agent);
        sql('CREATE TRIGGER fault BEFORE INSERT ON parts BEGIN DELETE FROM audit; END');
      },
      write: press('Add part'),
      stored: () => hasPart('Pannier rack'),
      verify: { text: 'Pannier rack' },
      tidy: () => sql('DROP TRIGGER IF EXISTS fault'),
    },
    {
      name: 'filter the parts',
      harmless: true,
      prepare: (agent) => logIn(agent),
      write: (agent) => agent.type('textbox "Filter by name"', 'tube', { submit: true }),
      stored: () => hasPart('tube'),
    },
  ];
}
