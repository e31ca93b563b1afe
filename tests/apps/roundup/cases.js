// A building's repair list, kept by its caretaker.

const FORM = 'form[name=itemSynopsis]';
const field = (name) => `${FORM} [name="${name}"]`;

const submit = (agent) => agent.click('[name=submit_button]');
const sendLogIn = (agent) => agent.click('input[type=submit][value=Login]');
const fillLogIn = (agent, secret) => agent.fill({ '[name=__login_name]': 'caretaker', '[name=__login_password]': `{{secret:${secret}}}` });

/** The log-in form is on every page, and returns to it. */
async function logIn(agent, page) {
  await agent.open(page);
  await fillLogIn(agent, 'PASSWORD');
  await sendLogIn(agent);
}

const fill = (agent, values) => agent.fill(Object.fromEntries(Object.entries(values).map(([name, value]) => [field(name), value])));

const draft = (page, values) => async (agent) => {
  await logIn(agent, page);
  await fill(agent, values);
};

const draftKeyword = (name) => async (agent) => {
  await logIn(agent, '/keyword?@template=item');
  await agent.fill({ 'input[name=name]': name });
};

function accountCases({ sessions }) {
  const hasSession = () => sessions('SELECT 1 FROM sessions').length > 0;

  const draftLogIn = (secret) => async (agent) => {
    await agent.open('/');
    sessions('DELETE FROM sessions');
    await fillLogIn(agent, secret);
  };

  return [
    {
      name: 'log in',
      prepare: draftLogIn('PASSWORD'),
      write: sendLogIn,
      stored: hasSession,
    },
    {
      name: 'wrong password',
      refusal: 'wrong password',
      prepare: draftLogIn('WRONG'),
      write: sendLogIn,
      stored: hasSession,
      mend: (agent) => fillLogIn(agent, 'PASSWORD'),
    },
  ];
}

function listCases({ has, url }) {
  return [
    {
      name: 'keyword: add one',
      prepare: draftKeyword('glazing'),
      write: submit,
      stored: () => has("_keyword WHERE _name = 'glazing'"),
      verify: { text: 'glazing' },
    },
    {
      name: 'keyword: rename to a name in use',
      refusal: 'duplicate',
      async prepare(agent) {
        await logIn(agent, '/keyword2');
        await agent.fill({ 'input[name=name]': 'plumbing' });
      },
      write: submit,
      stored: () => !has("_keyword WHERE _name = 'heating'"),
      verify: { absent: 'heating', url: url('/keyword?@template=item') },
    },
    {
      name: 'search: finds nothing',
      harmless: true,
      prepare: draft('/issue?@template=search', { '@search_text': 'chimney' }),
      write: (agent) => agent.click(`${FORM} input[type=submit]`),
      stored: () => has('_query'),
    },
  ];
}

function issueCases({ admin, sql, sessions, has, url }) {
  const isTitled = (title) => has(`_issue WHERE _title = '${title}'`);
  const hasNote = (summary) => has(`_msg JOIN issue_messages ON linkid = id WHERE _summary = '${summary}'`);
  const draftDampNote = draft('/issue6', { '@note': 'The dryer arrives on Friday.' });

  return [
    {
      name: 'issue: create one',
      prepare: draft('/issue?@template=item', { title: 'Drain is blocked', priority: 'urgent' }),
      write: submit,
      stored: () => isTitled('Drain is blocked'),
      verify: { text: 'Drain is blocked' },
    },
    {
      name: 'issue: no priority, then choose one',
      refusal: 'invalid value',
      prepare: draft('/issue?@template=item', { title: 'Fence has fallen' }),
      write: submit,
      stored: () => isTitled('Fence has fallen'),
      mend: (agent) => agent.select(field('priority'), 'bug'),
      verify: { text: 'Fence has fallen' },
    },
    {
      name: 'issue: a note that reads like an error',
      prepare: draft('/issue1', { '@note': 'Error 22 on the display: ignition failed.' }),
      write: submit,
      stored: () => hasNote('Error 22 on the display: ignition failed.'),
      verify: { text: 'ignition failed' },
    },
    {
      name: 'issue: resolve one',
      prepare: draft('/issue5', { status: 'resolved' }),
      write: submit,
      stored: () => has("_issue JOIN _status ON _status.id = _issue._status WHERE _issue.id = 5 AND _name = 'resolved'"),
      verify: { absent: 'Hall lights flicker', url: url('/') },
    },
    {
      name: 'issue: attach a file',
      async prepare(agent) {
        await logIn(agent, '/issue3');
        await agent.upload(field('@file'), 'roof-plan.txt', 'Two slopes and a skylight.');
      },
      write: submit,
      stored: () => has("_file WHERE _name = 'roof-plan.txt'"),
      verify: { text: 'roof-plan.txt' },
    },
    {
      name: 'issue: remove a message',
      prepare: (agent) => logIn(agent, '/issue9'),
      write: (agent) => agent.click('.messages input[type=submit]'),
      stored: () => !hasNote('Posted on the wrong issue.'),
      verify: { absent: 'Posted on the wrong issue.' },
    },
    {
      name: 'issue: an unknown user on the nosy list',
      refusal: 'invalid value',
      prepare: draft('/issue2', { title: 'Gate needs a new hinge', nosy: 'locksmith' }),
      write: submit,
      stored: () => isTitled('Gate needs a new hinge'),
      verify: { text: 'Gate needs a new hinge' },
    },
    {
      name: 'issue: a colleague changed it meanwhile',
      refusal: 'edit conflict',
      async prepare(agent) {
        await draft('/issue4', { title: 'Lift needs a new cable' })(agent);
        admin('set', 'issue4', 'title=Lift is out of service');
      },
      write: submit,
      stored: () => isTitled('Lift needs a new cable'),
      verify: { text: 'Lift needs a new cable', url: url('/issue4') },
    },
    {
      name: 'issue: session expired, then log in again',
      refusal: 'lost log-in',
      async prepare(agent) {
        await draftDampNote(agent);
        sessions('DELETE FROM sessions');
      },
      write: submit,
      stored: () => hasNote('The dryer arrives on Friday.'),
      mend: draftDampNote,
      verify: { text: 'The dryer arrives on Friday.' },
    },
    {
      name: 'issue: edit after being demoted',
      refusal: 'no permission',
      async prepare(agent) {
        await draft('/issue7', { title: 'Bell needs a battery' })(agent);
        admin('set', 'user3', 'roles=Anonymous');
      },
      write: submit,
      stored: () => isTitled('Bell needs a battery'),
      verify: { text: 'Bell needs a battery' },
      tidy: () => admin('set', 'user3', 'roles=User'),
    },
    {
      name: 'issue: the database fails',
      refusal: 'server fault',
      async prepare(agent) {
        await draft('/issue8', { title: 'Window needs a latch' })(agent);
        sql("CREATE TRIGGER fault BEFORE UPDATE ON _issue BEGIN SELECT RAISE(ABORT, 'disk is full'); END");
      },
      write: submit,
      stored: () => isTitled('Window needs a latch'),
      verify: { text: 'Window needs a latch', url: url('/issue8') },
      tidy: () => sql('DROP TRIGGER IF EXISTS fault'),
    },
  ];
}

export const cases = (site) => [accountCases, listCases, issueCases].flatMap((group) => group(site));
