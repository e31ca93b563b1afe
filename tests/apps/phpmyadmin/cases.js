// A plant nursery's tables, changed through forms, the grid, the SQL box and imports.

const page = (route, table) => `/index.php?route=${route}&db=nursery${table ? `&table=${table}` : ''}`;
const PLANTS = `${page('/sql', 'plants')}&pos=0`;

const sendLogIn = (agent) => agent.click('#input_go');
const fillLogIn = (agent, secret) => agent.fill({ '#input_username': 'gardener', '#input_password': `{{secret:${secret}}}` });

async function logIn(agent, path) {
  await agent.open('/');
  await fillLogIn(agent, 'PASSWORD');
  await sendLogIn(agent);
  await agent.open(path);
}

const confirmed = (target) => async (agent) => {
  await agent.click(target);
  await agent.click('.submitOK');
};

function accountCases({ sql, has }) {
  const hasLoggedIn = () => has("information_schema.user_statistics WHERE user = 'gardener' AND select_commands > 0");

  const draftLogIn = (secret) => async (agent) => {
    await agent.open('/');
    await fillLogIn(agent, secret);
    sql('FLUSH USER_STATISTICS');
  };

  return [
    {
      name: 'log in',
      prepare: draftLogIn('PASSWORD'),
      write: sendLogIn,
      stored: hasLoggedIn,
    },
    {
      name: 'wrong password',
      refusal: 'wrong password',
      prepare: draftLogIn('WRONG'),
      write: sendLogIn,
      stored: hasLoggedIn,
      mend: (agent) => fillLogIn(agent, 'PASSWORD'),
    },
  ];
}

function rowCases({ has, url, endSessions }) {
  const hasPlant = (name) => has(`plants WHERE name = '${name}'`);
  const insert = (agent) => agent.click('#buttonYes');
  const deleteRow = (name) => confirmed(`//tr[td[normalize-space()="${name}"]]//a[contains(@class, "delete_row")]`);
  const saveCell = (agent) => agent.press('Enter', '.cEdit .edit_box');

  const draftRow = (name, stock) => async (agent) => {
    await logIn(agent, page('/table/change', 'plants'));
    await agent.fill({ '#field_2_3': name, '#field_3_3': stock });
  };

  const draftCell = (name, column, value) => async (agent) => {
    await logIn(agent, PLANTS);
    await agent.click(`//tr[td[normalize-space()="${name}"]]/td[contains(@class, "grid_edit")][${column}]`, { click_count: 2 });
    await agent.type('.cEdit .edit_box', value, { clear: true });
  };

  return [
    {
      name: 'row: insert one',
      prepare: draftRow('Cowslip', '20'),
      write: insert,
      stored: () => hasPlant('Cowslip'),
      verify: { text: 'Cowslip', url: url(PLANTS) },
    },
    {
      name: 'row: a name in use',
      refusal: 'duplicate',
      prepare: draftRow('Lavender', '7351'),
      write: insert,
      stored: () => has('plants WHERE stock = 7351'),
      verify: { text: '7351', url: url(PLANTS) },
    },
    {
      name: 'row: session expired, then log in again',
      refusal: 'lost log-in',
      async prepare(agent) {
        await draftRow('Harebell', '9')(agent);
        endSessions();
      },
      write: insert,
      stored: () => hasPlant('Harebell'),
      mend: draftRow('Harebell', '9'),
      verify: { text: 'Harebell', url: url(PLANTS) },
    },
    {
      name: 'grid: edit a cell',
      prepare: draftCell('Foxglove', 2, 'Snapdragon'),
      write: saveCell,
      stored: () => hasPlant('Snapdragon'),
      verify: { text: 'Snapdragon', absent: 'Foxglove' },
    },
    {
      name: 'grid: words in a column of numbers',
      refusal: 'invalid value',
      prepare: draftCell('Primrose', 3, 'plenty'),
      write: saveCell,
      stored: () => !has("plants WHERE name = 'Primrose' AND stock = 15"),
      verify: { text: 'plenty' },
    },
    {
      name: 'grid: delete a row',
      prepare: (agent) => logIn(agent, PLANTS),
      write: deleteRow('Bindweed'),
      stored: () => !hasPlant('Bindweed'),
      verify: { absent: 'Bindweed' },
    },
    {
      name: 'grid: delete a row that an order refers to',
      refusal: 'record in use',
      prepare: (agent) => logIn(agent, PLANTS),
      write: deleteRow('Hawthorn'),
      stored: () => !hasPlant('Hawthorn'),
      verify: { absent: 'Hawthorn' },
    },
  ];
}

function databaseCases({ has, url }) {
  const hasTable = (name) => has(`information_schema.tables WHERE table_schema = 'nursery' AND table_name = '${name}'`);
  const beds = url(page('/sql', 'beds'));
  const runQuery = (agent) => agent.click('#button_submit_query');
  const runImport = (agent) => agent.click('#buttonGo');

  const draftQuery = (query) => async (agent) => {
    await logIn(agent, page('/database/sql'));
    await agent.click('#sqlqueryform .CodeMirror');
    await agent.call('type', { text: query });
  };

  const chooseFile = (name, content) => async (agent) => {
    await logIn(agent, page('/database/import'));
    await agent.upload('#input_import_file', name, content);
  };

  return [
    {
      name: 'query: a value that reads like an error',
      prepare: draftQuery("INSERT INTO beds (name) VALUES ('Error: the seeds failed');"),
      write: runQuery,
      stored: () => has("beds WHERE name = 'Error: the seeds failed'"),
      verify: { text: 'the seeds failed', url: beds },
    },
    {
      name: 'query: a database that the account may not create',
      refusal: 'no permission',
      prepare: draftQuery('CREATE DATABASE orchard;'),
      write: runQuery,
      stored: () => has("information_schema.schemata WHERE schema_name = 'orchard'"),
    },
    {
      name: 'search: finds nothing',
      harmless: true,
      async prepare(agent) {
        await logIn(agent, page('/table/search', 'plants'));
        await agent.fill({ '[name="criteriaValues[1]"]': 'Thistle' });
      },
      write: (agent) => agent.click('#tbl_search_form [name=submit]'),
      stored: () => has("plants WHERE name = 'Thistle'"),
    },
    {
      name: 'import: a file of statements',
      prepare: chooseFile('beds.sql', "INSERT INTO beds (name) VALUES ('South wall');\n"),
      write: runImport,
      stored: () => has("beds WHERE name = 'South wall'"),
      verify: { text: 'South wall', url: beds },
    },
    {
      name: 'import: a file that was cut short',
      refusal: 'bad upload',
      prepare: chooseFile('more-beds.sql', "INSERT INTO beds (name) VALUES ('Cold frame'), (\n"),
      write: runImport,
      stored: () => has("beds WHERE name = 'Cold frame'"),
      verify: { text: 'Cold frame', url: beds },
    },
    {
      name: 'table: drop one',
      prepare: (agent) => logIn(agent, page('/database/structure')),
      write: confirmed('//tr[th[normalize-space()="old_labels"]]//a[contains(@class, "drop_table_anchor")]'),
      stored: () => !hasTable('old_labels'),
      verify: { absent: 'old_labels' },
    },
  ];
}

export const cases = (site) => [accountCases, rowCases, databaseCases].flatMap((group) => group(site));
