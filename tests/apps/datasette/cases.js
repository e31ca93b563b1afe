const press = (label) => (agent) => agent.click(`button "${label}"`);
const fillLogIn = (agent, username, secret) => agent.fill({ '#id_username': username, '#id_password': `{{secret:${secret}}}` });

const openLogIn = (username, secret) => async (agent) => {
  await agent.open('/-/login');
  await fillLogIn(agent, username, secret);
};

const draft = (page, values, username = 'root') => async (agent) => {
  await openLogIn(username, 'PASSWORD')(agent);
  await agent.click('button "Log in"');
  await agent.open(page);
  if (values) await agent.fill(values);
};

function logInCases({ has }) {
  return [
    {
      name: 'log in',
      prepare: openLogIn('sower', 'PASSWORD'),
      write: press('Log in'),
      stored: () => has("visitors WHERE username = 'sower'"),
    },
    {
      name: 'log in with a wrong password',
      refusal: 'wrong password',
      prepare: openLogIn('weeder', 'WRONG'),
      write: press('Log in'),
      stored: () => has("visitors WHERE username = 'weeder'"),
      mend: (agent) => fillLogIn(agent, 'weeder', 'PASSWORD'),
    },
    {
      name: 'hash a password',
      harmless: true,
      prepare: draft('/-/password-tool', { '[name=password]': '{{secret:WRONG}}' }),
      write: (agent) => agent.click('form[action$=password-tool] [type=submit]'),
      stored: () => has("notes WHERE body LIKE 'pbkdf2%'"),
    },
  ];
}

function cannedQueryCases({ sql, has, url }) {
  const run = press('Run SQL');
  const packet = (code, variety) => ({ '[name=code]': code, '[name=variety]': variety, '[name=seeds]': '30' });
  const draftNote = (body) => draft('/library/add_note', { '[name=body]': body }, 'grower');

  return [
    {
      name: 'canned query: add a packet',
      prepare: draft('/library/add_packet', packet('P-10', 'Runner bean'), 'grower'),
      write: run,
      stored: () => has("packets WHERE variety = 'Runner bean'"),
      verify: { text: 'Runner bean' },
    },
    {
      name: 'canned query: a note that reads like an error',
      prepare: draftNote('The onions failed to come up.'),
      write: run,
      stored: () => has("notes WHERE body = 'The onions failed to come up.'"),
      verify: { text: 'The onions failed to come up.', url: url('/library/notes') },
    },
    {
      name: 'canned query: a code in use, then another',
      refusal: 'duplicate',
      prepare: draft('/library/add_packet', packet('P-1', 'Red orach'), 'grower'),
      write: run,
      stored: () => has("packets WHERE variety = 'Red orach'"),
      mend: (agent) => agent.fill(packet('P-11', 'Red orach')),
      verify: { text: 'Red orach' },
    },
    {
      name: 'canned query: words for a count',
      refusal: 'invalid value',
      prepare: draft('/library/recount', { '[name=code]': 'P-2', '[name=seeds]': 'a handful' }, 'grower'),
      write: run,
      stored: () => has("packets WHERE code = 'P-2' AND seeds != 200"),
      verify: { text: 'a handful' },
    },
    {
      name: 'canned query: logged out in another tab',
      refusal: 'lost log-in',
      async prepare(agent) {
        await draftNote('The shelf needs dusting.')(agent);
        await agent.call('tabs', { action: 'new', url: url('/-/logout') });
        await agent.click('section.content form button, section.content form [type=submit]');
        await agent.call('tabs', { action: 'select', tab_id: 'tab-1' });
      },
      write: run,
      stored: () => has("notes WHERE body = 'The shelf needs dusting.'"),
      mend: draftNote('The shelf needs dusting.'),
      verify: { text: 'The shelf needs dusting.', url: url('/library/notes') },
    },
    {
      name: 'canned query: the database fails',
      refusal: 'server fault',
      async prepare(agent) {
        await draftNote('More envelopes are on the way.')(agent);
        sql("CREATE TRIGGER fault BEFORE INSERT ON notes BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END");
      },
      write: run,
      stored: () => has("notes WHERE body = 'More envelopes are on the way.'"),
      verify: { text: 'More envelopes are on the way.', url: url('/library/notes') },
      tidy: () => sql('DROP TRIGGER IF EXISTS fault'),
    },
  ];
}

function sqlCases({ has, url }) {
  const draftSql = (statement) => draft('/library/-/write', { '[name=sql]': statement });

  return [
    {
      name: 'sql: delete a row',
      prepare: draftSql("DELETE FROM packets WHERE code = 'P-3'"),
      write: press('Execute query'),
      stored: () => !has("packets WHERE code = 'P-3'"),
      verify: { absent: 'Parsnip', url: url('/library/packets') },
    },
    {
      name: 'sql: a column that does not exist',
      refusal: 'invalid value',
      prepare: draftSql("UPDATE packets SET name = 'Everlasting pea' WHERE code = 'P-4'"),
      write: press('Execute query'),
      stored: () => has("packets WHERE variety = 'Everlasting pea'"),
      verify: { text: 'Everlasting pea' },
    },
  ];
}

function tableCases({ has }) {
  const hasTable = (name) => has(`sqlite_master WHERE name = '${name}'`);

  const chooseFile = (name, content) => async (agent) => {
    await draft('/-/upload-csvs')(agent);
    await agent.upload('#csvUpload', name, content);
  };

  return [
    {
      name: 'schema: add a column',
      prepare: draft('/-/edit-schema/library/beds', { '//form[input[@name="add_column"]]//input[@name="name"]': 'drainage' }),
      write: press('Add column'),
      stored: () => has("pragma_table_info('beds') WHERE name = 'drainage'"),
      verify: { text: 'drainage' },
    },
    {
      name: 'schema: delete a table',
      prepare: draft('/-/edit-schema/library/old_labels'),
      async write(agent) {
        await agent.click('button "Delete this table"');
        await agent.call('dialog', { accept: true });
      },
      stored: () => !hasTable('old_labels'),
      verify: { absent: 'old_labels' },
    },
    {
      name: 'upload: a list of donations',
      prepare: chooseFile('donations.csv', 'variety,seeds\nSalsify,60\nChervil,150\n'),
      write: press('Upload file'),
      stored: () => hasTable('donations'),
      verify: { text: 'Salsify' },
    },
    {
      name: 'upload: a file with a field too long to read',
      refusal: 'bad upload',
      prepare: chooseFile('harvests.csv', `variety,remark\nSkirret,"${'a good year '.repeat(12_000)}\n`),
      write: press('Upload file'),
      stored: () => hasTable('harvests'),
    },
  ];
}

export const cases = (site) => [logInCases, cannedQueryCases, sqlCases, tableCases].flatMap((group) => group(site));
