const LOG_IN = 'button "Log in"';
const ADD_PLOT = 'button "Add plot"';
const SAVE = 'button "Save"';
const ADD_CHORE = 'button "Add chore"';
const OFFER = 'button "Offer"';
const doneButtonOf = (chore) => `//li[span="${chore}"]//button`;

const fillLogIn = (agent, username, secret) => agent.fill({ '[name=username]': username, '[name=password]': `{{secret:${secret}}}` });

async function openLogIn(agent, username, secret) {
  await agent.open('/login');
  await fillLogIn(agent, username, secret);
}

async function logIn(agent, username = 'warden') {
  await openLogIn(agent, username, 'PASSWORD');
  await agent.click(LOG_IN);
  await agent.waitFor(`Gardening as ${username}`);
}

async function fillPlot(agent, name, area, username) {
  await logIn(agent, username);
  await agent.fill({ '[name=name]': name, '[name=area]': area });
}

async function follow(agent, link, text, username) {
  await logIn(agent, username);
  await agent.click(`link "${link}"`);
  await agent.waitFor(text);
}

async function fillCrop(agent, plot, crop) {
  await follow(agent, plot, 'Next crop');
  await agent.fill({ '[name=crop]': crop });
}

async function fillChore(agent, chore) {
  await follow(agent, 'Chores', 'New chore');
  await agent.fill({ '[name=chore]': chore });
}

async function fillSeeds(agent, variety, packets) {
  await follow(agent, 'Seed swap', 'Packets');
  await agent.fill({ '[name=variety]': variety, '[name=packets]': packets });
}

