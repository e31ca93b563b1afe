// Optimistic locking, with refusals as RFC 9457 problem details.

import { Router } from 'express';
import { find, read, update } from './db.js';

export const products = Router()
  .get('/', (_req, res) => res.json(read().products))
  .patch('/:id', (req, res) => {
    const { id, version } = find('products', Number(req.params.id));
    if (req.body.version !== version) {
      const problem = { type: 'about:blank', title: 'Conflict', status: 409, detail: 'The product has changed since it was loaded.' };
      return res.status(409).type('application/problem+json').json(problem);
    }
    res.json(update('products', id, { quantity: req.body.quantity, version: version + 1 }));
  });
