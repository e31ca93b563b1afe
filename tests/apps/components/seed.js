// The records that the back office starts with.

const numbered = (records) => records.map((record, at) => ({ id: at + 1, ...record }));

export const seed = {
  users: [
    { name: 'manager', isManager: true },
    { name: 'clerk', isManager: false },
    { name: 'auditor', isManager: false },
    { name: 'trainee', isManager: false },
  ],
  sessions: [],
  suppliers: numbered([
    { name: 'Harbour Cafe', email: 'harbour@example.test' },
    { name: 'Old Mill Bakery', email: 'mill@example.test' },
    { name: 'Corner Kiosk', email: 'kiosk@example.test' },
  ]),
  products: numbered([
    { name: 'Paper cups', quantity: 120, version: 1 },
    { name: 'Napkins', quantity: 45, version: 1 },
    { name: 'Trays', quantity: 12, version: 1 },
    { name: 'Aprons', quantity: 8, version: 1 },
  ]),
  orders: numbered([
    { reference: 'PO-1001', product: 'Napkins', quantity: 5, due: '2031-03-01', status: 'open' },
    { reference: 'PO-1002', product: 'Trays', quantity: 2, due: '2031-03-02', status: 'open' },
    { reference: 'PO-1003', product: 'Aprons', quantity: 1, due: '2031-03-03', status: 'open' },
  ]),
  notes: numbered([
    { text: 'Order more tape', locked: false },
    { text: 'Sweep the loading bay', locked: false },
    { text: 'Count the pallets', locked: false },
    { text: 'Opening hours', locked: true },
    { text: 'Delivery days', locked: false },
  ]),
  activity: [],
  settings: { shopName: 'Stockroom', currency: 'EUR', dailyDigest: false },
  inspections: numbered([{ equipment: 'Fire door', status: 'passed' }]),
};
