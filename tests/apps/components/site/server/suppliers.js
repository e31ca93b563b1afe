// Plain REST: the status says what happened.

import { Router } from 'express';
import { insert, read, remove } from './db.js';

export const suppliers = Router()
  .get('/', (_req, res) => res.json(read().suppliers))
  .post('/', (req, res) => {
    const { name, email } = req.body;
    const isTaken = read().suppliers.some((supplier) => supplier.email === email);
    if (isTaken) return res.status(422).json({ errors: { email: 'Another supplier has this address' } });
    res.status(201).json(insert('suppliers', { name, email }));
  })
  .delete('/:id', (req, res) => {
    remove('suppliers', Number(req.params.id));
    res.sendStatus(204);
  });
