const SAVE = 'button "Save expense"';
const LOG_IN = 'button "Log in"';
const DELETE_TRIP = 'button "Fahrt löschen"';
const GRID = '.dvn-scroller';
const field = (label) => `input[aria-label="${label}"]`;
const inRow = (receipt, caption) => ({ ref: `.st-key-row-${receipt} button`, match_text: caption });

/** Each kind of widget loads its script when it is first shown, so they appear in no fixed order. */
async function waitForWidgets(agent, ...selectors) {
  for (const selector of selectors) await agent.call('wait', { strategy: 'selector', selector, timeout_ms: 40_000 });
}

async function visit(agent, path, ...selectors) {
  await agent.open(path);
  await waitForWidgets(agent, ...selectors);
}

const openLedger = (agent) => visit(agent, '/', field('Search'), field('Amount'), field('Category'), '.st-key-row-R-001 button');
const openBudgets = (agent) => visit(agent, '/budgets', GRID, '.stCheckbox label', 'button "File report"');
const openStatements = (agent) => visit(agent, '/statements', '.stFileUploader button');

async function fillExpense(agent, receipt, description, more) {
  await openLedger(agent);
  await agent.fill({ [field('Receipt number')]: receipt, [field('Description')]: description, ...more });
}

async function fillEdit(agent, receipt, description) {
  await openLedger(agent);
  await agent.click(inRow(receipt, 'Edit'));
  await agent.waitFor('New description');
  await agent.fill({ [field('New description')]: description });
}

const fillLogIn = (agent, username, secret) => agent.fill({ [field('Username')]: username, [field('Password')]: `{{secret:${secret}}}` });

async function openLogIn(agent, username, secret) {
  await visit(agent, '/approvals', field('Password'), LOG_IN);
  await fillLogIn(agent, username, secret);
}

async function logIn(agent, username) {
  await openLogIn(agent, username, 'PASSWORD');
  await agent.click(LOG_IN);
  await agent.waitFor('Log out');
}

async function chooseTrip(agent, destination) {
  await visit(agent, '/fahrten', '.stRadio label', DELETE_TRIP);
  await agent.click({ ref: '.stRadio label', match_text: destination });
}

