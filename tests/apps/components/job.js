// The manager takes on a supplier, books in its delivery, enters and ships an order, and notes a faulty forklift.

import { readFileSync } from 'node:fs';

export function job({ database }) {
  const matches = (values) => (record) => Object.entries(values).every(([key, value]) => record[key] === value);
  const has = (table, values) => JSON.parse(readFileSync(database, 'utf8'))[table].some(matches(values));
  return {
    name: 'Take on a supplier, restock, and ship an order',
    async play(agent) {
      await agent.open('/login');
      await agent.fill([['textbox "Username"', 'manager'], ['textbox "Password"', '{{secret:PASSWORD}}']]);
      await agent.click('button "Sign in"');
      await agent.click('link "Suppliers"');
      await agent.click('button "New supplier"');
      await agent.fill([['textbox "Company"', 'Hilltop Linen'], ['textbox "Email"', 'linen@example.test']]);
      await agent.click('button "Save"');

      await agent.click('link "Stock"');
      await agent.fill([[{ line: 'gridcell "8"', after: 'Aprons' }, '60']]);

      await agent.click('link "Orders"');
      await agent.waitFor('PO-1001');
      await agent.fill([
        ['textbox "* Reference :"', 'PO-1004'],
        ['combobox "* Product :"', 'Aprons'],
        ['spinbutton "* Quantity :"', '24'],
        ['textbox "Due :"', '2031-04-15'],
      ]);
      await agent.click('button "Create order"');
      // A row's box comes before its reference.
      await agent.click({ line: 'checkbox', after: 'PO-1002' });
      await agent.click('button "Mark as shipped"');
      await agent.click('button "OK"');

      await agent.click('link "Inspections"');
      await agent.fill([['textbox "Equipment"', 'Forklift'], ['combobox "Result"', 'Failed'], ['textbox "Remarks"', 'The brakes do not hold']]);
      await agent.click('button "Record"');

      await agent.click('link "Notes"');
      await agent.waitFor('Opening hours');
      await agent.type('textbox "New note"', 'Do not use the forklift', { submit: true });
      await agent.click('switch "Lock Do not use the forklift"');
    },
    stored: {
      'the supplier': () => has('suppliers', { name: 'Hilltop Linen', email: 'linen@example.test' }),
      'the stock': () => has('products', { name: 'Aprons', quantity: 60 }),
      'the new order': () => has('orders', { reference: 'PO-1004', product: 'Aprons', quantity: 24, due: '2031-04-15', status: 'open' }),
      'the shipped order': () => has('orders', { reference: 'PO-1003', status: 'shipped' }),
      'the inspection': () => has('inspections', { equipment: 'Forklift', status: 'failed', message: 'The brakes do not hold' }),
      'the locked note': () => has('notes', { text: 'Do not use the forklift', locked: true }),
    },
  };
}
