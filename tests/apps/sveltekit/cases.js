const LOG_IN = 'button "Log in"';
const SUGGEST = 'button "Suggest"';
const SAVE = 'button "Save"';
const ADD_MEETING = 'button "Add meeting"';
const UPLOAD = 'button "Upload"';
const removeButtonOf = (title) => `//li[a="${title}"]//button`;

const fillLogIn = (agent, username, secret) => agent.fill({ '[name=username]': username, '[name=password]': `{{secret:${secret}}}` });

async function openLogIn(agent, username, secret) {
  await agent.open('/login');
  await fillLogIn(agent, username, secret);
}

async function logIn(agent, username = 'secretary') {
  await openLogIn(agent, username, 'PASSWORD');
  await agent.click(LOG_IN);
  await agent.waitFor(`Reading as ${username}`);
}

async function fillTitle(agent, title, username) {
  await logIn(agent, username);
  await agent.fill({ '[name=title]': title });
}

async function follow(agent, link, text) {
  await logIn(agent);
  await agent.click(`link "${link}"`);
  await agent.waitFor(text);
}

async function fillOnBook(agent, title, field, text) {
  await follow(agent, title, 'New summary');
  await agent.fill({ [`[name=${field}]`]: text });
}

async function fillMeeting(agent, place, seats) {
  await follow(agent, 'Meetings', 'Add meeting');
  await agent.fill({ '[name=place]': place, '[name=seats]': seats });
}

async function chooseList(agent, name, content) {
  await follow(agent, 'Import', 'One title a line');
  await agent.upload('[name=list]', name, content);
}

