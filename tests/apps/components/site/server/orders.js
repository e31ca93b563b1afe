// Always 200, with the outcome in an envelope, as Ant Design Pro's API convention has it.

import { Router } from 'express';
import multer from 'multer';
import { insert, read, update } from './db.js';

const LOW_STOCK = 5;
const COLUMNS = 'reference,product,quantity,due';
const MESSAGES = {
  en: { short: (left) => `Only ${left} left in stock`, low: 'Stock is running low', columns: `The first line must be ${COLUMNS}` },
  zh: { short: (left) => `库存仅剩 ${left} 件`, low: '库存即将售罄', columns: `第一行必须是 ${COLUMNS}` },
};

const messagesFor = (req) => MESSAGES[req.acceptsLanguages('en', 'zh') || 'en'];
const done = (data) => ({ success: true, data });
const refused = (errorCode, errorMessage) => ({ success: false, errorCode, errorMessage });

export const orders = Router()
  .post('/query', (req, res) => res.json(done(read().orders.filter(({ reference }) => reference.includes(req.body.keyword)))))
  .post('/create', (req, res) => {
    const { reference, product, quantity, due } = req.body;
    const left = read().products.find(({ name }) => name === product).quantity;
    if (quantity > left) return res.json(refused(2001, messagesFor(req).short(left)));
    const order = insert('orders', { reference, product, quantity, due, status: 'open' });
    res.json(done({ order, warning: left - quantity < LOW_STOCK ? messagesFor(req).low : null }));
  })
  .post('/ship', (req, res) => res.json(done(req.body.ids.map((id) => update('orders', id, { status: 'shipped' })))))
  .post('/import', multer().single('file'), (req, res) => {
    const [head, ...lines] = req.file.buffer.toString().trim().split(/\r?\n/);
    if (head !== COLUMNS) return res.json(refused(2002, messagesFor(req).columns));
    for (const [reference, product, quantity, due] of lines.map((line) => line.split(','))) {
      insert('orders', { reference, product, quantity: Number(quantity), due, status: 'open' });
    }
    res.json(done({ count: lines.length }));
  });