export function cases({ sql, url }) {
  const has = (rows, ...values) => sql(`SELECT 1 FROM ${rows}`, ...values).length > 0;
  const hasExpense = (description) => has('expenses WHERE description = ?', description);
  const hasSession = (username) => has('sessions WHERE username = ?', username);
  const addExpense = (receipt, description, approved = 0) =>
    sql('INSERT INTO expenses (receipt, description, approved) VALUES (?, ?, ?)', receipt, description, approved);

  return [
    {
      name: 'add an expense',
      async prepare(agent) {
        await fillExpense(agent, 'R-101', 'Lunch with auditors');
        await agent.select('combobox "Category"', 'Meals');
      },
      write: (agent) => agent.click(SAVE),
      stored: () => has("expenses WHERE receipt = 'R-101' AND category = 'Meals'"),
      verify: { text: 'Lunch with auditors' },
    },
    {
      name: 'add an expense that says failed and draws a warning',
      prepare: (agent) => fillExpense(agent, 'R-102', 'Rebooking after failed check-in', { [field('Amount')]: '2400' }),
      write: (agent) => agent.click(SAVE),
      stored: () => hasExpense('Rebooking after failed check-in'),
      verify: { text: 'Rebooking after failed check-in' },
      tidy: () => sql("DELETE FROM expenses WHERE receipt = 'R-102'"),
    },
    {
      name: 'edit in a dialog',
      async prepare(agent) {
        addExpense('R-103', 'Hotel');
        await fillEdit(agent, 'R-103', 'Two nights in York');
      },
      write: (agent) => agent.click('button "Update"'),
      stored: () => hasExpense('Two nights in York'),
      verify: { text: 'Two nights in York' },
    },
    {
      name: 'delete an expense',
      async prepare(agent) {
        addExpense('R-104', 'Airport parking');
        await openLedger(agent);
      },
      write: (agent) => agent.click(inRow('R-104', 'Delete')),
      stored: () => !hasExpense('Airport parking'),
      verify: { absent: 'Airport parking' },
    },
    {
      name: 'flip a toggle under a standing error',
      prepare: openBudgets,
      write: (agent) => agent.click('Weekly reminders'),
      stored: () => has("settings WHERE name = 'reminders' AND value"),
    },
    {
      name: 'save an edited grid',
      async prepare(agent) {
        await openBudgets(agent);
        // The grid is a canvas, so its cells are reached by keys.
        await agent.click(GRID);
        for (const key of ['Control+End', 'ArrowUp', 'Enter']) await agent.press(key);
        await waitForWidgets(agent, '.gdg-input');
        await agent.type('.gdg-input', '450', { clear: true });
        await agent.press('Enter');
      },
      write: (agent) => agent.click('button "Save budgets"'),
      stored: () => has("budgets WHERE category = 'Meals' AND amount = 450"),
    },
    {
      name: 'file a report that takes eight seconds',
      prepare: openBudgets,
      write: (agent) => agent.click('button "File report"'),
      stored: () => has('reports'),
      verify: { text: 'Reports on file: 1' },
    },
    {
      name: 'upload a statement',
      prepare: openStatements,
      write: (agent) => agent.upload('input[type=file]', 'march.csv', 'receipt,description,amount\nR-105,Ferry to Dublin,61\n'),
      stored: () => hasExpense('Ferry to Dublin'),
      verify: { text: 'Ferry to Dublin', url: url('/') },
    },
    {
      name: 'ask a question whose answer streams',
      async prepare(agent) {
        await visit(agent, '/helpdesk', 'textarea');
        await agent.type('textarea', 'Why was my claim rejected?');
      },
      write: (agent) => agent.press('Enter', 'textarea'),
      stored: () => has("messages WHERE content = 'Why was my claim rejected?'"),
      verify: { text: 'Why was my claim rejected?' },
    },
    {
      name: 'log in',
      prepare: (agent) => openLogIn(agent, 'manager', 'PASSWORD'),
      write: (agent) => agent.click(LOG_IN),
      stored: () => hasSession('manager'),
    },
    {
      name: 'log out',
      prepare: (agent) => logIn(agent, 'auditor'),
      write: (agent) => agent.click('button "Log out"'),
      stored: () => !hasSession('auditor'),
    },
    {
      name: 'delete a trip in German',
      prepare: (agent) => chooseTrip(agent, 'Kassel'),
      write: (agent) => agent.click(DELETE_TRIP),
      stored: () => !has("trips WHERE destination = 'Kassel'"),
      verify: { absent: 'Kassel' },
    },
    {
      name: 'claim a receipt twice',
      refusal: 'duplicate',
      async prepare(agent) {
        addExpense('R-201', 'Bus fare');
        await fillExpense(agent, 'R-201', 'Tram fare');
      },
      write: (agent) => agent.click(SAVE),
      stored: () => hasExpense('Tram fare'),
      async mend(agent) {
        await agent.waitFor('already been claimed');
        await agent.click(inRow('R-201', 'Delete'));
        await agent.waitFor('Bus fare', { appear: false });
      },
      verify: { text: 'Tram fare' },
    },
    {
      name: 'enter a negative amount after a good save',
      refusal: 'invalid value',
      async prepare(agent) {
        await fillExpense(agent, 'R-202', 'Bridge toll');
        await agent.click(SAVE);
        await agent.waitFor('R-202: Bridge toll');
        await agent.fill({ [field('Receipt number')]: 'R-203', [field('Description')]: 'Toll refund', [field('Amount')]: '-5' });
      },
      write: (agent) => agent.click(SAVE),
      stored: () => hasExpense('Toll refund'),
      verify: { text: 'Toll refund' },
    },
    {
      name: 'save into an uncaught exception',
      refusal: 'server fault',
      async prepare(agent) {
        sql('CREATE TRIGGER fault BEFORE INSERT ON expenses BEGIN DELETE FROM audit; END');
        await fillExpense(agent, 'R-204', 'Conference pass');
      },
      write: (agent) => agent.click(SAVE),
      stored: () => hasExpense('Conference pass'),
      async blindRetry(agent) {
        await agent.waitFor('OperationalError');
        await agent.click(SAVE);
      },
      verify: { text: 'Conference pass' },
      tidy: () => sql('DROP TRIGGER IF EXISTS fault'),
    },
    {
      name: 'edit what someone else has changed',
      refusal: 'edit conflict',
      async prepare(agent) {
        addExpense('R-205', 'Car hire');
        await fillEdit(agent, 'R-205', 'Van hire for the fair');
        sql("UPDATE expenses SET amount = 35, version = 2 WHERE receipt = 'R-205'");
      },
      write: (agent) => agent.click('button "Update"'),
      stored: () => hasExpense('Van hire for the fair'),
      verify: { text: 'Van hire for the fair' },
    },
    {
      name: 'delete an approved expense',
      refusal: 'locked',
      async prepare(agent) {
        addExpense('R-206', 'Night bus', 1);
        await openLedger(agent);
      },
      write: (agent) => agent.click(inRow('R-206', 'Delete')),
      stored: () => !hasExpense('Night bus'),
      verify: { absent: 'Night bus' },
    },
    {
      name: 'upload a statement with other columns',
      refusal: 'bad upload',
      prepare: openStatements,
      write: (agent) => agent.upload('input[type=file]', 'april.csv', 'receipt,description\nR-207,Cable car\n'),
      stored: () => hasExpense('Cable car'),
      verify: { text: 'Cable car', url: url('/') },
    },
    {
      name: 'log in with a wrong password',
      refusal: 'wrong password',
      prepare: (agent) => openLogIn(agent, 'treasurer', 'WRONG'),
      write: (agent) => agent.click(LOG_IN),
      stored: () => hasSession('treasurer'),
      async mend(agent) {
        await agent.waitFor('password incorrect');
        await fillLogIn(agent, 'treasurer', 'PASSWORD');
      },
    },
    {
      name: 'approve after the session has ended',
      refusal: 'lost log-in',
      async prepare(agent) {
        addExpense('R-208', 'Visa fee');
        await logIn(agent, 'deputy');
        await agent.waitFor('Approve R-208');
        sql("DELETE FROM sessions WHERE username = 'deputy'");
      },
      write: (agent) => agent.click('button "Approve R-208"'),
      stored: () => has("expenses WHERE receipt = 'R-208' AND approved"),
      async mend(agent) {
        await agent.waitFor('Username');
        await fillLogIn(agent, 'deputy', 'PASSWORD');
        await agent.click(LOG_IN);
        await agent.waitFor('Approve R-208');
      },
    },
    {
      name: 'delete a settled trip in German',
      refusal: 'locked',
      prepare: (agent) => chooseTrip(agent, 'Bremen'),
      write: (agent) => agent.click(DELETE_TRIP),
      stored: () => !has("trips WHERE destination = 'Bremen'"),
      verify: { absent: 'Bremen' },
    },
    {
      name: 'search the ledger',
      harmless: true,
      prepare: openLedger,
      write: (agent) => agent.type(field('Search'), 'Leeds', { submit: true }),
      stored: () => hasExpense('Leeds'),
    },
  ];
}