export function cases({ sql, url }) {
  const has = (rows, ...values) => sql(`SELECT 1 FROM ${rows}`, ...values).length > 0;
  const hasBook = (title) => has('books WHERE title = ?', title);
  const hasSummary = (summary) => has('books WHERE summary = ?', summary);
  const hasMeeting = (place) => has('meetings WHERE place = ?', place);
  const hasSession = (username) => has('sessions WHERE username = ?', username);
  const addBook = (title) => sql('INSERT INTO books (title) VALUES (?)', title);

  return [
    {
      name: 'log in, enhanced',
      prepare: (agent) => openLogIn(agent, 'treasurer', 'PASSWORD'),
      write: (agent) => agent.click(LOG_IN),
      stored: () => hasSession('treasurer'),
    },
    {
      name: 'suggest a book, enhanced',
      prepare: (agent) => fillTitle(agent, 'Tide tables'),
      write: (agent) => agent.click(SUGGEST),
      stored: () => hasBook('Tide tables'),
      verify: { text: 'Tide tables' },
    },
    {
      name: 'save a summary, enhanced with a callback',
      async prepare(agent) {
        addBook('Old bridges');
        await fillOnBook(agent, 'Old bridges', 'summary', 'Why one error made a span fail');
      },
      write: (agent) => agent.click(SAVE),
      stored: () => hasSummary('Why one error made a span fail'),
      verify: { text: 'Why one error made a span fail' },
    },
    {
      name: 'remove a book, enhanced',
      async prepare(agent) {
        addBook('Knots at sea');
        await logIn(agent);
      },
      write: (agent) => agent.click(removeButtonOf('Knots at sea')),
      stored: () => !hasBook('Knots at sea'),
      verify: { absent: 'Knots at sea' },
    },
    {
      name: 'import a reading list, enhanced',
      prepare: (agent) => chooseList(agent, 'spring.txt', 'Salt roads\nA year of moths\n'),
      write: (agent) => agent.click(UPLOAD),
      stored: () => hasBook('Salt roads'),
      verify: { text: 'Salt roads', url: url('/') },
    },
    {
      name: 'add a remark, plain',
      async prepare(agent) {
        addBook('Night trains');
        await fillOnBook(agent, 'Night trains', 'text', 'The middle part drags');
      },
      write: (agent) => agent.click('button "Add remark"'),
      stored: () => has("remarks WHERE text = 'The middle part drags'"),
      verify: { text: 'The middle part drags' },
    },
    {
      name: 'add a meeting, plain with a redirect',
      prepare: (agent) => fillMeeting(agent, 'Library annexe', '12'),
      write: (agent) => agent.click(ADD_MEETING),
      stored: () => hasMeeting('Library annexe'),
      verify: { text: 'Library annexe' },
    },
    {
      name: 'log in with a wrong password, enhanced',
      refusal: 'wrong password',
      prepare: (agent) => openLogIn(agent, 'host', 'WRONG'),
      write: (agent) => agent.click(LOG_IN),
      stored: () => hasSession('host'),
      mend: (agent) => fillLogIn(agent, 'host', 'PASSWORD'),
    },
    {
      name: 'add a meeting with one seat, plain',
      refusal: 'invalid value',
      prepare: (agent) => fillMeeting(agent, 'Boat shed', '1'),
      write: (agent) => agent.click(ADD_MEETING),
      stored: () => hasMeeting('Boat shed'),
      mend: (agent) => agent.fill({ '[name=seats]': '8' }),
      verify: { text: 'Boat shed' },
    },
    {
      name: 'suggest a book twice, enhanced',
      refusal: 'duplicate',
      async prepare(agent) {
        addBook('River names');
        await fillTitle(agent, 'River names');
      },
      write: (agent) => agent.click(SUGGEST),
      stored: () => sql("SELECT 1 FROM books WHERE title = 'River names'").length > 1,
      verify: { text: 'River names' },
    },
    {
      name: 'save a summary that someone else has changed, enhanced with a callback',
      refusal: 'edit conflict',
      async prepare(agent) {
        addBook('Lost orchards');
        await fillOnBook(agent, 'Lost orchards', 'summary', 'A walk among forgotten apples');
        sql("UPDATE books SET summary = 'Mostly about pears', version = 2 WHERE title = 'Lost orchards'");
      },
      write: (agent) => agent.click(SAVE),
      stored: () => hasSummary('A walk among forgotten apples'),
      verify: { text: 'A walk among forgotten apples' },
    },
    {
      name: 'suggest after the session has ended, enhanced',
      refusal: 'lost log-in',
      async prepare(agent) {
        await fillTitle(agent, 'Winter lighthouses', 'archivist');
        sql("DELETE FROM sessions WHERE username = 'archivist'");
      },
      write: (agent) => agent.click(SUGGEST),
      stored: () => hasBook('Winter lighthouses'),
      mend: (agent) => fillTitle(agent, 'Winter lighthouses', 'archivist'),
      verify: { text: 'Winter lighthouses' },
    },
    {
      name: 'remove a book as a newcomer, enhanced',
      refusal: 'no permission',
      async prepare(agent) {
        addBook('Paper mills');
        await logIn(agent, 'newcomer');
      },
      write: (agent) => agent.click(removeButtonOf('Paper mills')),
      stored: () => !hasBook('Paper mills'),
      verify: { absent: 'Paper mills' },
    },
    {
      name: 'import a spreadsheet, enhanced',
      refusal: 'bad upload',
      prepare: (agent) => chooseList(agent, 'autumn.csv', 'Desert wells\n'),
      write: (agent) => agent.click(UPLOAD),
      stored: () => hasBook('Desert wells'),
      verify: { text: 'Desert wells', url: url('/') },
    },
    {
      name: 'add a meeting into an uncaught exception, plain',
      refusal: 'server fault',
      async prepare(agent) {
        sql('CREATE TRIGGER fault BEFORE INSERT ON meetings BEGIN DELETE FROM audit; END');
        await fillMeeting(agent, 'Corn exchange', '20');
      },
      write: (agent) => agent.click(ADD_MEETING),
      stored: () => hasMeeting('Corn exchange'),
      verify: { text: 'Corn exchange' },
      tidy: () => sql('DROP TRIGGER IF EXISTS fault'),
    },
    {
      name: 'search the titles, enhanced',
      harmless: true,
      async prepare(agent) {
        await agent.open('/');
        await agent.fill({ '[name=words]': 'Volcano' });
      },
      write: (agent) => agent.click('button "Search"'),
      stored: () => hasBook('Volcano'),
    },
  ];
}
