import { createExpressMiddleware } from '@trpc/server/adapters/express';
import express from 'express';
import { inspections } from './inspections.js';
import { notes } from './notes.js';
import { orders } from './orders.js';
import { products } from './products.js';
import { requireUser, session } from './session.js';
import { settings } from './settings.js';
import { suppliers } from './suppliers.js';

export const backend = express()
  .use('/api', express.json())
  .use('/api/session', session)
  .use(['/api', '/trpc'], requireUser)
  .use('/api/suppliers', suppliers)
  .use('/api/inspections', inspections)
  .use('/api/orders', orders)
  .use('/api/products', products)
  .use('/api/rpc', settings)
  .use('/trpc', createExpressMiddleware({ router: notes }))
  .use((error, _req, res, _next) => {
    console.error(error);
    res.sendStatus(500);
  });
