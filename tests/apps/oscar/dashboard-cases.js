// Oscar's dashboard: long forms in tabs, uploads, a wizard and an order's status.

import { logIn } from './steps.js';

const PIXEL = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');

const changeStatus = (agent) => agent.click('#order_status_form [type=submit]');
const saveCategory = (agent) => agent.click('[name=action][value=save]');

async function draftStatus(agent, order, status) {
  await logIn(agent, `/dashboard/orders/${order}/`);
  await agent.select('#order_status_form select', status);
}

async function draftCategory(agent, name, image) {
  await logIn(agent, '/dashboard/catalogue/categories/create/');
  await agent.fill({ '#id_name': name });
  await agent.upload('#id_image', `${name}.gif`, image);
}

export function dashboardCases({ sql, has, url }) {
  const hasStatus = (order, status) => has('order_order WHERE number = ? AND status = ?', order, status);
  const hasCategory = (name) => has("catalogue_category WHERE name = ? AND image <> ''", name);

  return [
    {
      name: 'dashboard: set an order to Failed',
      prepare: (agent) => draftStatus(agent, '100001', 'Failed'),
      write: changeStatus,
      stored: () => hasStatus('100001', 'Failed'),
    },
    {
      name: 'dashboard: an order whose status changed meanwhile',
      refusal: 'edit conflict',
      async prepare(agent) {
        await draftStatus(agent, '100002', 'Being processed');
        sql("UPDATE order_order SET status = 'Failed' WHERE number = '100002'");
      },
      write: changeStatus,
      stored: () => hasStatus('100002', 'Being processed'),
      verify: { text: 'Being processed' },
    },
    {
      name: 'dashboard: add a category with an image',
      prepare: (agent) => draftCategory(agent, 'Maps', PIXEL),
      write: saveCategory,
      stored: () => hasCategory('Maps'),
      verify: { text: 'Maps', url: url('/dashboard/catalogue/categories/') },
    },
    {
      name: 'dashboard: an image that is no image, then a real one',
      refusal: 'bad upload',
      prepare: (agent) => draftCategory(agent, 'Posters', 'Only text.'),
      write: saveCategory,
      stored: () => hasCategory('Posters'),
      mend: (agent) => agent.upload('#id_image', 'Posters.gif', PIXEL),
    },
    {
      name: 'dashboard: the first step of the offer wizard',
      harmless: true,
      async prepare(agent) {
        await logIn(agent, '/dashboard/offers/new/metadata/');
        await agent.fill({ '#id_name': 'Spring sale' });
        await agent.select('#id_offer_type', 'Site');
      },
      write: (agent) => agent.click('form.form-stacked .btn-primary'),
      stored: () => has('offer_conditionaloffer'),
    },
  ];
}