export function cases({ sql, url }) {
  const has = (rows, ...values) => sql(`SELECT 1 FROM ${rows}`, ...values).length > 0;
  const hasPlot = (name) => has('plots WHERE name = ?', name);
  const hasCrop = (crop) => has('plots WHERE crop = ?', crop);
  const hasChore = (chore) => has('chores WHERE text = ?', chore);
  const hasSeeds = (variety) => has('seeds WHERE variety = ?', variety);
  const hasSession = (username) => has('sessions WHERE username = ?', username);
  const addPlot = (name) => sql('INSERT INTO plots (name, area) VALUES (?, 50)', name);

  return [
    {
      name: 'log in, form with a redirect',
      prepare: (agent) => openLogIn(agent, 'treasurer', 'PASSWORD'),
      write: (agent) => agent.click(LOG_IN),
      stored: () => hasSession('treasurer'),
    },
    {
      name: 'add a plot, form with a redirect',
      prepare: (agent) => fillPlot(agent, 'Pond corner', '80'),
      write: (agent) => agent.click(ADD_PLOT),
      stored: () => hasPlot('Pond corner'),
      verify: { text: 'Pond corner' },
    },
    {
      name: 'save a crop, form with a message',
      async prepare(agent) {
        addPlot('South wall');
        await fillCrop(agent, 'South wall', 'Runner beans');
      },
      write: (agent) => agent.click(SAVE),
      stored: () => hasCrop('Runner beans'),
      verify: { text: 'Runner beans' },
    },
    {
      name: 'remove a plot, form with a redirect',
      async prepare(agent) {
        addPlot('Nettle patch');
        await follow(agent, 'Nettle patch', 'Next crop');
      },
      write: (agent) => agent.click('button "Remove plot"'),
      stored: () => !hasPlot('Nettle patch'),
      verify: { absent: 'Nettle patch' },
    },
    {
      name: 'add a chore, optimistic fetcher',
      prepare: (agent) => fillChore(agent, 'Oil the gate'),
      write: (agent) => agent.click(ADD_CHORE),
      stored: () => hasChore('Oil the gate'),
      verify: { text: 'Oil the gate' },
    },
    {
      name: 'finish a chore, optimistic fetcher with JSON',
      async prepare(agent) {
        sql("INSERT INTO chores (text) VALUES ('Turn the compost')");
        await follow(agent, 'Chores', 'New chore');
      },
      write: (agent) => agent.click(doneButtonOf('Turn the compost')),
      stored: () => !hasChore('Turn the compost'),
      verify: { absent: 'Turn the compost' },
    },
    {
      name: 'offer seeds, fetcher',
      prepare: (agent) => fillSeeds(agent, 'Purple kale', '4'),
      write: (agent) => agent.click(OFFER),
      stored: () => hasSeeds('Purple kale'),
      verify: { text: 'Purple kale' },
    },
    {
      name: 'log in with a wrong password, error without a status',
      refusal: 'wrong password',
      prepare: (agent) => openLogIn(agent, 'beekeeper', 'WRONG'),
      write: (agent) => agent.click(LOG_IN),
      stored: () => hasSession('beekeeper'),
      mend: (agent) => fillLogIn(agent, 'beekeeper', 'PASSWORD'),
    },
    {
      name: 'add a plot that is too large, errors with a status',
      refusal: 'invalid value',
      prepare: (agent) => fillPlot(agent, 'Long meadow', '9000'),
      write: (agent) => agent.click(ADD_PLOT),
      stored: () => hasPlot('Long meadow'),
      mend: (agent) => agent.fill({ '[name=area]': '90' }),
      verify: { text: 'Long meadow' },
    },
    {
      name: 'offer no packets, fetcher with errors without a status',
      refusal: 'invalid value',
      prepare: (agent) => fillSeeds(agent, 'Golden beet', '0'),
      write: (agent) => agent.click(OFFER),
      stored: () => hasSeeds('Golden beet'),
      verify: { text: 'Golden beet' },
    },
    {
      name: 'add a chore twice, optimistic fetcher without a status',
      refusal: 'duplicate',
      async prepare(agent) {
        sql("INSERT INTO chores (text) VALUES ('Mend the fence')");
        await fillChore(agent, 'Mend the fence');
      },
      write: (agent) => agent.click(ADD_CHORE),
      stored: () => sql("SELECT 1 FROM chores WHERE text = 'Mend the fence'").length > 1,
    },
    {
      name: 'save a crop that someone else has changed, redirect with a flash message',
      refusal: 'edit conflict',
      async prepare(agent) {
        addPlot('Top terrace');
        await fillCrop(agent, 'Top terrace', 'Early potatoes');
        sql("UPDATE plots SET crop = 'Leeks', version = 2 WHERE name = 'Top terrace'");
      },
      write: (agent) => agent.click(SAVE),
      stored: () => hasCrop('Early potatoes'),
      verify: { text: 'Early potatoes' },
    },
    {
      name: 'add a plot after the session has ended, thrown redirect',
      refusal: 'lost log-in',
      async prepare(agent) {
        await fillPlot(agent, 'Willow end', '60', 'surveyor');
        sql("DELETE FROM sessions WHERE username = 'surveyor'");
      },
      write: (agent) => agent.click(ADD_PLOT),
      stored: () => hasPlot('Willow end'),
      mend: (agent) => fillPlot(agent, 'Willow end', '60', 'surveyor'),
      verify: { text: 'Willow end' },
    },
    {
      name: 'remove a plot as a newcomer, thrown response',
      refusal: 'no permission',
      async prepare(agent) {
        addPlot('Herb spiral');
        await follow(agent, 'Herb spiral', 'Next crop', 'newcomer');
      },
      write: (agent) => agent.click('button "Remove plot"'),
      stored: () => !hasPlot('Herb spiral'),
      verify: { absent: 'Herb spiral', url: url('/') },
    },
    {
      name: 'add a chore into an uncaught exception, optimistic fetcher',
      refusal: 'server fault',
      async prepare(agent) {
        sql('CREATE TRIGGER fault BEFORE INSERT ON chores BEGIN DELETE FROM audit; END');
        await fillChore(agent, 'Clear the gutters');
      },
      write: (agent) => agent.click(ADD_CHORE),
      stored: () => hasChore('Clear the gutters'),
      verify: { text: 'Clear the gutters' },
      tidy: () => sql('DROP TRIGGER IF EXISTS fault'),
    },
    {
      name: 'search the seeds, fetcher',
      harmless: true,
      async prepare(agent) {
        await follow(agent, 'Seed swap', 'Packets');
        await agent.fill({ '[name=words]': 'Okra' });
      },
      write: (agent) => agent.click('button "Search"'),
      stored: () => hasSeeds('Okra'),
    },
  ];
}
