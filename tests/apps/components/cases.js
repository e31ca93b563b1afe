import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const click = (target) => (agent) => agent.click(target);
const buttonBeside = (row, text, button) => `//${row}[contains(., "${text}")]//button[. = "${button}"]`;

async function fillLogIn(agent, username, secret = 'PASSWORD') {
  await agent.open('/login');
  await agent.waitFor('Username');
  await agent.type('textbox "Username"', username);
  await agent.type('input[type=password]', `{{secret:${secret}}}`);
}

async function visit(agent, path, text, username = 'manager') {
  await fillLogIn(agent, username);
  await agent.click('button "Sign in"');
  await agent.waitFor('Welcome to the stockroom');
  await agent.open(path);
  await agent.waitFor(text);
}

function databaseOf(site) {
  const read = () => JSON.parse(readFileSync(site.database, 'utf8'));
  const matches = (values) => (record) => Object.entries(values).every(([key, value]) => record[key] === value);
  return {
    read,
    has: (table, values) => read()[table].some(matches(values)),
    /** Changes the data as somebody else would, while the page is open. */
    change(edit) {
      const data = read();
      edit(data);
      writeFileSync(site.database, JSON.stringify(data));
    },
  };
}

function logInCases(db) {
  return [
    {
      name: 'MUI: log in',
      prepare: (agent) => fillLogIn(agent, 'auditor'),
      write: click('button "Sign in"'),
      stored: () => db.has('sessions', { user: 'auditor' }),
    },
    {
      name: 'MUI: log in with a wrong password',
      refusal: 'wrong password',
      prepare: (agent) => fillLogIn(agent, 'trainee', 'WRONG'),
      write: click('button "Sign in"'),
      stored: () => db.has('sessions', { user: 'trainee' }),
      mend: (agent) => agent.type('input[type=password]', '{{secret:PASSWORD}}', { clear: true }),
    },
  ];
}

function supplierCases(db) {
  const openSuppliers = (agent) => visit(agent, '/suppliers', 'Harbour Cafe');
  async function fillSupplier(agent, name, email) {
    await agent.click('button "New supplier"');
    await agent.fill({ 'textbox "Company"': name, 'textbox "Email"': email });
  }
  const adding = (name, email) => ({
    async prepare(agent) {
      await openSuppliers(agent);
      await fillSupplier(agent, name, email);
    },
    write: click('button "Save"'),
    stored: () => db.has('suppliers', { name }),
    verify: { text: name },
  });
  const afterLogOut = adding('Station Deli', 'deli@example.test');
  return [
    { name: 'MUI: add a supplier in a dialog', ...adding('Hilltop Dairy', 'dairy@example.test') },
    {
      name: 'MUI: add a supplier whose address is taken',
      refusal: 'duplicate',
      ...adding('New Mill Bakery', 'mill@example.test'),
      async mend(agent) {
        await agent.click('button "Cancel"');
        await agent.click(buttonBeside('li', 'Old Mill Bakery', 'Remove'));
        await agent.click('button "Yes, remove"');
        await agent.waitFor('mill@example.test', { appear: false });
        await fillSupplier(agent, 'New Mill Bakery', 'mill@example.test');
      },
    },
    {
      name: 'MUI: add a supplier after the session has ended',
      refusal: 'lost log-in',
      ...afterLogOut,
      async prepare(agent) {
        await afterLogOut.prepare(agent);
        db.change((data) => (data.sessions = []));
      },
      mend: afterLogOut.prepare,
    },
    {
      name: 'MUI: remove a supplier',
      async prepare(agent) {
        await openSuppliers(agent);
        await agent.click(buttonBeside('li', 'Corner Kiosk', 'Remove'));
      },
      write: click('button "Yes, remove"'),
      stored: () => !db.has('suppliers', { name: 'Corner Kiosk' }),
      verify: { absent: 'Corner Kiosk' },
    },
  ];
}

