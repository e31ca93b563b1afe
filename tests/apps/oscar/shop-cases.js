// Oscar's shop, as a visitor: posts that redirect either way, and a basket that answers with HTML inside JSON.

import { chooseLanguage } from './steps.js';

const addToBasket = (agent) => agent.click('#add_to_basket_form [type=submit]');
const updateBasket = (agent) => agent.click('#basket_formset [type=submit]');

async function openBasketWith(agent, product) {
  await agent.open(`/catalogue/${product}/`);
  await addToBasket(agent);
  await agent.open('/basket/');
}

async function draftQuantity(agent, product, quantity) {
  await openBasketWith(agent, product);
  await agent.fill({ '#id_form-0-quantity': quantity });
}

export function shopCases({ sql, has, url }) {
  const hasLine = (product, quantity) => has('basket_line WHERE product_id = ? AND quantity = ?', product, quantity);
  const tidy = () => sql('DELETE FROM basket_line');

  return [
    {
      name: 'shop: add to the basket',
      prepare: (agent) => agent.open('/catalogue/tide-tables_1/'),
      write: addToBasket,
      stored: () => hasLine(1, 1),
      verify: { text: 'Tide Tables', url: url('/basket/') },
      tidy,
    },
    {
      name: 'shop: change a quantity',
      prepare: (agent) => draftQuantity(agent, 'knots-and-splices_2', '3'),
      write: updateBasket,
      stored: () => hasLine(2, 3),
      verify: { text: '£36.00' },
      tidy,
    },
    {
      name: 'shop: a quantity that has sold out meanwhile',
      refusal: 'invalid value',
      async prepare(agent) {
        await draftQuantity(agent, 'coastal-birds_3', '4');
        sql('UPDATE partner_stockrecord SET num_in_stock = 2 WHERE product_id = 3');
      },
      write: updateBasket,
      stored: () => hasLine(3, 4),
      verify: { text: '£52.00' },
      tidy,
    },
    {
      name: 'shop: unknown voucher, in French',
      refusal: 'invalid value',
      async prepare(agent) {
        await chooseLanguage(agent, 'fr');
        await openBasketWith(agent, 'star-charts_4');
        await agent.click('#voucher_form_link a');
        await agent.type('#id_code', 'PRINTEMPS');
      },
      write: (agent) => agent.click('#voucher_form [type=submit]'),
      stored: () => has('basket_basket_vouchers'),
      tidy,
    },
  ];
}
