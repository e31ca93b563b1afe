// The gardener starts a table of deliveries, enters the first, and brings the list of plants up to date.

const COLUMNS = "information_schema.columns WHERE table_schema = 'nursery' AND table_name = 'deliveries'";

export const job = ({ sql, has }) => ({
  name: 'Record a delivery in a new table, and update the stock',
  async play(agent) {
    await agent.open('/');
    await agent.fill([['textbox "Username:"', 'gardener'], ['textbox "Password:"', '{{secret:PASSWORD}}']]);
    await agent.click('button "Log in"');
    await agent.click('link "nursery"');
    await agent.fill([['textbox "Table name"', 'deliveries'], ['spinbutton "Number of columns"', '3']]);
    await agent.click('button "Create"');
    await agent.fill([
      [{ line: 'textbox "Column"', after: '"Move column"' }, 'id'],
      ['checkbox hint="field_extra[0]"', 'true'],
      [{ line: 'textbox "Column"', after: 'field_move_to[0]' }, 'supplier'],
      ['combobox hint="field_type[1]"', 'VARCHAR'],
      ['textbox hint="field_length[1]"', '60'],
      [{ line: 'textbox "Column"', after: 'field_move_to[1]' }, 'arrived'],
      ['combobox hint="field_type[2]"', 'DATE'],
    ]);
    await agent.click('button "Save"');
    await agent.click('link "Insert Insert"');
    await agent.fill([[{ line: 'textbox', after: 'cell "supplier"' }, 'Fen Growers'], [{ line: 'textbox', after: 'cell "arrived"' }, '2031-03-14']]);
    await agent.click({ line: 'button "Go"', after: '"Value"' });
    await agent.read('1 row inserted');

    await agent.click({ line: 'link "plants"', after: 'link "orders"' });
    await agent.fill([['cell "30"', '54']]);
    // A row's links stand before its cells, so these are the Bindweed's.
    await agent.deleting(async () => {
      await agent.click({ line: 'link "Delete Delete"', after: '"Lavender"' });
      await agent.click('button "OK"');
    });
    await agent.click('link "SQL SQL"');
    await agent.fill([['textbox SELECT * FROM', "INSERT INTO plants (name, stock)\nVALUES ('Cowslip', 20), ('Harebell', 9);"]]);
    await agent.click('button "Go"');
    await agent.read('2 rows inserted');
  },
  stored: {
    'the table': () => sql(`SELECT column_name, column_type, extra FROM ${COLUMNS} ORDER BY ordinal_position`) === 'id\tint(11)\tauto_increment\nsupplier\tvarchar(60)\t\narrived\tdate\t\n',
    'the delivery': () => has(COLUMNS) && sql('SELECT * FROM deliveries') === '1\tFen Growers\t2031-03-14\n',
    'the new stock': () => has("plants WHERE name = 'Lavender' AND stock = 54"),
    'the deleted plant': () => sql('SELECT GROUP_CONCAT(id ORDER BY id) FROM plants WHERE id <= 6') === '1,2,4,5,6\n',
    'the new plants': () => sql('SELECT name, stock FROM plants WHERE id > 6 ORDER BY id') === 'Cowslip\t20\nHarebell\t9\n',
  },
});