function orderCases(db) {
  const openOrders = (agent, language = 'en') => visit(agent, `/orders?lang=${language}`, 'PO-1001');
  async function fillOrder(agent, reference, product, quantity) {
    await agent.type('#reference', reference);
    await agent.select('#product', product);
    await agent.type('#quantity', quantity);
  }
  return [
    {
      name: 'Ant Design: create an order, with a warning about low stock',
      async prepare(agent) {
        await openOrders(agent);
        await fillOrder(agent, 'PO-2001', 'Aprons', '6');
        await agent.type('#due', '2031-04-15');
        await agent.press('Tab');
      },
      write: click('button "Create order"'),
      stored: () => db.has('orders', { reference: 'PO-2001', product: 'Aprons', quantity: 6, due: '2031-04-15' }),
      verify: { text: 'PO-2001' },
    },
    {
      name: 'Ant Design: order more than is in stock, in Chinese',
      refusal: 'invalid value',
      async prepare(agent) {
        await openOrders(agent, 'zh');
        await fillOrder(agent, 'PO-2002', 'Trays', '500');
      },
      write: click('button "创建订单"'),
      stored: () => db.has('orders', { reference: 'PO-2002' }),
      verify: { text: 'PO-2002' },
    },
    {
      name: 'Ant Design: ship two orders, in Chinese',
      async prepare(agent) {
        await openOrders(agent, 'zh');
        for (const reference of ['PO-1002', 'PO-1003']) await agent.click(`//tr[contains(., "${reference}")]//input`);
        await agent.click('button "批量发货"');
      },
      write: click('.ant-popconfirm .ant-btn-primary'),
      stored: () => ['PO-1002', 'PO-1003'].every((reference) => db.has('orders', { reference, status: 'shipped' })),
      verify: { text: '已发货' },
    },
    {
      name: 'Ant Design: import a file with the wrong columns',
      refusal: 'bad upload',
      prepare: openOrders,
      write: (agent) => agent.upload('input[type=file]', 'orders.csv', 'number;article\nPO-3001;Trays\n'),
      stored: () => db.has('orders', { reference: 'PO-3001' }),
      verify: { text: 'PO-3001' },
    },
    {
      name: 'Ant Design: search by POST',
      harmless: true,
      prepare: openOrders,
      write: (agent) => agent.type('searchbox "Search references"', 'PO-9', { submit: true }),
      stored: () => db.has('orders', { reference: 'PO-9' }),
    },
  ];
}

function stockCases(db) {
  async function editQuantity(agent, id, quantity) {
    await visit(agent, '/stock', 'Paper cups');
    await agent.click(`[row-id="${id}"] [col-id=quantity]`, { click_count: 2 });
    await agent.type('.ag-cell-editor input', quantity, { clear: true });
  }
  const commit = (agent) => agent.press('Enter');
  return [
    {
      name: 'AG Grid: edit a cell',
      prepare: (agent) => editQuantity(agent, 1, '375'),
      write: commit,
      stored: () => db.has('products', { id: 1, quantity: 375 }),
      verify: { text: '375' },
    },
    {
      name: 'AG Grid: edit a cell that somebody else has changed',
      refusal: 'edit conflict',
      async prepare(agent) {
        await editQuantity(agent, 2, '860');
        db.change((data) => Object.assign(data.products[1], { quantity: 44, version: 2 }));
      },
      write: commit,
      stored: () => db.has('products', { id: 2, quantity: 860 }),
      verify: { text: '860' },
    },
  ];
}

function noteCases(db) {
  const openNotes = (agent, link) => visit(agent, `/notes?link=${link}`, 'Opening hours');
  async function rewrite(agent, from, to) {
    await agent.click(buttonBeside('tr', from, 'Edit'));
    await agent.type('textbox "Text"', to, { clear: true });
  }
  const rewriting = (from, to) => ({
    async prepare(agent) {
      await openNotes(agent, 'stream');
      await rewrite(agent, from, to);
    },
    write: click('button "Save"'),
    stored: () => db.has('notes', { text: to }),
    verify: { text: to },
  });
  const alarming = 'Error: the label printer failed again';
  return [
    {
      name: 'tRPC plain link: add a note that speaks of an error',
      async prepare(agent) {
        await openNotes(agent, 'plain');
        await agent.type('textbox "New note"', alarming);
      },
      write: click('button "Add"'),
      stored: () => db.has('notes', { text: alarming }),
      verify: { text: alarming },
    },
    {
      name: 'tRPC batch link: archive two notes',
      async prepare(agent) {
        await openNotes(agent, 'batch');
        await agent.click('checkbox "Select Order more tape"');
        await agent.click('checkbox "Select Sweep the loading bay"');
      },
      write: click('button "Archive selected"'),
      stored: () => !db.has('notes', { text: 'Order more tape' }) && !db.has('notes', { text: 'Sweep the loading bay' }),
      verify: { absent: 'Order more tape' },
    },
    {
      name: 'tRPC batch link: archive a note that somebody else has locked',
      refusal: 'locked',
      async prepare(agent) {
        await openNotes(agent, 'batch');
        await agent.click('checkbox "Select Count the pallets"');
        db.change((data) => (data.notes.find(({ text }) => text === 'Count the pallets').locked = true));
      },
      write: click('button "Archive selected"'),
      stored: () => !db.has('notes', { text: 'Count the pallets' }),
      verify: { absent: 'Count the pallets' },
    },
    { name: 'tRPC stream link: edit a note', ...rewriting('Delivery days', 'Deliveries come on Tuesdays') },
    {
      name: 'tRPC stream link: edit a locked note',
      refusal: 'locked',
      ...rewriting('Opening hours', 'Opening hours are 8 to 18'),
      async mend(agent) {
        await agent.press('Escape');
        await agent.click('switch "Lock Opening hours"');
        await rewrite(agent, 'Opening hours', 'Opening hours are 8 to 18');
      },
    },
  ];
}

function settingsCases(db) {
  const renaming = (username, shopName) => ({
    async prepare(agent) {
      await visit(agent, '/settings', 'Shop name', username);
      await agent.type('textbox "Shop name"', shopName, { clear: true });
      await agent.select('combobox "Currency"', 'Swiss franc');
    },
    write: click('button "Save"'),
    stored: () => db.read().settings.shopName === shopName && db.read().settings.currency === 'CHF',
    verify: { text: shopName },
  });
  return [
    { name: 'Shoelace, JSON-RPC: save the settings', ...renaming('manager', 'Quayside Supplies') },
    { name: 'Shoelace, JSON-RPC: save the settings as a clerk', refusal: 'no permission', ...renaming('clerk', 'Bargain Basement') },
  ];
}

function inspectionCases(db, site) {
  async function fillInspection(agent, equipment, result, remarks) {
    await visit(agent, '/inspections', 'Fire door');
    await agent.fill({ 'textbox "Equipment"': equipment, 'textbox "Remarks"': remarks });
    await agent.select('combobox "Result"', result);
  }
  const record = click('button "Record"');
  return [
    {
      name: 'Material Web: record an inspection whose result is failed',
      prepare: (agent) => fillInspection(agent, 'Forklift', 'Failed', 'The brakes do not hold'),
      write: record,
      stored: () => db.has('inspections', { equipment: 'Forklift', status: 'failed' }),
      verify: { text: 'Forklift: failed' },
    },
    {
      name: 'Material Web: record an inspection while the certificates folder is gone',
      refusal: 'server fault',
      async prepare(agent) {
        await fillInspection(agent, 'Ladder', 'Passed', 'As new');
        rmSync(site.certificates, { recursive: true });
      },
      write: record,
      stored: () => db.has('inspections', { equipment: 'Ladder' }),
      blindRetry: record,
      verify: { text: 'Ladder: passed' },
      tidy: () => mkdirSync(site.certificates, { recursive: true }),
    },
  ];
}

export function cases(site) {
  const db = databaseOf(site);
  return [logInCases, supplierCases, orderCases, stockCases, noteCases, settingsCases, inspectionCases].flatMap((group) => group(db, site));
}
